"""Which columns a teacher would take as the label and as the features."""

import re
from collections.abc import Sequence

import numpy as np

from ...model.support.limits import MAX_CLASSES
from ...model.support.tasks import check_in
from .cells import number_text
from .column import Column
from .table import Table

_LABEL_NAMES = re.compile(r"label|class|target|outcome|标签|类别|分类")
_LIKELY_LABEL_NAMES = re.compile(
    r"y|response|result|species|diagnosis|survived|default|admit(ted)?|churn|结果|是否.+"
)
_ID_NAMES = re.compile(
    r"(.* )?(id|uuid|no|nr)|id .*|.*(编号|序号|学号)"
    r"|#|index|idx|obs|row ?(names?|num|number)?|unnamed 0"
)
_DATE_NAMES = re.compile(r"(.* )?(date|datetime|timestamp|year)|日期|年份")
_DATE = re.compile(
    r"\d{1,4}[-/.年 ](\d{1,2}|[A-Za-z]{3,9})[-/.月 ]\d{1,4}|[A-Za-z]{3,9} \d+, \d{4}"
)
_MOST_CATEGORIES = 20
_ROWS_PER_TERM = 3


def label_candidates(table: Table, among: Sequence[int]) -> list[int]:
    """The columns that hold few enough values to be classes, likeliest first."""
    usable = [k for k in among if not _is_bookkeeping(table, k)]
    # Labels are at either end, not counting a column of comments.
    inner = [k for k in usable if table.columns[k].is_numeric or _count_categories(table, k)]
    ranked = []
    for k in usable:
        check_in()
        column, name = table.columns[k], _plain_name(table, k)
        count = len(usual_classes(column)) or column.count_values(MAX_CLASSES)
        if 2 <= count <= MAX_CLASSES:
            rank = (
                bool(_LABEL_NAMES.fullmatch(name)),
                column.is_whole,
                2 * column.filled > len(table),
                count < column.filled,
                2 * count <= column.filled,
                # Beside a column called x, y is a coordinate.
                bool(_LIKELY_LABEL_NAMES.fullmatch(name)) and "x" not in table.names,
                not _DATE_NAMES.fullmatch(name),
                k in inner[:1] + inner[-1:],
                count == 2 or not column.is_numeric,
                k in inner[-1:],
                -k,
            )
            ranked.append((rank, k))
    return [k for _, k in sorted(ranked, reverse=True)]


def guess_label(table: Table, taken: Sequence[int] = (), values: Sequence[str] = ()) -> int:
    """A column that is not `taken`, and if possible one that holds the `values`."""
    if table.known_label is not None and table.known_label not in taken:
        return table.known_label
    free = [k for k in range(len(table.columns)) if k not in taken] or [len(table.columns) - 1]
    # A column called label is the label even if it is unfit, so that the error is about it.
    named = [k for k in free if _plain_name(table, k) in ("label", "标签")]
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


def guess_features(table: Table, label: int) -> tuple[int, ...]:
    """Measurements first, since the canvas shows the first two, and then categories."""
    if table.known_label is not None:
        return tuple(k for k in range(table.known_label) if k != label)
    numeric, categories = [], {}
    for k, column in enumerate(table.columns):
        check_in()
        if k == label or 2 * column.filled < len(table) or _is_bookkeeping(table, k):
            continue
        if column.is_numeric:
            numeric.append(k)
        elif count := _count_categories(table, k):
            categories[k] = count - 1

    measured = [k for k in numeric if not _may_be_bookkeeping(table, k)]
    if len(measured) >= 2:
        numeric = measured
    terms = len(numeric) + sum(categories.values())
    if len(numeric) >= 2 and len(table) < _ROWS_PER_TERM * terms:
        return tuple(numeric)  # so few rows would be separable by their categories alone
    return (*numeric, *categories)


def _count_categories(table: Table, k: int) -> int:
    """Zero for free text, and for a column that says the same throughout."""
    column = table.columns[k]
    count = column.count_values(_MOST_CATEGORIES)
    return count if 2 <= count <= min(_MOST_CATEGORIES, column.filled - 1) else 0


def is_row_count(column: Column) -> bool:
    numbers = column.numbers
    return len(numbers) > 4 and np.array_equal(numbers, numbers[0] + np.arange(len(numbers)))


def _is_bookkeeping(table: Table, k: int) -> bool:
    """Whether the column is surely ids, dates or a train and test split."""
    column, name = table.columns[k], _plain_name(table, k)
    if name == "split" and {word.lower() for word in column.words} & {"train", "test"}:
        return True
    if not column.is_numeric and all(_DATE.match(word) for word in column.words[:5]):
        return True
    if _ID_NAMES.fullmatch(name) or (k == 0 and k in table.unnamed):
        return column.is_whole and column.count_values(2) > 2
    return False


def _may_be_bookkeeping(table: Table, k: int) -> bool:
    """Such a column is used only for want of others: 1, 2, 3, … may be hours of study."""
    column = table.columns[k]
    if not column.is_whole:
        return False
    if _DATE_NAMES.fullmatch(_plain_name(table, k)):
        return True
    if is_row_count(column):
        return k == 0 or column.numbers[0] in (0, 1)
    is_first_of_many = k == 0 and not table.has_header and len(table.columns) > 6
    return is_first_of_many and bool(np.mean(column.numbers > 100_000) > 0.5)


def _plain_name(table: Table, k: int) -> str:
    """The name as lower-case words: PassengerId and passenger_id are both "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.:\-]", " ", table.names[k])
    return " ".join(spaced.lower().split())
