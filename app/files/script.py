"""A stand-alone scikit-learn script that fits the model on show."""

import re
from collections.abc import Iterator
from textwrap import indent
from typing import Any

import numpy as np

from ..model.frame import Frame
from ..model.problem import Problem
from ..model.reference import Check, arguments, call_text
from ..model.resampling import ENSEMBLE_SIZE, SMOTE_NEIGHBOURS
from ..model.task import check_in
from ..model.words import InputError, tr
from .builtin_name import builtin_name

CHUNK_CELLS = 20_000

_MODULES = {
    "imblearn.over_sampling": ("RandomOverSampler", "SMOTE"),
    "imblearn.under_sampling": ("RandomUnderSampler",),
    "sklearn.datasets": ("load_breast_cancer", "load_iris", "load_wine"),
    "sklearn.linear_model": ("Lasso", "LinearRegression", "LogisticRegression", "Ridge"),
    "sklearn.multiclass": ("OneVsRestClassifier",),
    "sklearn.preprocessing": ("PolynomialFeatures", "StandardScaler"),
}


def python_script(frame: Frame) -> str:
    problem, data = frame.problem, frame.experiment.data
    if not problem.trainable:
        raise InputError(tr("There is nothing to fit until two classes have points."))
    builtin = None if frame.experiment.hidden_count else builtin_name(data)
    stages = (
        _loading(problem, builtin),
        _terms(problem),
        _fitting(problem),
        _deciding(problem),
        _reporting(problem),
    )
    body = "\n\n".join(indent("\n".join(lines), "    ") for lines in stages)
    return "".join(
        [
            '"""A model from Logit Lab, fitted to its optimum with scikit-learn."""\n\n',
            *_imports(body),
            # The user's words appear nowhere else, and here only as string literals.
            f"\nCOLUMNS = {list(data.columns)!r}\n",
            f"CLASSES = {list(frame.experiment.class_names)!r}\n",
            f"\n\ndef main():\n{body}\n\n\n",
            *(() if builtin else _rows(problem)),
            'if __name__ == "__main__":\n    main()\n',
        ]
    )


def _imports(body: str) -> Iterator[str]:
    yield "import numpy as np\n"
    for module, names in _MODULES.items():
        if used := [name for name in names if re.search(rf"\b{name}\(", body)]:
            yield f"from {module} import {', '.join(used)}\n"


def _rows(problem: Problem) -> Iterator[str]:
    design = problem.design
    yield "# A row for each point: its COLUMNS, its position in CLASSES, and 1 if it is held out.\n"
    yield 'POINTS = """\\\n'
    size = CHUNK_CELLS // design.x.shape[1]
    for start in range(0, len(design), size):
        check_in(start / len(design))
        points = zip(
            design.x[start : start + size].tolist(), design.y[start : start + size], strict=True
        )
        yield "".join(
            f"{','.join(map(repr, x))},{y},{row >= design.test.start:d}\n"
            for row, (x, y) in enumerate(points, start)
        )
    yield '"""\n\n'


def _loading(problem: Problem, builtin: str | None) -> Iterator[str]:
    if builtin is None:
        yield 'rows = np.loadtxt(POINTS.splitlines(), delimiter=",")'
        yield "X, y, train = rows[:, :-2], rows[:, -2].astype(int), rows[:, -1] == 0"
        return
    yield f"X, y = load_{builtin.replace('-', '_')}(return_X_y=True)"
    held_out = np.flatnonzero(problem.experiment.held_out).tolist()
    yield "train = np.ones(len(y), bool)"
    if held_out:
        yield "held_out = ["
        for start in range(0, len(held_out), 18):
            yield "    " + ", ".join(map(str, held_out[start : start + 18])) + ","
        yield "]"
        yield "train[held_out] = False"


def _terms(problem: Problem) -> Iterator[str]:
    """Defines `expand`, from points to scaled terms, and `terms`, those of every point."""
    settings = problem.settings
    scaler = "StandardScaler()" if settings.intercept else "StandardScaler(with_mean=False)"
    if settings.scale != "none":
        yield "# The scaling is fitted to the training rows only."
    if settings.scale == "standard":
        yield f"X = {scaler}.fit(X[train]).transform(X)"
    elif settings.scale == "shared" and settings.intercept:
        yield "X = X - X[train].mean(axis=0)"
    yield f"polynomial = PolynomialFeatures({settings.degree}, include_bias=False).fit(X)"
    if settings.scale == "standard":
        yield f"scaler = {scaler}.fit(polynomial.transform(X[train]))"
        expanded = "scaler.transform(polynomial.transform(points))"
    elif settings.scale == "shared":
        yield "# All terms of one degree share a spread: their root mean square."
        yield "raw, degrees = polynomial.transform(X[train]), polynomial.powers_.sum(axis=1)"
        yield "spread = [np.sqrt(np.mean(raw[:, degrees == d] ** 2)) or 1 for d in degrees]"
        expanded = "polynomial.transform(points) / spread"
        if settings.intercept:
            expanded = "(polynomial.transform(points) - raw.mean(axis=0)) / spread"
    elif settings.intercept and settings.penalty == "l1":
        yield "# Centring changes only the intercept, and L1's solvers need it to converge."
        yield "centre = polynomial.transform(X[train]).mean(axis=0)"
        expanded = "polynomial.transform(points) - centre"
    else:
        expanded = "polynomial.transform(points)"
    yield f"\ndef expand(points):\n    return {expanded}\n"
    yield "terms = expand(X)"


def _fitting(problem: Problem) -> Iterator[str]:
    """Leaves a fitted `model`, or `scores` where several are fitted."""
    settings = problem.settings
    yield f"model = {_estimator(problem)}"
    if settings.balance == "easy-ensemble":
        yield "# EasyEnsemble: the mean score of models fitted to balanced subsets."
        yield "scores = 0"
        yield f"for seed in range({settings.seed}, {settings.seed + ENSEMBLE_SIZE}):"
        yield "    sampler = RandomUnderSampler(random_state=seed)"
        yield "    X_fit, y_fit = sampler.fit_resample(X[train], y[train])"
        yield f"    {_fit_call(problem)}"
        yield f"    scores += {_scores(problem)} / {ENSEMBLE_SIZE}"
        return
    yield "X_fit, y_fit = X[train], y[train]"
    for sampler in _samplers(problem):
        yield f"sampler = {sampler}"
        yield "X_fit, y_fit = sampler.fit_resample(X_fit, y_fit)"
    if settings.balance == "weights":
        typed = problem.class_weights[: settings.classes].tolist()
        by_class = f"np.array({typed})" if settings.class_weights else "1 / np.bincount(y_fit)"
        yield f"weights = {by_class}[y_fit]"
        yield "weights /= weights.mean()"
    if _is_weighted_one_vs_rest(problem):
        yield "# One-vs-rest: a fit for each class, all with the same weights."
        yield "fits = (model.fit(expand(X_fit), y_fit == k, weights) for k in np.unique(y_fit))"
        yield "scores = np.column_stack([fit.decision_function(terms) for fit in fits])"
    else:
        yield _fit_call(problem)


def _is_weighted_one_vs_rest(problem: Problem) -> bool:
    """OneVsRestClassifier passes on no sample weights unless scikit-learn is reconfigured."""
    return problem.kind == "ovr" and problem.settings.balance == "weights"


def _fit_call(problem: Problem) -> str:
    targets = f"y_fit == {problem.classes[1]}" if problem.kind == "squared" else "y_fit"
    weights = ", sample_weight=weights" if problem.settings.balance == "weights" else ""
    return f"model.fit(expand(X_fit), {targets}{weights})"


def _scores(problem: Problem) -> str:
    return "model.predict(terms)" if problem.kind == "squared" else "model.decision_function(terms)"


def _samplers(problem: Problem) -> Iterator[str]:
    balance, seed = problem.settings.balance, problem.settings.seed
    if balance == "undersample":
        yield f"RandomUnderSampler(random_state={seed})"
    elif balance == "oversample":
        yield f"RandomOverSampler(random_state={seed})"
    elif balance == "smote":
        counts = problem.design.counts.tolist()
        for label in (k for k in problem.classes if counts[k] < max(counts)):
            keywords: dict[str, Any] = {"sampling_strategy": {label: max(counts)}}
            # A lone point has no neighbours, so it can only be repeated.
            if neighbours := min(SMOTE_NEIGHBOURS, counts[label] - 1):
                keywords["k_neighbors"] = neighbours
            name = "SMOTE" if neighbours else "RandomOverSampler"
            yield call_text(name, keywords | {"random_state": seed})


def _estimator(problem: Problem) -> str:
    settings = problem.settings
    lam, sparse = settings.lam, settings.penalty == "l1" and settings.lam > 0
    name = "LogisticRegression"
    keywords: dict[str, Any] = {"C": 1 / lam if lam else np.inf}
    if problem.kind == "squared" and sparse:
        alpha = lam / problem.cost.members[0].points
        name, keywords = "Lasso", {"alpha": alpha, "tol": 1e-8, "max_iter": 100_000}
    elif problem.kind == "squared" and lam:
        name, keywords = "Ridge", {"alpha": lam, "solver": "svd"}
    elif problem.kind == "squared":
        name, keywords = "LinearRegression", {}
    elif sparse:
        # liblinear copes with unscaled terms far better than saga, but has no softmax.
        solver: Any = "saga" if problem.kind == "softmax" else "liblinear"
        keywords = arguments(problem, Check(solver, tol=1e-6, max_iter=100_000))
    else:
        keywords |= {"solver": "newton-cg", "tol": 1e-8, "max_iter": 10_000}
    if not settings.intercept:
        keywords["fit_intercept"] = False
    call = call_text(name, keywords)
    wrapped = problem.kind == "ovr" and not _is_weighted_one_vs_rest(problem)
    return f"OneVsRestClassifier({call})" if wrapped else call


def _deciding(problem: Problem) -> Iterator[str]:
    settings, classes = problem.settings, problem.classes
    has_scores = settings.balance == "easy-ensemble" or _is_weighted_one_vs_rest(problem)
    cut = ["0.5"] if problem.kind == "squared" else []
    if settings.threshold != 0.5:
        cut.append(f"np.log({settings.threshold} / (1 - {settings.threshold}))")
    if settings.balance == "threshold":
        yield "# Threshold moving: each class's probability is divided by its size."
        yield "sizes = np.unique(y[train], return_counts=True)[1]"
        cut.append("np.log(sizes[1] / sizes[0])")

    if len(classes) == 2 and (cut or has_scores):
        if not has_scores:
            yield f"scores = {_scores(problem)}"
        yield f"predicted = np.where(scores > {' + '.join(cut) or 0}, {classes[1]}, {classes[0]})"
    elif has_scores:
        yield "predicted = np.unique(y[train])[scores.argmax(axis=1)]"
    elif settings.balance == "threshold":
        yield "predicted = model.classes_[(model.predict_proba(terms) / sizes).argmax(axis=1)]"
    else:
        yield "predicted = model.predict(terms)"


def _reporting(problem: Problem) -> Iterator[str]:
    yield "right = predicted == y"
    yield 'print(f"Training accuracy: {right[train].mean():.6f}")'
    if problem.design.has_test:
        yield 'print(f"Test accuracy: {right[~train].mean():.6f}")'
