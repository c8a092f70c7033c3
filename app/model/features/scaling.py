"""From the user's columns to the scaled terms that α and λ act on."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from ..support.arrays import CACHE_CELLS, Floats, Mask, stretches
from ..support.tasks import check_in
from .monomials import Groups, Monomials, monomials
from .polynomial import Polynomial

Scale = Literal["shared", "standard", "none"]
ROUNDING_NOISE = 1e-14


@dataclass(frozen=True, eq=False)
class Scaling:
    """term = (monomial((x − origin) / unit) − centre) / spread. Term 0 is the intercept's 1."""

    origin: Floats
    unit: Floats
    degree: int
    centre: Floats
    spread: Floats
    intercept: bool
    groups: Groups

    @property
    def terms(self) -> Monomials:
        return monomials(len(self.origin), self.degree, self.groups)

    def design(self, x: Floats) -> Floats:
        """From points × columns to terms × points."""
        return self._scale(self.terms.expand(((x - self.origin) / self.unit).T))

    def _scale(self, terms: Floats) -> Floats:
        terms -= self.centre[:, None]
        terms *= 1 / self.spread[:, None]
        # A row of zeros has no gradient, so a missing intercept stays at 0.
        terms[0] = self.intercept
        return terms

    def polynomial(self, theta: Floats) -> Polynomial:
        coefficients = theta / self.spread
        coefficients[:, 0] -= coefficients @ self.centre
        return Polynomial(self.origin, self.unit, self.degree, coefficients, self.groups)

    def weights(self, polynomial: Polynomial) -> Floats:
        """The θ of a polynomial whose terms ours begin with."""
        coefficients = polynomial.rebased(self.origin, self.unit).raised(self.terms).coefficients
        theta = coefficients * self.spread
        theta[:, 0] = (theta[:, 0] + coefficients @ self.centre) * self.intercept
        return theta

    def in_user_units(self, theta: Floats) -> Floats:
        return self.polynomial(theta).coefficients @ self._to_user_units

    @cached_property
    def _to_user_units(self) -> Floats:
        return self.terms.substitution(1 / self.unit, -self.origin / self.unit)


def moments(rows: Floats) -> tuple[Floats, Floats]:
    """Each row's mean and standard deviation, which is 0 where it is only rounding noise."""
    count = max(rows.shape[1], 1)
    mean = rows.sum(axis=1) / count
    squares = np.empty(len(rows))
    block = max(1, 100_000 // count)
    for start in range(0, len(rows), block):
        check_in()
        centred = rows[start : start + block] - mean[start : start + block, None]
        squares[start : start + block] = np.vecdot(centred, centred)
    deviation = np.sqrt(squares / count)
    return mean, np.where(deviation > ROUNDING_NOISE * abs(mean), deviation, 0)


def _transposed(x: Floats) -> Floats:
    """A copy, made a piece at a time: numpy would read the whole table once for each column."""
    columns = np.empty(x.shape[::-1])
    for part in stretches(len(x), max(len(columns), 1), CACHE_CELLS // 4):
        columns[:, part] = x[part].T
    return columns


def _or_one(spread: Floats) -> Floats:
    return np.where(spread > 0, spread, 1)


def fit_scaling(
    x: Floats, train: int, degree: int, groups: Groups, scale: Scale, intercept: bool
) -> tuple[Scaling, Floats]:
    """Fit on the first `train` points, and give the design matrix of all of them."""
    u = _transposed(x)
    terms = monomials(len(u), degree, groups)
    origin: Floats = np.zeros(len(u))
    unit: Floats = np.ones(len(u))
    centre: Floats = np.zeros(len(terms))
    spread: Floats = np.ones(len(terms))
    scaled = scale != "none" and train > 0

    if scaled:
        mean, deviation = moments(u[:, :train])
        if intercept:
            origin = mean
        constant: Mask = (deviation == 0) & intercept
        if scale == "shared":
            # Any common unit gives the same terms; this one keeps high powers from overflowing.
            size = deviation if intercept else np.hypot(mean, deviation)
            unit = _or_one(np.full(len(u), size.max()))
        else:
            unit = _or_one(deviation)
        u -= origin[:, None]
        u /= unit[:, None]
        u[constant, :train] = 0

    expanded = terms.expand(u)
    if scaled:
        mean, deviation = moments(expanded[:, :train])
        if scale == "shared":
            squares = np.bincount(terms.degrees, mean**2 + deviation**2)
            spread = _or_one(np.sqrt(squares / np.bincount(terms.degrees)))[terms.degrees]
        else:
            spread = _or_one(deviation)
        if intercept:
            centre[1:] = mean[1:]

    scaling = Scaling(origin, unit, degree, centre, spread, intercept, groups)
    return scaling, scaling._scale(expanded)
