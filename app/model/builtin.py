"""The real data sets that ship with scikit-learn."""

from functools import cache

import numpy as np

from .dataset import Dataset

_LABELS = {"iris": "species", "wine": "cultivar", "breast-cancer": "diagnosis"}
BUILTIN_NAMES = tuple(_LABELS)
# A slice along the first two columns of these shows little, or no boundary at all.
_TELLING_COLUMNS = {
    ("petal length (cm)", "petal width (cm)"),
    ("alcohol", "flavanoids"),
    ("worst radius", "worst texture"),
}


def first_columns(data: Dataset) -> tuple[int, int]:
    """The two that the canvas opens on."""
    for across, up in _TELLING_COLUMNS if data.origin == "builtin" else ():
        if {across, up} < set(data.columns):
            return data.columns.index(across), data.columns.index(up)
    return 0, 1


@cache
def load_builtin(name: str) -> Dataset:
    from sklearn import datasets

    bunch = getattr(datasets, "load_" + name.replace("-", "_"))()
    return Dataset(
        np.asarray(bunch.data, dtype=float),
        bunch.target.astype(np.int8),
        columns=tuple(map(str, bunch.feature_names)),
        classes=tuple(map(str, bunch.target_names)),
        label=_LABELS[name],
        origin="builtin",
    )
