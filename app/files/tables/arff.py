"""Reads Weka's ARFF."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model.features.size import check_size
from ...model.support.errors import InputError
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from .arrays import table_of_columns
from .layout import check_width
from .table import Table

_CHUNK_ROWS = 1_000
# The library knows no dates or ranges, and would cut off the decimals of an "integer".
_NUMBER_TYPE = re.compile(r"(?i)\s+(numeric|real|integer)\s*([\[(][^'\"]*[\])]\s*)?(%.*)?$")
_DATE_TYPE = re.compile(r"""(?i)^(@attribute\s+('[^']*'|"[^"]*"|\S+))\s+date\b.*""")


def is_arff(lines: Iterable[str]) -> bool:
    first = next((line for line in map(str.strip, lines) if line and line[0] != "%"), "")
    return first.lower().startswith("@relation")


def read_arff(stream: Iterable[str]) -> Table:
    import arff

    line = 0
    lines: list[int] = []

    def source() -> Iterator[str]:
        nonlocal line
        for text in map(str.strip, stream):
            line += 1
            yield _plain_declaration(text) if text.startswith("@") else text

    def noted(rows: Iterable[list[Any]]) -> Iterator[list[Any]]:
        for row in rows:
            lines.append(line)
            yield row

    try:
        found = arff.load(source(), return_type=arff.DENSE_GEN)
        names, types = zip(*found["attributes"], strict=True)
        columns = _columns(noted(found["data"]), types)
    except (InputError, UnicodeError):
        raise
    except (arff.ArffException, ValueError, IndexError, TypeError):
        raise InputError(
            tr(
                "Line {line} is not valid ARFF, or does not match the attributes that are "
                "declared. Correct that line.",
                line=line,
            )
        ) from None
    table = table_of_columns(names, columns)
    nominal = [k for k, kind in enumerate(types) if isinstance(kind, list)]
    return replace(
        table.with_categories(nominal),
        lines=np.array(lines[: len(table)]),
        likely_label=max(nominal, default=None),
    )


def _plain_declaration(text: str) -> str:
    text = re.sub(r"\s+", " ", text, count=1)
    if not text.lower().startswith("@attribute"):
        return "@relation table" if text.lower().startswith("@relation") else text
    text = re.sub(r"(?<=\S)\{", " {", text, count=1) if " {" not in text else text
    return _NUMBER_TYPE.sub(" numeric", _DATE_TYPE.sub(r"\1 string", text))


def _columns(rows: Iterator[list[Any]], types: tuple[Any, ...]) -> list[NDArray[Any]]:
    check_width(len(types))
    kinds = [float if kind == "NUMERIC" else object for kind in types]
    parts = [[np.empty(0, kind)] for kind in kinds]
    count = 0
    while chunk := list(islice(rows, _CHUNK_ROWS)):
        check_in()
        count += len(chunk)
        check_size(count, len(types))
        for part, kind, cells in zip(parts, kinds, zip(*chunk, strict=True), strict=True):
            part.append(np.array(cells, kind))
    return [np.concatenate(part) for part in parts]
