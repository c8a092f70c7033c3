"""Reads Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING

from ...model.features.size import check_size
from ...model.support.errors import InputError
from ...model.support.limits import MAX_CELLS, MAX_FILE_BYTES, MAX_ROWS
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from .builder import TableBuilder
from .cells import Mark, listed, number_text, quoted
from .damage import reporting_damage
from .layout import SAMPLE_ROWS, Layout, NumberedRow, check_width, find_layout, is_blank, marks_of
from .table import Table

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
# A sheet's XML is about five times the size of the same cells as CSV.
_MOST_UNPACKED_BYTES = 5 * MAX_FILE_BYTES
_WORKBOOK_PARTS = ("xl/", "content.xml")
_LAST_CELL = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, sheet: str | None) -> Table:
    """Read the named sheet, or else the first visible one that holds a table."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    damage = tr(
        "The workbook is damaged, has a password, or is no workbook. Save it again as .xlsx or CSV."
    )
    with reporting_damage(damage):
        if data.startswith(_ZIP):
            _check_unpacked_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    found = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    found.sort(key=lambda each: each.visible != SheetVisibleEnum.Visible)
    sheets = tuple(each.name for each in found)
    if sheet is not None and sheet not in sheets:
        raise InputError(
            tr(
                "There is no sheet {name}. Choose from: {names}.",
                name=quoted(sheet),
                names=listed(sheets),
            )
        )
    fallback: Table | None = None
    failures = []
    for name in sheets if sheet is None else [sheet]:
        check_in()
        with reporting_damage(damage):
            cells = book.get_sheet_by_name(name, load_merged_cells=False)
        try:
            table = replace(_read_sheet(cells), sheets=sheets, sheet=name)
        except InputError as error:
            if cells.height > SAMPLE_ROWS:  # too long for a cover sheet, so this is the data
                raise
            failures.append(error)
            continue
        if len(table) > SAMPLE_ROWS or any(column.is_numeric for column in table.columns):
            return table
        fallback = fallback or table
    if fallback is None:
        raise failures[0] if failures else InputError(tr("The workbook has no sheet of cells."))
    return fallback


def _check_unpacked_size(data: bytes) -> None:
    """Calamine allocates a sheet's whole rectangle, and aborts the process if it cannot."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not any(name.startswith(_WORKBOOK_PARTS) for name in archive.namelist()):
            raise InputError(
                tr(
                    "This ZIP archive is no workbook: it holds {names}. "
                    "Unpack it, and open the table.",
                    names=listed(archive.namelist(), most=3),
                )
            )
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise InputError(
                tr(
                    "The workbook unpacks to more than the limit of {limit:,} MB. "
                    "Save the sheet as CSV.",
                    limit=_MOST_UNPACKED_BYTES // 1_000_000,
                )
            )
        for part in archive.namelist():
            if not part.startswith("xl/worksheets/"):
                continue
            with archive.open(part) as stream:
                last = _LAST_CELL.search(stream.read(4096))
            if last:
                rows = int(last[2])
                columns = sum(26**k * (letter - 64) for k, letter in enumerate(last[1][::-1]))
                if rows * columns > MAX_CELLS:
                    check_width(columns)
                    check_size(rows, columns)


def _read_sheet(sheet: "CalamineSheet") -> Table:
    layout = find_layout(list(islice(_rows(sheet), SAMPLE_ROWS)))
    marks = _marks(sheet, layout)
    builder = TableBuilder(replace(layout, marks=marks), min(sheet.height, MAX_ROWS))
    commas = [k for k, mark in enumerate(marks) if mark is Mark.COMMA]
    rows = (row for row in _rows(sheet, commas) if row[0] >= layout.first_line)
    for first in rows:
        check_in(builder.rows / sheet.height)
        builder.add_rows(chain([first], islice(rows, builder.chunk_rows)))
    return builder.finish()


def _marks(sheet: "CalamineSheet", layout: Layout) -> tuple[Mark, ...]:
    """Only text cells can show a decimal comma, however many cells are stored as numbers."""
    start = layout.first_line - 1
    columns = zip(*islice(sheet.iter_rows(), start, start + SAMPLE_ROWS), strict=False)
    typed = {
        k: [cell for cell in cells if isinstance(cell, str)] for k, cells in enumerate(columns)
    }
    marks = zip(marks_of(typed, layout.width), layout.marks, strict=True)
    return tuple(overall if mark is Mark.UNKNOWN else mark for mark, overall in marks)


def _rows(sheet: "CalamineSheet", commas: Sequence[int] = ()) -> Iterator[NumberedRow]:
    """In the columns `commas`, stored numbers are spelt like the typed ones beside them."""
    if not sheet.height:
        return
    for line, cells in enumerate(sheet.iter_rows(), 1):
        row = [number_text(cell) if isinstance(cell, float) else str(cell) for cell in cells]
        for k in commas:
            if k < len(row) and isinstance(cells[k], float):
                row[k] = row[k].replace(".", ",")
        if not is_blank(row):
            yield line, row
