"""The terms of a polynomial: 1, then every monomial in `PolynomialFeatures` order.

A term takes at most one factor from each group of columns. The indicators of one category are a
group, since their products are zero and their powers repeat them. So is a two-valued column alone.
"""

from collections import deque
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np

from ..support.arrays import Floats, Ints
from ..support.numbers import SUPERSCRIPT
from ..support.tasks import check_in

Groups = tuple[tuple[int, ...], ...]
Factors = tuple[int, ...]


class Monomials:
    def __init__(self, columns: int, degree: int, groups: Groups = ()) -> None:
        self.columns, self.degree, self.groups = columns, degree, groups
        # x1·x2² is the factors (0, 1, 1).
        self.factors = list(all_factors(columns, degree, groups))
        self.degrees = np.array([len(factors) for factors in self.factors])
        self._index = {factors: term for term, factors in enumerate(self.factors)}
        # Each term is an earlier one times a column.
        self._products = [(self._index[f[:-1]], f[-1]) for f in self.factors[1:]]

    def __len__(self) -> int:
        return len(self.factors)

    def begins_with(self, other: "Monomials") -> bool:
        return self.columns == other.columns and self.factors[: len(other)] == other.factors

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

    def at(self, point: Floats) -> Floats:
        """The terms of one point, with no loop over them."""
        terms: Floats = np.append(point, 1)[self._padded_factors].prod(axis=1)
        return terms

    @cached_property
    def _padded_factors(self) -> Ints:
        """terms × degree, filled up with the position after the last column."""
        return np.array([(*f, *[self.columns] * (self.degree - len(f))) for f in self.factors], int)

    def substitution(self, slope: Floats, offset: Floats) -> Floats:
        """The matrix T with terms(slope·v + offset) = T · terms(v)."""
        matrix = np.zeros((len(self), len(self)))
        matrix[0, 0] = 1
        for term, (earlier, column) in enumerate(self._products, 1):
            before, after = self._times_column[column]
            matrix[term] = offset[column] * matrix[earlier]
            matrix[term, after] += slope[column] * matrix[earlier, before]
        return matrix

    @cached_property
    def _times_column(self) -> list[Ints]:
        """For each column, the terms that it can multiply, and below them the terms that result."""
        pairs: list[list[tuple[int, int]]] = [[] for _ in range(self.columns)]
        for term, factors in enumerate(self.factors):
            for column in set(factors):
                at = factors.index(column)
                pairs[column].append((self._index[factors[:at] + factors[at + 1 :]], term))
        return [np.array(each).T for each in pairs]

    def names(self, columns: tuple[str, ...], *, pretty: bool = False) -> list[str]:
        """`x1 x2^2` as scikit-learn writes it, or `x1·x2²` to be read on screen."""
        return _names(self, columns, pretty)


def all_factors(columns: int, degree: int, groups: Groups) -> Iterator[Factors]:
    """Those of each term in turn. Each term is an earlier one times a column that may join it."""
    rivals: list[set[int]] = [set() for _ in range(columns)]
    for group in groups:
        for column in group:
            rivals[column].update(group)
    yield ()
    waiting: deque[Factors] = deque([()])
    while waiting and len(factors := waiting.popleft()) < degree:
        for column in range(max(factors, default=0), columns):
            if rivals[column].isdisjoint(factors):
                waiting.append((*factors, column))
                yield waiting[-1]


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


monomials = lru_cache(maxsize=32)(Monomials)
