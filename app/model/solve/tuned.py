"""The objective made quick on large data, with what the solver needs to know of its terms."""

from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from ..features.scaling import moments
from ..objective import Evaluation, Objective
from ..penalties import NO_PENALTY
from ..support.arrays import Floats, Mask, even_sample, stretches
from ..support.tasks import check_in

FAR = 1e3  # times the distance from a term's median that most points keep within


class TunedObjective(Objective):
    """J is a sum over points, so it is added up from plain objectives that fit in the cache."""

    def evaluate(self, theta: Floats) -> Evaluation:
        first, *others = self._pieces
        loss, gradient = first.evaluate(theta)
        for piece in others:
            check_in()
            more = piece.evaluate(theta)
            loss, gradient = loss + more.loss, gradient + more.gradient
        return Evaluation(loss, gradient)

    def value(self, theta: Floats) -> float:
        total = 0.0
        for piece in self._pieces:
            check_in()
            total += piece.value(theta)
        return total

    def hypothesis(self, theta: Floats) -> Floats:
        return self.loss.hypothesis(theta @ self.x)

    @cached_property
    def parts(self) -> list[slice]:
        """Runs of points that fit in the cache."""
        return list(stretches(self.points, len(self.x) + 4 * len(self.y)))

    def steepness(self, theta: Floats, gradient: Floats) -> float:
        return self.steepest(self.penalty.slope(theta, gradient))

    def steepest(self, slope: Floats) -> float:
        """In standardised terms, so that one tolerance suits all units."""
        mean, spread = self._standardiser
        return float((abs(slope - mean * slope[:, :1]) / spread).max())

    @cached_property
    def value_at_zero(self) -> float:
        # Where all classes are equally likely, one point costs what any other does.
        y = self.y[:, :1] if self.loss.gives_probabilities else self.y
        return float((self.loss.cost(np.zeros_like(y), y) * self.share).sum()) / self.fit_count

    @cached_property
    def fits(self) -> tuple[Self, ...]:
        if self.fit_count == 1:
            return (replace(self),)  # a copy, since a cycle would keep x alive
        return tuple(replace(self, y=row[None]) for row in self.y)

    def restricted(self, terms: Mask) -> Self:
        return replace(self, x=self.x[terms], penalty=self.penalty.restricted(terms))

    @cached_property
    def remoteness(self) -> Floats:
        """Each point's |x|² over that of a typical point, and at least 1."""
        lengths: Floats = np.einsum("tm,tm->m", self.x, self.x)
        some = np.sort(lengths[:: 1 + self.points // 500])
        relative: Floats = lengths / (some[len(some) // 2] or 1)
        return relative.clip(1, None)

    @cached_property
    def far_out(self) -> Mask:
        """The outliers, which must not set the scale by which other points are judged."""
        some = np.sort(self.x[:, even_sample(self.points, 200)])
        middle = some[:, some.shape[1] // 2, None]
        usual = np.sort(abs(some - middle))[:, (some.shape[1] - 1) * 4 // 5, None]
        limit = np.where(usual > 0, FAR * usual, np.inf)
        parts = stretches(self.points, len(self.x))
        return np.concatenate([(abs(self.x[:, part] - middle) > limit).any(0) for part in parts])

    @cached_property
    def compact_x(self) -> Floats:
        """In single precision, unless the terms are too large or too many for such a copy."""
        fits = self.mean_squares.max() < 1e8 and self.x.size <= 25_000_000
        return self.x.astype(np.float32, copy=False) if fits else self.x

    def in_single_precision(self) -> Self:
        """Or itself, where the terms do not allow it."""
        if self.compact_x is self.x:
            return self
        y, share = self.y.astype(np.float32), self.share.astype(np.float32)
        rough = replace(self, x=self.compact_x, y=y, share=share)
        # Each of these takes a pass over the terms, and one serves both.
        vars(rough)["_standardiser"] = self._standardiser
        vars(self)["remoteness"] = rough.remoteness
        return rough

    @cached_property
    def variances(self) -> Floats:
        """Of each term. A constant one counts by its size."""
        return self._standardiser[1] ** 2

    @cached_property
    def mean_squares(self) -> Floats:
        return self._standardiser[0] ** 2 + self.variances

    @cached_property
    def _standardiser(self) -> tuple[Floats, Floats]:
        mean = self.x @ np.full(self.points, 1 / self.points)
        variance = np.vecdot(self.x, self.x) / self.points - mean**2
        # That shortcut loses digits unless the terms are about centred, as scaled ones are.
        if (variance[1:] >= mean[1:] ** 2).all():
            deviation = np.sqrt(np.append(0, variance[1:]))
        else:
            mean, deviation = moments(self.x)
        spread = np.where(deviation > 0, deviation, np.maximum(abs(mean), 1))
        mean[0] = 0
        return mean, spread

    @cached_property
    def _pieces(self) -> list[Objective]:
        """The first carries the penalty."""
        return [
            Objective(
                self.x[:, part],
                self.y[:, part],
                self.share[part],
                self.loss,
                NO_PENALTY if part.start else self.penalty,
            )
            for part in self.parts
        ]
