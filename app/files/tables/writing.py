"""Writes points as CSV, and knows such a file again."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model.support.tasks import check_in
from .cells import as_text

Values = NDArray[Any] | Sequence[str]

_CHUNK_CELLS = 20_000


def write_csv(columns: Sequence[tuple[str, Values]]) -> Iterator[bytes]:
    """The file in pieces, from named columns of equal length."""
    # Without the byte-order mark, Excel does not take the file for UTF-8.
    yield (",".join(_field(name) for name, _ in columns) + "\r\n").encode("utf-8-sig")
    count = len(columns[0][1])
    step = _CHUNK_CELLS // len(columns) + 1
    for start in range(0, count, step):
        check_in(start / count)
        fields = [_fields(values[start : start + step]) for _, values in columns]
        yield ("\r\n".join(map(",".join, zip(*fields, strict=True))) + "\r\n").encode()


def _fields(values: Values) -> list[str]:
    if isinstance(values, np.ndarray):
        if np.issubdtype(values.dtype, np.number):
            return list(map(repr, values.tolist()))
        values = values.tolist()
    written = {text: _field(text) for text in set(values)}
    return list(map(written.__getitem__, values))


def _field(text: str) -> str:
    text = as_text(text)
    # Semicolons and tabs too: some spreadsheets split there, which could expose a formula.
    return '"' + text.replace('"', '""') + '"' if re.search(r'[",;\t\r\n]', text) else text


def find_results(header: list[str]) -> tuple[int | None, tuple[str, ...]]:
    """The label's position and the classes, if the header ends: label, predicted, p(…), split."""
    end = len(header) - (header[-1] == "split")
    start = end
    while start and re.fullmatch(r"[ph]\(.*\)", header[start - 1]):
        start -= 1
    if start < 3 or start == end or header[start - 1] != "predicted":
        return None, ()
    return start - 2, tuple(name[2:-1] for name in header[start:end])
