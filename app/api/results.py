"""What `fit` found, as plain values. The JSON is this, and the report is made from it."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

import msgspec
import numpy as np

from ..model.analysis.equation import Equation
from ..model.analysis.inference import Inference, infer
from ..model.analysis.prediction import case_scores
from ..model.data.dataset import Dataset
from ..model.metrics import mean_auc
from ..model.support.arrays import Floats
from ..model.support.errors import InputError
from ..model.training.frame import Frame

Results = dict[str, Any]
Cases = Sequence[Sequence[str]]


def results(frame: Frame, confidence: float, cases: Cases = ()) -> Results:
    if not frame.problem.trainable:
        raise InputError("There is nothing to fit until two classes have training points.")
    if frame.settings.lam == 0 and frame.problem.loss.gives_probabilities and not frame.diverged:
        frame = frame.with_optimum()  # which decides whether the classes are separable
    problem, design, data = frame.problem, frame.design, frame.experiment.data
    terms = problem.scaling.terms.names(data.columns)[1:]
    with np.errstate(all="ignore"):
        own, centred = Equation.own(frame), Equation.centred(frame)
        found: Results = {
            "status": frame.status,
            "steps": _steps(frame),
            "rows_used": len(design),
            "rows_skipped": data.rows_skipped,
            "classes": [data.class_names[k] for k in design.present],
            "terms": terms,
            "intercept": frame.coefficients[:, 0].tolist(),
            "coefficients": frame.coefficients[:, 1:].tolist(),
            "nonzero_coefficients": own.nonzero,
            "coefficients_precise": own.is_as_precise_as(centred),
            "centred": {
                "columns": list(data.columns),
                "origin": centred.scores.origin.tolist(),
                "unit": centred.scores.unit.tolist(),
                "intercept": centred.scores.coefficients[:, 0].tolist(),
                "coefficients": centred.scores.coefficients[:, 1:].tolist(),
            },
            "nonzero": frame.nonzero,
            "loss": frame.loss,
            "train": _scores(frame, design.train),
            "test": _scores(frame, design.test) if design.has_test else None,
            "solved": frame.solved,
            "weight_rows": [data.class_names[k] for k in problem.row_classes],
            "scaled_weights": frame.weights[:, 1:].tolist(),
            "survivors": _survivors(frame, terms) if frame.settings.l1_share > 0 else None,
            "confidence": confidence,
            "unsure": _unsure(frame, confidence),
            "inference": _inference(frame),
            "predictions": _predictions(frame, cases),
            "settings": msgspec.json.decode(msgspec.json.encode(frame.settings)),
        }
    return {key: _finite(value) for key, value in found.items()}


def typed_rows(data: Dataset, cases: Cases) -> list[Floats]:
    if not cases:
        return []
    from ..files.tables.cases import encode_cases

    return [encode_cases(data, [np.array([value]) for value in case]) for case in cases]


def _inference(frame: Frame) -> Results | None:
    found = infer(frame)
    if not isinstance(found, Inference):
        return None
    lists = ("estimates", "standard_errors", "z", "p", "odds_ratios", "low", "high")
    return {name: getattr(found, name).tolist() for name in lists} | {
        name: getattr(found, name) for name in ("deviance", "null_deviance", "aic")
    }


def _predictions(frame: Frame, cases: Cases) -> list[Results]:
    data, classifier, found = frame.experiment.data, frame.classifier, []
    for case, row in zip(cases, typed_rows(data, cases), strict=True):
        z = case_scores(classifier, row)
        # A class that is only among the test rows cannot be predicted.
        chances = dict(zip(classifier.classes, classifier.probabilities(z)[:, 0], strict=True))
        probabilities = [float(chances.get(label, 0)) for label in frame.design.present]
        found.append(
            {
                "case": list(case),
                "predicted": data.class_names[classifier.predict(z)[0]],
                "probabilities": probabilities if classifier.loss.gives_probabilities else None,
            }
        )
    return found


def _steps(frame: Frame) -> int:
    """Solve is one step of a run, however many it took."""
    if not (frame.solved and frame.step == 1):
        return frame.step
    return (frame.optimum or frame.problem.solve()).steps


def _scores(frame: Frame, part: slice) -> Results:
    scores, cost = frame.scores(part), frame.problem.plain_cost(part)
    return {
        "accuracy": scores.accuracy,
        "confusion": scores.confusion.tolist(),
        "rows": int(scores.confusion.sum()),
        "precision": scores.precision,
        "recall": scores.recall,
        "specificity": scores.specificity,
        "f1": scores.f1,
        "auc": mean_auc(frame.roc_curves(part)),
        "loss": cost.value(frame.weights) if cost else None,
    }


def _survivors(frame: Frame, terms: list[str]) -> list[str]:
    """The terms that L1 has kept, the weightiest first."""
    size = abs(frame.weights[:, 1:]).max(axis=0)
    return [terms[term] for term in np.argsort(-size, kind="stable") if size[term]]


def _unsure(frame: Frame, confidence: float) -> list[Results] | None:
    """The test cases predicted with less than `confidence`, the least sure first."""
    design, names = frame.design, frame.experiment.data.class_names
    if not design.has_test or not frame.problem.loss.gives_probabilities:
        return None
    points = frame.unsure(confidence)
    return [
        {
            "row": int(design.rows[point]) + 1,
            "label": names[design.y[point]],
            "predicted": names[frame.predicted[point]],
            "confidence": float(frame.confidence[point]),
        }
        for point in points[np.argsort(frame.confidence[points], kind="stable")]
    ]


def _finite(value: Any) -> Any:
    """Strict JSON has no NaN or infinity, which a diverged run can reach."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not isfinite(value) else value
