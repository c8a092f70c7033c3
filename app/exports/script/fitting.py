"""The lines of a script that lead from `X` and `y` to `model` and `predict`."""

from collections.abc import Iterator
from typing import Any

from ...model.analysis.reference import call_text
from ...model.classifier import TIE
from ...model.data.resampling import ENSEMBLE_SIZE, SMOTE_NEIGHBOURS
from ...model.features.monomials import Monomials
from ...model.features.size import term_count
from ...model.training.problem import Problem
from .estimator import estimator, needs_preconditioning, preconditioned

_LISTED_TERMS = '''

class ListedTerms(PolynomialFeatures):
    """Only TERMS: other powers and products of categories would be zero, or repeat these."""

    @property
    def powers_(self):
        return np.array([np.bincount(term, minlength=len(COLUMNS)) for term in TERMS])

    def transform(self, X):
        X = np.asarray(X, float)
        return np.column_stack([X[:, term].prod(axis=1) for term in TERMS])

'''


def terms(problem: Problem) -> Iterator[str]:
    """Defines `features`, a fitted pipeline from points to scaled terms."""
    settings = problem.settings
    yield from _polynomial(problem.scaling.terms)
    if settings.scale == "none":
        yield "features = make_pipeline(polynomial).fit(X[train])"
        return
    centring = {} if settings.intercept else {"with_mean": False}
    sizing = {"with_std": False} if settings.scale == "shared" else {}
    yield f"column_scaler = {call_text('StandardScaler', centring | sizing)}"
    yield f"term_scaler = {call_text('StandardScaler', centring)}"
    yield "# The scaling is fitted to the training rows only."
    yield "features = make_pipeline(column_scaler, polynomial, term_scaler).fit(X[train])"
    if settings.scale == "shared":
        yield "# All terms of one degree share a spread: their root mean square."
        yield "raw, degrees = features[:2].transform(X[train]), polynomial.powers_.sum(axis=1)"
        yield "spread = {d: np.sqrt(np.mean(raw[:, degrees == d] ** 2)) or 1 for d in set(degrees)}"
        yield "term_scaler.scale_ = np.array([spread[d] for d in degrees])"


def _polynomial(chosen: Monomials) -> Iterator[str]:
    name = "PolynomialFeatures"
    if len(chosen) - 1 < term_count(chosen.columns, chosen.degree):
        name = "ListedTerms"
        yield "# Each term is the product of the columns at these positions."
        yield f"TERMS = {[list(factors) for factors in chosen.factors[1:]]}"
        yield _LISTED_TERMS
    yield f"polynomial = {name}({chosen.degree}, include_bias=False)"


def fitting(problem: Problem) -> Iterator[str]:
    """Defines `classifier`, fitted to the terms, and `model`, which is both in a row."""
    if needs_preconditioning(problem):
        yield preconditioned(problem)
    yield f"classifier = {estimator(problem)}"
    if problem.loss.is_one_vs_rest:
        yield "classifier = OneVsRestClassifier(classifier)"
    is_ensemble = problem.settings.balance == "easy-ensemble"
    yield from _ensemble(problem) if is_ensemble else _single(problem)
    yield "model = make_pipeline(features, classifier)"


def _single(problem: Problem) -> Iterator[str]:
    settings = problem.settings
    yield "X_fit, y_fit = X[train], y[train]"
    measures_distances = settings.balance == "smote" and settings.scale != "none"
    if measures_distances:
        yield from _scaled_for_smote(problem)
    for sampler in _samplers(problem):
        yield f"sampler = {sampler}"
        yield "X_fit, y_fit = sampler.fit_resample(X_fit, y_fit)"
    if measures_distances:
        yield "X_fit = X_fit * unit + origin"
    if settings.balance != "weights":
        yield f"classifier.fit({_examples(problem)})"
        return
    typed = problem.class_weights[: settings.classes].tolist()
    if settings.class_weights:
        yield f"weights = np.array({typed})[y_fit]"
    else:
        yield "weights = 1 / np.bincount(y_fit)[y_fit]"
    fit = f"classifier.fit({_examples(problem)}, sample_weight=weights / weights.mean())"
    if problem.loss.is_one_vs_rest:
        yield "with config_context(enable_metadata_routing=True):  # passes the weights on"
        yield "    classifier.estimator.set_fit_request(sample_weight=True)"
        yield f"    {fit}"
    else:
        yield fit


def _scaled_for_smote(problem: Problem) -> Iterator[str]:
    """The arithmetic of `fit_scaling` itself, since the last digit decides between neighbours."""
    settings = problem.settings
    yield "# SMOTE measures distances. Scaling just as Logit Lab does picks the same neighbours."
    yield "mean = X_fit.T.copy().mean(axis=1)"
    yield "unit = np.sqrt([row @ row / len(row) for row in (X_fit - mean).T.copy()])"
    if settings.scale == "shared":
        yield f"unit = {'unit' if settings.intercept else 'np.hypot(mean, unit)'}.max()"
    yield f"origin, unit = {'mean' if settings.intercept else 0}, np.where(unit > 0, unit, 1)"
    yield "X_fit = (X_fit - origin) / unit"


def _ensemble(problem: Problem) -> Iterator[str]:
    seed = problem.settings.seed
    yield "# EasyEnsemble: the mean weights of models fitted to balanced subsets."
    yield "members = []"
    yield f"for seed in range({seed}, {seed + ENSEMBLE_SIZE}):"
    yield "    sampler = RandomUnderSampler(random_state=seed)"
    yield "    X_fit, y_fit = sampler.fit_resample(X[train], y[train])"
    yield f"    classifier = clone(classifier).fit({_examples(problem)})"
    yield f"    members.append({linear_parts(problem)})"
    yield "for fits in zip(*members):"
    yield "    fits[-1].coef_ = np.mean([fit.coef_ for fit in fits], axis=0)"
    yield "    fits[-1].intercept_ = np.mean([fit.intercept_ for fit in fits], axis=0)"


def linear_parts(problem: Problem) -> str:
    """The list of estimators that have a `coef_`."""
    return "classifier.estimators_" if problem.loss.is_one_vs_rest else "[classifier]"


def _examples(problem: Problem) -> str:
    targets = f"y_fit == {problem.classes[1]}" if not problem.loss.gives_probabilities else "y_fit"
    return f"features.transform(X_fit), {targets}"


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


def deciding(problem: Problem) -> Iterator[str]:
    settings, classes = problem.settings, problem.classes
    yield "\ndef predict(rows):"
    cut = ["0.5"] if not problem.loss.gives_probabilities else []
    if settings.threshold != 0.5:
        cut.append(f"np.log({settings.threshold} / (1 - {settings.threshold}))")
    if settings.balance == "threshold":
        yield "    # Threshold moving: each class's probability is divided by its size."
        yield "    sizes = np.unique(y[train], return_counts=True)[1]"
        cut.append("np.log(sizes[1] / sizes[0])")

    if len(classes) == 2:
        scores = "predict" if not problem.loss.gives_probabilities else "decision_function"
        yield f"    lead = {' - '.join([f'model.{scores}(rows)', *cut])}"
        yield "    # The positive class wins a tie, which rounding noise must not decide."
        yield f"    return np.where(lead >= -{TIE}, {classes[1]}, {classes[0]})\n"
        return
    if settings.balance == "threshold":
        yield "    scores = np.log(model.predict_proba(rows).clip(1e-300) / sizes)"
    else:
        yield "    scores = model.decision_function(rows)"
    yield "    # The first class wins a tie, which rounding noise must not decide."
    yield f"    best = scores >= scores.max(axis=1, keepdims=True) - {TIE}"
    yield "    return model.classes_[best.argmax(axis=1)]\n"
