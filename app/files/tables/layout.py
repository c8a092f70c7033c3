"""Where the header and the data are, judged from the first rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...model.support.errors import InputError
from ...model.support.limits import MAX_CELLS, MAX_COLUMNS
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from .cells import Mark, is_missing, is_number, is_word, mark_shown_by, number_in

Row = list[str]
NumberedRow = tuple[int, Row]

SAMPLE_ROWS = 200
_JUDGED_CELLS = 10_000
_RULE = re.compile(r"[+:| ]*---[-+:| ]*|={3,}|```\w*")


@dataclass(frozen=True)
class Layout:
    header: Row | None
    first_line: int  # of the data
    width: int
    least_width: int  # a row may leave out the columns after these, which are mostly empty
    marks: tuple[Mark, ...]
    notes: tuple[str, ...]


def is_blank(row: Row) -> bool:
    """Whether the row is empty, or a ruled line such as the one under a printed header."""
    text = "".join(row).strip()
    return not text or _RULE.fullmatch(text) is not None


def check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise InputError(
            tr(
                "The table has {count:,} columns; the limit is {limit:,}. Remove some.",
                count=width,
                limit=MAX_COLUMNS,
            )
        )


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(
            tr(
                "The file holds more than the limit of {limit:,} values. Use a sample of its rows.",
                limit=MAX_CELLS,
            )
        )


def find_layout(sample: Sequence[NumberedRow], *, spaced: bool = False) -> Layout:
    """`sample` has no blank rows. `spaced` says that a title is split into cells at its spaces."""
    if not sample:
        raise InputError(tr("The table is empty. It needs a row for each point."))
    rows = [row for _, row in sample]
    body = [row for row in rows if not row[0].startswith("#")] or rows
    body = [row for row in body if _filled(row) > 1] or body
    least_width = _commonest(map(_used_width, body))
    check_width(least_width)
    if least_width < 2:
        raise InputError(
            tr(
                "Only one column was found. A table needs a feature and a label, "
                "separated by commas, semicolons, tabs or spaces."
            )
        )
    body = [row for row in body if len(row) >= least_width]
    width = min(_commonest(map(len, body)), MAX_COLUMNS + 1)
    if len(body) < 2:
        raise InputError(tr("The table has no rows of data. It needs a row for each point."))
    # The first rows are the ones in question, so the later ones say what data looks like.
    judged = body[min(len(body) // 3 + 1, 10) :][-max(10, _JUDGED_CELLS // width) :]
    columns = [_values(judged, k) for k in range(width)]
    shape = _Shape(columns, least_width, spaced)

    skip = int(shape.states_size(rows))
    at, header = shape.find_header(sample[skip:])
    at, notes = at + skip, []
    if header is None:
        start = next((k for k in range(skip, len(rows)) if shape.could_be_data(rows[k])), skip)
        first_line = sample[start][0]
        if start:
            notes.append(tr("The text above line {line} was taken as a title", line=first_line))
    else:
        first_line = sample[at][0] + 1
        width = max(width, _used_width(header))
        check_width(_used_width(header))
        if not any(map(is_word, header)):
            notes.append(tr("Line {line} was taken as column names", line=sample[at][0]))
    return Layout(header, first_line, width, least_width, shape.marks(width), tuple(notes))


def marks_of(columns: dict[int, list[str]], width: int) -> tuple[Mark, ...]:
    """Each column's own decimal mark, or else the one on which the others agree."""
    own = {k: mark_shown_by(cells) for k, cells in columns.items()}
    shown = set(own.values()) - {Mark.UNKNOWN}
    shared = shown.pop() if len(shown) == 1 else Mark.UNKNOWN
    marks = (own.get(k, Mark.UNKNOWN) for k in range(width))
    return tuple(shared if mark is Mark.UNKNOWN else mark for mark in marks)


class _Shape:
    """What rows of data look like, against which a title or a header stands out."""

    def __init__(self, columns: list[list[str]], width: int, spaced: bool) -> None:
        self.columns = columns
        self.width = width
        self.spaced = spaced
        self.numeric = [
            k for k, cells in enumerate(columns) if 2 * sum(map(is_number, cells)) > len(cells)
        ]

    def marks(self, width: int) -> tuple[Mark, ...]:
        return marks_of({k: self.columns[k] for k in self.numeric}, width)

    def could_be_data(self, row: Row) -> bool:
        if len(row) < self.width or row[0].startswith("# "):
            return False
        if not self.numeric:
            return _filled(row) > 1
        cells = [row[k] for k in self.numeric if k < len(row)]
        return any(map(is_number, cells)) or (all(map(is_missing, cells)) and _filled(row) > 1)

    def states_size(self, rows: list[Row]) -> bool:
        """Whether the first row counts the rows and features, as in 150,4,setosa,versicolor."""
        first = [cell.strip() for cell in rows[0]]
        if len(first) < 3 or not first[0].isdecimal() or first[1] != str(self.width - 1):
            return False
        has_names = all(map(is_word, first[2:])) and 2 in self.numeric
        return has_names and float(first[0]) >= len(rows) - 1

    def find_header(self, sample: Sequence[NumberedRow]) -> tuple[int, Row | None]:
        """Of the rows above the data, the one with most names; of equals, the lowest."""
        found: list[tuple[int, int, Row]] = []
        misfit: NumberedRow | None = None
        for at, (line, row) in enumerate(sample):
            check_in()
            names = self._without_hash(row)
            is_named = bool(found) and found[-1][0] >= self.width - 1
            if is_named and (not self.numeric or self._recurring(row)):
                break
            if not self._is_wordy(names):
                if is_named and self.could_be_data(row):
                    break
                if _filled(row) >= sum(map(bool, self.columns[: self.width])):
                    break
            elif self._fits(names):
                found.append((len({name.strip() for name in names} - {""}), at, names))
            elif len(names) == self.width - 1 > 1 and self._starts_with_row_names:
                found.append((len(names), at, ["", *names]))
            elif _filled(names) > 1 and not self.spaced and names is row:
                misfit = (line, row)
        if found:
            return max(found)[1:]
        if misfit and misfit[0] + 1 == line:
            raise InputError(
                tr(
                    "Line {line} has {names} names but the rows have {cells} cells. Give every "
                    "column a name, and put quotes round any cell that holds the separator.",
                    line=misfit[0],
                    names=len(misfit[1]),
                    cells=self.width,
                )
            )
        return 0, None

    def _without_hash(self, row: Row) -> Row:
        """NumPy writes its header as a comment."""
        is_name = len(row) == self.width and self._starts_with_row_names
        if row[0] == "#" and self.spaced and not is_name:
            return row[1:] or [""]
        return [row[0][2:], *row[1:]] if row[0].startswith("# ") else row

    def _fits(self, names: Row) -> bool:
        if self.spaced and len(names) != self.width:
            return False
        return len(names) >= self.width and _filled(names) > 1

    def _is_wordy(self, row: Row) -> bool:
        if not self.numeric:
            return 2 * len(self._recurring(row)) < len(row)
        cells = [row[k] for k in self.numeric if k < len(row)]
        numbers = [cell.strip() for cell in cells if is_number(cell)]
        words = sum(map(is_word, cells))
        if not numbers:
            return words > 0 or len(row) < self.width
        if not all(map(str.isdigit, numbers)) or len(set(numbers)) < len(numbers):
            return words > len(numbers)
        # Whole numbers can be names too: years, or the 0, 1, 2 that pandas writes.
        counts_up = numbers == [str(k) for k in range(len(numbers))]
        if counts_up and len(numbers) > 1 and sum(map(self._is_fractional, self.numeric)) > 1:
            return True
        return words > 0 and not any(map(is_number, self._recurring(row)))

    def _recurring(self, row: Row) -> Row:
        """The row's cells that are found again further down their columns."""
        return [cell for cell, column in zip(row, self.columns, strict=False) if cell in column]

    def _is_fractional(self, k: int) -> bool:
        return not any(cell.strip().lstrip("-").isdigit() for cell in self.columns[k])

    @cached_property
    def _starts_with_row_names(self) -> bool:
        """R writes no name above them."""
        cells = self.columns[0]
        if 0 in self.numeric:
            values = [number_in(cell) or 0.0 for cell in cells]
            return values == sorted(set(values)) and all(map(float.is_integer, values))
        return len(set(cells)) == len(cells)


def _values(rows: list[Row], k: int) -> list[str]:
    return [row[k] for row in rows if k < len(row) and not is_missing(row[k])]


def _filled(row: Row) -> int:
    return sum(map(bool, map(str.strip, row)))


def _used_width(row: Row) -> int:
    return next((k for k in range(len(row), 0, -1) if row[k - 1].strip()), 0)


def _commonest(widths: Iterable[int]) -> int:
    return max((count, width) for width, count in Counter(widths).items())[1]
