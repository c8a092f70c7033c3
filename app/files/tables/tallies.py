"""Tables with a column of counts for each outcome, such as yes and no."""

from dataclasses import replace

import numpy as np

from ...model.support.translation import tr
from .cells import quoted
from .column import Column
from .names import plain_name
from .table import PREVIEW_ROWS, Table

_OUTCOMES = (
    ("no", "yes"),
    ("failure", "success"),
    ("failures", "successes"),
    ("alive", "dead"),
    ("controls", "cases"),
    ("ncontrols", "ncases"),
)
# A larger table is more likely to count the words of texts, among them yes and no.
_MOST_ROWS = 10_000
_MOST_FEATURES = 10


def stacked(table: Table) -> Table:
    """Such a table with a row for each outcome and its count; any other as it is."""
    places = {plain_name(table, k): k for k in range(len(table.columns))}
    found = ([places[name] for name in pair] for pair in _OUTCOMES if places.keys() >= set(pair))
    pair = next(found, [])
    tallies = [table.columns[k] for k in pair]
    others = [k for k in range(len(table.columns)) if k not in pair]
    is_small = len(table) <= _MOST_ROWS and 1 <= len(others) <= _MOST_FEATURES
    if not (pair and is_small) or places.keys() & {"outcome", "count", "label"}:
        return table
    if not all(each.is_counts and each.codes is None and each.filled for each in tallies):
        return table

    outcome = Column(
        np.full(2 * len(table), np.nan),
        np.tile(np.array([0, 1], np.int16), len(table)),
        tuple(table.names[k] for k in pair),
        word_numbers=(0, 1),
    )
    count = Column(np.column_stack([each.numbers for each in tallies]).ravel())
    preview = [
        (*(cells[k] for k in others), table.names[tally], cells[tally])
        for cells in table.preview
        for tally in pair
    ]
    note = tr(
        "{first} and {second} were read as counts of the two outcomes",
        first=quoted(outcome.words[0]),
        second=quoted(outcome.words[1]),
    )
    return replace(
        table,
        names=(*(table.names[k] for k in others), "outcome", "count"),
        columns=(*(_doubled(table.columns[k]) for k in others), outcome, count),
        lines=table.lines.repeat(2),
        preview=tuple(preview[:PREVIEW_ROWS]),
        unnamed=frozenset(place for place, k in enumerate(others) if k in table.unnamed),
        notes=(*table.notes, note),
        likely_label=len(others),
        known_count=len(others) + 1,
    )


def _doubled(column: Column) -> Column:
    return replace(
        column,
        numbers=column.numbers.repeat(2),
        codes=None if column.codes is None else column.codes.repeat(2),
        marker_codes=None if column.marker_codes is None else column.marker_codes.repeat(2),
    )
