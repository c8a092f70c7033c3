"""Solve: go straight to the weights where J is least."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..losses import LOGISTIC
from ..penalties import L2
from ..support.arrays import Floats, lottery
from .basis import Basis
from .directions import Directions
from .ensemble import Ensemble
from .hessian import EXACT, MIN_SAMPLED_CELLS, SampledHessian
from .line_search import NEAR, step_along
from .plateau import on_plateau
from .position import Position
from .separability import is_all_right, is_plainly_separable, is_separable
from .sparse_newton import sparse_direction
from .tuned import TunedObjective

TOLERANCE, PLATEAU_TOLERANCE = 1e-8, 1e-30
MAX_STEPS = 300
REHEARSAL_POINTS = 20_000
MAX_L1_GUESS = 150
FIRST_DAMPING = 0.003
MAX_BASES = 3
ROUGH_STEPS = 25  # the most in single precision, whose rounding could keep them going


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
            known = any(one.separable for one in (*each, found))
            if decide_separable and _may_separate(fit) and not known:
                end = Position(fit, found.theta)
                separable = (not found.converged and _cuts_off_a_class(end)) or is_separable(end)
                converged = found.converged and separable is not None
                found = found._replace(converged=converged, separable=bool(separable))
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


def _may_separate(fit: TunedObjective) -> bool:
    return not fit.penalty.is_active and fit.loss.gives_probabilities


def _cuts_off_a_class(at: Position) -> bool:
    """Whether a class that softmax never confuses separates alone, which saves a linear program."""
    if not at.fit.loss.couples_rows:
        return False
    for truth, score in zip(at.fit.y, at.z - at.z.max(axis=0), strict=True):
        if np.array_equal(truth, score == 0):
            alone = replace(at.fit, y=truth[None], loss=LOGISTIC)
            if is_all_right(_minimise(alone, np.zeros(alone.shape))[1]):
                return True
    return False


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
    found, end = _minimise(fit, guess)
    if not found.converged or not on_plateau(end):
        return found
    if _may_separate(fit) and is_plainly_separable(end):
        return found._replace(separable=True)  # this plateau has no far side
    further, end = _minimise(fit, found.theta, PLATEAU_TOLERANCE)
    # Rounding can keep the steps going for ever, far below the slope that counts as level.
    converged = (further.converged or end.steepness < TOLERANCE) and not on_plateau(end)
    if found.loss - further.loss < NEAR:
        # The weights have only grown, as they do where a category holds a single class.
        return found._replace(converged=converged)
    return further._replace(steps=found.steps + further.steps, converged=converged)


def _minimise(
    fit: TunedObjective, guess: Floats, tolerance: float = TOLERANCE
) -> tuple[Optimum, Position]:
    now = _starting_point(fit.in_single_precision() if _starts_roughly(fit, guess) else fit, guess)
    directions, steps, damping = Directions(fit), 0, FIRST_DAMPING
    trusted = bool(now.theta.any())
    # Without a penalty the optimum can be absurdly far out; a large fit gives up on it sooner.
    most = (
        MAX_STEPS if fit.penalty.is_active or guess.size * fit.points < 300_000 else MAX_STEPS // 3
    )
    while True:
        if now.fit is not fit and (now.steepness <= max(NEAR, tolerance) or steps >= ROUGH_STEPS):
            now = Position(fit, now.theta)
        if not (steepness := now.steepness) >= tolerance or steps >= most:
            break
        detail = _detail(fit, steepness, steps)
        if fit.penalty.is_sparse:
            direction = sparse_direction(now, detail, damping * steepness)
        else:
            accuracy = min(0.3, max(steepness**0.25, 0.3 * tolerance / steepness))
            hessian = SampledHessian(now.fit, now.h, detail, damping * steepness)
            direction = directions.solve(hessian, now.gradient, accuracy)
        length, moved = step_along(now, direction, trusted=trusted)
        if moved is None and now.fit is not fit:
            moved = Position(fit, now.theta)  # single precision has gone as far as it can
        if moved is None:
            # Rounding hides any further fall, as with a narrow column far from zero.
            tolerance = max(tolerance, NEAR)
            break
        # As in Levenberg–Marquardt: be more cautious after overshooting, and bolder otherwise.
        damping *= 4 if length < 0.6 else 0.25 if length >= 1 else 1
        now, trusted, steps = moved, length == 1, steps + 1
    return Optimum(now.theta, now.loss, steps, steepness < tolerance, separable=False), now


def _starts_roughly(fit: TunedObjective, guess: Floats) -> bool:
    """Single precision halves the cost of the early steps, and L2 undoes what it gets wrong."""
    is_large = guess.size * fit.points > MIN_SAMPLED_CELLS
    return is_large and fit.penalty.is_active and not (fit.penalty.is_sparse or guess.any())


def _detail(fit: TunedObjective, steepness: float, steps: int) -> float:
    """A rough Hessian serves while the optimum is far."""
    if fit.penalty.is_active:
        return (50 if steepness > 1e-4 else 500) * 1.2**steps
    # Few points may hold an unpenalised weight, so only those that bend nothing are left out.
    return 1e6 if steepness > NEAR else EXACT


def _starting_point(fit: TunedObjective, guess: Floats) -> Position:
    zero = np.zeros(fit.shape)
    if not guess.any() and fit.points >= max(REHEARSAL_POINTS, 200 * len(fit.x)):
        # The early steps only find the neighbourhood, and a sample finds it as well.
        guess = _minimise(_sample(fit), zero, tolerance=1e-4)[0].theta
    if guess.any() and (at_guess := Position(fit, guess)).loss < fit.value_at_zero:
        return at_guess
    return Position(fit, zero, np.zeros_like(fit.y))


def _sample(fit: TunedObjective) -> TunedObjective:
    """A few of the points, and more of the far ones, where a polynomial swings most."""
    chance = np.minimum(np.sqrt(fit.remoteness) * fit.share * (fit.points / 16), 1)
    points = np.flatnonzero(chance > lottery(fit.points))
    return replace(fit.batch(points), share=fit.share[points] / chance[points])
