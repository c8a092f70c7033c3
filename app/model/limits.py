"""The sizes past which input is refused."""

from math import comb

from .monomials import Groups
from .words import InputError, tr

MAX_FILE_BYTES = 200_000_000
MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
MAX_CLASSES = 10
MAX_TERMS = 2_000
MAX_CELLS = 100_000_000
MAX_MAGNITUDE = 1e100


def term_count(columns: int, degree: int, groups: Groups = ()) -> int:
    """How many `Monomials` there are besides the 1, without listing them."""
    # ways[k] counts the ways to take k factors from the groups, at most one from each.
    ways = [1] + [0] * degree
    for group in groups:
        ways = [1] + [ways[k] + len(group) * ways[k - 1] for k in range(1, degree + 1)]
    free = columns - sum(map(len, groups))
    return sum(count * comb(free + degree - k, free) for k, count in enumerate(ways)) - 1


def check_size(rows: int, columns: int, degree: int = 1, groups: Groups = ()) -> None:
    """Refuse a model that is too large, before anything is allocated for it."""
    if rows > MAX_ROWS:
        raise InputError(tr("There are more rows than the limit of {limit:,}.", limit=MAX_ROWS))
    terms = term_count(columns, degree, groups)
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
