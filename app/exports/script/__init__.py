"""A stand-alone scikit-learn script that fits the model on show."""

import re
from collections.abc import Iterator

from ...model.support.errors import InputError
from ...model.support.translation import tr
from ...model.training.frame import Frame
from .fitting import deciding, fitting, terms
from .loading import Listing, loading
from .reporting import reporting

_HEADING = '''"""A model from Logit Lab, fitted to its optimum with scikit-learn.

It leaves `model`, a pipeline that takes rows of COLUMNS, and `predict(rows)`, which gives
positions in CLASSES as Logit Lab decides them.
"""
'''
_MODULES = {
    "imblearn.over_sampling": ("RandomOverSampler", "SMOTE"),
    "imblearn.under_sampling": ("RandomUnderSampler",),
    "scipy.optimize": ("Bounds", "minimize"),
    "scipy.special": ("comb", "log_softmax"),
    "sklearn": ("clone", "config_context"),
    "sklearn.datasets": ("load_breast_cancer", "load_iris", "load_wine"),
    "sklearn.linear_model": (
        "ElasticNet",
        "Lasso",
        "LinearRegression",
        "LogisticRegression",
        "Ridge",
    ),
    "sklearn.multiclass": ("OneVsRestClassifier",),
    "sklearn.pipeline": ("make_pipeline",),
    "sklearn.preprocessing": ("PolynomialFeatures", "StandardScaler"),
}


def python_script(frame: Frame, *, embed_data: bool = False) -> str:
    return "".join(script_pieces(frame, embed_data=embed_data))


def script_pieces(frame: Frame, *, embed_data: bool) -> Iterator[str]:
    """Joining a million listed points into one string would hold up every other thread."""
    problem, data = frame.problem, frame.experiment.data
    if not problem.trainable:
        raise InputError(tr("There is nothing to fit until two classes have points."))
    # The user's words appear nowhere else, and here only as string literals.
    names = [
        f"COLUMNS = {list(data.columns)!r}",
        f"LABEL = {data.label!r}",
        f"CLASSES = {list(frame.experiment.class_names)!r}",
    ]
    stages = (
        loading(problem, embed_data=embed_data),
        terms(problem),
        fitting(problem),
        deciding(problem),
        reporting(problem),
    )
    lines = [line for stage in stages for line in ("", *stage)]
    code = "\n".join(line for line in lines if not isinstance(line, Listing))
    return (f"{line}\n" for line in (_HEADING, *_imports(code), "", *names, *lines))


def _imports(code: str) -> Iterator[str]:
    if standard := [name for name in ("csv", "os", "re", "sys") if re.search(rf"\b{name}\.", code)]:
        yield from (f"import {name}" for name in standard)
        yield ""
    yield "import numpy as np"
    for module, names in _MODULES.items():
        if used := [name for name in names if re.search(rf"\b{name}[()]", code)]:
            yield f"from {module} import {', '.join(used)}"
