"""How the best weights are found. Most models here have two weights, so their bowls are exact."""

import numpy as np
from parts import EXAM, EXAM_WINDOW, clouds, experiment, generated, lesson, played, points

TITLE = "Gradient descent"


def _valley(*spreads, **settings):
    """Overlapping classes, whose two features have these spreads and a weight each."""
    rng, middle = np.random.default_rng(3), np.array([0.55, 0.25])
    data = points(*(rng.normal(side * middle, 1, (60, 2)) * spreads for side in (-1, 1)))
    return experiment(data, scale="none", intercept=False, **settings)


def downhill():
    return lesson(
        played(experiment(EXAM, rate=0.5, start=[4, -0.4]), 8, readouts=("step", "loss")),
        "Rolling downhill",
        r"Each step $\theta \leftarrow \theta - \alpha \nabla J$ goes down the bowl of the loss.",
        "Every place on the floor is a pair of weights, and so a curve on the left. The height is "
        "its loss J. The gradient ∇J points uphill, so we step the other way. The steps shorten "
        "by themselves as the ground levels out.",
        "press R, then Space to pause, and the full stop for one step at a time.",
        "canvas loss-3d",
        main_share=0.42,
        window=EXAM_WINDOW,
        trail=True,
    )


def gradient():
    data = clouds([(-1.6, -0.6), (1.6, 0.6)], 1.1, 20, 2)
    return lesson(
        played(experiment(data, scale="none", rate=0.15, start=[0, -0.3, 1]), 25),
        "Errors make the gradient",
        r"Each point pulls on the weights with its error $h - y$ times its features $x$.",
        "A point's size shows its share of the gradient. At first the points on the wrong side "
        "pull hardest, and they turn the line. In the end only those near or across the boundary "
        "still pull, and their pulls cancel.",
        "click deep in the orange side to add a blue point. It pulls harder than any other.",
        "canvas step",
        step_shows="formulas",
        pull=True,
        main_share=0.5,
        window=(-3.9, 4.5, -3.6, 3.2),
    )


def squared_error():
    return lesson(
        played(experiment(EXAM, rate=0.5, start=[12, -1.2]), 12),
        "Why not squared error?",
        "Through the sigmoid, squared error has plateaus on which descent stalls.",
        "This surface is the mean of ½(h − y)². It is not convex: where the model is sure and "
        "wrong, the sigmoid is flat and the gradient almost vanishes. From the same start, descent "
        "on log-loss heads for the valley at once, because its gradient is the error itself.",
        "click elsewhere on the contours to start both from there.",
        "loss-3d surface",
        surface_squared=True,
        main_share=0.55,
    )


def learning_rate():
    race = _valley(1, 2, start=[-0.5, 1.4])
    return lesson(
        played(race.comparing("rate", [0.02, 1, 4]), 4),
        "The learning rate",
        r"Too small an $\alpha$ creeps, and too large an $\alpha$ leaps to and fro across the "
        "valley.",
        "The contours show the bowl from above. With α = 1 the run is at the bottom within 20 "
        "steps. With α = 0.02 it is still on its way. With α = 4 every step overshoots, and the "
        "loss never settles.",
        "click anywhere on the contours to start all three from there.",
        "surface loss",
        main_share=0.6,
    )


def scaling():
    race = _valley(0.3, 1.5, rate=4.8, start=[-0.5, 1.3])
    return lesson(
        played(race.comparing("scale", ["none", "standard"]), 4),
        "Why scale the features?",
        "Unequal scales make a narrow valley in which descent zigzags, and scaling rounds it out.",
        "Here x₂ is over 4 times as wide as x₁, so J is far steeper along its weight. A rate that "
        "suits the gentle direction overshoots in the steep one. Once each feature is divided by "
        "its spread, the same α is at the bottom within 10 steps.",
        "press Shift+Q to lower α, then R. The zigzag goes, and the left run crawls.",
        "surface",
        side_score="none",
    )


def optimisers():
    race = _valley(1, 2, start=[-2, 2], rate=0.25, batch_size=2, momentum=0.85)
    return lesson(
        played(race.comparing("optimizer", ["gd", "sgd", "momentum"]), 10),
        "Batch, stochastic and momentum",
        "Batch descent glides, stochastic descent jitters, and momentum swings past and returns.",
        "Batch descent reads all 120 points for each step. Stochastic descent reads only 2, so its "
        "steps are cheap and noisy, and it never quite comes to rest. Momentum keeps 85% of its "
        "last step, which speeds it along the valley and carries it past the bottom.",
        "press Shift+Q twice to lower α. The jitter shrinks.",
        "surface loss",
        main_share=0.65,
    )


def newton():
    moons = experiment(generated("moons", 100, 0.2, 1), 3, lam=0.01)
    return lesson(
        played(moons.comparing("optimizer", ["newton", "gd"]), 1.5),
        "Newton's method",
        r"With the curvature $H$, the step $\theta \leftarrow \theta - H^{-1} \nabla J$ arrives "
        "in a few moves.",
        "The Hessian H holds the second derivatives of J. Newton's method jumps to the bottom of "
        "the parabola that fits J where it stands, and needs no learning rate. It is done within "
        "10 steps, when gradient descent has hardly bent its line. The price is solving a system "
        "of equations at every step.",
        "press the comma to walk back. The Step view, on the desk, has the formula for H.",
        "canvas loss",
        main_share=0.7,
        side_score="none",
        window=(-4.8, 4.8, -3.2, 3.2),
    )


LESSONS = (downhill, gradient, squared_error, learning_rate, scaling, optimisers, newton)
