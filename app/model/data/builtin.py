"""The real data sets that ship with scikit-learn."""

from functools import cache

import numpy as np

from .dataset import Dataset

_LABELS = {"iris": "species", "wine": "cultivar", "breast-cancer": "diagnosis"}
BUILTIN_NAMES = tuple(_LABELS)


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
