"""The terms of a polynomial: 1, then every monomial in `PolynomialFeatures` order."""

from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, groupby

import numpy as np

from .arrays import Floats, Ints
from .task import check_in


class Monomials:
    def __init__(self, columns: int, degree: int) -> None:
        self.columns, self.degree = columns, degree
        # x1·x2² is the factors (0, 1, 1).
        self.factors = [
            factors
            for total in range(degree + 1)
            for factors in combinations_with_replacement(range(columns), total)
        ]
        self.degrees = np.array([len(factors) for factors in self.factors])
        self._index = {factors: term for term, factors in enumerate(self.factors)}
        # Each term is an earlier one times a column.
        self._products = [(self._index[f[:-1]], f[-1]) for f in self.factors[1:]]

    def __len__(self) -> int:
        return len(self.factors)

    @cached_property
    def powers(self) -> Ints:
        """terms × columns."""
        powers = np.zeros((len(self), self.columns), np.int8)
        for term, (earlier, column) in enumerate(self._products, 1):
            powers[term] = powers[earlier]
            powers[term, column] += 1
        return powers

    def expand(self, u: Floats) -> Floats:
        """From columns × points to terms × points."""
        terms = np.empty((len(self), u.shape[1]))
        terms[0] = 1
        for term, (earlier, column) in enumerate(self._products, 1):
            check_in()
            np.multiply(terms[earlier], u[column], out=terms[term])
        return terms

    def substitution(self, slope: Floats, offset: Floats) -> Floats:
        """The matrix T with terms(slope·v + offset) = T · terms(v)."""
        matrix = np.zeros((len(self), len(self)))
        matrix[0, 0] = 1
        lower = self._times_column.shape[1]
        for term, (earlier, column) in enumerate(self._products, 1):
            row, source = matrix[term], matrix[earlier, :lower]
            row[:lower] = offset[column] * source
            row[self._times_column[column]] += slope[column] * source
        return matrix

    @cached_property
    def _times_column(self) -> Ints:
        """Where each term below the top degree goes when it is multiplied by each column."""
        lower = [factors for factors in self.factors if len(factors) < self.degree]
        return np.array(
            [[self._index[tuple(sorted((*f, c)))] for f in lower] for c in range(self.columns)]
        )

    def names(self, columns: tuple[str, ...], *, pretty: bool = False) -> list[str]:
        """`x1 x2^2` as scikit-learn writes it, or `x1·x2²` to be read on screen."""
        return _names(self, columns, pretty)


@lru_cache(maxsize=8)
def _names(terms: Monomials, columns: tuple[str, ...], pretty: bool) -> list[str]:
    def power(column: int, exponent: int) -> str:
        if exponent == 1:
            return columns[column]
        raised = str(exponent).translate(SUPERSCRIPT) if pretty else f"^{exponent}"
        return columns[column] + raised

    times = "·" if pretty else " "
    return [
        times.join(power(column, len(list(repeats))) for column, repeats in groupby(factors)) or "1"
        for factors in terms.factors
    ]


SUPERSCRIPT = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
monomials = lru_cache(maxsize=32)(Monomials)
