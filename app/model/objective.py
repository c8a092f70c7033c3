"""The cost that training lowers.

    J(θ) = (1/m) Σ wᵢ·costᵢ + penalty(θ)
    ∇J   = (1/m) Σ wᵢ·(hᵢ − yᵢ)·xᵢ + ∇penalty(θ)

θ is rows × terms, x is terms × m, and y, z and h are rows × m. Term 0 is the intercept.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from .losses import Loss
from .penalties import Penalty
from .support.arrays import Floats, Ints


class Evaluation(NamedTuple):
    loss: float
    gradient: Floats


@dataclass(frozen=True, eq=False)
class Objective:
    x: Floats
    y: Floats
    share: Floats  # wᵢ/m, which sums to 1
    loss: Loss
    penalty: Penalty

    def evaluate(self, theta: Floats) -> Evaluation:
        """J and ∇J."""
        z = theta @ self.x
        errors = self.loss.slope(z, self.y) * self.share
        return Evaluation(self._total(theta, z), errors @ self.x.T + self.penalty.gradient(theta))

    def value(self, theta: Floats) -> float:
        """J alone."""
        return self._total(theta, theta @ self.x)

    def _total(self, theta: Floats, z: Floats) -> float:
        mean_cost = float(self.loss.cost(z, self.y) @ self.share)
        return (mean_cost + self.penalty.value(theta)) / self.fit_count

    def steepness(self, theta: Floats, gradient: Floats) -> float:
        """The largest slope of J, which is zero at the optimum."""
        return float(abs(self.penalty.slope(theta, gradient)).max())

    def batch(self, points: Ints) -> Self:
        """An unbiased estimate of J from a few points."""
        share = self.share[points] * (self.points / len(points))
        x, y = self.x.take(points, axis=1), self.y.take(points, axis=1)
        return replace(self, x=x, y=y, share=share)

    def centred(self, rows: Floats) -> Floats:
        """Adding one vector to every softmax row changes no probability: leave that part out."""
        return rows - rows.sum(axis=0) / len(rows) if self.loss.couples_rows else rows

    @property
    def shape(self) -> tuple[int, int]:
        """That of θ."""
        return len(self.y), len(self.x)

    @property
    def points(self) -> int:
        return len(self.share)

    @property
    def fit_count(self) -> int:
        """One-vs-rest is a fit for each row: J is their mean, and each follows its own ∇J."""
        return 1 if self.loss.couples_rows else len(self.y)
