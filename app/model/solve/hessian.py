"""The Hessian of a large problem: from a sample of the points, or as products H·v alone."""

from functools import cached_property

import numpy as np

from ..newton import Hessian, sum_of_outer_products
from ..support.arrays import CACHE_CELLS, Floats, Ints, lottery, stretches
from .tuned import TunedObjective

# Below this many values, picking out points costs more than it saves.
MIN_SAMPLED_CELLS = 40_000
EXACT = np.inf


class SampledHessian(Hessian):
    fit: TunedObjective

    def __init__(
        self, fit: TunedObjective, h: Floats, detail: float = EXACT, damping: float = 0
    ) -> None:
        """A finite `detail` estimates H from about that many points for each term.

        The points that bend J most are likeliest to be picked, and those far out, since they
        alone may hold down a high power. `damping` adds curvature, in standardised terms.
        """
        super().__init__(fit, h)
        self.ridge = self.ridge + damping * fit.variances
        self._detail = detail

    def blocks(self) -> Floats:
        """Each row's own second derivatives: rows × terms × terms."""
        return np.array(
            [self.outer_products(weights) + np.diag(self.ridge) for weights in self.weights]
        )

    def diagonal(self) -> Floats:
        x, parts = self.fit.x, self.fit.parts
        return self.ridge + sum(self.weights[:, part] @ (x[:, part] ** 2).T for part in parts)

    def rough_diagonal(self) -> Floats:
        """As if every point had the same curvature."""
        return np.outer(self.weights.sum(axis=1), self.fit.mean_squares) + self.ridge

    def times(self, v: Floats) -> Floats:
        """H·v, without forming H."""
        product = self.ridge * v
        for x, h, weights in self._pieces:
            dz = v.astype(x.dtype, copy=False) @ x
            if self.fit.loss.couples_rows:
                dz -= np.einsum("km,km->m", h, dz)
            dz *= weights
            product += dz @ x.T
        return product

    @cached_property
    def _pieces(self) -> list[list[Floats]]:
        fit = self.fit
        points, chance = self._sample(self.weights.sum(axis=0), most=0.4)
        weights = (self.h * fit.share if fit.loss.couples_rows else self.weights) / chance
        # Products wait on memory, and a sampled H has no use for more than seven digits.
        x = fit.compact_x if self._detail < EXACT else fit.x
        arrays = x, self.h.astype(x.dtype, copy=False), weights.astype(x.dtype, copy=False)
        parts = stretches(fit.points if points is None else len(points), len(x), 2 * CACHE_CELLS)
        return [[_picked(array, points, part) for array in arrays] for part in parts]

    def outer_products(self, weights: Floats) -> Floats:
        if self.fit.x.size <= MIN_SAMPLED_CELLS:
            return super().outer_products(weights)
        x, (points, chance) = self.fit.x, self._sample(weights, most=0.7)
        weights = weights if points is None else weights[points] / chance[points]
        total = np.zeros((len(x), len(x)))
        for part in stretches(len(weights), len(x), CACHE_CELLS // 2):
            total += sum_of_outer_products(_picked(x, points, part), weights[part])
        return total

    def _sample(self, weights: Floats, most: float) -> tuple[Ints | None, Floats]:
        """Some points, and the chance that each had. None where `most` of all would be picked."""
        fit = self.fit
        if self._detail < EXACT and fit.x.size > MIN_SAMPLED_CELLS and (total := weights.sum()):
            chance = weights * fit.remoteness * (self._detail * len(fit.x) / total)
            points = np.flatnonzero(chance > lottery(fit.points))
            if len(points) < most * fit.points:
                return points, chance.clip(1e-9, 1)
        return None, np.ones(1)


def _picked(array: Floats, points: Ints | None, part: slice) -> Floats:
    return array[:, part] if points is None else array.take(points[part], axis=1)
