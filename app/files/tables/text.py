"""Reads delimited text."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from ...model.features.size import check_size
from ...model.support.arrays import Floats
from ...model.support.errors import InputError
from ...model.support.limits import MAX_COLUMNS, MAX_ROWS
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from .arff import is_arff, read_arff
from .builder import TableBuilder
from .cells import Mark, quoted
from .dialect import Dialect, sniff
from .layout import SAMPLE_ROWS, Layout, find_layout, is_blank
from .table import PREVIEW_ROWS, Table

_UNICODE = ("utf-8", "utf-8-sig", "utf-16")
# With more to choose from, detection gets these wrong more often.
_DETECTED = (*_UNICODE, "gb18030", "cp1252")
_BLOCK = 1 << 20


def read_text(data: bytes, encoding: str | None) -> Table:
    is_given, encoding = bool(encoding), encoding or _detect_encoding(data)
    is_guess = not is_given and encoding not in _UNICODE
    # A wrong guess must still give a table, in whose preview the right encoding can be chosen.
    opened = partial(_open, data, encoding, "backslashreplace" if is_guess else "strict")
    try:
        table = read_arff(opened()) if is_arff(opened()) else _parse(opened, len(data))
        return replace(table, encoding=encoding, encoding_is_guess=is_guess)
    except UnicodeError:
        raise InputError(
            tr(
                "The file is not valid {encoding} text. Save it as UTF-8, "
                "or choose another encoding.",
                encoding=encoding,
            )
        ) from None


def _detect_encoding(data: bytes) -> str:
    import chardet

    # Given a whole table, it takes a class such as 是, repeated among numbers, for Windows-1252.
    lines = islice((line for line in io.BytesIO(data) if not line.isascii()), SAMPLE_ROWS)
    cells = dict.fromkeys(re.split(rb"[,;\t\r\n]", b"".join(lines)))
    telling = b" ".join(cell for cell in cells if not cell.isascii())
    found = chardet.detect(telling, include_encodings=_DETECTED, compat_names=False)["encoding"]
    return found or "cp1252"


def _not_text() -> InputError:
    return InputError(tr("This is not a table. Save it as CSV in UTF-8, or as an Excel workbook."))


def _open(data: bytes, encoding: str, errors: str) -> io.TextIOWrapper:
    try:
        is_utf8 = codecs.lookup(encoding).name == "utf-8"
        return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig" if is_utf8 else encoding, errors)
    except LookupError:
        raise InputError(
            tr("{name} is not a known encoding. Try utf-8.", name=quoted(encoding))
        ) from None


def _parse(opened: Callable[[], io.TextIOWrapper], size: int) -> Table:
    line_count = _count_lines(opened())
    dialect, layout = _study(opened())
    if line_count - layout.first_line > MAX_ROWS:
        check_size(_count_rows(opened(), dialect, layout), 0)
    builder = TableBuilder(layout, min(line_count, MAX_ROWS, size // layout.least_width + 1))

    stream = opened()
    line = layout.first_line
    for _ in islice(stream, line - 1):
        check_in()

    def overrun() -> Iterator[str]:
        nonlocal line
        for text in stream:
            line += 1
            yield text

    while lines := list(islice(stream, builder.chunk_rows if builder.rows else PREVIEW_ROWS)):
        check_in(line / line_count)
        block = _as_numbers(lines, dialect, layout) if builder.rows >= PREVIEW_ROWS else None
        if block is None:
            builder.add_rows(dialect.rows(lines, line, overrun()))
        else:
            builder.add_numbers(block, line)
        line += len(lines)
    return builder.finish()


def _count_lines(stream: io.TextIOWrapper) -> int:
    count = 1
    while block := stream.read(_BLOCK):
        check_in()
        if "\0" in block:
            raise _not_text()
        if len(block) == _BLOCK and "\n" not in block:
            raise InputError(
                tr(
                    "A line is far too long. Put each point on a line of its own, "
                    "with at most {limit:,} columns.",
                    limit=MAX_COLUMNS,
                )
            )
        count += block.count("\n")
    return count


def _study(stream: io.TextIOWrapper) -> tuple[Dialect, Layout]:
    lines: list[str] = []
    filled = size = 0
    for text in stream:
        check_in()
        lines.append(text)
        filled += bool(text.strip(",;\t\n ")) and not text.startswith("#")
        size += len(text)
        if filled >= SAMPLE_ROWS or size > 2 * _BLOCK or (filled >= 30 and size > _BLOCK // 4):
            break
    dialect = sniff(lines)
    rows = dialect.rows(lines, 1, stream)
    sample = [(line, row) for line, row in rows if not is_blank(row)]
    return dialect, find_layout(sample, spaced=dialect.gap is not None)


def _count_rows(stream: io.TextIOWrapper, dialect: Dialect, layout: Layout) -> int:
    """Count without parsing, and stop once past the limit."""
    count, in_quotes = 0, False
    lines = islice(stream, layout.first_line - 1, None)
    while count <= MAX_ROWS and (chunk := list(islice(lines, 10_000))):
        check_in()
        for text in chunk:
            if not in_quotes and text[0] != "#" and text.strip(",;\t\n "):
                count += 1
            if dialect.quote in text:
                in_quotes ^= text.count(dialect.quote) % 2 == 1
    return count


def _as_numbers(lines: list[str], dialect: Dialect, layout: Layout) -> Floats | None:
    """The fast path: lines that hold a plain number in every cell."""
    if not lines[0].strip():
        return None
    if Mark.COMMA in layout.marks:
        text = "".join(lines)
        if "." in text or dialect.delimiter == "," or set(layout.marks) != {Mark.COMMA}:
            return None
        lines = text.replace(",", ".").removesuffix("\n").split("\n")
    delimiter = None if dialect.gap else dialect.delimiter
    try:
        block = np.loadtxt(lines, delimiter=delimiter, comments=None, ndmin=2)
    except ValueError:
        return None
    return block if block.shape == (len(lines), layout.width) else None
