"""The real data sets that ship with scikit-learn, read without the second it takes to import."""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .dataset import Dataset


class _Set(NamedTuple):
    file: str  # a line of counts and class names, then rows that end with their class
    label: str
    columns: tuple[str, ...]


_NUCLEUS = (
    *("radius", "texture", "perimeter", "area", "smoothness"),
    *("compactness", "concavity", "concave points", "symmetry", "fractal dimension"),
)
_SETS = {
    "iris": _Set(
        "iris.csv",
        "species",
        ("sepal length (cm)", "sepal width (cm)", "petal length (cm)", "petal width (cm)"),
    ),
    "wine": _Set(
        "wine_data.csv",
        "cultivar",
        (
            *("alcohol", "malic_acid", "ash", "alcalinity_of_ash", "magnesium", "total_phenols"),
            *("flavanoids", "nonflavanoid_phenols", "proanthocyanins", "color_intensity", "hue"),
            *("od280/od315_of_diluted_wines", "proline"),
        ),
    ),
    "breast-cancer": _Set(
        "breast_cancer.csv",
        "diagnosis",
        tuple(form.format(of) for form in ("mean {}", "{} error", "worst {}") for of in _NUCLEUS),
    ),
}
BUILTIN_NAMES = tuple(_SETS)
# After the name of a set with two classes, this makes the other one positive.
SWAPPED = ":swapped"
STORED_NAMES = (*BUILTIN_NAMES, "breast-cancer" + SWAPPED)


@cache
def load_builtin(name: str) -> Dataset:
    """Everything that asks for a set gets the same arrays, so they are read-only."""
    if name.endswith(SWAPPED):
        plain = load_builtin(name.removesuffix(SWAPPED))
        data = replace(plain, y=1 - plain.y, classes=plain.classes[::-1], lineage=object())
    else:
        data = _read(_SETS[name])
    data.x.flags.writeable = data.y.flags.writeable = False
    return data


def _read(known: _Set) -> Dataset:
    package = find_spec("sklearn")
    assert package and package.origin
    path = Path(package.origin).parent / "datasets" / "data" / known.file
    heading, *lines = path.read_text(encoding="utf-8").splitlines()
    rows, classes = np.loadtxt(lines, delimiter=","), tuple(heading.split(",")[2:])
    x, y = rows[:, :-1].copy(), rows[:, -1].astype(np.int8)
    return Dataset(x, y, known.columns, classes, known.label, "builtin")
