"""Arrays, lists, and pandas and polars frames as columns. Neither library is imported."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..files.sources import Columns, Source
from ..model.support.errors import InputError


def source_of(data: Any, y: Any) -> Source:
    if isinstance(data, str | os.PathLike):
        if y is not None:
            raise InputError("y goes with arrays. Name a file's or a set's label with label=.")
        # A path is a file even where it shares a set's name.
        return data if isinstance(data, str) else os.path.abspath(data)  # noqa: PTH100
    names, values = columns_of(data)
    if names is None and y is None:
        raise InputError("Give the labels as well: fit(X, y).")
    names = names or [f"x{k + 1}" for k in range(len(values))]
    if y is None:
        return Columns(names, values)
    named, labels = columns_of(y)
    if len(labels) != 1 or len(labels[0]) != len(values[0]):
        shape = f"{len(labels[0])} × {len(labels)}"
        raise InputError(
            f"y needs one label for each of the {len(values[0])} rows, but is {shape}."
        )
    label = named[0] if named else str(getattr(y, "name", "") or "label")
    return Columns([*names, label], [*values, *labels], ends_with_label=True)


def columns_of(data: Any) -> tuple[list[str] | None, list[NDArray[Any]]]:
    """The names, if the data has any, and the values. A flat list is one column."""
    names = None
    if isinstance(data, Mapping) or hasattr(data, "columns"):
        keys = list(getattr(data, "columns", data))
        names, values = list(map(str, keys)), [_array(data[key]) for key in keys]
    else:
        whole = _array(data.toarray() if hasattr(data, "toarray") else data)
        values = list(whole.T) if whole.ndim == 2 else [whole]
    shapes = {column.shape for column in values}
    if len(shapes) != 1 or len(shapes.pop()) != 1 or not len(values[0]):
        raise InputError("The data needs rows of equal length, and columns with different names.")
    return names, values


def _array(data: Any) -> NDArray[Any]:
    try:
        array = np.asarray(data)
    except ValueError:
        raise InputError("The data needs rows of equal length.") from None
    if np.ma.is_masked(data):
        return np.where(np.ma.getmaskarray(data), None, array)  # type: ignore[call-overload,no-any-return]
    return array
