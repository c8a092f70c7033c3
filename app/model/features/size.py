"""How many terms a model has, and whether that is too many."""

from functools import lru_cache
from itertools import islice
from math import comb

from ..support.errors import InputError
from ..support.limits import MAX_CELLS, MAX_ROWS, MAX_TERMS
from ..support.translation import tr
from .monomials import Groups, all_factors


@lru_cache(maxsize=64)
def term_count(columns: int, degree: int, groups: Groups = ()) -> int:
    """Not counting the 1. With groups there is no formula, and the count stops past MAX_TERMS."""
    if not groups:
        return comb(columns + degree, degree) - 1
    return len(list(islice(all_factors(columns, degree, groups), 1, MAX_TERMS + 2)))


def check_size(rows: int, columns: int, degree: int = 1, groups: Groups = ()) -> None:
    """Refuse a model that is too large, before anything is allocated for it."""
    if rows > MAX_ROWS:
        raise InputError(tr("There are more rows than the limit of {limit:,}.", limit=MAX_ROWS))
    terms = term_count(columns, degree, groups)
    if terms > MAX_TERMS and groups:
        raise InputError(
            tr(
                "{columns:,} columns at degree {degree} make more terms "
                "than the limit of {limit:,}.",
                columns=columns,
                degree=degree,
                limit=MAX_TERMS,
            )
        )
    if terms > MAX_TERMS:
        raise InputError(
            tr(
                "{columns:,} columns at degree {degree} make {terms:,} terms; "
                "the limit is {limit:,}.",
                columns=columns,
                degree=degree,
                terms=terms,
                limit=MAX_TERMS,
            )
        )
    if rows * terms > MAX_CELLS:
        raise InputError(
            tr(
                "{rows:,} rows × {terms:,} terms is over the limit of {limit:,}.",
                rows=rows,
                terms=terms,
                limit=MAX_CELLS,
            )
        )
