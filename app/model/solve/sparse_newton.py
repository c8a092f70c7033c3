"""Newton's method for L1: minimise the quadratic model of J plus the exact penalty."""

import numpy as np

from ..newton import equilibrated
from ..support.arrays import Floats, Mask
from ..support.tasks import check_in
from .hessian import SampledHessian
from .tuned import TunedObjective

FIRST_CANDIDATES = 32
MAX_ROUNDS = 30
# A round that adds less than this share of the fall so far is the last.
ENOUGH = 0.05


def sparse_direction(
    fit: TunedObjective, theta: Floats, z: Floats, gradient: Floats, detail: float, damping: float
) -> Floats:
    working = _working_set(fit, theta, gradient)
    terms = working.sum(axis=0) > 0
    inside = np.flatnonzero(working[:, terms])
    whole = SampledHessian(
        fit if terms.all() else fit.restricted(terms), z, detail, damping
    ).matrix()
    hessian = whole[inside][:, inside]
    hessian, unit = equilibrated(hessian, ridge=1e-11)
    l1 = (fit.penalty.corner * working)[working]
    best = _minimise(hessian, gradient[working] * unit, theta[working] / unit, l1 * unit)
    direction = np.zeros_like(theta)
    direction[working] = best * unit - theta[working]
    return direction


def _working_set(fit: TunedObjective, theta: Floats, gradient: Floats) -> Mask:
    """The weights in use, and the zeros that pull hardest against the penalty."""
    working: Mask = (theta != 0) | (fit.penalty.corner == 0)
    pull = np.where(working, 0, abs(gradient) - fit.penalty.corner).ravel()
    strongest = np.argsort(-pull)[: max(FIRST_CANDIDATES, np.count_nonzero(working))]
    working.flat[strongest[pull[strongest] > 0]] = True
    return working


def _minimise(hessian: Floats, gradient: Floats, start: Floats, l1: Floats) -> Floats:
    """Minimise g·d + ½·d·H·d + Σ l1·|start + d|. With the signs fixed, that is a quadratic."""
    point, slope, fall = start.copy(), gradient, 0.0
    for _ in range(MAX_ROUNDS):
        check_in()
        entering = (point == 0) & (abs(slope) > l1 * (1 + 1e-10))
        if fall and not entering.any():
            break
        # Related terms all pull at once and most would turn back, so let in only the strongest.
        weakest_last = np.argsort(np.where(entering, l1 - abs(slope), 0))
        entering[weakest_last[4 + np.count_nonzero(point) // 5 :]] = False
        signs = np.sign(np.where(entering, -slope, point)) * (l1 > 0)
        free = np.flatnonzero((signs != 0) | (l1 == 0))
        among = hessian[free][:, free]
        point[free] = _keeping_signs(among, (slope + l1 * signs)[free], point[free], signs[free])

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
        weight, share = crossing[nearest], min(max(reach[nearest], 0), 1)
        point = point + share * move
        point[weight] = moving[weight] = 0
        point[point * signs < 0] = 0
        normal = axes[:, weight] - held[:count] @ axes[:, weight] @ held[:count]
        held[count] = normal = normal / (normal @ normal) ** 0.5
        heading = (1 - share) * (heading - heading @ normal * normal)
    return point
