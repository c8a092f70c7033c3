"""New cases, written as the table wrote its own, turned into rows that the model can score."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model.data.category import Category
from ...model.data.dataset import Dataset
from ...model.support.arrays import Floats
from ...model.support.errors import InputError
from ...model.support.limits import MAX_MAGNITUDE
from ...model.support.translation import tr
from .arrays import cells_of, is_numbers
from .cells import identity, listed, number_in, quoted

_TRUTHS = ("0", "false"), ("1", "true")


def chosen_columns(data: Dataset) -> dict[str, int | Category]:
    """The table's own columns by name, in order: each a position in the data, or a category."""
    # Indicators that came ready made are the table's own columns.
    owners = {
        k: each for each in data.categories if each.baseline is not None for k in each.columns
    }
    return {
        owners[k].name if k in owners else name: owners.get(k, k)
        for k, name in enumerate(data.columns)
    }


def encode_cases(data: Dataset, values: Sequence[NDArray[Any]]) -> Floats:
    """`values` has an array for each chosen column."""
    chosen = chosen_columns(data)
    if len(values) != len(chosen):
        raise InputError(
            tr(
                "A case needs a value for each of {names}, but {count} were given.",
                names=listed(chosen),
                count=len(values),
            )
        )
    x = np.zeros((len(values[0]), len(data.columns)))
    for (name, place), column in zip(chosen.items(), values, strict=True):
        columns = place.columns if isinstance(place, Category) else (place,)
        x[:, columns] = encode_column(name, place, column)
    return x


def encode_column(name: str, place: int | Category, values: NDArray[Any]) -> Floats:
    """A row for each value: a number, or a category's indicators."""
    if isinstance(place, Category):
        return _indicators(place, cells_of(values))
    return _numbers(name, values)[:, None]


def _indicators(category: Category, cells: list[str]) -> Floats:
    levels = (str(category.baseline), *category.levels)
    known = {identity(level): k for k, level in enumerate(levels)}
    # In a list beside numbers, numpy turns True into 1.
    known = {digit: known[word] for digit, word in _TRUTHS if word in known} | known
    codes = {cell: known.get(identity(cell), -1) for cell in set(cells)}
    if unknown := sorted(cell for cell, code in codes.items() if code < 0):
        raise InputError(
            tr(
                "Column {name} has no value {value}. Choose from: {values}.",
                name=quoted(category.name),
                value=quoted(unknown[0]),
                values=listed(levels),
            )
        )
    found = np.array([codes[cell] for cell in cells], int)
    indicators: Floats = (found[:, None] == np.arange(1, len(levels))).astype(float)
    return indicators


def _numbers(name: str, column: NDArray[Any]) -> Floats:
    numbers = np.array(column if is_numbers(column) else [*map(number_in, cells_of(column))], float)
    if (unusable := ~(abs(numbers) <= MAX_MAGNITUDE)).any():
        value = quoted(cells_of(column[unusable][:1])[0])
        raise InputError(
            tr("Column {name} needs a number, not {value}.", name=quoted(name), value=value)
        )
    return numbers
