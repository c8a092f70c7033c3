"""J's second derivatives at one θ, in the order of θ.ravel().

    H = (1/m) Σ wᵢ·hᵢ(1 − hᵢ)·xᵢxᵢᵀ + λ/m

Softmax couples its rows: each pair of classes j, k adds (1/m) Σ wᵢ·hⱼhₖ·xᵢxᵢᵀ to their own two
blocks, and takes it from the two blocks between them.
"""

from functools import cached_property
from itertools import combinations

import numpy as np

from .arrays import CACHE_CELLS, Floats, Ints, lottery, stretches
from .losses import SOFTMAX
from .objective import Objective

# Below this many values, picking out points costs more than it saves.
MIN_SAMPLED_CELLS = 40_000
EXACT = np.inf


class Hessian:
    def __init__(
        self, fit: Objective, z: Floats, detail: float = EXACT, damping: float = 0
    ) -> None:
        """A finite `detail` estimates H from about that many points for each term.

        The points that bend J most are likeliest to be picked, and those far out, since they
        alone may hold down a high power. `damping` adds curvature, in standardised terms.
        """
        self.fit = fit
        self._h = fit.loss.hypothesis(z)
        self._ridge = fit.l2 + damping * fit.variances
        self._weights = fit.loss.curvature(self._h) * fit.share
        self._detail = detail

    def matrix(self) -> Floats:
        fit = self.fit
        rows, terms = fit.shape
        blocks = np.zeros((rows, terms, rows, terms))
        if fit.loss is SOFTMAX:
            for j, k in combinations(range(rows), 2):
                pair = self._gram(self._h[j] * self._h[k] * fit.share)
                blocks[j, :, j] += pair
                blocks[k, :, k] += pair
                blocks[j, :, k] = blocks[k, :, j] = -pair
        else:
            for k in range(rows):
                blocks[k, :, k] = self._gram(self._weights[k])
        matrix = blocks.reshape(rows * terms, -1)
        matrix.ravel()[:: len(matrix) + 1].reshape(rows, terms)[:] += self._ridge
        return matrix

    def blocks(self) -> Floats:
        """Each row's own second derivatives: rows × terms × terms."""
        return np.array([self._gram(weights) + np.diag(self._ridge) for weights in self._weights])

    def rough_diagonal(self) -> Floats:
        """As if every point had the same curvature."""
        return np.outer(self._weights.sum(axis=1), self.fit.mean_squares) + self._ridge

    def times(self, v: Floats) -> Floats:
        """H·v, without forming H."""
        product = self._ridge * v
        for x, h, weights in self._pieces:
            dz = v.astype(x.dtype, copy=False) @ x
            if self.fit.loss is SOFTMAX:
                dz -= np.einsum("km,km->m", h, dz)
            dz *= weights
            product += dz @ x.T
        return product

    @cached_property
    def _pieces(self) -> list[list[Floats]]:
        fit = self.fit
        points, chance = self._sample(self._weights.sum(axis=0), most=0.4)
        weights = (self._h * fit.share if fit.loss is SOFTMAX else self._weights) / chance
        # Products wait on memory, and a sampled H has no use for more than seven digits.
        x = fit.compact_x if self._detail < EXACT else fit.x
        arrays = x, self._h.astype(x.dtype, copy=False), weights.astype(x.dtype, copy=False)
        parts = stretches(fit.points if points is None else len(points), len(x), 2 * CACHE_CELLS)
        return [[_picked(array, points, part) for array in arrays] for part in parts]

    def _gram(self, weights: Floats) -> Floats:
        """Σ weightᵢ·xᵢxᵢᵀ."""
        x, (points, chance) = self.fit.x, self._sample(weights, most=0.7)
        roots = np.sqrt(weights if points is None else weights[points] / chance[points])
        gram = np.zeros((len(x), len(x)))
        for part in stretches(len(roots), len(x), CACHE_CELLS // 2):
            piece = _picked(x, points, part) * roots[part]
            gram += piece @ piece.T
        return gram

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


def equilibrated(hessian: Floats, ridge: float) -> tuple[Floats, Floats]:
    """H scaled to a unit diagonal, and the scale: terms may differ by many powers of ten.

    `ridge` is added to the diagonal, so that a singular H still gives a direction.
    """
    diagonal = hessian.diagonal(axis1=-2, axis2=-1)
    unit = np.where(diagonal > 1e-200, diagonal, 1) ** -0.5
    scaled = hessian * unit[..., :, None]
    scaled *= unit[..., None, :]
    np.einsum("...ii->...i", scaled)[:] = 1 + ridge
    return scaled, unit
