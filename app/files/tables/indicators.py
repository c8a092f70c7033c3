"""Finds the columns of numbers that only tell categories apart."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from ...model.data.category import Category
from ...model.support.arrays import Floats, stretches
from ...model.support.tasks import check_in

_FIRST_ROWS = 100
# More have too many pairs to keep, and nearly always too many terms for degree 2.
_MOST_PAIRED = 100


def two_valued(x: Floats, among: Sequence[int]) -> tuple[int, ...]:
    # The first rows nearly always settle it, which saves reading them all.
    likely = (k for k in among if _is_two_valued(x[:_FIRST_ROWS, k]))
    return tuple(k for k in likely if _is_two_valued(x[:, k]))


def _is_two_valued(values: Floats) -> bool:
    check_in()
    others = values[values != values[0]]
    return bool((others == others[:1]).all())


def ready_made(x: Floats, names: Sequence[str], among: Sequence[int]) -> list[Category]:
    """Indicators named `column=value`, as in the CSV that we write."""
    by_source = defaultdict(list)
    for k in among:
        source, _, level = names[k].partition("=")
        if source and level and np.isin(x[:, k], (0, 1)).all():
            by_source[source].append(k)
    return [
        Category(source, None, tuple(names[k].partition("=")[2] for k in columns), tuple(columns))
        for source, columns in by_source.items()
        if x[:, columns].sum(axis=1).max() <= 1
    ]


def tied_pairs(
    x: Floats, categories: Sequence[Category], others: Sequence[int]
) -> tuple[tuple[int, int], ...]:
    """Such as a species and an island where it is never found, or the only one where it is."""
    source = {k: each.columns[0] for each in categories for k in each.columns}
    source |= {k: k for k in others}
    columns = sorted(source)
    if not 2 <= len(columns) <= _MOST_PAIRED:
        return ()
    both = np.zeros((len(columns), len(columns)))
    for part in stretches(len(x), len(columns)):
        marked = (x[part, columns] != x[0, columns]).astype(float)
        both += marked.T @ marked
    # Row 0 has neither mark, which leaves three combinations that may be missing.
    each = both.diagonal()
    tied = (both == 0) | (both == each) | (both == each[:, None])
    return tuple(
        (one, other)
        for (i, one), (j, other) in combinations(enumerate(columns), 2)
        if tied[i, j] and source[one] != source[other]
    )
