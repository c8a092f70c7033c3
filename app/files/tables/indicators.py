"""Finds the columns of numbers that only tell categories apart."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ...model.arrays import Floats
from ...model.category import Category
from ...model.task import check_in

_FIRST_ROWS = 100


def two_valued(x: Floats, among: Sequence[int]) -> list[int]:
    # The first rows nearly always settle it, which saves reading them all.
    return [k for k in among if _is_two_valued(x[:_FIRST_ROWS, k]) and _is_two_valued(x[:, k])]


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
