"""Which weights are best."""

from parts import (
    EXAM,
    EXAM_WINDOW,
    arrow,
    clouds,
    experiment,
    label,
    lesson,
    measured,
    played,
    solved,
)

TITLE = "The loss"


def linear_regression():
    tumours = measured(
        ("tumour size",), benign=[1, 2, 3, 4, 5], malignant=[6, 7, 8, 16, 17, 18, 19, 20]
    )
    return lesson(
        solved(experiment(tumours, lam=0.01).comparing("loss", ["squared", "log"])),
        "Why not linear regression?",
        "Obvious cases far to the right drag a straight line into mistakes, but not the sigmoid.",
        "On the left a line is fitted to the labels by least squares, and cut at 0.5. It pays for "
        "rising above 1, so the large tumours flatten it, and 2 malignant ones, ringed, are called "
        "benign. The sigmoid on the right makes no mistake. We need a loss made for probabilities.",
        "right-click the 5 largest tumours to remove them. The line's mistakes go too.",
        "canvas",
        side_score="none",
        window=(0, 21, -0.15, 1.3),
        mistakes=True,
    )


def likelihood():
    return lesson(
        played(experiment(EXAM, rate=0.25), 20),
        "Maximum likelihood",
        "The best weights are those that make the labels we saw most probable.",
        "The likelihood L multiplies the probabilities that the curve gives to the true labels. "
        "The flat curve gives each of the 20 students 0.5, so log L = −13.86. As the curve leans "
        "towards the points, log L climbs to −7.74, and no curve does better. Maximising log L is "
        "minimising the loss J.",
        "press R to watch again, and Space to stop on the way.",
        "canvas step",
        step_shows="likelihood",
        main_share=0.55,
        window=EXAM_WINDOW,
        trail=True,
    )


def log_loss():
    data = clouds([(-1.6, 0), (1.6, 0)], (1.0, 1.2), 14, 2)
    with_mistake = experiment(data).with_points([(3.4, 1.8)], 0)
    return lesson(
        solved(with_mistake, readouts=("loss",)),
        "Confident mistakes cost most",
        r"A point costs $-\log$ of the probability given to its own class, and $J$ is the mean.",
        "This is the log-loss, or cross-entropy. A point that is right and sure costs almost "
        "nothing, one on the boundary costs 0.69, and there is no upper limit. The blue point deep "
        "among the orange ones costs 4.1.",
        "right-click that point to remove it, and J falls from 0.40 to 0.19.",
        "canvas sigmoid",
        cost_curves=True,
        costs_against_h=True,
        main_share=0.5,
        window=(-3.2, 3.9, -3.2, 3.2),
        annotations=(label("sure, and wrong", 1.5, 2.8), arrow((3, 2.55), (3.3, 2.05))),
        mistakes=True,
    )


LESSONS = (linear_regression, likelihood, log_loss)
