"""The loss surface's bowl, stood in a box."""

from functools import cached_property, lru_cache

import numpy as np

from ..geometry.camera import Space
from ..support.arrays import Floats
from .surface import GRID, MOST_KEPT, Bowl

FINE = 4 * (GRID - 1) + 1
ABOVE_PATHS, BELOW_BOTTOM = 0.3, 0.14  # room in the box, as shares of the way down
MOST_OVERSHOOT = 4  # a path that climbs this many times higher than it began may leave the box
MOST_PIECES = 8_000
PIECES = 40  # for each unit of a step's length, so that the bowl can hide a part of it


class Basin:
    """Like its bowl, it holds still while a run plays."""

    def __init__(self, bowl: Bowl) -> None:
        self._bowl = bowl
        grid = np.nan_to_num(bowl.heights[::-1]).clip(-1e100, 1e100)
        bottom = min(float(grid.min()), float(bowl.heights_at(bowl.plan.centre)))
        routes = [bowl.heights_at(route) - bottom for route in bowl.plan.routes if len(route)]
        start = max((float(route[0]) for route in routes), default=0)
        highest = max((float(route.max()) for route in routes), default=0)
        # The walls are cut off a little above the paths, or they would dwarf the way down.
        rise = (1 + ABOVE_PATHS) * min(highest, MOST_OVERSHOOT * start)
        whole = float(grid.max()) - bottom
        rise = (min(rise, whole) if rise > 1e-3 * whole else whole) or 1
        rise = max(rise, 1e-9 * abs(bottom))
        self.bottom = bottom
        self.space = Space(
            bowl.window, max(bottom - BELOW_BOTTOM * rise, min(bottom, 0)), bottom + rise
        )
        self.grid = _refinement() @ self.space.height(grid) @ _refinement().T  # v × u

    def heights(self, u: Floats, v: Floats) -> Floats:
        across, up = (u + 1) * ((FINE - 1) / 2), (v + 1) * ((FINE - 1) / 2)
        column, row = (each.astype(np.intp).clip(0, FINE - 2) for each in (across, up))
        across, up, node = across - column, up - row, row * FINE + column
        near, far = (
            self.grid.take(first) * (1 - across) + self.grid.take(first + 1) * across
            for first in (node, node + FINE)
        )
        w: Floats = np.maximum(near + (far - near) * up, 0)[None]
        return w

    def lifted(self, path: Floats) -> Floats:
        """Places in the plane, each at its J."""
        with np.errstate(over="ignore", invalid="ignore"):
            places = self.space.place(path[:, 0], path[:, 1], self._bowl.heights_along(path))
        return np.nan_to_num(places, nan=1e3).clip(-1e3, 1e3)

    @cached_property
    def optimum(self) -> Floats | None:
        best = self._bowl.optimum
        return None if best is None else self.lifted(best[None])


@lru_cache(maxsize=MOST_KEPT)
def basin(bowl: Bowl) -> Basin:
    return Basin(bowl)


def in_pieces(path: Floats) -> Floats:
    """The same line through the box, with its long steps divided."""
    lengths = np.linalg.norm(np.diff(path), axis=0)
    counts = np.ceil(PIECES * lengths).clip(1, 1 + MOST_PIECES // path.shape[1]).astype(int)
    knots = np.append(0, counts.cumsum())
    return np.array([np.interp(np.arange(knots[-1] + 1), knots, each) for each in path])


@lru_cache(maxsize=1)
def _refinement() -> Floats:
    """FINE × GRID: the cubic through the nearest four nodes, which keeps a narrow valley round."""
    at = np.linspace(0, GRID - 1, FINE)
    first = (at.astype(int) - 1).clip(0, GRID - 4)
    shares = np.vander(at - first, 4) @ np.linalg.inv(np.vander(np.arange(4)))
    matrix = np.zeros((FINE, GRID))
    np.put_along_axis(matrix, first[:, None] + np.arange(4), shares, axis=1)
    return matrix
