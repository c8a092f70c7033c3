"""Score functions, kept in centred units so that x = 1e6 ± 1 loses no digits."""

from dataclasses import dataclass, replace

import numpy as np

from ..support.arrays import Floats, stretches
from .monomials import Groups, Monomials, monomials

CHUNK_CELLS = 1_000_000


@dataclass(frozen=True, eq=False)
class Polynomial:
    """z = coefficients · terms(u), where u = (x − origin) / unit. One z for each row."""

    origin: Floats
    unit: Floats
    degree: int
    coefficients: Floats  # rows × terms
    groups: Groups = ()

    @classmethod
    def in_user_units(
        cls, columns: int, degree: int, coefficients: Floats, groups: Groups = ()
    ) -> "Polynomial":
        return cls(np.zeros(columns), np.ones(columns), degree, np.atleast_2d(coefficients), groups)

    @property
    def terms(self) -> Monomials:
        return monomials(len(self.origin), self.degree, self.groups)

    def __call__(self, x: Floats) -> Floats:
        """From points × columns to rows × points."""
        z = np.empty((len(self.coefficients), len(x)))
        for part in stretches(len(x), len(self.terms), CHUNK_CELLS):
            u = (x[part] - self.origin) / self.unit
            z[:, part] = self.coefficients @ self.terms.expand(u.T)
        return z

    def rebased(self, origin: Floats, unit: Floats) -> "Polynomial":
        """The same function about another origin and unit."""
        change = self.terms.substitution(unit / self.unit, (origin - self.origin) / self.unit)
        return replace(self, origin=origin, unit=unit, coefficients=self.coefficients @ change)

    def raised(self, terms: Monomials) -> "Polynomial":
        """The same function in `terms`, which begin with its own, and zeros for the rest."""
        padded = np.zeros((len(self.coefficients), len(terms)))
        padded[:, : len(self.terms)] = self.coefficients
        return replace(self, degree=terms.degree, coefficients=padded, groups=terms.groups)

    def plane(self, across: int, up: int | None, through: Floats) -> "Plane":
        """The slice along one or two columns, with the others held at the point `through`."""
        powers = self.terms.powers
        held = (through - self.origin) / self.unit
        shown = [across, across if up is None else up]
        held[shown] = 1
        factor = self.terms.at(held)
        up_powers = np.zeros(len(powers), int) if up is None else powers[:, up]
        table = np.zeros((len(self.coefficients), self.degree + 1, self.degree + 1))
        by_powers = table.transpose(1, 2, 0)
        np.add.at(by_powers, (up_powers, powers[:, across]), (self.coefficients * factor).T)
        return Plane(self.origin[shown], self.unit[shown], table)


@dataclass(frozen=True, eq=False)
class Plane:
    """Polynomials of two variables: table[row, i, j] multiplies vⁱ·uʲ."""

    origin: Floats
    unit: Floats
    table: Floats

    def grid(self, xs: Floats, ys: Floats, out: Floats | None = None) -> Floats:
        """rows × len(ys) × len(xs), or rows × grids × … for a batch of grids.

        It is separable, so no pixels × terms matrix is needed.
        """
        table = self.table if xs.ndim == 1 else self.table[:, None]
        by_rows = self._powers(ys, 1).swapaxes(-1, -2) @ table
        z: Floats = np.matmul(by_rows, self._powers(xs, 0), out=out)
        return z

    def at(self, xs: Floats, ys: Floats) -> Floats:
        """rows × points."""
        z: Floats = np.einsum("rin,in->rn", self.table @ self._powers(xs, 0), self._powers(ys, 1))
        return z

    def _powers(self, values: Floats, axis: int) -> Floats:
        """… × powers × values."""
        scaled = (values - self.origin[axis]) / self.unit[axis]
        powers = np.ones((self.table.shape[1], *values.shape))
        for power in range(1, len(powers)):
            np.multiply(powers[power - 1], scaled, out=powers[power])
        return powers.swapaxes(0, -2)
