"""Gathers rows into columns, a chunk at a time."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model.features.size import check_size
from ...model.support.arrays import Floats, Ints
from ...model.support.errors import InputError
from ...model.support.translation import tr
from .cells import Mark, is_missing, number_in, quoted, tidy
from .column import MOST_WORDS, NO_WORD, UNLISTED_WORD, Column
from .layout import Layout, NumberedRow, Row, check_width, is_blank
from .table import LINES_NAMED, PREVIEW_ROWS, Skipped, Table
from .writing import find_results

# Few enough that no call on one chunk keeps the window's thread waiting.
_CHUNK_CELLS = 30_000
_BLANKS_IN_MEMORY = ("", "nan", "<NA>")  # how numpy and pandas print a gap
_COMMON_GAPS = dict.fromkeys(["", "NA", "?"], "nan")
_TOTALS = frozenset(["total", "totals", "grand total", "sum", "合计", "总计"])


class TableBuilder:
    def __init__(self, layout: Layout, most_rows: int) -> None:
        self.layout = layout
        self.chunk_rows = _CHUNK_CELLS // layout.width
        self.rows = 0
        self._numbers = np.empty((layout.width, most_rows))
        self._lines = np.empty(most_rows, np.int32)
        self._codes: dict[int, Ints] = {}
        self._words: list[dict[str, int]] = [{} for _ in range(layout.width)]
        self._marker_codes: dict[int, Ints] = {}
        self._markers: list[dict[str, int]] = [{} for _ in range(layout.width)]
        self._preview: list[Row] = []
        self._ragged = 0
        self._ragged_lines: list[int] = []

    def add_numbers(self, block: Floats, first_line: int) -> None:
        """Add consecutive lines that hold nothing but numbers."""
        place = self._claim(len(block))
        self._numbers[:, place] = block.T
        self._lines[place] = np.arange(first_line, first_line + len(block))
        if (gaps := np.isnan(block)).any():
            for k in np.flatnonzero(gaps.any(axis=0)).tolist():
                self._mark(k, place.start + np.flatnonzero(gaps[:, k]), "NaN")

    def add_columns(self, columns: Sequence[NDArray[Any] | list[str]], preview: list[Row]) -> None:
        """Add the whole table at once: each column as numbers, or as cells."""
        place, self._preview = self._claim(len(columns[0])), preview
        self._lines[place] = np.arange(1, self.rows + 1)
        for k, column in enumerate(columns):
            if isinstance(column, list):
                self._add_cells(k, column, place, blanks=_BLANKS_IN_MEMORY)
            else:
                column = np.ascontiguousarray(column)  # that of a matrix is slow to read twice
                # A file's bytes may spell a signalling NaN, at which numpy would warn.
                self._numbers[k, place] = np.where(np.isnan(column), np.nan, column)

    def add_rows(self, rows: Iterable[NumberedRow]) -> None:
        width = self.layout.width
        # One flat list: thousands of live rows would set off the garbage collector.
        cells: list[str] = []
        lines = []
        for line, row in rows:
            if (len(row) == width and row[0].strip("-= :")) or self._mend(line, row):
                cells += row
                lines.append(line)
        for start in range(0, len(cells), width)[: PREVIEW_ROWS - len(self._preview)]:
            self._preview.append(cells[start : start + width])
        place = self._claim(len(lines))
        self._lines[place] = lines
        for k in range(width):
            self._add_cells(k, cells[k::width], place)

    def finish(self) -> Table:
        skipped = self._drop_total()
        if self._ragged:
            reason = tr("not {count} cells like the other rows", count=self.layout.least_width)
            skipped.append(Skipped(reason, self._ragged, tuple(self._ragged_lines)))
        if not self.rows:
            raise InputError(tr("The table has no rows of data. It needs a row for each point."))
        width = self.layout.width
        header = [*map(tidy, self.layout.header or []), *[""] * width][:width]
        columns = [self._column(k) for k in range(width)]
        kept = [k for k in range(width) if header[k] or columns[k].filled]
        check_width(len(kept))
        if len(kept) < 2:
            raise InputError(tr("The table needs at least two columns: a feature and a label."))
        header = [header[k] for k in kept]
        names, notes = _distinct_names(header)
        has_header = self.layout.header is not None
        label, classes = find_results(header)
        return Table(
            names=names,
            columns=tuple(columns[k] for k in kept),
            lines=self._lines[: self.rows],
            preview=tuple(
                tuple(row[k].strip() for k in kept) for row in self._preview[: self.rows]
            ),
            has_header=has_header,
            unnamed=frozenset(k for k, name in enumerate(header) if has_header and not name),
            skipped=tuple(skipped),
            notes=(*self.layout.notes, *notes) if label is None else (),
            known_label=label,
            known_classes=classes,
        )

    def _claim(self, count: int) -> slice:
        self.rows += count
        check_size(self.rows, 0)
        return slice(self.rows - count, self.rows)

    def _mend(self, line: int, row: Row) -> bool:
        """Bring the row to the table's width, unless its cells may be in the wrong columns."""
        width = self.layout.width
        if is_blank(row):
            return False
        if len(row) >= self.layout.least_width and not "".join(row[width:]).strip():
            row[width:] = []
            row += [""] * (width - len(row))
            return True
        if not row[0].startswith("#"):
            self._ragged += 1
            if len(self._ragged_lines) < LINES_NAMED:
                self._ragged_lines.append(line)
        return False

    def _add_cells(
        self, k: int, cells: list[str], place: slice, blanks: tuple[str, ...] = ("",)
    ) -> None:
        numbers = _plain_numbers(cells, self.layout.marks[k])
        if numbers is None:
            self._add_mixed(k, cells, place)
        else:
            self._numbers[k, place] = numbers
        gaps = np.isnan(self._numbers[k, place])
        if k in self._codes:
            gaps &= self._codes[k][place] == NO_WORD
        rows_of = defaultdict(list)
        for row in np.flatnonzero(gaps).tolist():
            rows_of[cells[row].strip()].append(row)
        for marker, rows in rows_of.items():
            if marker not in blanks:
                self._mark(k, place.start + np.array(rows), marker)

    def _mark(self, k: int, rows: Ints, marker: str) -> None:
        if k not in self._marker_codes:
            self._marker_codes[k] = np.full(len(self._lines), NO_WORD, np.int16)
        markers = self._markers[k]
        self._marker_codes[k][rows] = markers.setdefault(marker, len(markers))

    def _add_mixed(self, k: int, cells: list[str], place: slice) -> None:
        mark = self.layout.marks[k]
        values: dict[str, float] = {}
        codes = dict.fromkeys(cells, NO_WORD)
        for cell in codes:
            value = number_in(cell, mark)
            values[cell] = math.nan if value is None else value
            if value is None and not is_missing(cell):
                codes[cell] = self._code(k, cell)
        self._numbers[k, place] = list(map(values.__getitem__, cells))
        if self._words[k]:
            if k not in self._codes:
                self._codes[k] = np.full(len(self._lines), NO_WORD, np.int16)
            self._codes[k][place] = list(map(codes.__getitem__, cells))

    def _code(self, k: int, cell: str) -> int:
        words = self._words[k]
        if len(words) < MOST_WORDS:
            return words.setdefault(cell, len(words))
        return words.get(cell, UNLISTED_WORD)

    def _column(self, k: int) -> Column:
        codes = self._codes[k][: self.rows] if k in self._codes else None
        marked = self._marker_codes[k][: self.rows] if k in self._marker_codes else None
        words = tuple(map(tidy, self._words[k]))
        return Column(self._numbers[k, : self.rows], codes, words, marked, tuple(self._markers[k]))

    def _drop_total(self) -> list[Skipped]:
        if self.rows < 2 or 0 not in self._codes:
            return []
        last = self._codes[0][self.rows - 1]
        word = self._column(0).word_at(self.rows - 1) if last != NO_WORD else ""
        if word.lower().rstrip(":") not in _TOTALS or last in self._codes[0][: self.rows - 1]:
            return []
        self.rows -= 1
        return [Skipped(tr("a row of totals"), 1, (int(self._lines[self.rows]),))]


def _plain_numbers(cells: list[str], mark: Mark) -> list[float] | None:
    """The values, if every cell is a gap, or a number with no grouping or unit."""
    text = "\0".join(cells)
    if "_" in text:  # Python would read 1_2 as 12
        return None
    if mark is Mark.COMMA and cells:
        if "." in text:
            return None
        cells = text.replace(",", ".").split("\0")
    with suppress(ValueError):
        return list(map(float, cells))
    with suppress(ValueError):
        return list(map(float, map(_COMMON_GAPS.get, cells, cells)))
    return None


def _distinct_names(header: list[str]) -> tuple[tuple[str, ...], list[str]]:
    names: dict[str, None] = {}
    notes = []
    written = set(header)
    for position, cell in enumerate(header, 1):
        name = cell or f"x{position}"
        while name in names or (name != cell and name in written):
            name = f"{name} ({position})"
        if cell and name != cell:
            notes.append(
                tr(
                    "{name} names more than one column, so column {position} is called {new}",
                    name=quoted(cell),
                    position=position,
                    new=quoted(name),
                )
            )
        names[name] = None
    return tuple(names), notes[:3]
