"""Rows that each stand for several cases: a count of them, or successes out of trials."""

from collections.abc import Collection

import numpy as np

from ...model.support.arrays import Ints, Mask
from ...model.support.errors import InputError
from ...model.support.limits import MAX_ROWS
from ...model.support.translation import tr
from . import names
from .bookkeeping import is_bookkeeping
from .cells import quoted
from .column import MOST_CATEGORIES, Column
from .names import is_named, plain_name
from .table import Table

_MOST_GROUPS = 100  # a table of successes and trials is seldom longer


def named_count(table: Table, taken: Collection[int | None]) -> int | None:
    """A column of whole numbers with a name such as count or freq."""
    if table.known_count not in (None, *taken):
        return table.known_count
    free = (k for k in range(len(table.columns)) if k not in taken and table.known_label is None)
    named = (k for k in free if is_named(table, k, names.COUNT) and table.columns[k].is_counts)
    return next(named, None) if len(table.columns) > 2 else None


def possible_counters(table: Table, label: int) -> tuple[int, ...]:
    """Likeliest first: by name, and then by nearness to the label."""

    def rank(k: int) -> tuple[bool, int]:
        return is_named(table, k, names.COUNT) or is_named(table, k, names.TRIALS), -abs(k - label)

    whole = (k for k, column in enumerate(table.columns) if k != label and column.is_counts)
    return tuple(sorted(whole, key=rank, reverse=True))


def is_tabulated(table: Table, label: int, count: int) -> bool:
    """Whether each combination of the other columns has one row, as in a contingency table."""
    if count == table.known_count:
        return True
    others = [k for k in range(len(table.columns)) if k not in (label, count)]
    features = [table.columns[k] for k in others if not is_bookkeeping(table, k)]
    successes, trials = successes_and_trials(table, label) or (None, None)
    if not features or (successes, trials) == (label, count):
        return False
    if _count_combinations([*features, table.columns[label]]) < len(table):
        return False
    repeats = len(table) - _count_combinations(features)  # rows that differ only in their class
    if trials == count:
        return 4 * repeats >= len(table)  # a few groups have the same successes by chance
    if repeats:
        return True
    # Measurements make any rows distinct, and n names many things.
    is_coarse = all(each.count_values(MOST_CATEGORIES) <= MOST_CATEGORIES for each in features)
    return is_coarse and plain_name(table, count) != "n"


def successes_for(table: Table, trials: int, taken: Collection[int]) -> int | None:
    """The nearest column that could count successes out of these trials."""
    free = (k for k in reversed(range(len(table.columns))) if k != trials and k not in taken)
    # Features come first, so a column to the right is likelier.
    nearest = sorted(free, key=lambda k: (k < trials, abs(k - trials)))
    return next((k for k in nearest if _is_out_of(table, k, trials)), None)


def successes_and_trials(table: Table, label: int) -> tuple[int, int] | None:
    """Two columns that look like them, in a table that is being read as single cases."""
    if table.known_label is not None or len(table.columns) < 3:
        return None
    nearest = sorted(range(len(table.columns)), key=lambda k: abs(k - label))[1:]
    named = [k for k in nearest if is_named(table, k, names.TRIALS)]
    values = table.columns[label].count_values(len(table))
    if values > 2:
        # Classes recur, so a label whose values hardly do is in doubt whatever the names.
        for k in named + nearest[:2] * (3 * values > len(table)):
            if _is_out_of(table, label, k):
                return label, k
    for k in named if len(table) <= _MOST_GROUPS else ():
        found = successes_for(table, k, [label])
        if found is not None and abs(found - k) == 1 and table.columns[found].count_values(2) > 2:
            return found, k
    return None


def counts_in(table: Table, k: int, name: str, rows: Mask) -> Ints:
    """The column's numbers in these rows, which must be counts within the limit on rows."""
    numbers = table.columns[k].numbers
    if (wrong := rows & ~((numbers >= 0) & (np.floor(numbers) == numbers))).any():
        row = int(wrong.argmax())
        raise InputError(
            tr(
                "Line {line}: {value} in column {name} is not a count. "
                "Counts are whole numbers of 0 or more.",
                line=table.lines[row],
                value=quoted(table.columns[k].text_at(row)),
                name=quoted(name),
            )
        )
    counts = np.minimum(numbers[rows], MAX_ROWS + 1).astype(np.int64)
    if counts.sum() > MAX_ROWS:
        raise InputError(
            tr(
                "Column {name} counts more cases than the limit of {limit:,} rows.",
                name=quoted(name),
                limit=MAX_ROWS,
            )
        )
    return counts


def outcomes(table: Table, label: int, trials: Ints, rows: Mask) -> Ints:
    """A class for each trial: every row's successes as 1, and then its failures as 0."""
    name = table.names_for(label)[label]
    successes = counts_in(table, label, name, rows)
    if (too_many := successes > trials).any():
        row = int(too_many.argmax())
        raise InputError(
            tr(
                "Line {line}: {successes:,} in column {name} is more than the {trials:,} trials.",
                line=table.lines[rows][row],
                successes=successes[row],
                name=quoted(name),
                trials=trials[row],
            )
        )
    if successes.sum() in (0, trials.sum()):
        raise InputError(
            tr("Column {name} needs both successes and failures to learn from.", name=quoted(name))
        )
    runs = np.column_stack([successes, trials - successes]).ravel()
    return np.tile(np.array([1, 0], np.int8), len(trials)).repeat(runs)


def _is_out_of(table: Table, successes: int, trials: int) -> bool:
    part, whole = table.columns[successes], table.columns[trials]
    if not (part.is_counts and whole.is_counts and part.filled and whole.filled):
        return False
    return not np.any(part.numbers > whole.numbers) and not is_bookkeeping(table, successes)


def _count_combinations(columns: list[Column]) -> int:
    rows = len(columns[0].numbers)
    combined = np.zeros(rows, np.int64)
    for column in columns:
        keys = column.keys()
        keys = keys - keys.min()
        found, combined = np.unique(combined * (keys.max() + 1) + keys, return_inverse=True)
        if len(found) == rows:
            break
    return len(found)
