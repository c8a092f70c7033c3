"""Reads NumPy's .npy and .npz."""

import io
import math
import zipfile
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from ...model.support.errors import InputError
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from .cells import quoted
from .damage import damaged, reporting_damage
from .layout import check_cells
from .table import Table
from .variables import table_of_variables


def read_npy(data: bytes) -> Table:
    with reporting_damage(damaged("NumPy")):
        array = _array("x", io.BytesIO(data), len(data))
    return table_of_variables({"x": array})


def read_npz(data: bytes) -> Table:
    arrays = {}
    with reporting_damage(damaged("NumPy")), zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith(".npy")]
        check_cells(sum(part.file_size for part in parts) // 8)
        for part in parts:
            check_in()
            name = part.filename.removesuffix(".npy")
            with archive.open(part) as stream:
                arrays[name] = _array(name, stream, part.file_size)
    return table_of_variables(arrays)


def _array(name: str, stream: IO[bytes], size: int) -> NDArray[Any]:
    """NumPy allocates whatever the header claims, so that is checked first."""
    formats = np.lib.format
    is_first = formats.read_magic(stream) == (1, 0)
    shape, _, dtype = (
        formats.read_array_header_1_0 if is_first else formats.read_array_header_2_0
    )(stream)
    if dtype.hasobject:
        raise InputError(
            tr(
                "The array {name} holds pickled Python objects, which are never loaded because "
                "they can run code. Save it as numbers or strings.",
                name=quoted(name),
            )
        )
    if math.prod(shape) * max(dtype.itemsize, 1) > size:
        raise InputError(damaged("NumPy"))
    check_cells(math.prod(shape))
    stream.seek(0)
    return formats.read_array(stream, allow_pickle=False)
