"""The same model in scikit-learn, to check ours against."""

import warnings
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from ..classifier import Classifier
from ..support.arrays import Floats
from ..support.errors import InputError
from ..support.tasks import check_in
from ..support.translation import tr
from ..training.problem import Problem

# Any larger, and liblinear would stop before the other weights had settled.
LIBLINEAR_INTERCEPT_SCALING = 100


class Check(Struct, frozen=True):
    solver: Literal["lbfgs", "liblinear", "newton-cg", "newton-cholesky", "sag", "saga"] = "lbfgs"
    tol: Annotated[float, Meta(ge=1e-12, le=0.1)] = 1e-4
    max_iter: Annotated[int, Meta(ge=1, le=100_000)] = 100


class Reference(NamedTuple):
    classifier: Classifier
    loss: float
    iterations: int
    converged: bool
    call: str


def refusal(problem: Problem, solver: str) -> str | None:
    """Why this solver cannot fit this problem."""
    settings = problem.settings
    if not problem.trainable:
        return tr("There is nothing to fit until two classes have points.")
    if not problem.loss.gives_probabilities:
        return tr("LogisticRegression fits log-loss only.")
    if settings.l1_share > 0 and settings.lam and solver not in ("liblinear", "saga"):
        return tr("Only liblinear and saga can fit L1.")
    if 0 < settings.l1_share < 1 and settings.lam and solver != "saga":
        return tr("Only saga can fit the elastic net.")
    if solver == "liblinear" and problem.loss.couples_rows:
        return tr("liblinear has no softmax; use one-vs-rest.")
    if solver == "liblinear" and not settings.lam:
        return tr("liblinear needs λ above 0.")
    return None


def arguments(problem: Problem, check: Check) -> dict[str, Any]:
    """Those of LogisticRegression."""
    settings = problem.settings
    found: dict[str, Any] = {"C": 1 / settings.lam if settings.lam else np.inf}
    if settings.l1_share > 0 and settings.lam:
        found["l1_ratio"] = settings.l1_share
    found |= {"solver": check.solver, "tol": check.tol, "max_iter": check.max_iter}
    if not settings.intercept:
        found["fit_intercept"] = False
    elif check.solver == "liblinear":
        # liblinear penalises the intercept divided by this, so it must grow with λ.
        growth = 10 * settings.lam if settings.l1_share > 0 else settings.lam**0.5
        found["intercept_scaling"] = round(LIBLINEAR_INTERCEPT_SCALING * max(growth, 1))
    if check.solver in ("liblinear", "sag", "saga"):
        found["random_state"] = settings.seed
    return found


def call_text(name: str, keywords: dict[str, Any]) -> str:
    written = (f"{key}={'np.inf' if v == np.inf else repr(v)}" for key, v in keywords.items())
    return f"{name}({', '.join(written)})"


def check_with_sklearn(problem: Problem, check: Check) -> Reference:
    if reason := refusal(problem, check.solver):
        raise InputError(reason)
    from sklearn.linear_model import LogisticRegression

    keywords = arguments(problem, check)
    weighted = problem.settings.balance == "weights"
    rows, iterations, finished_by_hand = [], 0, False
    for done, fit in enumerate(problem.cost.fits):
        check_in(done / len(problem.cost.fits) if done else None)
        labels = fit.y.argmax(axis=0) if len(fit.y) > 1 else fit.y[0]
        model = LogisticRegression(**keywords)
        with warnings.catch_warnings():
            # Running out of iterations is reported in the result.
            warnings.simplefilter("ignore")
            model.fit(fit.x[1:].T, labels, fit.share * fit.points if weighted else None)
        if check.solver == "saga" and problem.settings.intercept and not model.coef_.any():
            # saga watches only the weights, so with none left it stops with the intercept adrift.
            model.intercept_, finished_by_hand = _best_intercepts(fit.y @ fit.share), True
        rows.append(np.column_stack([np.broadcast_to(model.intercept_, len(fit.y)), model.coef_]))
        iterations = max(iterations, int(np.max(model.n_iter_)))

    call = call_text("LogisticRegression", keywords)
    if problem.loss.is_one_vs_rest:
        call = f"OneVsRestClassifier({call})"
    call += ".fit(terms, y, sample_weight=w)" if weighted else ".fit(terms, y)"
    if problem.members > 1:
        call = f"[{call} for terms, y in subsets]"
    if finished_by_hand:
        call += "  # " + tr("With no weight left, the intercept is set from the classes' shares.")
    theta = np.vstack(rows)
    classifier = problem.classifier(problem.mean_weights(theta))
    return Reference(
        classifier, problem.cost.value(theta), iterations, iterations < check.max_iter, call
    )


def _best_intercepts(shares: Floats) -> Floats:
    """Those of a model with no other weights: it predicts each class's share of the points."""
    logs = np.log(shares)
    intercepts: Floats = logs - (logs.mean() if len(shares) > 1 else np.log1p(-shares))
    return intercepts
