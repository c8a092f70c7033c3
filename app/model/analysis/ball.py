"""The penalty's ball: the weights that it prices no higher than the optimum's.

The optimum is where the ball touches a contour of the plain loss. L1's ball is a diamond, which is
likely to touch at a corner, where a weight is zero.
"""

from typing import NamedTuple

import numpy as np

from ..support.arrays import Floats
from .landscape import Landscape, Plane

CORNERS = 240  # a multiple of four, so that the axes are among them
OPEN_END = 1e4  # along the intercept, which is not penalised, the ball is an endless band


class Ball(NamedTuple):
    outline: Floats  # a closed line
    level: float  # the plain loss at the optimum: the contour that touches
    unpenalised: Floats | None  # where the plain loss is least in this plane, if anywhere


def ball(land: Landscape, plane: Plane, optimum: Floats) -> Ball:
    """`optimum` is its place in a plane of two weights."""
    from scipy.optimize import minimize

    penalty = land.cost.penalty.restricted(np.array(plane.terms))
    turns = np.linspace(0, 2 * np.pi, CORNERS + 1)
    rays = np.column_stack([np.cos(turns), np.sin(turns)]).round(15)
    # At a distance r along a ray, the penalty is a·r² + b·r.
    a, b = rays**2 @ penalty.curvature / 2, abs(rays) @ penalty.corner
    price = penalty.value(optimum)
    divisor = b + np.sqrt(b**2 + 4 * a * price)
    distances = np.full(len(rays), OPEN_END * (price > 0), float)
    np.divide(2 * price, divisor, out=distances, where=divisor > 0)

    def plain(place: Floats) -> float:
        return float(land.heights(plane, place, penalised=False))

    first = optimum + 0.1 * np.eye(3, 2)
    options = {"initial_simplex": first, "xatol": 1e-6, "fatol": 1e-12}
    least = minimize(plain, optimum, method="Nelder-Mead", options=options).x
    # Where a line separates the classes, the loss is no higher further out.
    is_bottom = plain(2 * least - optimum) > plain(least) + 1e-12 or np.allclose(least, optimum)
    return Ball(rays * distances[:, None], plain(optimum), least if is_bottom else None)
