"""Solve: go straight to the weights where J is least."""

from typing import NamedTuple

import numpy as np

from .arrays import Floats, even_sample
from .losses import SQUARED
from .newton import descend, newton_direction
from .objective import Ensemble, Evaluation, Objective
from .separability import is_separable
from .sparse_newton import sparse_direction

TOLERANCE = 1e-8
MAX_STEPS = 300
REHEARSAL_POINTS = 20_000


class Optimum(NamedTuple):
    theta: Floats
    loss: float
    steps: int
    converged: bool
    separable: bool  # there is no finite optimum, and θ is only far along the way


def solve(
    ensemble: Ensemble, near: Floats | None = None, *, decide_separable: bool = True
) -> Optimum:
    """`near` is a guess at the answer, such as the optimum before a small edit."""
    guess = np.zeros(ensemble.shape) if near is None else near
    each: list[Optimum] = []
    with np.errstate(over="ignore", invalid="ignore"):
        for fit, start in ensemble.by_fit(guess):
            penalised = fit.l2.any() or fit.has_l1
            # Unpenalised weights may be huge, and then a guess is worse than none.
            found = _minimise(fit, start * penalised)
            if not found.converged and penalised and start.any():
                found = _minimise(fit, np.zeros(fit.shape))
            if decide_separable and not penalised and fit.loss is not SQUARED:
                known = any(one.separable for one in each)
                found = found._replace(separable=known or is_separable(fit, found.theta))
            each.append(found)
    return Optimum(
        np.vstack([one.theta for one in each]),
        sum(one.loss for one in each) / len(each),
        max(one.steps for one in each),
        all(one.converged for one in each),
        any(one.separable for one in each),
    )


def _minimise(fit: Objective, guess: Floats, tolerance: float = TOLERANCE) -> Optimum:
    theta, now = _starting_point(fit, guess)
    steps = 0
    while (steepness := fit.steepness(theta, now.gradient)) >= tolerance and steps < MAX_STEPS:
        if fit.has_l1:
            direction = sparse_direction(fit, theta, now.gradient)
        else:
            direction = newton_direction(fit, theta, now.gradient, exact=False)
        moved = descend(fit, theta, now, direction)
        if moved is None:
            break
        theta, now = moved
        steps += 1
    return Optimum(theta, now.loss, steps, steepness < tolerance, separable=False)


def _starting_point(fit: Objective, guess: Floats) -> tuple[Floats, Evaluation]:
    zero = np.zeros(fit.shape)
    if not guess.any() and fit.points >= REHEARSAL_POINTS:
        # The early steps only find the neighbourhood, and a sample finds it as well.
        sample = fit.batch(even_sample(fit.points, fit.points // 8))
        guess = _minimise(sample, zero, tolerance=1e-4).theta
    at_guess = fit.evaluate(guess)
    if guess.any() and not at_guess.loss < fit.value(zero):
        return zero, fit.evaluate(zero)
    return guess, at_guess
