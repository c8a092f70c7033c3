"""Which columns a teacher would take as the label and as the features."""

from collections.abc import Collection, Sequence

import numpy as np

from ...model.support.arrays import Mask
from ...model.support.limits import MAX_CLASSES
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from . import names
from .bookkeeping import is_bookkeeping, is_date, may_be_bookkeeping
from .cells import number_text, quoted
from .column import MOST_CATEGORIES, Column
from .names import is_named, plain_name
from .table import Table

_ROWS_PER_TERM = 3
# The shares of the rows that are too many to lose to gaps in one guessed feature, and in all.
_COSTLY_ALONE = 1 / 5
_COSTLY_TOGETHER = 1 / 4
_FEW_ROWS = 2


def label_candidates(table: Table, among: Sequence[int]) -> list[int]:
    """The columns that hold few enough values to be classes, likeliest first."""
    usable = [k for k in among if not is_bookkeeping(table, k)]
    counts = {k: _count_classes(table.columns[k]) for k in usable}
    # Labels are at either end, not counting a column of comments.
    inner = [k for k in usable if table.columns[k].is_numeric or _count_categories(table, k)]
    placed = inner[:1] + inner[-1:]
    # Two values suggest an outcome wherever they are, unless there are several such columns.
    two_valued = [k for k in usable if counts[k] == 2 and not is_named(table, k, names.SEX)]
    if len(two_valued) == 1 and table.has_header:
        placed += two_valued

    def rank(k: int) -> tuple[int, ...]:
        column = table.columns[k]
        return (
            is_named(table, k, names.LABEL),
            k == table.likely_label,
            column.is_whole,
            2 * column.filled > len(table),
            counts[k] < column.filled,
            2 * counts[k] <= column.filled,
            # Beside a column called x, y is a coordinate.
            is_named(table, k, names.LIKELY_LABEL) and "x" not in table.names,
            not is_date(table, k),
            k in placed,
            k in two_valued,
            counts[k] == 2 or not column.is_numeric,
            k in inner[-1:],
            -k,
        )

    return sorted((k for k in usable if 2 <= counts[k] <= MAX_CLASSES), key=rank, reverse=True)


def guess_label(table: Table, taken: Collection[int] = (), values: Sequence[str] = ()) -> int:
    """A column that is not `taken`, and if possible one that holds the `values`."""
    if table.known_label is not None and table.known_label not in taken:
        return table.known_label
    free = [k for k in range(len(table.columns)) if k not in taken] or [len(table.columns) - 1]
    # A column called label is the label even if it is unfit, so that the error is about it.
    named = [k for k in free if plain_name(table, k) in ("label", "标签")]
    ranked = [*named, *label_candidates(table, free), *reversed(free)]
    holding = (k for k in ranked if all(table.columns[k].holds(value).any() for value in values))
    return next(holding, ranked[0])


def usual_classes(column: Column) -> tuple[str, ...]:
    """The classes of a label that is numbers apart from a few one-off remarks; else nothing."""
    if column.codes is None or not column.is_numeric:
        return ()
    remarks = column.codes[column.has_word()]
    if not len(remarks) or 5 * len(remarks) > column.filled or np.bincount(remarks).max() > 1:
        return ()
    values = np.unique(column.numbers[~np.isnan(column.numbers)])
    return tuple(map(number_text, values.tolist())) if 2 <= len(values) <= MAX_CLASSES else ()


def guess_features(
    table: Table, label: int, counter: int | None = None, wanted: Collection[int] = ()
) -> tuple[tuple[int, ...], dict[int, str]]:
    """Measurements first, since the canvas shows the first two, and then categories.

    `counter` says how many cases each row stands for, and `wanted` columns are always taken.
    Also gives the reason for leaving out each column that the user would expect to see used.
    """
    if table.known_label is not None:
        return tuple(k for k in range(table.known_label) if k not in (label, counter)), {}
    cases = len(table) if counter is None else np.nansum(table.columns[counter].numbers)
    numeric, categories = [], {}
    for k, column in enumerate(table.columns):
        check_in()
        if k in (label, counter, *wanted) or 2 * column.filled < len(table):
            continue
        if is_bookkeeping(table, k):
            continue
        if column.is_numeric:
            numeric.append(k)
        elif count := _count_categories(table, k, counted=counter is not None):
            categories[k] = count - 1

    measured = [k for k in numeric if not may_be_bookkeeping(table, k)]
    if len(measured) >= 2:
        numeric = measured
    if len(numeric) >= 2 and cases < _ROWS_PER_TERM * (len(numeric) + sum(categories.values())):
        categories = {}  # so few rows would be separable by their categories alone
    guessed = [*numeric, *categories]
    reasons = _harmful(table, label, guessed)
    features = (*numeric, *sorted({*categories, *wanted} - {label, counter}))
    return tuple(k for k in features if k not in reasons), reasons


def _harmful(table: Table, label: int, features: list[int]) -> dict[int, str]:
    """Features that give the answer away or cost many rows. One is always left."""
    shown = [quoted(name) for name in table.names_for(label)]
    labelled = ~table.columns[label].is_empty()
    reasons: dict[int, str] = {}
    for k in features:
        if len(reasons) + 1 < len(features) and _is_copy(table.columns[k], table.columns[label]):
            reasons[k] = tr("{name} repeats the label, so it is left out", name=shown[k])

    gaps = {k: _gaps(table.columns[k]) & labelled for k in features if k not in reasons}
    lost = np.zeros(len(table), bool)
    rows = np.count_nonzero(labelled)
    fullest_first = sorted(gaps, key=lambda k: np.count_nonzero(gaps[k]))
    for k in fullest_first:
        check_in()
        alone, together = np.count_nonzero(gaps[k]), np.count_nonzero(gaps[k] | lost)
        is_costly = alone >= _COSTLY_ALONE * rows or together >= _COSTLY_TOGETHER * rows
        if is_costly and alone > _FEW_ROWS and together > lost.sum() and k != fullest_first[0]:
            reasons[k] = tr(
                "{name} is left out, since its gaps would cost {count:,} rows",
                name=shown[k],
                count=alone,
            )
        else:
            lost |= gaps[k]
    return reasons


def _is_copy(column: Column, label: Column) -> bool:
    """Whether each value goes with one class, and each class with one value."""
    check_in()
    count = column.count_values(MAX_CLASSES)
    if not 2 <= count <= MAX_CLASSES or count != label.count_values(MAX_CLASSES):
        return False
    rows = ~column.is_empty() & ~label.is_empty()
    pairs = column.levels(rows).codes * MAX_CLASSES + label.levels(rows).codes
    # In a handful of rows a real feature may agree by chance.
    return len(pairs) >= 5 * count and np.count_nonzero(np.bincount(pairs)) == count


def _gaps(column: Column) -> Mask:
    if column.is_numeric:  # an ambiguous number is refused, which says more than leaving it out
        return np.isnan(column.numbers) & ~column.has_ambiguous_number()
    return column.is_empty()


def _count_classes(column: Column) -> int:
    check_in()
    return len(usual_classes(column)) or column.count_values(MAX_CLASSES)


def _count_categories(table: Table, k: int, counted: bool = False) -> int:
    """Zero for free text, and for a column that says the same throughout."""
    column = table.columns[k]
    count = column.count_values(MOST_CATEGORIES)
    recurs = counted or count < column.filled
    return count if 2 <= count <= MOST_CATEGORIES and recurs else 0
