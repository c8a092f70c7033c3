"""The program that decodes a MATLAB, SPSS or Stata file: bytes in, and a `Decoded` out.

The libraries are written in C, and some damaged files crash them, so they get a process of their
own. It has no translations, and leaves the wording of every refusal to `packages.py`.
"""

import io
import math
import sys
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from ...model.support.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from .arrays import cells_of

_MATLAB_ARRAYS = ("double", "single", "int", "uint", "logical", "sparse", "cell", "char")


class Variable(Struct):
    shape: tuple[int, ...]
    values: bytes | list[str]  # numbers as float64, or cells
    value_labels: dict[float, str] = {}


class Decoded(Struct):
    """A file whose stated size is beyond the limits comes back with that size and no variables."""

    rows: int = 0
    columns: int = 0
    cells: int = 0
    variables: dict[str, Variable] = {}


def _matlab(data: bytes) -> Decoded:
    from scipy.io import loadmat, whosmat
    from scipy.sparse import issparse

    listed = whosmat(io.BytesIO(data))
    cells = sum(abs(math.prod(shape)) for _, shape, _ in listed)
    if cells > MAX_CELLS:
        return Decoded(cells=cells)
    names = [name for name, _, kind in listed if kind.startswith((*_MATLAB_ARRAYS, "struct"))]
    loaded = loadmat(io.BytesIO(data), variable_names=names, simplify_cells=True)
    variables = {}
    for name in names:
        members = loaded[name] if isinstance(loaded[name], dict) else {name: loaded[name]}
        for member, values in members.items():
            if issparse(values):
                cells += math.prod(values.shape) * (member != name)
                if cells > MAX_CELLS:
                    return Decoded(cells=cells)
                values = values.toarray()
            if isinstance(values, np.ndarray) and values.dtype.kind in "biufUO":
                variables[member] = _variable(values)
    return Decoded(variables=variables)


def _statistics(kind: str, data: bytes) -> Decoded:
    import pyreadstat

    read = {"SPSS": pyreadstat.read_sav, "Stata": pyreadstat.read_dta}[kind]
    _, about = read(io.BytesIO(data), metadataonly=True, output_format="dict")
    rows, width = max(about.number_rows or 0, 0), about.number_columns or 1
    most = min(MAX_ROWS, MAX_CELLS // width)
    if rows > most or width > MAX_COLUMNS:
        return Decoded(rows, width)
    # Some files do not state their length. One row too many is enough to refuse them.
    columns, about = read(io.BytesIO(data), row_limit=most + 1, output_format="dict")
    variables = {}
    for name, cells in columns.items():
        first = next((cell for cell in cells if cell is not None), 0)
        labels = about.variable_value_labels.get(name, {})
        if isinstance(first, int | float):
            numbered = {float(k): text for k, text in labels.items() if not isinstance(k, str)}
            variables[name] = _variable(np.array(cells, float), numbered)
        else:
            variables[name] = _variable(np.array([labels.get(c, c) for c in cells], object))
    return Decoded(variables=variables)


def _variable(values: Any, labels: dict[float, str] | None = None) -> Variable:
    if values.dtype.kind in "biuf":
        return Variable(values.shape, values.astype(float).tobytes(), labels or {})
    return Variable(values.shape, cells_of(values.ravel()))


if __name__ == "__main__":
    kind, data = sys.argv[1], sys.stdin.buffer.read()
    decoded = _matlab(data) if kind == "MATLAB" else _statistics(kind, data)
    sys.stdout.buffer.write(msgspec.msgpack.encode(decoded))
