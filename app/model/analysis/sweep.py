"""The optimum at each of a range of λ, of degrees or of numbers of rows, cross-validated."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..features.monomials import monomials
from ..solve.path import Path
from ..solve.solver import solve
from ..support.arrays import Floats
from ..support.errors import InputError
from ..support.limits import MAX_CELLS, MAX_TERMS
from ..support.tasks import check_in
from ..support.translation import tr
from ..training.problem import Problem
from .describe import shown_names
from .refits import folds, on_rows, shuffled_in_proportion
from .remembered import Remembered

LAMBDAS = (*(float(f"{lead}e{power}") for power in range(-4, 3) for lead in (1, 2, 5)), 1000.0)
CROSS_VALIDATED = "cv"  # typed in place of a value of λ
SETTING = {"lambda": "lam", "degree": "degree"}
SAMPLE_SHARES = (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)


class Validation(NamedTuple):
    """The mean cost of the rows that each fold left out."""

    values: Floats
    losses: Floats  # folds × values

    @property
    def mean(self) -> Floats:
        mean: Floats = self.losses.mean(axis=0)
        return mean

    @property
    def error(self) -> Floats:
        """The standard error of that mean."""
        error: Floats = self.losses.std(axis=0, ddof=1) / np.sqrt(len(self.losses))
        return error

    @property
    def best(self) -> int:
        return int(self.mean.argmin())

    @property
    def best_value(self) -> float:
        return float(self.values[self.best])


class Sweep(NamedTuple):
    setting: str  # or "rows"
    names: list[str]  # of the terms
    values: Floats
    weights: Floats  # values × rows × terms, scaled; zero where a degree lacks the term
    train: Floats  # the mean cost without the penalty, so that it compares with the others
    test: Floats
    validation: Validation | None  # None where no class has a point to spare


class _Optimum(NamedTuple):
    problem: Problem
    theta: Floats

    @property
    def weights(self) -> Floats:
        return self.problem.mean_weights(self.theta)

    @property
    def train_loss(self) -> float:
        cost = self.problem.plain_cost(self.problem.design.train)
        assert cost is not None
        return cost.value(self.weights)

    @property
    def test_loss(self) -> float:
        return self.problem.test_loss(self.theta)


def sweep(problem: Problem, over: str) -> Sweep:
    values, splits = _values(problem, over), folds(problem)
    found = []
    for one in _optima(problem, over, values, 0, 1 + len(splits)):
        found.append((one.weights, one.train_loss, one.test_loss))
    paths, train, test = zip(*found, strict=True)
    values = values[: len(found)]
    terms = paths[-1].shape[1]
    padded = [np.pad(path, ((0, 0), (0, terms - path.shape[1]))) for path in paths]
    data = problem.experiment.data
    degree = int(values[-1]) if over == "degree" else problem.settings.degree
    order = np.argsort(values)
    return Sweep(
        SETTING.get(over, over),
        monomials(len(data.columns), degree, data.groups).names(shown_names(data), pretty=True),
        np.array(values)[order],
        np.array(padded)[order],
        np.array(train)[order],
        np.array(test)[order],
        _validate(problem, over, values, rounds_done=1),
    )


def cross_validate_lambda(problem: Problem) -> Validation:
    found = _validate(problem, "lambda", _values(problem, "lambda"), rounds_done=0)
    if found is None:
        raise InputError(tr("Cross-validation needs a class with two or more training points."))
    return found


def _values(problem: Problem, over: str) -> Sequence[float]:
    """In the order in which they are solved."""
    if not problem.trainable:
        raise InputError(tr("There is nothing to fit until two classes have points."))
    if over == "lambda":
        return LAMBDAS[::-1]  # each optimum is then a good guess at the next
    if over == "degree":
        data = problem.experiment.data
        most = min(MAX_TERMS, MAX_CELLS / max(len(data), 1))
        return [degree for degree in range(1, 11) if data.term_count(degree) <= most]
    rows = min((len(train) for train, _ in folds(problem)), default=problem.design.train.stop)
    return sorted({max(round(share * rows), len(problem.classes)) for share in SAMPLE_SHARES})


def _validate(
    problem: Problem, over: str, values: Sequence[float], rounds_done: int
) -> Validation | None:
    splits, losses = folds(problem), []
    for done, (train, left_out) in enumerate(splits, rounds_done):
        fold = on_rows(problem, train, left_out)
        optima = _optima(fold, over, values, done, rounds_done + len(splits))
        losses.append([one.test_loss for one in optima])
    if not losses:
        return None
    # A fold is scaled by its own rows, so it may overflow at a lower degree.
    order = np.argsort(values[: min(map(len, losses))])
    return Validation(np.array(values)[order], np.array([np.take(row, order) for row in losses]))


def _optima(
    problem: Problem, over: str, values: Sequence[float], done: int, rounds: int
) -> Iterator[_Optimum]:
    """One round of the sweep, after `done` others."""
    along = {"lambda": _along_lambda, "degree": _along_degree, "rows": _along_rows}[over]
    for count, found in enumerate(along(problem, values), 1):
        check_in((done + count / len(values)) / rounds)
        yield found


def _along_lambda(problem: Problem, values: Sequence[float]) -> Iterator[_Optimum]:
    """Every optimum is given with the same problem, since λ has no part in what it predicts."""
    fits = problem.cost.fits
    paths = [Path(fit) for fit in fits]
    for lam in values:
        rows = [
            path.optimum(problem.penalty(lam, fit.points))
            for path, fit in zip(paths, fits, strict=True)
        ]
        yield _Optimum(problem, np.vstack(rows))


def _along_degree(problem: Problem, values: Sequence[float]) -> Iterator[_Optimum]:
    for degree in values:
        try:
            changed = Problem(problem.experiment.with_settings(degree=degree), problem)
        except InputError:
            return
        yield _solved(changed)


def _along_rows(problem: Problem, values: Sequence[float]) -> Iterator[_Optimum]:
    points = np.arange(len(problem.design))
    train = shuffled_in_proportion(problem, points[problem.design.train])
    for count in values:
        yield _solved(on_rows(problem, train[: int(count)], points[problem.design.test]))


def _solved(problem: Problem) -> _Optimum:
    return _Optimum(problem, solve(problem.cost, decide_separable=False).theta)


# A sweep does not depend on the setting that it sweeps.
SWEEPS = {
    "lambda": Remembered(lambda problem: sweep(problem, "lambda"), ignoring=("lam",)),
    "degree": Remembered(lambda problem: sweep(problem, "degree"), ignoring=("degree",)),
    "rows": Remembered(lambda problem: sweep(problem, "rows")),
}
