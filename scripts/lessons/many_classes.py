"""One-vs-rest and softmax."""

import numpy as np
from parts import (
    ZERO_TO_ONE,
    clouds,
    experiment,
    label,
    lesson,
    measured,
    optimum,
    played,
    probe,
    solved,
)

TITLE = "Many classes"
THREE = clouds([(-4.6, -1.6), (4.6, -1.6), (0, 2.7)], 0.65, 16, 5)


def one_vs_rest():
    return lesson(
        solved(experiment(THREE, lam=1, multiclass="ovr")),
        "One classifier for each class",
        "Each class is fitted against the rest, on its own, so the probabilities need not sum "
        "to 1.",
        "Each dashed line is one yes-or-no classifier, and the highest score wins. In the middle "
        "all three say no. Further out, two say yes at once. That suits labels that can overlap, "
        "such as a film's genres. For classes that exclude each other, the probabilities have to "
        "be divided by their sum.",
        "press M and drag a probe across a dashed line.",
        "canvas",
        class_boundaries=True,
        window=(-6.6, 6.6, -3.8, 4.4),
        annotations=(
            probe(-0.4, -1),
            label("all three say no", -1.4, 0.25),
            probe(6, 2.2),
            label("two say yes", 5, 3.5),
        ),
    )


def softmax():
    in_a_row = clouds([(x, 0) for x in (-4, -2, 0, 2, 4)], (0.38, 1.3), 20, 1)
    sides = experiment(in_a_row, lam=0.01, optimizer="newton")
    return lesson(
        played(sides.comparing("multiclass", ["ovr", "softmax"]), 2),
        "Softmax trains the classes together",
        r"With $h_k = e^{z_k} / \sum_j e^{z_j}$, a class need only beat the others where it "
        "lives.",
        "No line parts an inner class from all the rest, so one-vs-rest gives those classes weak, "
        "almost flat scores, and gets 91% right. Softmax fits all the scores at once, and its "
        "probabilities sum to 1. With the same straight lines it gets 100%.",
        "press D for degree 2, with which one-vs-rest can enclose each class.",
        "canvas",
        mistakes=True,
        window=(-5.2, 5.2, -3.9, 3.9),
    )


def redundant_weights():
    spread = np.array([-2, -1.3, -0.8, -0.45, -0.15, 0.15, 0.45, 0.8, 1.3, 2])
    data = measured(("x",), A=spread - 2, B=spread, C=spread + 2)
    shifted = optimum(experiment(data)).coefficients + np.array([0, 10])
    sides = experiment(data, scale="none", rate=2, start=shifted.ravel())
    return lesson(
        played(sides.comparing("lam", [0, 0.01]), 600),
        "Softmax has weights to spare",
        "Add the same number to every class's weight, and no probability changes.",
        "Only the differences between the scores matter, so without a penalty there are endlessly "
        "many optima. Both sides start at one that has 10 added to each weight of x. On the right "
        "a tiny penalty takes nearly all of that away, and the curves stand still. We could as "
        "well fix one class's weights at 0, and with two classes that gives the sigmoid.",
        "subtract one weight of x from another, on each side, and compare.",
        "canvas step",
        step_shows="equation",
        side_score="none",
        window=(-4.4, 4.4, *ZERO_TO_ONE),
    )


LESSONS = (one_vs_rest, softmax, redundant_weights)
