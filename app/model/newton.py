"""Newton's method: θ ← θ − H⁻¹∇J, with the step halved until J falls.

    H = (1/m) Σ wᵢ·hᵢ(1 − hᵢ)·xᵢxᵢᵀ + λ/m

Softmax couples its rows: each pair of classes j, k adds (1/m) Σ wᵢ·hⱼhₖ·xᵢxᵢᵀ to their own two
blocks, and takes it from the two blocks between them.
"""

from itertools import combinations

import numpy as np

from .objective import Evaluation, Objective
from .support.arrays import Floats

RIDGE = 1e-13
MAX_HALVINGS = 60


class Hessian:
    """J's second derivatives where the predictions are h, in the order of θ.ravel()."""

    def __init__(self, fit: Objective, h: Floats) -> None:
        self.fit, self.h = fit, h
        self.weights = fit.loss.curvature(h) * fit.share
        self.ridge = fit.penalty.curvature

    def matrix(self) -> Floats:
        rows, terms = self.fit.shape
        blocks = np.zeros((rows, terms, rows, terms))
        if self.fit.loss.couples_rows:
            for j, k in combinations(range(rows), 2):
                pair = self.outer_products(self.h[j] * self.h[k] * self.fit.share)
                blocks[j, :, j] += pair
                blocks[k, :, k] += pair
                blocks[j, :, k] = blocks[k, :, j] = -pair
        else:
            for k in range(rows):
                blocks[k, :, k] = self.outer_products(self.weights[k])
        matrix = blocks.reshape(rows * terms, -1)
        diagonal = matrix.ravel()[:: len(matrix) + 1].reshape(rows, terms)
        diagonal += self.ridge
        return matrix

    def outer_products(self, weights: Floats) -> Floats:
        return sum_of_outer_products(self.fit.x, weights)


def sum_of_outer_products(x: Floats, weights: Floats) -> Floats:
    """Σ weightᵢ·xᵢxᵢᵀ."""
    scaled = x * np.sqrt(weights)
    return scaled @ scaled.T


def newton_direction(hessian: Hessian, gradient: Floats) -> Floats:
    """The d for which H·d = −∇J, by Gaussian elimination."""
    matrix, unit = equilibrated(hessian.matrix(), RIDGE)
    direction: Floats = unit * np.linalg.solve(matrix, -unit * gradient.ravel())
    return hessian.fit.centred(direction.reshape(gradient.shape))


def descend(
    fit: Objective, theta: Floats, now: Evaluation, direction: Floats
) -> tuple[Floats, Evaluation] | None:
    """One step along `direction`, or None where no step lowers J."""
    for halvings in range(MAX_HALVINGS):
        trial = theta + direction / 2**halvings
        after = fit.evaluate(trial)
        if after.loss < now.loss:
            return trial, after
        # Close to the optimum J is flat to rounding, and only the slope shows progress.
        if after.loss <= now.loss * (1 + 1e-13):
            flatter = fit.steepness(trial, after.gradient) < fit.steepness(theta, now.gradient) / 2
            return (trial, after) if flatter else None
    return None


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
