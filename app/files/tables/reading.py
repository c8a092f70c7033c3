"""Opens a table of any format."""

from pathlib import Path

from ...model.support.errors import InputError
from ...model.support.limits import MAX_FILE_BYTES
from ...model.support.translation import tr
from .cells import quoted
from .table import Table
from .text import read_text
from .workbook import is_workbook, read_workbook


def read_table(
    source: Path | bytes, *, sheet: str | None = None, encoding: str | None = None
) -> Table:
    """Read a file, whose contents and not its ending tell the format, or pasted UTF-8 text."""
    if isinstance(source, bytes):
        _check_bytes(len(source))
        return read_text(source, encoding or "utf-8")
    try:
        _check_bytes(source.stat().st_size)
        with source.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(
            tr("Cannot read {name}: {cause}.", name=quoted(source.name), cause=error.strerror)
        ) from None
    _check_bytes(len(data))  # a pipe has no size until it is read
    return read_workbook(data, sheet) if is_workbook(data) else read_text(data, encoding)


def _check_bytes(count: int) -> None:
    if count > MAX_FILE_BYTES:
        raise InputError(
            tr(
                "The table is larger than the limit of {limit} MB. Use a sample of its rows.",
                limit=MAX_FILE_BYTES // 1_000_000,
            )
        )
