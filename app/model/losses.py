"""What a score z predicts, and what that costs. Arrays are rows × points."""

from typing import Protocol

import numpy as np

from .arrays import Floats


class Loss(Protocol):
    """For each of these, ∂cost/∂z = h − y."""

    max_curvature: float

    def hypothesis(self, z: Floats) -> Floats: ...

    def cost(self, z: Floats, y: Floats) -> Floats: ...

    def curvature(self, h: Floats) -> Floats:
        """∂²cost/∂z² within one row."""


def sigmoid(z: Floats) -> Floats:
    h: Floats = 1 / (1 + _exp(-z))
    return h


def _exp(z: Floats) -> Floats:
    """Capped at about 1e±130, since exp is slow where it underflows and infinite beyond 709."""
    return np.exp(np.clip(z, -300.0, 300.0))


class Logistic:
    """h = 1 / (1 + e⁻ᶻ), cost = −y·log h − (1 − y)·log(1 − h). Each row is a fit of its own."""

    max_curvature = 0.25

    def hypothesis(self, z: Floats) -> Floats:
        return sigmoid(z)

    def cost(self, z: Floats, y: Floats) -> Floats:
        # The same formula, arranged so that no z overflows it.
        cost: Floats = np.maximum(z, 0) - y * z + np.log1p(_exp(-abs(z)))
        total: Floats = cost.sum(axis=0) if len(cost) > 1 else cost[0]
        return total

    def curvature(self, h: Floats) -> Floats:
        return h * (1 - h)


class Softmax:
    """hₖ = exp zₖ / Σⱼ exp zⱼ, cost = −Σₖ yₖ·log hₖ."""

    max_curvature = 0.5

    def hypothesis(self, z: Floats) -> Floats:
        h: Floats = _exp(z - z.max(axis=0))
        h /= h.sum(axis=0)
        return h

    def cost(self, z: Floats, y: Floats) -> Floats:
        z = z - z.max(axis=0)
        cost: Floats = np.log(_exp(z).sum(axis=0)) - (y * z).sum(axis=0)
        return cost

    def curvature(self, h: Floats) -> Floats:
        return h * (1 - h)


class Squared:
    """Linear regression on the labels: h = z, cost = ½(h − y)²."""

    max_curvature = 1.0

    def hypothesis(self, z: Floats) -> Floats:
        return z

    def cost(self, z: Floats, y: Floats) -> Floats:
        cost: Floats = 0.5 * (z - y)[0] ** 2
        return cost

    def curvature(self, h: Floats) -> Floats:
        return np.ones_like(h)


LOGISTIC, SOFTMAX, SQUARED = Logistic(), Softmax(), Squared()
