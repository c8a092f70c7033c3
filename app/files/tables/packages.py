"""Reads the files of MATLAB, SPSS and Stata."""

import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...model.features.size import check_size
from ...model.support.errors import InputError
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from ..processes import python_command, python_environment
from . import decoders
from .arrays import table_of_columns
from .damage import damaged
from .decoders import Decoded, Variable
from .layout import check_cells, check_width
from .table import Table
from .variables import table_of_variables


def read_matlab(data: bytes) -> Table:
    variables = _decode("MATLAB", data)
    return table_of_variables({name: _array(each) for name, each in variables.items()})


def read_labelled(kind: str, data: bytes) -> Table:
    """SPSS and Stata store categories as numbers, with a label for each."""
    variables = _decode(kind, data)
    if not variables:
        raise InputError(tr("The table is empty. It needs a row for each point."))
    table = table_of_columns(list(variables), list(map(_array, variables.values())))
    columns = [
        column.with_value_labels(each.value_labels) if each.value_labels else column
        for column, each in zip(table.columns, variables.values(), strict=True)
    ]
    preview = (tuple(each.text_at(row) for each in columns) for row in range(len(table.preview)))
    return replace(table, columns=tuple(columns), preview=tuple(preview))


def _decode(kind: str, data: bytes) -> dict[str, Variable]:
    child = subprocess.Popen(
        python_command(decoders.__name__, kind),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=python_environment(),
    )
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(child.communicate, data)
        try:
            while not wait([answer], timeout=0.05).done:
                check_in()
        finally:
            child.kill()
    if child.returncode:
        raise InputError(damaged(kind))
    decoded = msgspec.msgpack.decode(answer.result()[0], type=Decoded)
    check_cells(decoded.cells)
    check_width(decoded.columns)
    check_size(decoded.rows, decoded.columns)
    return decoded.variables


def _array(variable: Variable) -> NDArray[Any]:
    values = variable.values
    flat = np.frombuffer(values) if isinstance(values, bytes) else np.array(values, object)
    return flat.reshape(variable.shape)
