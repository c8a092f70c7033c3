"""What a score z predicts, and what that costs. Arrays are rows × points."""

from typing import ClassVar

import numpy as np

from .support.arrays import Floats


class Loss:
    """A hypothesis h(z), its cost where the truth is y, and that cost's derivatives."""

    name: ClassVar[str]  # in documents, and of its formulas
    max_curvature: ClassVar[float]
    cut: ClassVar[float] = 0.0  # the score at which two classes tie
    gives_probabilities: ClassVar[bool] = True
    for_two_classes: ClassVar[bool] = True  # one row of weights serves both
    couples_rows: ClassVar[bool] = False  # otherwise each row of weights is a fit of its own

    def hypothesis(self, z: Floats) -> Floats:
        raise NotImplementedError

    def cost(self, z: Floats, y: Floats) -> Floats:
        """One number for each point."""
        raise NotImplementedError

    def slope(self, z: Floats, y: Floats) -> Floats:
        """∂cost/∂z, which for every loss here works out as the error h − y."""
        return self.hypothesis(z) - y

    def curvature(self, h: Floats) -> Floats:
        """∂²cost/∂z² within one row."""
        return h * (1 - h)

    def probabilities(self, z: Floats) -> Floats:
        """A row for each class."""
        raise NotImplementedError

    def log_probabilities(self, z: Floats) -> Floats:
        """Of three or more classes, up to a term that they all share."""
        return z

    @property
    def is_one_vs_rest(self) -> bool:
        return not (self.for_two_classes or self.couples_rows)


def sigmoid(z: Floats) -> Floats:
    h: Floats = 1 / (1 + _exp(-z))
    return h


def _exp(z: Floats) -> Floats:
    """Capped at about 1e±130, since exp is slow where it underflows and infinite beyond 709."""
    power: Floats = np.exp(z.clip(-300.0, 300.0))
    return power


class Logistic(Loss):
    """h = 1 / (1 + e⁻ᶻ), cost = −y·log h − (1 − y)·log(1 − h)."""

    name, max_curvature = "binary", 0.25

    def hypothesis(self, z: Floats) -> Floats:
        return sigmoid(z)

    def cost(self, z: Floats, y: Floats) -> Floats:
        # The same formula, arranged so that no z overflows it.
        cost: Floats = np.maximum(z, 0) - y * z + np.log1p(_exp(-abs(z)))
        total: Floats = cost.sum(axis=0) if len(cost) > 1 else cost[0]
        return total

    def probabilities(self, z: Floats) -> Floats:
        h = sigmoid(z[0])
        return np.stack([1 - h, h])


class Softmax(Loss):
    """hₖ = exp zₖ / Σⱼ exp zⱼ, cost = −Σₖ yₖ·log hₖ."""

    name, max_curvature = "softmax", 0.5
    for_two_classes, couples_rows = False, True

    def hypothesis(self, z: Floats) -> Floats:
        h: Floats = _exp(z - z.max(axis=0))
        h /= h.sum(axis=0)
        return h

    def cost(self, z: Floats, y: Floats) -> Floats:
        z = z - z.max(axis=0)
        cost: Floats = np.log(_exp(z).sum(axis=0)) - (y * z).sum(axis=0)
        return cost

    def probabilities(self, z: Floats) -> Floats:
        return self.hypothesis(z)


class OneVsRest(Logistic):
    """A logistic fit of each class against the others. Their hₖ are scaled to sum to 1."""

    name, for_two_classes = "ovr", False

    def probabilities(self, z: Floats) -> Floats:
        # Far below 0, h is eᶻ. So raising every score alike keeps the ratios from vanishing.
        h = sigmoid(z - np.minimum(z.max(axis=0) + 40, 0))
        h /= h.sum(axis=0)
        return h

    def log_probabilities(self, z: Floats) -> Floats:
        # Where several probabilities round to 1, the larger score still ranks higher.
        log: Floats = np.minimum(z, 0) - np.log1p(_exp(-abs(z))) + 1e-9 * np.arcsinh(z)
        return log


class Squared(Loss):
    """Linear regression on the labels: h = z, cost = ½(h − y)²."""

    name, max_curvature = "squared", 1.0
    cut, gives_probabilities = 0.5, False

    def hypothesis(self, z: Floats) -> Floats:
        return z

    def cost(self, z: Floats, y: Floats) -> Floats:
        cost: Floats = 0.5 * (z - y)[0] ** 2
        return cost

    def curvature(self, h: Floats) -> Floats:
        return np.ones_like(h)

    def probabilities(self, z: Floats) -> Floats:
        """It has none, so its output is clipped to stand in for them in the shading."""
        h = np.clip(z[0], 0, 1)
        return np.stack([1 - h, h])


LOGISTIC, SOFTMAX, ONE_VS_REST, SQUARED = Logistic(), Softmax(), OneVsRest(), Squared()
LOSSES: dict[str, Loss] = {loss.name: loss for loss in (LOGISTIC, SOFTMAX, ONE_VS_REST, SQUARED)}
# By the values of the setting `loss`. Those of `multiclass` are the losses' own names.
TWO_CLASS_LOSSES: dict[str, Loss] = {"log": LOGISTIC, "squared": SQUARED}
