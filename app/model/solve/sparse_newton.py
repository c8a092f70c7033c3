"""Newton's method for L1: minimise the quadratic model of J plus the exact penalty."""

import numpy as np

from ..newton import equilibrated
from ..support.arrays import Floats, Ints, Mask
from ..support.tasks import check_in
from .hessian import MIN_SAMPLED_CELLS, SampledHessian
from .position import Position

FIRST_CANDIDATES = 32
MAX_ROUNDS = 30
# A round that adds less than this share of the fall so far is the last.
ENOUGH = 0.05


def sparse_direction(at: Position, detail: float, damping: float) -> Floats:
    fit, theta = at.fit, at.theta
    working = _working_set(at)
    inside = working
    if fit.x.size > MIN_SAMPLED_CELLS and not (terms := working.sum(axis=0) > 0).all():
        fit, inside = fit.restricted(terms), working[:, terms]
    hessian = SampledHessian(fit, at.h, detail, damping).matrix()
    hessian, unit = equilibrated(_among(hessian, inside.ravel().nonzero()[0]), ridge=1e-11)
    l1 = at.fit.penalty.corner[working.nonzero()[1]] * unit
    start, direction = theta[working] / unit, np.zeros(theta.shape)
    # Once the zeros have settled, no weight changes its sign and a plain Newton step is the answer.
    best = None
    if np.count_nonzero(start) == len(start):
        best = start - np.linalg.solve(hessian, at.slope[working] * unit)
    if best is None or np.count_nonzero(best * start * l1 < 0):
        # A small problem's next Newton step costs little more than a round, and gains more.
        rounds = 1 if at.fit.x.size * len(theta) <= MIN_SAMPLED_CELLS else MAX_ROUNDS
        best = _minimise(hessian, at.gradient[working] * unit, start, l1, rounds)
    direction[working] = best * unit - theta[working]
    return direction


def _among(hessian: Floats, weights: Ints) -> Floats:
    if len(weights) == len(hessian):
        return hessian
    return hessian.take(weights, axis=0).take(weights, axis=1)


def _working_set(at: Position) -> Mask:
    """The weights in use, and the zeros that pull hardest against the penalty."""
    working: Mask = (at.theta != 0) | (at.fit.penalty.corner == 0)
    if working.size <= FIRST_CANDIDATES:
        working |= at.slope != 0
        return working
    pull = (abs(at.slope) * ~working).ravel()
    if len(pulling := pull.nonzero()[0]):
        most = max(FIRST_CANDIDATES, np.count_nonzero(working))
        working.flat[pulling[(-pull[pulling]).argsort()[:most]]] = True
    return working


def _minimise(hessian: Floats, gradient: Floats, start: Floats, l1: Floats, rounds: int) -> Floats:
    """Minimise g·d + ½·d·H·d + Σ l1·|start + d|. With the signs fixed, that is a quadratic."""
    point, slope, fall = start.copy(), gradient, 0.0
    for left in reversed(range(rounds)):
        check_in()
        entering = (point == 0) & (abs(slope) > l1 * (1 + 1e-10))
        if fall and not entering.any():
            break
        # Related terms all pull at once and most would turn back, so let in only the strongest.
        if np.count_nonzero(entering) > (most := 4 + np.count_nonzero(point) // 5):
            entering[((l1 - abs(slope)) * entering).argsort()[most:]] = False
        signs = np.sign(np.where(entering, -slope, point)) * (l1 > 0)
        free = ((signs != 0) | (l1 == 0)).nonzero()[0]
        among = _among(hessian, free)
        point[free] = _keeping_signs(among, (slope + l1 * signs)[free], point[free], signs[free])
        if not left:
            break

        move = point - start
        slope = gradient + hessian @ move
        fall, earlier = -float((gradient + slope) @ move / 2 + l1 @ (abs(point) - abs(start))), fall
        if fall - earlier <= ENOUGH * fall:
            break
    return point


def _keeping_signs(hessian: Floats, slope: Floats, point: Floats, signs: Floats) -> Floats:
    """Head for the quadratic's minimum. A weight that reaches zero on the way stays there."""
    # In coordinates where H = I, holding a weight is a projection: nothing is factorised again.
    axes = np.linalg.inv(np.linalg.cholesky(hessian))
    heading, held = -axes @ slope, np.empty_like(axes)
    moving = np.ones(len(point))
    for count in range(len(point)):
        move = heading @ axes * moving
        crossing = ((point + move) * signs < 0).nonzero()[0]
        if not len(crossing):
            return point + move
        reach = -point[crossing] / move[crossing]
        nearest = reach.argmin()
        weight, share = crossing[nearest], min(max(float(reach[nearest]), 0), 1)
        point = point + share * move
        point[weight] = moving[weight] = 0
        point[point * signs < 0] = 0
        normal = axes[:, weight]
        if count:
            normal = normal - held[:count] @ normal @ held[:count]
        held[count] = normal = normal / (normal @ normal) ** 0.5
        heading = (1 - share) * (heading - heading @ normal * normal)
    return point
