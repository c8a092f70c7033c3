"""The same model on other rows: folds, smaller samples, and the bootstrap.

Each is a Problem of its own, so scaling and resampling never see the rows that it is judged on.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..classifier import Classifier
from ..solve.solver import solve
from ..support.arrays import Ints
from ..support.tasks import check_in
from ..training.experiment import Experiment
from ..training.problem import Problem
from .remembered import Remembered

FOLDS = 5
REFITS = 30


def on_rows(problem: Problem, train: Ints, test: Ints | None = None) -> Problem:
    """`train` and `test` are positions among the problem's points, and may repeat."""
    design, experiment = problem.design, problem.experiment
    points = train if test is None else np.concatenate([train, test])
    data = replace(experiment.data, x=design.x.take(points, axis=0), y=design.y[points])
    return Problem(Experiment(data, np.arange(len(points)) >= len(train), experiment.settings))


def folds(problem: Problem) -> list[tuple[Ints, Ints]]:
    """The training and validation points of each, all from the problem's training points.

    They are those of scikit-learn's shuffled `StratifiedKFold`, so a result can be checked there.
    A class's only point is always trained on, and a fold with nothing to validate on is left out.
    """
    y = problem.design.y[problem.design.train]
    random = np.random.RandomState(problem.settings.seed)
    fold, dealt = np.full(len(y), -1), 0
    for label in sorted(problem.classes, key=lambda label: int((y == label).argmax())):
        members = np.flatnonzero(y == label)
        if len(members) > 1:
            fold[members] = random.permutation(np.sort((dealt + np.arange(len(members))) % FOLDS))
            dealt += len(members)
    return [(np.flatnonzero(fold != k), np.flatnonzero(fold == k)) for k in range(FOLDS)[:dealt]]


def shuffled_in_proportion(problem: Problem, points: Ints) -> Ints:
    """An order in which any first few have every class, in about its share of the whole."""
    points = np.random.default_rng(problem.settings.seed).permutation(points)
    y, turn = problem.design.y[points], np.zeros(len(points))
    for label in problem.classes:
        members = np.flatnonzero(y == label)
        turn[members] = np.arange(len(members)) / len(members)
    return points[np.argsort(turn, kind="stable")]


def bootstrap_samples(problem: Problem) -> Iterator[Ints]:
    """Training points drawn with replacement. A class that was missed gets one of its points."""
    y = problem.design.y[problem.design.train]
    random = np.random.default_rng(problem.settings.seed)
    for _ in range(REFITS):
        drawn = np.sort(random.integers(len(y), size=len(y)))
        missed = np.setdiff1d(problem.classes, np.flatnonzero(np.bincount(y[drawn])))
        spare = [random.choice(np.flatnonzero(y == label)) for label in missed]
        yield np.append(drawn, np.array(spare, int))


def _bootstrap(problem: Problem) -> tuple[Classifier, ...]:
    found = []
    for done, points in enumerate(bootstrap_samples(problem)):
        check_in(done / REFITS)
        refit = on_rows(problem, points)
        theta = solve(refit.cost, decide_separable=False).theta
        found.append(refit.classifier(refit.mean_weights(theta)))
    return tuple(found)


# The optimum of each sample. A new threshold is no new work, so the caller sets their offsets.
bootstrap = Remembered(_bootstrap)
