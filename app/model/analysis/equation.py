"""The form and the number of digits in which a model, written out, gives its own predictions."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, log10

import numpy as np

from ..features.polynomial import Polynomial
from ..support.arrays import Floats
from ..training.frame import Frame

ALL_DIGITS = 17
# Summands this many times larger than z cancel, and take six digits with them.
MOST_CANCELLATION = 1e6
ROUNDING_NOISE = 1e-13


@dataclass(frozen=True, eq=False)
class Equation:
    """A frame's scores as a sum of terms, in the user's units or in centred columns."""

    frame: Frame
    scores: Polynomial

    @classmethod
    def of(cls, frame: Frame) -> "Equation":
        """In the user's units, unless that would lose the digits or the zeros that L1 made."""
        own, centred = cls.own(frame), cls.centred(frame)
        fills_zeros = frame.settings.l1_share > 0 and own.nonzero > centred.nonzero
        return centred if fills_zeros or not own.is_as_precise_as(centred) else own

    @classmethod
    def own(cls, frame: Frame) -> "Equation":
        scores = frame.classifier.scores
        zero, one = np.zeros_like(scores.origin), np.ones_like(scores.unit)
        with np.errstate(all="ignore"):
            coefficients = frame.coefficients
        return cls(frame, replace(scores, origin=zero, unit=one, coefficients=coefficients))

    @classmethod
    def centred(cls, frame: Frame) -> "Equation":
        """In powers of x − mean, which are zero exactly where the scaled weights are."""
        scores = frame.classifier.scores
        with np.errstate(all="ignore"):
            units = scores.terms.expand(scores.unit[:, None])[:, 0]
        if not ((units > 1e-200) & (units < 1e200)).all():
            return cls(frame, scores)  # the powers would overflow without their unit
        one = np.ones_like(scores.unit)
        return cls(frame, replace(scores, unit=one, coefficients=scores.coefficients / units))

    @property
    def is_centred(self) -> bool:
        return bool(self.scores.origin.any() or (self.scores.unit != 1).any())

    @property
    def nonzero(self) -> int:
        return int(np.count_nonzero(self.scores.coefficients[:, 1:]))

    @property
    def coefficients(self) -> Floats:
        """Without what is only rounding noise, as in a term that was typed as 0."""
        noise = self._summands < ROUNDING_NOISE * self._typical_score
        return np.where(noise, 0, self.scores.coefficients)

    def is_as_precise_as(self, other: "Equation") -> bool:
        return self._size <= max(MOST_CANCELLATION * self._typical_score, 10 * other._size)

    def digits(self, least: int, *, exact: bool = True) -> int:
        """Enough for z to about `least` − 2 digits and, if `exact`, for every point's class."""
        error = 10.0 ** (2 - least) * self._typical_score
        if exact:
            error = min(error, 10.0 ** (2 - least), self._closest_call / 2)
        # Rounding to d digits moves a number by at most 5 × 10⁻ᵈ of itself.
        ratio = 5 * self._size / error if error > 0 else 1
        return ceil(log10(max(ratio, 10**least))) if ratio < 10**ALL_DIGITS else ALL_DIGITS

    def origin_digits(self, digits: int) -> list[int]:
        """A mean needs more digits the further it is from zero, for its column's range."""
        reach = self._reach * self.scores.unit
        far = self.scores.degree * abs(self.scores.origin) / np.where(reach > 0, reach, np.inf)
        extra = np.ceil(np.log10(np.maximum(far, 1))).astype(int)
        return [min(digits + more, ALL_DIGITS) for more in extra.tolist()]

    @property
    def _reach(self) -> Floats:
        """The largest size of each column, as it enters the terms."""
        away = abs(self.frame.design.bounds - self.scores.origin[:, None])
        reach: Floats = away.max(axis=1) / self.scores.unit
        return reach

    @cached_property
    def _summands(self) -> Floats:
        """The most that each coefficient adds to the z of any point."""
        with np.errstate(all="ignore"):
            largest = self.scores.terms.expand(self._reach[:, None])[:, 0]
            return np.nan_to_num(abs(self.scores.coefficients) * largest, nan=np.inf, posinf=np.inf)

    @property
    def _size(self) -> float:
        return float(self._summands.sum(axis=1).max())

    @cached_property
    def _typical_score(self) -> float:
        return float(abs(self.frame.z).mean())

    @property
    def _closest_call(self) -> float:
        """The least change in z that gives some point another class. Ties do not count."""
        votes = self.frame.classifier.votes(self.frame.z)
        second, first = np.partition(votes, -2, axis=0)[-2:]
        leads = (first - second) / 2
        return float(leads.min(initial=np.inf, where=leads > 1e-9 * self._typical_score))
