"""Columns that say which row this is, and nothing about the case: ids, row numbers and dates."""

import re

import numpy as np

from ...model.support.limits import MAX_CLASSES
from . import names
from .column import Column
from .names import is_named, plain_name
from .table import Table

_DATE = re.compile(
    r"\d{1,4}[-/.年 ](\d{1,2}|[A-Za-z]{3,9})[-/.月 ]\d{1,4}|[A-Za-z]{3,9} \d+, \d{4}"
)


def is_row_count(column: Column) -> bool:
    numbers = column.numbers
    return len(numbers) > 4 and np.array_equal(numbers, numbers[0] + np.arange(len(numbers)))


def is_bookkeeping(table: Table, k: int) -> bool:
    """Whether the column is surely ids, dates or a train and test split."""
    column = table.columns[k]
    if plain_name(table, k) == "split" and {*map(str.lower, column.words)} & {"train", "test"}:
        return True
    if column.words and not column.is_numeric and all(map(_DATE.match, column.words[:5])):
        return True
    if is_named(table, k, names.ID) or (k == 0 and k in table.unnamed):
        return column.is_whole and column.count_values(2) > 2 and not _is_answer(table, k)
    if is_named(table, k, names.PERSON):  # numbered in order, with one row or several each
        is_in_order = column.is_whole and bool(np.all(np.diff(column.numbers) >= 0))
        return is_in_order and column.count_values(MAX_CLASSES) > MAX_CLASSES
    if is_named(table, k, names.SERIAL_NUMBER):  # EmployeeNumber, but not a number of visits
        return column.is_whole and column.count_values(len(table)) == len(table) > 10
    return False


def may_be_bookkeeping(table: Table, k: int) -> bool:
    """Such a column is used only for want of others: 1, 2, 3, … may be hours of study."""
    column = table.columns[k]
    if not column.is_whole:
        return False
    if is_date(table, k):
        return True
    if is_row_count(column):
        return k == 0 or column.numbers[0] in (0, 1)
    is_first_of_many = k == 0 and not table.has_header and len(table.columns) > 6
    return is_first_of_many and bool(np.mean(column.numbers > 100_000) > 0.5)


def _is_answer(table: Table, k: int) -> bool:
    """Beside votes_yes, the "no" of votes_no is not short for number."""
    name = plain_name(table, k)
    others = (plain_name(table, other) for other in range(len(table.columns)))
    return name.endswith("no") and name.removesuffix("no") + "yes" in others


def is_date(table: Table, k: int) -> bool:
    """Visits per year and days since a date are named alike, so the values must agree."""
    words, numbers = plain_name(table, k).split(), table.columns[k].numbers
    if not is_named(table, k, names.DATE) or "per" in words:
        return False
    if len(words) == 1:
        return True
    is_year = (numbers >= 1800) & (numbers <= 2100)
    is_day = words[-1] != "year" and numbers > 10_000  # as spreadsheets and clocks count them
    return bool(np.all(is_year | is_day | np.isnan(numbers)))
