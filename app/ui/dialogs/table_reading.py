"""A table, a choice of its columns, and what comes of it."""

from pathlib import Path
from typing import NamedTuple

from ...files.tables import Choice, Imported, Table, choose, doubts, to_dataset
from ...files.tables.counted import possible_counters
from ...model.support.errors import InputError
from ...model.support.translation import tr

MOST_REASONS = 4
MOST_CLASSES_OFFERED = 100


class Reading(NamedTuple):
    source: Path | bytes | None  # None for a data set that is already open
    table: Table
    choice: Choice
    result: Imported | InputError
    classes: tuple[str, ...]  # all of the label's values, kept or not, if there are few enough
    counters: tuple[int, ...]  # the columns that could count cases, likeliest first
    report: str


def guessed(source: Path | bytes | None, table: Table) -> Reading:
    return attempt(source, table, choose(table))


def attempt(source: Path | bytes | None, table: Table, choice: Choice) -> Reading:
    result: Imported | InputError
    try:
        result = to_dataset(table, choice)
        lines = _report(result)
    except InputError as error:
        result, lines = error, [str(error)]
    lines[1:1] = (doubt.text for doubt in doubts(table, choice))
    classes, counters = _classes(table, choice), possible_counters(table, choice.label)
    return Reading(source, table, choice, result, classes, counters, "\n".join(lines))


def _classes(table: Table, choice: Choice) -> tuple[str, ...]:
    column, most = table.columns[choice.label], MOST_CLASSES_OFFERED
    if choice.trials is not None or column.count_values(most) > most:
        return ()
    return column.levels(~column.is_empty()).names


def _report(result: Imported) -> list[str]:
    data = result.dataset
    counts = ", ".join(
        f"{name} ({n:,})" for name, n in zip(data.classes, data.counts, strict=False)
    )
    lines = [tr("{rows:,} rows will be used. Classes: {counts}.", rows=len(data), counts=counts)]
    if len(data.classes) == 2:
        lines[0] += " " + tr("The positive class is {name}.", name=data.classes[1])
    lines += map(str, result.skipped[:MOST_REASONS])
    if others := sum(each.count for each in result.skipped[MOST_REASONS:]):
        lines.append(tr("{count:,} more skipped for other reasons", count=others))
    return [*lines, *result.notes]
