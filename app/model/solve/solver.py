"""Solve: go straight to the weights where J is least."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..newton import descend
from ..objective import Evaluation
from ..penalties import L2
from ..support.arrays import Floats, lottery
from .basis import Basis
from .directions import Directions
from .ensemble import Ensemble
from .hessian import EXACT, SampledHessian
from .plateau import on_plateau
from .separability import is_separable
from .sparse_newton import sparse_direction
from .tuned import TunedObjective

TOLERANCE, PLATEAU_TOLERANCE = 1e-8, 1e-30
MAX_STEPS = 300
MAX_LENGTH, MAX_LENGTH_TRIALS = 16, 12
REHEARSAL_POINTS = 20_000
MAX_L1_GUESS = 150
FIRST_DAMPING = 0.003
# Closer than this, Newton's own step needs no second look.
NEAR = 1e-6
MAX_BASES = 3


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
            start = start * _helps(fit, start)
            found = _settle(fit, start)
            if not found.converged and start.any():
                found = _settle(fit, np.zeros(fit.shape))
            if decide_separable and not fit.penalty.is_active and fit.loss.gives_probabilities:
                known = any(one.separable for one in each)
                found = found._replace(separable=known or is_separable(fit, found.theta))
            each.append(found)
    return _together(each)


def go_on(ensemble: Ensemble, theta: Floats) -> Optimum:
    """Where the solver gets to from θ, which shows how far J has still to fall."""
    each = []
    with np.errstate(over="ignore", invalid="ignore"):
        for fit, start in ensemble.by_fit(theta):
            # Newton's steps cannot undo a drift of all softmax rows together, such as Adam's.
            each.append(_settle(fit, start if fit.penalty.is_sparse else fit.centred(start)))
    return _together(each)


def _together(each: list[Optimum]) -> Optimum:
    return Optimum(
        np.vstack([one.theta for one in each]),
        sum(one.loss for one in each) / len(each),
        max(one.steps for one in each),
        all(one.converged for one in each),
        any(one.separable for one in each),
    )


def _helps(fit: TunedObjective, guess: Floats) -> bool:
    """Unpenalised weights may be huge, and L1 sheds needless ones slowly: zero is then better."""
    return fit.penalty.is_active and not (
        fit.penalty.is_sparse and np.count_nonzero(guess) > MAX_L1_GUESS
    )


def _settle(fit: TunedObjective, guess: Floats) -> Optimum:
    """Minimise J, and again in better terms if ours have hidden part of the way down."""
    found = _cross_plateau(fit, guess)
    if fit.penalty.is_active:
        return found
    for _ in range(MAX_BASES):
        basis = Basis(fit, found.theta)
        if basis.is_needed:
            earlier, found = found, _in_terms_of(basis, fit, found.steps)
            if found.loss < earlier.loss - NEAR:
                continue  # other points may have an error now
            # The earlier weights are as good, and may be far smaller.
            agree = found.loss < earlier.loss + NEAR
            found = earlier._replace(converged=agree and (found.converged or earlier.converged))
        return found._replace(converged=found.converged and not basis.has_lost_digits)
    return found._replace(converged=False)


def _in_terms_of(basis: Basis, fit: TunedObjective, steps: int) -> Optimum:
    mixtures = basis.mixtures
    other = replace(fit, x=basis.terms(), penalty=L2(np.zeros(len(mixtures))))
    found = _cross_plateau(other, np.zeros(other.shape))
    theta = found.theta @ mixtures
    loss = fit.value(theta)
    # Our own terms may be unable to express the answer.
    converged = found.converged and abs(loss - found.loss) < NEAR
    return Optimum(theta, loss, steps + found.steps, converged, separable=False)


def _cross_plateau(fit: TunedObjective, guess: Floats) -> Optimum:
    """Minimise J. If that ends on a plateau, go on for as long as any step lowers J."""
    found, gradient = _minimise(fit, guess)
    if not found.converged or not on_plateau(fit, found.theta, gradient):
        return found
    further, gradient = _minimise(fit, found.theta, PLATEAU_TOLERANCE)
    converged = further.converged and not on_plateau(fit, further.theta, gradient)
    if found.loss - further.loss < NEAR:
        # The weights have only grown, as they do where a category holds a single class.
        return found._replace(converged=converged)
    return further._replace(steps=found.steps + further.steps, converged=converged)


def _minimise(
    fit: TunedObjective, guess: Floats, tolerance: float = TOLERANCE
) -> tuple[Optimum, Floats]:
    """Also gives the gradient at the end."""
    theta, now = _starting_point(fit, guess)
    directions, steps, damping = Directions(fit), 0, FIRST_DAMPING
    # Without a penalty the optimum can be absurdly far out; a large fit gives up on it sooner.
    most = (
        MAX_STEPS if fit.penalty.is_active or theta.size * fit.points < 300_000 else MAX_STEPS // 3
    )
    while (steepness := fit.steepness(theta, now.gradient)) >= tolerance and steps < most:
        z = theta @ fit.x
        # A rough Hessian serves while the optimum is far. The gradient is always exact.
        detail = (50 if steepness > 1e-4 else 500) * 1.2**steps if fit.penalty.is_active else EXACT
        if fit.penalty.is_sparse:
            direction = sparse_direction(fit, theta, z, now.gradient, detail, damping * steepness)
        else:
            accuracy = min(0.3, max(steepness**0.25, 0.3 * tolerance / steepness))
            hessian = SampledHessian(fit, z, detail, damping * steepness)
            direction = directions.solve(hessian, now.gradient, accuracy)
        length = _best_length(fit, theta, z, now.gradient, direction) if steepness > NEAR else 1
        # As in Levenberg–Marquardt: be more cautious after overshooting, and bolder otherwise.
        damping *= 4 if length < 0.6 else 0.25 if length >= 1 else 1
        moved = descend(fit, theta, now, length * direction)
        if moved is None:
            # Rounding hides any further fall, as with a narrow column far from zero.
            tolerance = max(tolerance, NEAR)
            break
        theta, now = moved
        steps += 1
    return Optimum(theta, now.loss, steps, steepness < tolerance, separable=False), now.gradient


def _best_length(
    fit: TunedObjective, theta: Floats, z: Floats, gradient: Floats, direction: Floats
) -> float:
    """Roughly where J is least along `direction`: far from the optimum, Newton misjudges it."""
    dz = direction @ fit.x
    pull = dz * fit.share
    first = abs(np.vdot(fit.penalty.slope(theta, gradient), direction))
    short, length, long = 0.0, 1.0, np.inf
    for _ in range(MAX_LENGTH_TRIALS):
        trial = theta + length * direction
        slope = np.vdot(fit.loss.slope(z + length * dz, fit.y), pull)
        slope += np.vdot(fit.penalty.gradient(trial), direction)
        if fit.penalty.is_sparse:
            # Just short of the trial, which may sit on a corner of |θ|.
            slope += np.vdot(fit.penalty.corner * np.sign(trial - 1e-9 * direction), direction)
        if abs(slope) < 0.15 * first or (slope < 0 and length >= MAX_LENGTH):
            return length
        short, long = (length, long) if slope < 0 else (short, length)
        if long < 1.3 * short:
            break
        length = min(2 * short, (short + long) / 2) if short else long / 2
    return short or length


def _starting_point(fit: TunedObjective, guess: Floats) -> tuple[Floats, Evaluation]:
    zero = np.zeros(fit.shape)
    if not guess.any() and fit.points >= max(REHEARSAL_POINTS, 200 * len(fit.x)):
        # The early steps only find the neighbourhood, and a sample finds it as well.
        guess = _minimise(_sample(fit), zero, tolerance=1e-4)[0].theta
    at_guess = fit.evaluate(guess)
    if guess.any() and not at_guess.loss < fit.value_at_zero:
        return zero, fit.evaluate(zero)
    return guess, at_guess


def _sample(fit: TunedObjective) -> TunedObjective:
    """A few of the points, and more of the far ones, where a polynomial swings most."""
    chance = np.minimum(np.sqrt(fit.remoteness) * fit.share * (fit.points / 16), 1)
    points = np.flatnonzero(chance > lottery(fit.points))
    return replace(fit.batch(points), share=fit.share[points] / chance[points])
