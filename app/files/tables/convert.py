"""Makes a data set of the chosen columns, and accounts for every row left out."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...model.data.category import Category
from ...model.data.dataset import Dataset
from ...model.features.size import check_size
from ...model.support.arrays import Floats, Ints, Mask
from ...model.support.errors import InputError
from ...model.support.limits import MAX_MAGNITUDE, MAX_TERMS
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from .bookkeeping import is_row_count
from .cells import listed, quoted
from .choice import Choice, choose
from .column import Levels
from .counted import counts_in, outcomes
from .guess import label_candidates
from .indicators import ready_made, tied_pairs, two_valued
from .labels import find_classes, rows_of_class
from .summary import doubts, notes, summary
from .table import LINES_NAMED, Skipped, Table


@dataclass(frozen=True, eq=False)
class Imported:
    dataset: Dataset
    skipped: tuple[Skipped, ...]  # each row counts under its first reason only
    notes: tuple[str, ...]  # the table's own, and those about the chosen columns
    summary: str


def to_dataset(table: Table, choice: Choice) -> Imported:
    names = table.names_for(choice.label)
    _check_choice(choice, names)
    table = table.with_categories(choice.categorical)
    rows, skipped = _usable_rows(table, choice, names)
    if choice.counter is None:
        classes = find_classes(table, choice, rows)
        x, columns, categories = _features(table, choice, names, rows)
    else:
        rows, counts, classes = _counted_cases(table, choice, choice.counter, rows)
        x, columns, categories = _features(table, choice, names, rows)
        check_size(len(classes.codes), len(columns))
        x = x.repeat(counts, axis=0)
    binary = two_valued(x, _outside(categories, range(len(columns))))
    categories += ready_made(x, columns, binary)
    binary = _outside(categories, binary)
    dataset = Dataset(
        x,
        classes.codes.astype(np.int8),
        columns,
        classes.names,
        names[choice.label],
        table.origin,
        rows_skipped=sum(each.count for each in skipped),
        categories=tuple(categories),
        two_valued=binary,
        tied_pairs=tied_pairs(x, categories, binary),
    )
    remarks = notes(table, choice, dataset)
    told = "; ".join([summary(table, choice, dataset, skipped), *remarks])
    return Imported(dataset, skipped, remarks, told)


def needs_question(table: Table) -> bool:
    """False for two columns of numbers and a plain label, with nothing skipped or in doubt."""
    is_ours = table.known_label is not None
    if table.notes or len(table.sheets) > 1 or (len(table.columns) != 3 and not is_ours):
        return True
    choice = choose(table)
    if doubts(table, choice):
        return True
    try:
        if to_dataset(table, choice).skipped:
            return True
    except InputError:
        return True
    if is_ours:
        return False
    features = [table.columns[k] for k in choice.features]
    if len(features) != 2 or not all(column.is_numeric for column in features):
        return True
    if not table.has_header and is_row_count(features[0]):
        return True
    return choice.label != 2 and not table.has_header and 2 in label_candidates(table, [2])


def _check_choice(choice: Choice, names: tuple[str, ...]) -> None:
    if not choice.features:
        raise InputError(
            tr(
                "No column is chosen as a feature. Choose one or more of: {names}.",
                names=listed(name for k, name in enumerate(names) if k != choice.label),
            )
        )
    if choice.label in choice.features:
        raise InputError(
            tr(
                "Column {name} is both the label and a feature. Choose it as one of the two.",
                name=quoted(names[choice.label]),
            )
        )
    if choice.counter is not None and choice.counter in (choice.label, *choice.features):
        raise InputError(
            tr(
                "Column {name} counts the cases, so it cannot be the label or a feature too.",
                name=quoted(names[choice.counter]),
            )
        )
    if choice.trials is not None and (choice.keep or choice.positive is not None):
        raise InputError(
            tr("With trials, the label counts successes and has no classes to choose.")
        )


def _counted_cases(
    table: Table, choice: Choice, counter: int, rows: Mask
) -> tuple[Mask, Ints, Levels]:
    """The rows that stand for any case, how many each stands for, and every case's class."""
    name = table.names_for(choice.label)[counter]
    counts = counts_in(table, counter, name, rows)
    if not counts.any():
        raise InputError(tr("Column {name} counts no cases.", name=quoted(name)))
    # A value that only uncounted rows hold must not become a class or a category.
    occupied = rows & (table.columns[counter].numbers > 0)
    if choice.trials is not None:
        classes = Levels(("0", "1"), outcomes(table, choice.label, counts, rows))
    else:
        classes = find_classes(table, choice, occupied)
        classes = Levels(classes.names, classes.codes.repeat(counts[counts > 0]))
    return occupied, counts[counts > 0], classes


def _usable_rows(
    table: Table, choice: Choice, names: tuple[str, ...]
) -> tuple[Mask, tuple[Skipped, ...]]:
    rows = np.ones(len(table), bool)
    skipped = list(table.skipped)

    def skip(unusable: Mask, reason: str) -> None:
        found = np.flatnonzero(unusable & rows)
        if len(found):
            lines = tuple(table.lines[found[:LINES_NAMED]].tolist())
            skipped.append(Skipped(reason, len(found), lines))
            rows[found] = False

    label, name = table.columns[choice.label], names[choice.label]
    skip(label.is_empty(), tr("no value in {name}", name=quoted(name)))
    if choice.keep:
        kept = np.logical_or.reduce([rows_of_class(label, name, value) for value in choice.keep])
        skip(~kept, tr("{name} is none of {kept}", name=quoted(name), kept=listed(choice.keep)))
    if (k := choice.counter) is not None:
        skip(table.columns[k].is_empty(), tr("no value in {name}", name=quoted(names[k])))
        _refuse_ambiguous(table, k, quoted(names[k]), rows)
    for k in choice.features:
        check_in()
        column, name = table.columns[k], quoted(names[k])
        skip(column.is_empty(), tr("no value in {name}", name=name))
        if column.is_numeric and (strays := column.has_word() & rows).any():
            _refuse_ambiguous(table, k, name, rows)
            word = quoted(column.word_at(int(strays.argmax())))
            skip(
                strays, tr("text such as {word} among the numbers of {name}", word=word, name=name)
            )
    if not rows.any():
        cause = max(skipped, key=lambda each: each.count, default=tr("the table is empty"))
        raise InputError(tr("No row can be used: {cause}. Choose other columns.", cause=cause))
    return rows, tuple(skipped)


def _refuse_ambiguous(table: Table, k: int, name: str, rows: Mask) -> None:
    ambiguous = table.columns[k].has_ambiguous_number() & rows
    if ambiguous.any():
        row = int(ambiguous.argmax())
        raise InputError(
            tr(
                "Line {line}: the comma in {value} in column {name} could mark decimals or "
                "thousands. Save the numbers with a decimal point and no thousands separator.",
                line=table.lines[row],
                value=quoted(table.columns[k].word_at(row)),
                name=name,
            )
        )


def _features(
    table: Table, choice: Choice, names: tuple[str, ...], rows: Mask
) -> tuple[Floats, tuple[str, ...], list[Category]]:
    count = int(np.count_nonzero(rows))
    width = sum(_count_terms(table, k, names[k], rows) for k in choice.features)
    check_size(count, width)
    x = np.empty((count, width))
    columns: list[str] = []
    categories = []
    for k in choice.features:
        check_in(len(columns) / width)
        column = table.columns[k]
        if column.is_numeric:
            _refuse_huge(table, k, names[k], rows)
            x[:, len(columns)] = column.numbers[rows]
            columns.append(names[k])
            continue
        levels = column.levels(rows)
        positions = tuple(range(len(columns), len(columns) + len(levels.names) - 1))
        categories.append(Category(names[k], levels.names[0], levels.names[1:], positions))
        for code, value in enumerate(levels.names[1:], 1):
            x[:, len(columns)] = levels.codes == code
            columns.append(f"{names[k]}={value}")
    return x, tuple(columns), categories


def _outside(categories: list[Category], columns: Iterable[int]) -> tuple[int, ...]:
    indicators = {k for category in categories for k in category.columns}
    return tuple(k for k in columns if k not in indicators)


def _count_terms(table: Table, k: int, name: str, rows: Mask) -> int:
    column = table.columns[k]
    if column.is_numeric:
        return 1
    check_in()
    terms = column.count_values(MAX_TERMS + 1, rows) - 1
    example = quoted(column.text_at(int(rows.argmax())))
    if terms > MAX_TERMS:
        raise InputError(
            tr(
                "Column {name} is text such as {example}, with more different values than the "
                "limit of {limit:,} terms. Leave it out, or make it plain numbers.",
                name=quoted(name),
                example=example,
                limit=MAX_TERMS,
            )
        )
    if not terms:
        raise InputError(
            tr("Column {name} is the same text in every row used. Leave it out.", name=quoted(name))
        )
    return terms


def _refuse_huge(table: Table, k: int, name: str, rows: Mask) -> None:
    numbers = table.columns[k].numbers
    huge = (np.abs(numbers) > MAX_MAGNITUDE) & rows
    if huge.any():
        row = int(huge.argmax())
        raise InputError(
            tr(
                "Line {line}: {value:g} in column {name} is beyond the limit of ±{limit:g}. "
                "Correct or remove it.",
                line=table.lines[row],
                value=numbers[row],
                name=quoted(name),
                limit=MAX_MAGNITUDE,
            )
        )
