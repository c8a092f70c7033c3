"""A table from columns that are already in memory, read by the same rules as a file's."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model.features.size import check_size
from .builder import TableBuilder
from .cells import Mark, number_text
from .layout import Layout, check_width
from .table import PREVIEW_ROWS, Table


def table_of_columns(
    names: Sequence[str],
    values: Sequence[NDArray[Any]],
    ends_with_label: bool = False,
    categorical: Container[int] = (),
) -> Table:
    width, rows = len(names), len(values[0])
    check_width(width)
    check_size(rows, width - 1)
    builder = TableBuilder(Layout(list(names), 1, width, width, (Mark.POINT,) * width, ()), rows)
    first_rows = zip(*(cells_of(column[:PREVIEW_ROWS]) for column in values), strict=True)
    columns = [column if is_numbers(column) else cells_of(column) for column in values]
    builder.add_columns(columns, [list(row) for row in first_rows])
    table = builder.finish().with_categories(categorical)
    return replace(table, known_label=len(table.columns) - 1) if ends_with_label else table


def is_numbers(column: NDArray[Any]) -> bool:
    return column.dtype.kind in "iuf"


def cells_of(column: NDArray[Any]) -> list[str]:
    """Each value as a file would spell it."""
    if column.dtype.kind == "b":
        spelt: list[str] = np.array(["False", "True"], object).take(column).tolist()
        return spelt
    cells = [
        "" if value is None else number_text(value) if isinstance(value, float) else str(value)
        for value in (column.astype(str) if column.dtype.kind in "SMm" else column).tolist()
    ]
    return ["" if cell == "NaT" else cell for cell in cells]  # a missing date
