"""Makes a table of the named arrays in a MATLAB or NumPy file."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model.features.size import check_size
from ...model.support.errors import InputError
from ...model.support.translation import tr
from .arrays import table_of_columns
from .cells import listed
from .layout import check_width
from .table import Table

Variables = Mapping[str, NDArray[Any]]

_FEATURES = re.compile(r"(?i)(train_?)?(x|data|features|inputs?)(_?train)?|arr_0")
_LABEL = re.compile(r"(?i)(train_?)?(y|t|labels?|targets?|class(es)?)(_?train)?")


def table_of_variables(variables: Variables) -> Table:
    """One matrix and the vectors that are as long, or else the vectors of the commonest length."""
    arrays = {name: each.squeeze() for name, each in _with_fields(variables).items()}
    usable = {name: each for name, each in arrays.items() if each.dtype.kind in "biufSUO"}
    vectors = {name: each for name, each in usable.items() if each.ndim == 1 and len(each)}
    matrices = {name: each for name, each in usable.items() if each.ndim == 2 and each.size}
    columns: list[tuple[str, NDArray[Any]]] = []
    used = []
    if matrices:
        name = max(matrices, key=lambda name: (_is(_FEATURES, name), matrices[name].size))
        matrix = _upright(matrices[name], vectors)
        rows, width = matrix.shape
        check_width(width)
        check_size(rows, width)
        heading = next((n for n, each in vectors.items() if _is_heading(each, matrix)), None)
        stem = "x" if _is(_FEATURES, name) or len(arrays) == 1 else name
        names = [f"{stem}{k + 1}" for k in range(width)] if heading is None else vectors[heading]
        columns = list(zip(map(str, names), matrix.T, strict=True))
        used = [name, heading]
    else:
        lengths = Counter(map(len, vectors.values()))
        rows = max(lengths, key=lambda length: (lengths[length], length), default=0)
    beside = [name for name, each in vectors.items() if len(each) == rows]
    if len(columns) + len(beside) < 2:
        raise InputError(
            tr(
                "The file holds no table. It needs a matrix with a row for each point, such as X, "
                "and their classes, such as y."
            )
        )
    label = next((name for name in beside if _is(_LABEL, name)), None)
    if matrices and label is None and len(beside) == 1:
        label = beside[0]
    beside.sort(key=lambda name: name == label)
    columns += [(name, vectors[name]) for name in beside]
    is_x_and_y = bool(matrices) and beside == [label]
    table = table_of_columns(
        [name for name, _ in columns],
        [each.astype(np.int8) if each.dtype == bool else each for _, each in columns],
        ends_with_label=is_x_and_y,
    )
    if unused := [name for name in arrays if name not in (*used, *beside)]:
        note = tr("Arrays that are not part of the table: {names}", names=listed(unused))
        table = replace(table, notes=(*table.notes, note))
    return replace(
        table,
        has_header=bool(beside) or used[-1] is not None,
        likely_label=None if label is None else len(columns) - 1,
    )


def _is(pattern: re.Pattern[str], name: str) -> bool:
    return pattern.fullmatch(name) is not None


def _with_fields(variables: Variables) -> Variables:
    """Each field of a record array is a variable of its own."""
    found: dict[str, NDArray[Any]] = {}
    for name, array in variables.items():
        fields = array.dtype.names
        found |= {field: array[field] for field in fields} if fields else {name: array}
    return found


def _upright(matrix: NDArray[Any], vectors: Variables) -> NDArray[Any]:
    """Some courses keep a point in each column, which the length of the labels shows."""
    labels = [each for name, each in vectors.items() if _is(_LABEL, name)]
    lengths = set(map(len, labels or vectors.values()))
    rows, width = matrix.shape
    is_turned = rows not in lengths and width in lengths and (bool(labels) or width > rows)
    return matrix.T if is_turned else matrix


def _is_heading(vector: NDArray[Any], matrix: NDArray[Any]) -> bool:
    return vector.dtype.kind in "UO" and len(vector) == matrix.shape[1] != len(matrix)
