"""Fitting the noise, and the penalty that prevents it."""

import numpy as np
from parts import (
    ZERO_TO_ONE,
    clouds,
    experiment,
    generated,
    lesson,
    measured,
    played,
    points,
    solved,
)

TITLE = "Regularisation"
WINDOW = (-3.1, 3.1, -4.15, 4.15)  # tall, to fill three panes side by side


def _arch():
    """The true boundary is a parabola, and noise puts some points on its wrong side."""
    rng = np.random.default_rng(32)
    x = rng.uniform((-3, -4), (3, 4), (130, 2))
    above = x[:, 1] + 0.75 * x[:, 0] ** 2 - 2 + rng.normal(0, 1.2, len(x)) > 0
    return points(x[~above], x[above])


ARCH = experiment(_arch(), 10, 1e-4, scale="standard", test_fraction=0.5)


def too_flexible():
    return lesson(
        played(
            ARCH.with_settings(optimizer="newton").comparing("degree", [1, 2, 10]),
            2,
            readouts=("accuracy",),
        ),
        "Underfitting and overfitting",
        "Too low a degree misses the shape, and too high a degree learns the noise.",
        "The model is trained on the solid points and tested on the hollow ones, which it has "
        "never seen. Training accuracy rises with the degree, to 100% at degree 10. Test accuracy "
        "is best in between, at degree 2.",
        "press D, and watch the left model become the middle one.",
        "canvas",
        window=WINDOW,
    )


def variance():
    moons = generated("moons", 80, 0.28, 5)
    sides = experiment(moons, lam=1e-3, scale="standard").comparing("degree", [1, 6])
    return lesson(
        solved(sides),
        "Bias and variance",
        "Draw the sample again, and a flexible model gives a different answer every time.",
        "Each thin line is fitted to one of 30 samples, drawn from these points with replacement. "
        "The straight lines agree with each other and are all wrong in the same way: that is bias. "
        "The curves of degree 6 disagree wherever points are few: that is variance.",
        "press D twice for degree 3 on the left, which fits better and still varies less than 6.",
        "canvas",
        bootstrap=True,
        shading=False,
        side_score="none",
        window=(-4.8, 5.2, -3.4, 3.9),
    )


def separable():
    tidy = measured(
        ("hours of study",),
        **{"fail": [0.5, 1.5, 2.5, 3.5, 4.3], "pass": [5.7, 6.5, 7.5, 8.5, 9.5]},
    )
    return lesson(
        played(experiment(tidy, rate=1).comparing("lam", [0, 0.3]), 60),
        "A penalty stops runaway weights",
        r"On separable data the weights grow for ever, unless $J$ includes a penalty "
        r"$\frac{\lambda}{2m} \sum \theta_j^2$.",
        "When a boundary parts the classes perfectly, doubling the weights always lowers the loss. "
        "With λ = 0 there is no optimum, and the curve steepens towards a step that is sure of "
        "everything. With λ = 0.3 large weights cost something, and the run comes to rest.",
        "leave it running. The weight on the left slows down, but never stops.",
        "canvas weights",
        main_share=0.7,
        side_score="none",
        window=(0, 10, *ZERO_TO_ONE),
    )


def strength():
    return lesson(
        solved(ARCH.comparing("lam", [1e-4, 1, 100]), readouts=("accuracy",)),
        "λ calms the boundary",
        "With the degree held at 10, a little penalty removes the wiggles and too much washes "
        "it out.",
        "All three models have the same 65 terms. The penalty keeps their weights small, and small "
        "weights draw smooth curves. The middle one does best on the test points. scikit-learn's "
        "C is 1/λ.",
        "press W again and again, and watch the left boundary relax.",
        "canvas",
        window=WINDOW,
    )


def cross_validation():
    return lesson(
        solved(ARCH.with_settings(lam=1), controls=("lam",)),
        "Choosing λ by cross-validation",
        "The training loss always favours a smaller λ, so take the λ with the least loss on "
        "points left out.",
        "The training points are dealt into 5 folds. Each is left out in turn and scored by a "
        "model fitted to the rest. The mean of those losses is a U: overfitting on the left, and "
        "underfitting on the right. Its bottom is at λ = 1. The test points take no part in the "
        "choice, so they can still judge it.",
        "click either arm of the U to see that model.",
        "weights canvas",
        sweep="lambda",
        sweep_paths=False,
        main_share=0.64,
        window=WINDOW,
    )


def sparsity():
    every_term = [0, 0.4, -0.4, 0.05, 0.15, 0.05, -0.03, 0.04, -0.04, 0.03]
    rings = experiment(generated("circles", 40, 0.25, 3), 3, lam=3, start=every_term, rate=0.15)
    return lesson(
        played(rings.comparing("penalty", ["l2", "l1"]), 30),
        "L2 shrinks, L1 selects",
        r"A penalty on $\theta_j^2$ makes useless weights small, and one on $|\theta_j|$ makes "
        "them exactly zero.",
        "These classes are two rings, so of the 9 terms only x₁² and x₂² are needed. Both runs "
        "start with every weight in use, and have the same λ. L2 ends with all 9. L1 ends with "
        "just those 2, and so tells us which terms matter.",
        "lower λ to 0.1 with Shift+W, and other terms come back under L1.",
        "weights",
        side_score="none",
    )


def diamond():
    data = clouds([(-0.7, -0.3), (0.7, 0.3)], 1, 40, 3)
    sides = experiment(data, lam=13, scale="none", intercept=False)
    return lesson(
        solved(sides.comparing("penalty", ["l2", "l1"]), controls=("lam",)),
        "The circle and the diamond",
        "The loss's contours tend to touch L1's diamond at a corner, where a weight is zero.",
        "The contours are those of the loss alone. On the circle, or the diamond, the penalty is "
        "the same everywhere, and the optimum is the place on it with the least loss. A circle has "
        "no corners, so both weights survive. The diamond is touched where the weight of x₂ is 0.",
        "lower λ to 1. The diamond grows, and the optimum leaves its corner.",
        "surface",
        surface_ball=True,
        side_score="none",
    )


LESSONS = (too_flexible, variance, separable, strength, cross_validation, sparsity, diamond)
