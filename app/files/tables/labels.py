"""Turns the label column into classes."""

import numpy as np

from ...model.support.arrays import Mask
from ...model.support.errors import InputError
from ...model.support.limits import MAX_CLASSES
from ...model.support.translation import tr
from .cells import identity, listed, quoted
from .choice import Choice
from .column import Column, Levels
from .guess import label_candidates
from .table import Table

_MOST_COUNTED = 1_000


def rows_of_class(column: Column, name: str, value: str) -> Mask:
    rows = column.holds(value)
    if rows.any():
        return rows
    if column.count_values(_MOST_COUNTED) > _MOST_COUNTED:
        raise InputError(
            tr(
                "Column {name} has no class {value}. Is it the right label?",
                name=quoted(name),
                value=quoted(value),
            )
        )
    raise InputError(
        tr(
            "Column {name} has no class {value}. Choose from: {classes}.",
            name=quoted(name),
            value=quoted(value),
            classes=listed(column.levels(~column.is_empty()).names),
        )
    )


def find_classes(table: Table, choice: Choice, rows: Mask) -> Levels:
    column, name = table.columns[choice.label], table.names_for(choice.label)[choice.label]
    if choice.positive is not None:
        return _one_against_rest(column, name, choice.positive, rows)
    if column.count_values(MAX_CLASSES, rows) > MAX_CLASSES:
        count = column.count_values(_MOST_COUNTED, rows)
        shown = f"{_MOST_COUNTED:,}+" if count > _MOST_COUNTED else count
        if not table.has_header and not label_candidates(table, range(len(table.columns))):
            raise InputError(
                tr(
                    "No column looks like a label: column {position} has {count} different values, "
                    "and the limit is {limit} classes. Add a column with each row's class.",
                    position=choice.label + 1,
                    count=shown,
                    limit=MAX_CLASSES,
                )
            )
        raise InputError(
            tr(
                "Column {name} has {count} different values; the limit is {limit} classes. "
                "Choose another label, or keep only some classes.",
                name=quoted(name) if table.has_header else choice.label + 1,
                count=shown,
                limit=MAX_CLASSES,
            )
        )
    classes = column.levels(rows)
    if choice.label == table.known_label and table.known_classes:
        kept = set(map(identity, choice.keep or table.known_classes))
        classes = _in_order(classes, [c for c in table.known_classes if identity(c) in kept])
    if len(classes.names) < 2:
        raise _one_class(name, classes.names[0])
    return classes


def _one_against_rest(column: Column, name: str, value: str, rows: Mask) -> Levels:
    is_positive = rows_of_class(column, name, value)
    if not np.any(rows & is_positive):
        raise InputError(
            tr(
                "No row of the positive class {value} is left. Keep that class, "
                "or choose columns that are filled in for it.",
                value=quoted(value),
            )
        )
    positive = column.levels(rows & is_positive).names[0]
    rest = rows & ~is_positive
    if not rest.any():
        raise _one_class(name, positive)
    if column.count_values(1, rest) == 1:
        negative = column.levels(rest).names[0]
    else:
        negative = tr("not {name}", name=positive)
    return Levels((negative, positive), is_positive[rows].astype(np.int8))


def _in_order(classes: Levels, known: list[str]) -> Levels:
    """The classes in their known order, unless someone has since edited in a new one."""
    position = {identity(name): k for k, name in enumerate(known)}
    found = [position.get(identity(name)) for name in classes.names]
    if None in found or len(known) > MAX_CLASSES:
        return classes
    return Levels(tuple(known), np.array(found)[classes.codes])


def _one_class(name: str, value: str) -> InputError:
    return InputError(
        tr(
            "Every usable row has the class {value} in column {name}. "
            "Choose a label with at least two classes.",
            value=quoted(value),
            name=quoted(name),
        )
    )
