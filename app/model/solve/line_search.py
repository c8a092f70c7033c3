"""How far to go along a direction. Far from the optimum, Newton's method misjudges it."""

import numpy as np

from ..newton import descend
from ..support.arrays import Floats
from ..support.tasks import check_in
from .position import Position

MAX_LENGTH, MAX_TRIALS = 16, 12
# A length will do once J's slope along the line is under this share of what it was.
LEVELLED = 0.15
# Where J is flatter than this, Newton's own step needs no second look.
NEAR = 1e-6


def step_along(now: Position, direction: Floats, *, trusted: bool) -> tuple[float, Position | None]:
    """The length, and where it leads: None if nothing lowers J.

    A `trusted` direction is first tried at its full length, which usually saves the search.
    """
    fit = now.fit
    level = LEVELLED * abs(np.vdot(now.slope, direction))
    length, is_near = 1.0, now.steepness <= NEAR
    if not (trusted or is_near):
        length = _best_length(now, direction, level)
    there = Position(fit, now.theta + length * direction)
    slope = _slope(there, direction)
    if trusted and not is_near and not abs(slope) < level:
        length = _best_length(now, direction, level, slope)
        there = Position(fit, now.theta + length * direction)
        slope = _slope(there, direction)
    # J is convex, so if it is still falling, it has fallen all the way there.
    is_plainly_lower = slope <= 0 and there.steepness < now.steepness / 2
    if is_plainly_lower or there.loss < now.loss:
        return length, there
    moved = descend(fit, now.theta, now.evaluation, length * direction)
    return length, Position(fit, moved[0]) if moved else None


def _best_length(
    now: Position, direction: Floats, level: float, at_one: float | None = None
) -> float:
    """`at_one` is the slope at the full length, where that is known."""
    fit = now.fit
    dz = direction @ fit.x
    pull = dz * fit.share

    def slope_at(length: float) -> float:
        trial = now.theta + length * direction
        slope = np.vdot(fit.penalty.gradient(trial), direction)
        for part in fit.parts:
            z = now.z[:, part] + length * dz[:, part]
            slope += np.vdot(fit.loss.slope(z, fit.y[:, part]), pull[:, part])
        return float(slope) + _corner_slope(now, trial, direction)

    short, length, long = 0.0, 1.0, np.inf
    for _ in range(MAX_TRIALS):
        check_in()
        slope = at_one if length == 1 and at_one is not None else slope_at(length)
        if abs(slope) < level or (slope < 0 and length >= MAX_LENGTH):
            return length
        short, long = (length, long) if slope < 0 else (short, length)
        if long < 1.3 * short:
            break
        length = min(2 * short, (short + long) / 2) if short else long / 2
    return short or length


def _slope(at: Position, direction: Floats) -> float:
    return float(np.vdot(at.gradient, direction)) + _corner_slope(at, at.theta, direction)


def _corner_slope(at: Position, theta: Floats, direction: Floats) -> float:
    """L1's part of the slope just short of θ, which may sit on a corner of |θ|."""
    penalty = at.fit.penalty
    if not penalty.is_sparse:
        return 0.0
    return float(np.vdot(penalty.corner * np.sign(theta - 1e-9 * direction), direction))
