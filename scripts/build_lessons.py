"""Write resources/lessons.logitlab. tests/files/test_lessons.py checks what each caption claims."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from logitlab.files.document import save_document
from logitlab.model.data.builtin import load_builtin
from logitlab.model.data.dataset import Dataset
from logitlab.model.data.generators import generate
from logitlab.model.data.recipe import Recipe
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from logitlab.model.training.scene import Document, Pin, Progress, Scene
from logitlab.model.training.settings import Settings
from logitlab.model.training.transfer import typed_start
from logitlab.model.training.view import View

TARGET = Path(__file__).parents[1] / "resources" / "lessons.logitlab"
WIDE = (-5, 5, -3.2, 3.2)


def points(*classes, **names):
    """An array of points for each class, rounded to keep the document small."""
    x = np.concatenate(classes).astype(float).round(2)
    y = np.repeat(np.arange(len(classes), dtype=np.int8), [len(c) for c in classes])
    names.setdefault("classes", tuple(map(str, range(len(classes)))))
    return Dataset(x.reshape(len(y), -1), y, **names)


def generated(name, count, noise, seed):
    data = generate(Recipe(name, count, noise), 2, seed)
    # In class order, so that a rare class is drawn on top.
    return points(data.x[data.y == 0], data.x[data.y == 1])


def clouds(centres, spread, count, seed):
    rng = np.random.default_rng(seed)
    return points(*(rng.normal(centre, spread, (count, 2)) for centre in centres))


def experiment(data, degree=1, **settings):
    return Experiment.of(data, Settings(degree=degree, classes=len(data.classes), **settings))


def frame_after(experiment, steps=None):
    """With no count of steps, the optimum."""
    run = Run(Problem(experiment))
    run.solve() if steps is None else run.advance(steps)
    return run.frame()


def pin(experiment, steps=None, **changes):
    return (Pin.of(frame_after(experiment.with_settings(**changes), steps)),)


def still(experiment, steps=None):
    return Scene(experiment, Progress.of(frame_after(experiment, steps)))


def held_at(experiment, weights):
    experiment = replace(experiment, start=typed_start(Problem(experiment), weights))
    return still(experiment, 0)


def lesson(scene, title, point, to_try, pins=(), **view):
    """Naming a tab puts it beside the canvas, in place of the loss curve."""
    view = View(board=("canvas", view.pop("tab", "loss")), **view)
    return replace(scene, title=title, caption=f"{point}\n{to_try}", pins=pins, view=view)


def the_model():
    failed = [0.5, 1, 1.6, 2.2, 2.8, 3.4, 4, 4.7, 5.5, 6.4]
    passed = [3.6, 4.5, 5.3, 6, 6.6, 7.2, 7.8, 8.4, 9, 9.5]
    exam = points(
        failed, passed, columns=("hours of study",), classes=("fail", "pass"), origin="builtin"
    )
    yield lesson(
        still(experiment(exam, lam=0)),
        "The sigmoid and log-odds",
        "The model gives each student a score z, the log-odds of passing. The sigmoid turns z "
        "into a probability between 0 and 1. At z = 0 the odds are even, so that is the boundary.",
        "Try: click a point on the right-hand curve to read its z, odds and probability.",
        tab="sigmoid",
        window=(0, 10, -0.12, 1.12),
        mistakes=False,
    )

    # Mirror images in the line, so that training has no reason to move it.
    below = np.array(
        [
            (0.4, 0.5),
            (1.2, 0.3),
            (2.1, 0.2),
            (0.3, 1.3),
            (1, 1.1),
            (1.7, 0.8),
            (0.2, 2.1),
            (0.8, 1.7),
        ]
    )
    yield lesson(
        held_at(experiment(points(below, 3 - below[:, ::-1]), scale="none", rate=1), [-3, 1, 1]),
        "A straight boundary",
        "With θ = (−3, 1, 1) the score is z = −3 + x1 + x2. Class 1 wins where z > 0, so the "
        "boundary is the line x1 + x2 = 3.",
        "Try: press Space. The weights grow and the colours deepen, but the line barely moves.",
        tab="step",
        window=(-0.5, 4, -0.3, 3.3),
        trail=False,
    )

    def ring(count, radii):
        turns = np.arange(count) * 2 * np.pi / count
        return np.column_stack([np.cos(turns), np.sin(turns)]) * np.resize(radii, count)[:, None]

    rings = points(ring(12, [0.35, 0.75]), ring(24, [1.25, 1.55]))
    yield lesson(
        held_at(experiment(rings, 2, scale="none"), [-1, 0, 0, 1, 0, 1]),
        "A circle from degree 2",
        "Degree 2 adds x1², x1·x2 and x2². The score z = −1 + x1² + x2² is linear in the weights, "
        "yet draws a circle.",
        "Try: lower the degree to 1 and press S to solve. No straight line can do it.",
        tab="step",
        window=(-1.8, 1.8, -1.8, 1.8),
        trail=False,
    )


def the_loss():
    yield lesson(
        still(experiment(clouds([(-1.6, 0), (1.6, 0)], (1.1, 1.2), 12, 4), lam=1)),
        "Log-loss is likelihood",
        "A point costs −log of the probability given to its own class, so the lowest mean cost "
        "is the highest likelihood. Confident mistakes cost most.",
        "Try: press 1 and click far into the orange side. One blue point makes J jump.",
        tab="sigmoid",
        cost_curves=True,
        window=WIDE,
    )

    benign, malignant = [1, 2, 3, 4, 5], [6.5, 7.5, 9, 10, 34]
    tumours = points(
        benign,
        malignant,
        columns=("tumour size",),
        classes=("benign", "malignant"),
        origin="builtin",
    )
    linear = experiment(tumours, loss="squared", lam=0.01)
    yield lesson(
        still(linear),
        "Why not linear regression?",
        "Fit a straight line to the 0/1 labels and cut at 0.5. One obvious case, far to the right, "
        "tilts the line and causes mistakes; the dashed logistic curve ignores it.",
        "Try: right-click the far point to remove it.",
        pin(linear, loss="log"),
        tab="scores",
        window=(-0.5, 35.5, -0.15, 1.4),
    )


def the_descent():
    overlapping = clouds([(-1.5, -0.5), (1.5, 0.5)], (1.3, 0.9), 30, 2)
    slow = experiment(overlapping, rate=0.001, lam=1)
    yield lesson(
        Scene(slow),
        "A learning rate too small",
        "Each step moves the weights downhill by α times the slope. At α = 0.001 the loss only "
        "creeps down. The dashed run takes longer steps and soon reaches the optimum.",
        "Try: press Q five times to raise α to 0.3.",
        pin(slow, 150, rate=0.3),
        window=WIDE,
    )
    # Held still, since at full speed the bouncing boundary would flash at the audience.
    yield lesson(
        still(slow.with_settings(rate=30), 30),
        "A learning rate too large",
        "With α = 30 each step leaps over the valley and lands high on the other side, so the "
        "loss bounces and never settles. The dashed run took smaller steps.",
        "Try: press the full stop for single steps. Then lower α to 1 and press Space.",
        pin(slow, 30, rate=1),
        window=WIDE,
        trail=False,
    )

    newton = experiment(generated("moons", 100, 0.2, 1), 3, optimizer="newton")
    yield lesson(
        Scene(newton),
        "Gradient descent against Newton",
        "Newton's method uses the curvature as well as the slope. It reaches the optimum in under "
        "ten steps; gradient descent, dashed, is still far off after 60.",
        "Try: press the comma key to walk back through Newton's steps.",
        pin(newton, 60, optimizer="gd"),
        window=WIDE,
        trail=False,
    )

    yield lesson(
        Scene(experiment(clouds([(-2, -0.6), (2, 0.6)], 0.8, 15, 3), lam=0, rate=1)),
        "Separable data",
        "When a line separates the classes, doubling the weights always lowers the loss. With "
        "λ = 0 there is no optimum, and the weights grow for ever.",
        "Try: set λ to 1, or press 1 and click to add a blue point among the orange ones.",
        window=WIDE,
        tab="surface",
        trail=False,
    )


def the_penalty():
    noisy = experiment(
        clouds([(-1.1, 0), (1.1, 0)], (1.4, 1.2), 50, 6),
        10,
        lam=1e-4,
        scale="standard",
        test_fraction=0.5,
    )
    yield lesson(
        still(noisy),
        "Overfitting and λ",
        "At degree 10 with almost no penalty, the boundary twists to fit the noise in the "
        "training points. It does far worse on the hollow test points, which it has never seen.",
        "Try: raise λ to 10. The boundary calms down and the test score rises.",
        tab="weights",
        sweep="lambda",
        window=WIDE,
        mistakes=False,
    )

    rings = experiment(generated("circles", 100, 0.2, 3), 3, lam=3)
    yield lesson(
        still(rings),
        "L2 shrinks every weight",
        "A circle needs only x1² and x2², but degree 3 offers nine terms. The L2 penalty, on the "
        "squares of the weights, makes the useless ones small but keeps them all.",
        "Try: press W to raise λ. The weights shrink, but none reaches zero.",
        tab="weights",
        window=(-4.8, 4.8, -4.6, 4.6),
    )
    yield lesson(
        still(rings.with_settings(penalty="l1")),
        "L1 chooses among them",
        "The L1 penalty, on the sizes of the weights, sets useless ones to exactly zero. With the "
        "same points and the same λ, only x1² and x2² survive.",
        "Try: lower λ to 0.01 and watch other terms come back.",
        tab="weights",
        window=(-4.8, 4.8, -4.6, 4.6),
    )


def the_classes():
    in_a_row = clouds([(-2.8, 0), (0, 0), (2.8, 0)], (0.55, 1.1), 25, 1)
    each_alone = experiment(in_a_row, multiclass="ovr")
    yield lesson(
        still(each_alone),
        "One-vs-rest",
        "Each class gets its own yes-or-no model (dashed), and the highest score wins. No line "
        "parts the middle class from both neighbours, which leaves most points under 90% sure.",
        "Try: press D for degree 2, which can enclose it.",
        tab="scores",
        class_boundaries=True,
        window=WIDE,
    )
    yield lesson(
        still(each_alone.with_settings(multiclass="softmax")),
        "Softmax",
        "Softmax trains all the scores together, so a class need only beat the others where it "
        "lives. With the same points and straight lines, almost all are now over 90% sure.",
        "Try: press 4 and click near the top to add a fourth class.",
        tab="scores",
        window=WIDE,
    )

    rare = experiment(generated("imbalanced", 160, 0.2, 10), lam=1)
    window = (-5.5, 5.5, -4.3, 4.3)
    yield lesson(
        still(rare),
        "Imbalance fools accuracy",
        "Only one point in twenty is orange. Accuracy looks fine, yet the model misses most of the "
        "rare class: read the recall.",
        "Try: raise λ to 1000. It never predicts orange at all, and still scores 95%.",
        tab="scores",
        window=window,
        mistakes=False,
    )
    yield lesson(
        still(rare.with_settings(balance="weights")),
        "Class weights find the rare class",
        "Now each orange point counts 19 times as much. The boundary moves from the dashed line "
        "into the crowd, and recall rises at the price of false alarms.",
        "Try: raise λ to 1000 again. This time the rare class is still found.",
        pin(rare),
        tab="scores",
        window=window,
        mistakes=False,
    )


def the_study():
    data = load_builtin("breast-cancer")
    study = experiment(data, scale="standard", lam=1, test_fraction=0.2)
    across = data.columns.index("worst radius")
    view = {"log_odds": True, "columns": (across, 1)}
    yield lesson(
        still(study),
        "Breast cancer",
        "569 tumours, 30 measurements each, and a fifth held out for testing. Height is the "
        "model's log-odds; ringed cases are under 90% sure and deserve a second look.",
        "Try: raise λ to 100, and far more cases are in doubt.",
        tab="scores",
        ring_unsure=True,
        window=(7, 30, -24, 20),
        **view,
    )
    yield lesson(
        still(study.with_settings(degree=2, penalty="l1")),
        "Breast cancer: which terms matter?",
        "Degree 2 makes 495 terms, more than there are training cases. L1 keeps fewer than one in "
        "ten, and still gets over 95% of the test cases right.",
        "Try: press W twice for λ = 10, and read the few that survive.",
        tab="weights",
        **view,
    )


def main():
    parts = (the_model, the_loss, the_descent, the_penalty, the_classes, the_study)
    deck = tuple(scene for part in parts for scene in part())
    save_document(TARGET, Document(deck[0], deck, 0))


if __name__ == "__main__":
    main()
