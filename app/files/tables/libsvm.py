"""Reads LIBSVM's sparse text: a class, and then index:value for each feature that is not zero."""

import io
import re
from itertools import islice

from ...model.features.size import check_size
from .arrays import table_of_columns
from .damage import damaged, reporting_damage
from .layout import check_width
from .table import Table

_FIRST_LINES = 20
_START = re.compile(rb"[-+.\deE]+(\s+qid:\d+)?\s+\d+:[-+.\deE]+(\s+\d+:|$)")


def is_libsvm(data: bytes) -> bool:
    lines = (line.partition(b"#")[0].strip() for line in io.BytesIO(data[:1_000_000]))
    # A row of zeros is a class alone.
    telling = list(islice((line for line in lines if len(line.split()) > 1), _FIRST_LINES))
    return bool(telling) and all(map(_START.match, telling))


def read_libsvm(data: bytes) -> Table:
    from sklearn.datasets import load_svmlight_file

    with reporting_damage(damaged("LIBSVM")):
        x, y = load_svmlight_file(io.BytesIO(data))
    rows, width = x.shape
    check_width(width + 1)
    check_size(rows, width)
    names = [*(f"x{k + 1}" for k in range(width)), "label"]
    return table_of_columns(names, [*x.toarray(order="F").T, y], ends_with_label=True)
