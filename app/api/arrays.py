"""Arrays, lists, and pandas and polars frames as columns. Neither library is imported."""

import os
from collections.abc import Mapping
from datetime import date, time, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..files.sources import Columns, Source
from ..files.tables.cells import listed, quoted
from ..model.support.errors import InputError
from .options import Options


def source_of(data: Any, y: Any) -> Source:
    if isinstance(data, str | os.PathLike):
        if y is not None:
            raise InputError("y goes with arrays. Name a file's or a set's label with label=.")
        # A path is a file even where it shares a set's name.
        return data if isinstance(data, str) else os.path.abspath(data)  # noqa: PTH100
    if isinstance(y, str):
        raise InputError(f"y holds the labels themselves. Name their column with label={y!r}.")
    data = _collected(data)
    names, values = columns_of(data)
    types = getattr(data, "dtypes", ()) if names else ()
    categorical = {k for k, kind in enumerate(types) if _is_categorical(kind)}
    if names is None and y is None:
        raise InputError("Give the labels as well: fit(X, y).")
    names = names or [f"x{k + 1}" for k in range(len(values))]
    if y is None:
        return Columns(names, values, categorical=frozenset(categorical))
    named, labels = columns_of(y)
    if len(labels) != 1 or len(labels[0]) != len(values[0]):
        shape = f"{len(labels[0])} × {len(labels)}"
        raise InputError(
            f"y needs one label for each of the {len(values[0])} rows, but is {shape}."
        )
    label = named[0] if named else str(getattr(y, "name", "") or "label")
    if _is_categorical(getattr(y, "dtype", None)):
        categorical.add(len(names))
    return Columns([*names, label], [*values, *labels], True, frozenset(categorical))


def refuse_dates(options: Options) -> None:
    """As a feature, every single date would become a category."""
    source = options["source"]
    if not isinstance(source, Columns):
        return
    chosen = options.get("x", source.names[:-1] if source.ends_with_label else ())
    features = {*chosen} - {*options.get("categorical", ())}
    for k, (name, column) in enumerate(zip(source.names, source.values, strict=True)):
        if name in features and k not in source.categorical and _holds_dates(column):
            raise InputError(
                f"Column {quoted(name)} holds dates or times. Leave it out, "
                "or turn it into a number, such as the days since a start."
            )


def columns_of(data: Any) -> tuple[list[str] | None, list[NDArray[Any]]]:
    """The names, if the data has any, and the values. A flat list is one column."""
    names, data = None, _collected(data)
    if isinstance(data, list) and data and all(isinstance(row, Mapping) for row in data):
        keys = dict.fromkeys(key for row in data for key in row)
        data = {key: [row.get(key) for row in data] for key in keys}
    if isinstance(data, Mapping) or hasattr(data, "columns"):
        keys = dict.fromkeys(data if isinstance(data, Mapping) else data.columns)
        names, values = list(map(str, keys)), [np.atleast_1d(_array(data[key])) for key in keys]
    else:
        whole = np.atleast_1d(_array(data.toarray() if hasattr(data, "toarray") else data))
        values = list(whole.T) if whole.ndim == 2 else [whole]
    shapes = {column.shape for column in values}
    if shapes <= {(0,)}:
        raise InputError("The data is empty.")
    if len(shapes) != 1 or len(shapes.pop()) != 1:
        raise InputError("The data needs rows of equal length, and columns with different names.")
    return names, values


def cases_of(new: Any, wanted: list[str]) -> list[NDArray[Any]]:
    """A column of the new cases for each of `wanted`, by name where they have names."""
    if hasattr(new, "iloc") and new.ndim == 1 and _is_row(new, wanted):
        new = dict(new)
    names, values = columns_of(new)
    if names and set(names) >= set(wanted):
        return [values[names.index(name)] for name in wanted]
    if names and wanted != [f"x{k + 1}" for k in range(len(wanted))]:
        raise InputError(f"The new cases lack {listed(n for n in wanted if n not in names)}.")
    if not names and np.ndim(new) == 1 and len(wanted) > 1:
        return list(values[0][:, None])  # a single case
    return values


def _collected(data: Any) -> Any:
    """A lazy polars frame has no values until it is asked for them."""
    return data.collect() if hasattr(type(data), "collect") else data


def _is_categorical(kind: Any) -> bool:
    return str(kind).lower().startswith(("categor", "enum"))


def _is_row(series: Any, wanted: list[str]) -> bool:
    """A pandas Series that is indexed by the features' names, and not merely by row numbers."""
    return {*wanted} <= {*map(str, series.index)} and (len(wanted) > 1 or not wanted[0].isdecimal())


def _holds_dates(column: NDArray[Any]) -> bool:
    kinds = set(map(type, column)) if column.dtype == object else ()
    return column.dtype.kind in "Mm" or any(issubclass(k, date | time | timedelta) for k in kinds)


def _array(data: Any) -> NDArray[Any]:
    try:
        array = np.asarray(data)
    except ValueError:
        raise InputError("The data needs rows of equal length.") from None
    if np.ma.is_masked(data):
        return np.where(np.ma.getmaskarray(data), None, array)  # type: ignore[call-overload,no-any-return]
    return array
