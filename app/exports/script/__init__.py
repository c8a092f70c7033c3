"""A stand-alone scikit-learn script that fits the model on show."""

import re
from collections.abc import Iterator

from ...model.support.errors import InputError
from ...model.support.translation import tr
from ...model.training.frame import Frame
from .fitting import deciding, fitting, terms
from .loading import loading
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
    code = "\n\n".join("\n".join(lines) for lines in stages)
    return "\n".join([_HEADING, *_imports(code), "", *names, "", code, ""])


def _imports(code: str) -> Iterator[str]:
    code = "".join(code.split('"""')[::2])  # the listed points would be slow to search
    if standard := [name for name in ("csv", "os", "re", "sys") if re.search(rf"\b{name}\.", code)]:
        yield from (f"import {name}" for name in standard)
        yield ""
    yield "import numpy as np"
    for module, names in _MODULES.items():
        if used := [name for name in names if re.search(rf"\b{name}[()]", code)]:
            yield f"from {module} import {', '.join(used)}"
