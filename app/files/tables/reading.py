"""Opens a table of any format."""

from pathlib import Path

from ...model.support.errors import InputError
from ...model.support.limits import MAX_FILE_BYTES
from ...model.support.translation import tr
from .cells import quoted
from .libsvm import is_libsvm, read_libsvm
from .numpy_files import read_npy, read_npz
from .packages import read_labelled, read_matlab
from .signatures import COMPRESSED, format_of
from .table import Table
from .tallies import stacked
from .text import read_text
from .workbook import is_workbook, read_workbook


def read_table(
    source: Path | bytes, *, sheet: str | None = None, encoding: str | None = None
) -> Table:
    """Read a file, whose contents and not its ending tell the format, or pasted UTF-8 text."""
    return stacked(_read(source, sheet, encoding))


def _read(source: Path | bytes, sheet: str | None, encoding: str | None) -> Table:
    if isinstance(source, bytes):
        _check_bytes(len(source))
        return _read_text(source, encoding or "utf-8")
    try:
        _check_bytes(source.stat().st_size)
        with source.open("rb") as file:
            # Asking for the limit claims that much memory, so only a pipe is read that way.
            data = file.read() if source.is_file() else file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(
            tr("Cannot read {name}: {cause}.", name=quoted(source.name), cause=error.strerror)
        ) from None
    _check_bytes(len(data))  # a pipe has no size until it is read
    if kind := format_of(data):
        return _read_binary(kind, data, source.suffix.lower())
    return read_workbook(data, sheet) if is_workbook(data) else _read_text(data, encoding)


def _read_text(data: bytes, encoding: str | None) -> Table:
    return read_libsvm(data) if is_libsvm(data) else read_text(data, encoding)


def _read_binary(kind: str, data: bytes, ending: str) -> Table:
    if kind == "NumPy":
        return read_npy(data)
    if kind == "NumPy archive":
        return read_npz(data)
    if kind == "MATLAB":
        return read_matlab(data)
    if kind in ("SPSS", "Stata"):
        return read_labelled(kind, data)
    if ending in (".rds", ".rda", ".rdata"):  # R compresses its files
        kind = "R data"
    if kind in COMPRESSED:
        raise InputError(tr("The file is compressed with {kind}. Unpack it first.", kind=kind))
    if kind in ("MATLAB 7.3", "Octave"):
        raise InputError(tr("{kind} files cannot be read. Save it again with -v7.", kind=kind))
    raise InputError(tr("{kind} files cannot be read. Save the table as CSV.", kind=kind))


def _check_bytes(count: int) -> None:
    if count > MAX_FILE_BYTES:
        raise InputError(
            tr(
                "The table is larger than the limit of {limit} MB. Use a sample of its rows.",
                limit=MAX_FILE_BYTES // 1_000_000,
            )
        )
