"""Lays out a table so that nothing is cut: names wrap, and columns that do not fit go below."""

from collections.abc import Iterator
from typing import NamedTuple

from ..theme import digits_font, font
from .text_fit import text_width, wrapped_text

GAP, PITCH = 1.25, 1.7  # lengths here are in units of the font's size
MOST_FOR_NAMES = 0.42
MEASURED_AT = 13


class TableColumn(NamedTuple):
    heading: str
    cells: list[str]
    least_width: float = 0
    stretches: bool = False  # it takes the room that is left, to draw in
    with_previous: bool = False  # it is parted from the column before only if it must be

    @property
    def width(self) -> float:
        cell = text_width(max(self.cells, key=len, default=""), digits_font(MEASURED_AT))
        widest = max(cell, text_width(self.heading, font(MEASURED_AT))) / MEASURED_AT
        return max(widest, self.least_width) + GAP


class Cell(NamedTuple):
    column: TableColumn
    left: float
    right: float


class Line(NamedTuple):
    cells: list[Cell]  # shared by the lines of one block
    row: int | None = None  # None for the headings
    name: str = ""
    continues: bool = False  # it holds only more of a long name


def table_lines(names: list[str], columns: list[TableColumn], size: int, room: float) -> list[Line]:
    face = font(size)
    widths = [text_width(name, face) for name in names]
    spare = room - size * sum(column.width for column in columns)
    for_names = min(max(widths) + 1, max(spare, MOST_FOR_NAMES * room))
    pieces = [
        [name] if width <= for_names else wrapped_text(name, face, for_names, len(name)) or [""]
        for name, width in zip(names, widths, strict=True)
    ]
    lines = []
    for block in _blocks(columns, (room - for_names) / size):
        cells = _placed(block, for_names, room, size)
        lines.append(Line(cells))
        for row, parts in enumerate(pieces):
            lines += [Line(cells, row, part, bool(place)) for place, part in enumerate(parts)]
    return lines


def _blocks(columns: list[TableColumn], room: float) -> Iterator[list[TableColumn]]:
    groups: list[list[TableColumn]] = []
    for column in columns:
        if column.with_previous and groups and _width([*groups[-1], column]) <= room:
            groups[-1].append(column)
        else:
            groups.append([column])
    block = groups[0]
    for group in groups[1:]:
        if _width(block + group) > room + 1e-6:
            yield block
            block = []
        block = block + group
    yield block


def _placed(block: list[TableColumn], left: float, right: float, size: int) -> list[Cell]:
    spare = max(right - left - size * _width(block), 0)
    takers = [column for column in block if column.stretches] or block
    cells = []
    for column in block:
        width = size * column.width + spare / len(takers) * any(column is c for c in takers)
        cells.append(Cell(column, left + GAP * size, min(left + width, right)))
        left += width
    return cells


def _width(columns: list[TableColumn]) -> float:
    return sum(column.width for column in columns)
