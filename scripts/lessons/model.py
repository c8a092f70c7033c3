"""From a score to a probability, and from weights to a boundary."""

import numpy as np
from parts import (
    CURVE,
    EXAM,
    EXAM_WINDOW,
    clouds,
    experiment,
    label,
    lesson,
    paused,
    played,
    points,
    probe,
    solved,
)

TITLE = "The model"
BY_HAND = experiment(EXAM, scale="none", start=[-5, 1])


def sigmoid():
    return lesson(
        paused(BY_HAND),
        "From hours to a probability",
        r"The sigmoid $h = 1/(1 + e^{-z})$ turns any score $z$ into a probability between 0 and 1.",
        "Each mark is a student, who failed or passed. The score is z = hours − 5, and the curve "
        "is its sigmoid: 12% at 3 hours, and 88% at 7. We predict a pass where h is at least 0.5, "
        "to the right of the upright line.",
        "point anywhere on the plot to read its probability.",
        "canvas",
        window=EXAM_WINDOW,
        annotations=(probe(3, 0.12, CURVE), probe(7, 0.88, CURVE)),
    )


def log_odds():
    return lesson(
        paused(BY_HAND),
        "The score is the log-odds",
        "The sigmoid is a smooth step, and its input is the logarithm of the odds.",
        "The odds are h / (1 − h). At z = 0 they are 1, and each class has probability 0.5. Adding "
        "1 to z multiplies them by e, about 2.7. The unit step makes the same decisions, but it "
        "cannot say how sure it is, and it has no slope to learn from.",
        "click a student to read their z, odds and probability.",
        "sigmoid",
        unit_step=True,
    )


def distribution():
    return lesson(
        paused(BY_HAND),
        "The logistic distribution",
        r"The sigmoid is the logistic distribution function $F$ with $\mu = 0$ and $\gamma = 1$.",
        "The dashed curve is F with μ = −2 and γ = 0.5: μ moves its centre, and a smaller γ makes "
        "it steeper. Its slope is the density f, a bell whose peak is at μ and is 1/(4γ) high.",
        "on the desk, open the view's options and set μ to 0 and γ to 1. F lands on the sigmoid.",
        "sigmoid",
        distribution=True,
        mu=-2,
        gamma=0.5,
    )


def straight_boundary():
    below = np.column_stack(
        [(0.4, 1.2, 2.1, 0.3, 1, 1.7, 0.2, 0.8), (0.5, 0.3, 0.2, 1.3, 1.1, 0.8, 2.1, 1.7)]
    )
    mirrored = points(below, 3 - below[:, ::-1])
    return lesson(
        paused(experiment(mirrored, lam=1, scale="none", start=[-3, 1, 1])),
        "Weights draw a line",
        r"With two features the boundary is the line where the score $z = \theta^\top x$ is zero.",
        "The weights are (−3, 1, 1), so the boundary is x₁ + x₂ = 3. The intercept slides the "
        "line, and the other two weights turn it. Doubling all three leaves the line where it is "
        "and deepens the colours.",
        "drag each bar, or click its number and type one.",
        "canvas step weights",
        step_shows="equation",
        main_share=0.5,
        window=(-0.3, 3.3, -0.2, 3.2),
        annotations=(label("z < 0", -0.25, 0.9), label("z > 0", 2.9, 2.05)),
    )


def sheet():
    return lesson(
        solved(experiment(clouds([(-1.4, -0.8), (1.4, 0.8)], 1.25, 30, 2))),
        "The sigmoid over a plane",
        "The probability is an S-shaped sheet, and the boundary is where it passes 0.5.",
        "The picture on the left is the one on the right, seen from above. Each point stands at "
        "its label, 0 or 1, and the grey plane is h = 0.5. Lines of equal probability are "
        "parallel to the boundary.",
        "drag the box to turn it, until you look along the boundary and see the sigmoid.",
        "canvas probability-3d",
        contours=True,
        main_share=0.42,
        window=(-4.3, 4.3, -4.3, 4.3),
    )


def _ring(count, radii):
    turns = np.arange(count) * 2 * np.pi / count
    return np.column_stack([np.cos(turns), np.sin(turns)]) * np.resize(radii, count)[:, None]


RINGS = points(_ring(12, [0.35, 0.7]), _ring(24, [1.3, 1.55]))
RINGS_WINDOW = (-1.7, 1.7, -1.7, 1.7)


def circle():
    return lesson(
        paused(experiment(RINGS, 2, lam=1, scale="none", start=[-1, 0, 0, 1, 0, 1])),
        "Squares draw a circle",
        r"Add the terms $x_1^2$, $x_1 x_2$ and $x_2^2$, and the same model draws curves.",
        "No line parts these classes. The score z = −1 + x₁² + x₂² is still linear in the weights, "
        "yet it is zero on a circle. The highest power among the terms is called the degree.",
        "drag the intercept to resize the circle, x₁ to move it, and x₁² to squeeze it.",
        "canvas step weights",
        step_shows="equation",
        main_share=0.5,
        window=RINGS_WINDOW,
    )


def lifting():
    return lesson(
        played(experiment(RINGS, 2, lam=1, rate=0.15), 30),
        "Lifting the points",
        "Lift each point to its score, and a flat plane parts what no line could.",
        "The points begin on the flat. As the weights of x₁² and x₂² grow, the outer ring rises "
        "and the inner one sinks. The plane z = 0 cuts the bowl in a circle, which is the boundary "
        "on the left. The program found these weights itself: the next chapters say how.",
        "drag the box until you see the plane edge on.",
        "canvas score-3d",
        main_share=0.4,
        window=RINGS_WINDOW,
        elevation=14,
    )


LESSONS = (sigmoid, log_odds, distribution, straight_boundary, sheet, circle, lifting)
