"""The optimum at each of a range of λ, or of degrees."""

from typing import NamedTuple

import numpy as np

from ..features.monomials import monomials
from ..solve.solver import solve
from ..support.arrays import Floats
from ..support.errors import InputError
from ..support.limits import MAX_CELLS, MAX_TERMS
from ..support.tasks import check_in
from ..training.problem import Problem

LAMBDAS = (*(float(f"{lead}e{power}") for power in range(-4, 3) for lead in (1, 2, 5)), 1000.0)
SETTING = {"lambda": "lam", "degree": "degree"}


class Sweep(NamedTuple):
    setting: str
    names: list[str]  # of the terms
    values: Floats
    weights: Floats  # values × rows × terms, scaled; zero where a degree lacks the term
    train: Floats  # the mean cost without the penalty, so that it compares with `test`
    test: Floats


def sweep(problem: Problem, over: str) -> Sweep:
    experiment, setting = problem.experiment, SETTING[over]
    data = experiment.data
    most = min(MAX_TERMS, MAX_CELLS / max(len(data), 1))
    degrees = [degree for degree in range(1, 11) if data.term_count(degree) <= most]
    # Strong penalties first: each optimum is then a good guess at the next.
    values = LAMBDAS[::-1] if over == "lambda" else degrees
    found, near = [], None
    for done, value in enumerate(values):
        check_in(done / len(values))
        try:
            problem = Problem(experiment.with_settings(**{setting: value}), problem)
        except InputError:
            break
        theta = solve(problem.cost, near, decide_separable=False).theta
        near = theta if over == "lambda" else None
        train = problem.plain_cost(problem.design.train)
        assert train is not None
        weights = problem.mean_weights(theta)
        found.append((value, weights, train.value(weights), problem.test_loss(theta)))
    swept, paths, train_losses, test_losses = zip(*sorted(found, key=lambda f: f[0]), strict=True)
    terms = paths[-1].shape[1]
    padded = [np.pad(path, ((0, 0), (0, terms - path.shape[1]))) for path in paths]
    degree = swept[-1] if over == "degree" else experiment.settings.degree
    names = monomials(len(data.columns), int(degree), data.groups).names(data.columns, pretty=True)
    return Sweep(setting, names, *map(np.array, (swept, padded, train_losses, test_losses)))
