"""The cost that training lowers.

    J(θ) = (1/m) Σ wᵢ·costᵢ + (λ/2m) Σ θ²      or, for L1,  + (λ/m) Σ |θ|
    ∇J   = (1/m) Σ wᵢ·(hᵢ − yᵢ)·xᵢ + (λ/m)·θ

θ is rows × terms, x is terms × m, and y, z and h are rows × m.
Term 0 is the intercept, which is never penalised.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, Mask, stretches
from .losses import SOFTMAX, Loss
from .scaling import moments


class Evaluation(NamedTuple):
    loss: float
    gradient: Floats  # without L1, which is applied by soft-thresholding


@dataclass(frozen=True, eq=False)
class Objective:
    x: Floats
    y: Floats
    share: Floats  # wᵢ/m, which sums to 1
    loss: Loss
    l2: Floats  # λ/m for each term, or 0
    l1: Floats

    def evaluate(self, theta: Floats) -> Evaluation:
        total, gradient = self.penalty(theta), self.l2 * theta
        for x, y, share in self._pieces():
            z = theta @ x
            total += float(self.loss.cost(z, y) @ share)
            gradient += ((self.loss.hypothesis(z) - y) * share) @ x.T
        return Evaluation(total / self.fit_count, gradient)

    def value(self, theta: Floats) -> float:
        """J alone."""
        costs = sum(self.loss.cost(theta @ x, y) @ share for x, y, share in self._pieces())
        return float(costs + self.penalty(theta)) / self.fit_count

    @property
    def value_at_zero(self) -> float:
        return float(self.loss.cost(np.zeros_like(self.y), self.y) @ self.share) / self.fit_count

    def penalty(self, theta: Floats) -> float:
        if self.has_l1:
            return float((abs(theta) @ self.l1).sum())
        return float(np.vdot(theta, self.l2 * theta)) / 2

    def steepness(self, theta: Floats, gradient: Floats) -> float:
        """The largest slope in standardised terms, so that one tolerance suits all units."""
        slope = self.slope(theta, gradient)
        mean, spread = self._standardiser
        return float((abs(slope - mean * slope[:, :1]) / spread).max())

    def slope(self, theta: Floats, gradient: Floats) -> Floats:
        """The gradient with L1 in it: at a zero, the part that L1 cannot hold back."""
        if not self.has_l1:
            return gradient
        at_zero = soft_threshold(gradient, self.l1)
        return np.where(theta == 0, at_zero, gradient + self.l1 * np.sign(theta))

    def centred(self, rows: Floats) -> Floats:
        """Adding one vector to every softmax row changes no probability: leave that part out."""
        return rows - rows.sum(axis=0) / len(rows) if self.loss is SOFTMAX else rows

    def _pieces(self) -> Iterator[tuple[Floats, Floats, Floats]]:
        for part in stretches(self.points, len(self.x) + 4 * len(self.y)):
            yield self.x[:, part], self.y[:, part], self.share[part]

    @cached_property
    def remoteness(self) -> Floats:
        """Each point's |x|² over that of a typical point, and at least 1."""
        lengths: Floats = np.einsum("tm,tm->m", self.x, self.x)
        some = np.sort(lengths[:: 1 + self.points // 500])
        relative: Floats = lengths / (some[len(some) // 2] or 1)
        return relative.clip(1, None)

    @cached_property
    def compact_x(self) -> Floats:
        """In single precision, unless the terms are too large or too many for such a copy."""
        fits = self.mean_squares.max() < 1e8 and self.x.size <= 25_000_000
        return self.x.astype(np.float32) if fits else self.x

    @cached_property
    def variances(self) -> Floats:
        """Of each term. A constant one counts by its size."""
        return self._standardiser[1] ** 2

    @cached_property
    def mean_squares(self) -> Floats:
        return self._standardiser[0] ** 2 + self.variances

    @cached_property
    def _standardiser(self) -> tuple[Floats, Floats]:
        mean, deviation = moments(self.x)
        spread = np.where(deviation > 0, deviation, np.maximum(abs(mean), 1))
        mean[0] = 0
        return mean, spread

    @cached_property
    def has_l1(self) -> bool:
        return bool(self.l1.any())

    @cached_property
    def penalised(self) -> bool:
        return self.has_l1 or bool(self.l2.any())

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.y), len(self.x)

    @property
    def points(self) -> int:
        return len(self.share)

    @property
    def fit_count(self) -> int:
        """One-vs-rest is a fit for each row: J is their mean, and each follows its own ∇J."""
        return 1 if self.loss is SOFTMAX else len(self.y)

    @cached_property
    def fits(self) -> tuple["Objective", ...]:
        if self.fit_count == 1:
            return (replace(self),)  # a copy, since a cycle would keep x alive
        return tuple(replace(self, y=row[None]) for row in self.y)

    def batch(self, points: Ints) -> "Objective":
        """An unbiased estimate of J from a few points."""
        share = self.share[points] * (self.points / len(points))
        x, y = self.x.take(points, axis=1), self.y.take(points, axis=1)
        return replace(self, x=x, y=y, share=share)

    def restricted(self, terms: Mask) -> "Objective":
        return replace(self, x=self.x[terms], l2=self.l2[terms], l1=self.l1[terms])


@dataclass(frozen=True, eq=False)
class Ensemble:
    """Objectives trained side by side, with their θ stacked. Usually there is just one."""

    members: tuple[Objective, ...]

    @property
    def shape(self) -> tuple[int, int]:
        rows, terms = self.members[0].shape
        return len(self.members) * rows, terms

    @property
    def l1(self) -> Floats:
        return self.members[0].l1

    @cached_property
    def fits(self) -> list[Objective]:
        return [fit for member in self.members for fit in member.fits]

    def unstack(self, theta: Floats) -> Floats:
        """members × rows × terms."""
        return theta.reshape(len(self.members), -1, theta.shape[1])

    def by_fit(self, theta: Floats) -> list[tuple[Objective, Floats]]:
        rows = theta.reshape(len(self.fits), -1, theta.shape[1])
        return list(zip(self.fits, rows, strict=True))

    def evaluate(self, theta: Floats) -> Evaluation:
        if len(self.members) == 1:
            return self.members[0].evaluate(theta)
        each = [m.evaluate(t) for m, t in zip(self.members, self.unstack(theta), strict=True)]
        loss = sum(one.loss for one in each) / len(each)
        return Evaluation(loss, np.vstack([one.gradient for one in each]))

    def value(self, theta: Floats) -> float:
        each = zip(self.members, self.unstack(theta), strict=True)
        return sum(member.value(t) for member, t in each) / len(self.members)

    def steepness(self, theta: Floats, gradient: Floats) -> float:
        each = zip(self.members, self.unstack(theta), self.unstack(gradient), strict=True)
        return max(member.steepness(t, g) for member, t, g in each)


def soft_threshold(theta: Floats, amount: Floats) -> Floats:
    """Move each weight towards zero by `amount`, stopping at exactly zero."""
    return theta - np.minimum(np.maximum(theta, -amount), amount)
