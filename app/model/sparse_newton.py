"""Newton's method for L1: minimise the quadratic model of J plus the exact penalty."""

import numpy as np

from .arrays import Floats, Mask
from .newton import equilibrated
from .objective import Objective, soft_threshold
from .task import check_in

FIRST_CANDIDATES = 24
MAX_FACES = 300


def sparse_direction(fit: Objective, theta: Floats, gradient: Floats) -> Floats:
    working = _working_set(fit, theta, gradient)
    terms = working.sum(axis=0) > 0
    inside = working[:, terms].ravel()
    hessian = fit.restricted(terms).hessian(theta[:, terms])[np.ix_(inside, inside)]
    hessian, unit = equilibrated(hessian, ridge=1e-11)
    l1 = np.broadcast_to(fit.l1, theta.shape)[working]
    best = _minimise(hessian, gradient[working] * unit, theta[working] / unit, l1 * unit)
    direction = np.zeros_like(theta)
    direction[working] = best * unit - theta[working]
    return direction


def _working_set(fit: Objective, theta: Floats, gradient: Floats) -> Mask:
    """The weights in use, and the zeros that pull hardest against the penalty."""
    working: Mask = (theta != 0) | (fit.l1 == 0)
    pull = np.where(working, 0, abs(fit.slope(theta, gradient)))
    strongest = np.argsort(-pull, axis=None)[: max(FIRST_CANDIDATES, int(working.sum()))]
    working.flat[strongest[pull.flat[strongest] > 0]] = True
    return working


def _minimise(hessian: Floats, gradient: Floats, start: Floats, l1: Floats) -> Floats:
    """Minimise g·d + ½·d·H·d + Σ l1·|start + d|, one pattern of signs at a time."""

    def model(point: Floats) -> float:
        move = point - start
        return float((gradient + hessian @ move / 2) @ move + l1 @ (abs(point) - abs(start)))

    point, settled = start.copy(), False
    for face in range(MAX_FACES):
        check_in()
        slope = gradient + hessian @ (point - start)
        entering = (point == 0) & (l1 > 0) & (abs(slope) > l1 * (1 + 1e-10))
        if settled and not entering.any():
            break
        entering &= settled or face == 0
        signs = np.where(entering, -np.sign(soft_threshold(slope, l1)), np.sign(point))
        move = _face_minimum(hessian, slope + l1 * signs, (point != 0) | (l1 == 0), entering, signs)

        crossing = (l1 > 0) & (point != 0) & ((point + move) * signs <= 0)
        if not crossing.any():
            if settled and not move[entering].any():
                break
            point, settled = point + move, True
            continue
        # Stopping at the first zero always helps. Going further, with more zeros, often does.
        reach = np.where(crossing, -point / np.where(crossing, move, 1), np.inf)
        stops = [t for t in (1, 0.5, 0.25, 0.1) if t > reach.min()] + [reach.min()]
        point = min((np.where(reach <= t, 0, point + t * move) for t in stops), key=model)
        settled = False
    return point


def _face_minimum(
    hessian: Floats, slope: Floats, in_use: Mask, entering: Mask, signs: Floats
) -> Floats:
    """The Newton move among the free weights, leaving out newcomers that would turn back."""
    while True:
        free = np.flatnonzero(in_use | entering)
        move = np.zeros_like(slope)
        move[free] = np.linalg.solve(hessian[np.ix_(free, free)], -slope[free])
        turning = entering & (move * signs <= 0)
        if not turning.any():
            return move
        entering = entering & ~turning
