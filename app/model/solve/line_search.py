"""How far to go along a direction. Far from the optimum, Newton's method misjudges it."""

import numpy as np

from ..newton import descend
from ..support.arrays import Floats, stretches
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
    fit, is_near = now.fit, now.steepness <= NEAR
    if trusted or is_near:
        length, there = 1.0, Position(fit, now.theta + direction)
        if not (is_near or abs(slope := _slope(there, direction)) < _level(now, direction)):
            length, there = _search(now, direction, there.z - now.z, slope)
    else:
        length, there = _search(now, direction, direction.astype(fit.x.dtype, copy=False) @ fit.x)
    if _is_progress(now, there, direction):
        return length, there
    if fit.x.dtype == np.float32:
        return length, None  # its rounding would hide what a shorter step gains
    moved = descend(fit, now.theta, now.evaluation, length * direction)
    return length, Position(fit, moved[0]) if moved else None


def _is_progress(now: Position, there: Position, direction: Floats) -> bool:
    """The slopes usually tell, which saves working out J."""
    is_flatter, is_far = there.steepness < now.steepness / 2, now.steepness > NEAR
    if is_flatter and is_far and now.fit.penalty.is_active:
        return True  # with a penalty, J is flat nowhere but at its optimum
    # J is convex, so if it is still falling, it has fallen all the way there.
    return ((is_flatter or is_far) and _slope(there, direction) < 0) or there.loss < now.loss


def _search(
    now: Position, direction: Floats, dz: Floats, at_one: float | None = None
) -> tuple[float, Position]:
    length = _best_length(now, direction, dz, at_one)
    return length, Position(now.fit, now.theta + length * direction, now.z + length * dz)


def _best_length(now: Position, direction: Floats, dz: Floats, at_one: float | None) -> float:
    """`at_one` is the slope at the full length, where that is known."""
    fit, pull = now.fit, dz * now.fit.share

    def slope_at(length: float) -> float:
        trial = now.theta + length * direction
        slope = np.vdot(fit.penalty.gradient(trial), direction)
        for part in stretches(fit.points, 8 * len(dz)):
            z = now.z[:, part] + length * dz[:, part]
            slope += np.vdot(fit.loss.slope(z, fit.y[:, part]), pull[:, part])
        return float(slope) + _corner_slope(now, trial, direction)

    level = _level(now, direction)
    short, length, long = 0.0, 1.0, np.inf
    for _ in range(MAX_TRIALS):
        slope = at_one if length == 1 and at_one is not None else slope_at(length)
        if abs(slope) < level or (slope < 0 and length >= MAX_LENGTH):
            return length
        short, long = (length, long) if slope < 0 else (short, length)
        if long < 1.3 * short:
            break
        length = min(2 * short, (short + long) / 2) if short else long / 2
    return short or length


def _level(now: Position, direction: Floats) -> float:
    return LEVELLED * abs(float(np.vdot(now.slope, direction)))


def _slope(at: Position, direction: Floats) -> float:
    return float(np.vdot(at.gradient, direction)) + _corner_slope(at, at.theta, direction)


def _corner_slope(at: Position, theta: Floats, direction: Floats) -> float:
    """L1's part of the slope just short of θ, which may sit on a corner of |θ|."""
    penalty = at.fit.penalty
    if not penalty.is_sparse:
        return 0.0
    return float(np.vdot(penalty.corner * np.sign(theta - 1e-9 * direction), direction))
