"""The price of large weights. `strength` is λ/m for each term, and 0 for the intercept.

    L2            (λ/2m) Σ θ²
    L1            (λ/m) Σ |θ|
    elastic net   r·L1 + (1 − r)·L2

|θ| has a corner at zero, and so no gradient. That part is applied after each step instead, by the
proximal step.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from .support.arrays import Floats, Ints, Mask


@dataclass(frozen=True, eq=False)
class Penalty:
    """A parabola and a corner in each weight, mixed in the ratio that a subclass gives."""

    strength: Floats
    mix: float = 0.5  # the setting `l1_ratio`, for a penalty that has a use for it

    name: ClassVar[str]  # of its setting's value, and of its formulas
    is_mixed: ClassVar[bool] = False

    @property
    def l1_ratio(self) -> float:
        raise NotImplementedError

    @cached_property
    def curvature(self) -> Floats:
        return (1 - self.l1_ratio) * self.strength

    @cached_property
    def corner(self) -> Floats:
        """The slope of the |θ| part."""
        return self.l1_ratio * self.strength

    def each(self, theta: Floats) -> Floats:
        """What each weight costs."""
        smooth: Floats = self.curvature * theta**2 / 2
        return smooth + self.corner * abs(theta) if self.is_sparse else smooth

    def value(self, theta: Floats) -> float:
        return float(self.each(theta).sum())

    def gradient(self, theta: Floats) -> Floats:
        """Of the smooth part."""
        return self.curvature * theta

    def proximal(self, theta: Floats, rate: Floats | float = 1) -> Floats:
        """Move each weight towards zero by α·r·λ/m, and stop it at exactly zero."""
        if not self.is_sparse:
            return theta
        amount = rate * self.corner
        return theta - np.minimum(np.maximum(theta, -amount), amount)

    def slope(self, theta: Floats, gradient: Floats) -> Floats:
        """J's gradient with the corner in it: at a zero, the part that it cannot hold back."""
        if not self.is_sparse:
            return gradient
        return np.where(
            theta == 0, self.proximal(gradient), gradient + self.corner * np.sign(theta)
        )

    @cached_property
    def is_sparse(self) -> bool:
        """Whether it sets weights to exactly zero."""
        return bool(self.corner.any())

    @cached_property
    def is_active(self) -> bool:
        return bool(self.strength.any())

    def restricted(self, terms: Mask | Ints) -> Self:
        return replace(self, strength=self.strength[terms])


class L2(Penalty):
    name = "l2"

    @property
    def l1_ratio(self) -> float:
        return 0


class L1(Penalty):
    name = "l1"

    @property
    def l1_ratio(self) -> float:
        return 1


class ElasticNet(Penalty):
    name, is_mixed = "elastic", True

    @property
    def l1_ratio(self) -> float:
        return self.mix


PENALTIES: dict[str, type[Penalty]] = {each.name: each for each in (L2, L1, ElasticNet)}
NO_PENALTY = L2(np.zeros(1))
