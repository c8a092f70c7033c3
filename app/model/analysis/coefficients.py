"""The table of coefficients, as the window shows it and the clipboard gets it."""

from typing import NamedTuple

import numpy as np

from ..support.arrays import Floats
from ..support.translation import tr
from ..training.frame import Frame
from .describe import class_name, term_names
from .inference import Inference, Obstacle, infer, odds


class Column(NamedTuple):
    key: str
    heading: str
    values: Floats

    @property
    def is_ratio(self) -> bool:
        return self.key in ("odds", "low", "high")


class Coefficients(NamedTuple):
    """In the user's units. Where there is an obstacle, only the frame's own estimates are given."""

    names: list[str]
    copied_names: list[str]
    columns: list[Column]
    found: Inference | Obstacle
    has_intercept: bool

    def values(self, key: str) -> Floats | None:
        return next((column.values for column in self.columns if column.key == key), None)


def coefficients(frame: Frame) -> Coefficients:
    with np.errstate(all="ignore"):
        found = infer(frame)
        columns = _tested(found) if isinstance(found, Inference) else _estimated(frame)
    first = 0 if frame.settings.intercept else 1
    columns = [column._replace(values=column.values[first:]) for column in columns]
    names, copied = term_names(frame)[first:], term_names(frame, on_screen=False)[first:]
    return Coefficients(names, copied, columns, found, frame.settings.intercept)


def _tested(found: Inference) -> list[Column]:
    return [
        Column("estimate", tr("estimate"), found.estimates),
        Column("error", tr("std. error"), found.standard_errors),
        Column("z", "z", found.z),
        Column("p", "p", found.p),
        Column("odds", tr("odds ratio"), found.odds_ratios),
        Column("low", tr("95% low"), odds(found.low)),
        Column("high", tr("95% high"), odds(found.high)),
    ]


def _estimated(frame: Frame) -> list[Column]:
    problem, data = frame.problem, frame.experiment.data
    if len(problem.classes) > 2:
        rows = zip(problem.row_classes, frame.coefficients, strict=True)
        return [Column("estimate", class_name(data, label), row) for label, row in rows]
    columns = [Column("estimate", tr("estimate"), frame.coefficients[0])]
    if problem.loss.gives_probabilities:
        columns.append(Column("odds", tr("odds ratio"), odds(frame.coefficients[0])))
    return columns


def fit_measures(found: Inference) -> list[tuple[str, float]]:
    return [
        (tr("deviance"), found.deviance),
        (tr("null deviance"), found.null_deviance),
        ("AIC", found.aic),
    ]


def reason_and_remedy(obstacle: Obstacle, frame: Frame) -> tuple[str, str]:
    """The reason is a clause, to follow what it is that cannot be given."""
    term = term_names(frame)[obstacle.term]
    if obstacle.kind == "separable" and obstacle.term:
        reason = tr("some or all rows are separated by {term} alone", term=term)
        return reason, tr("Leave out its column.")
    return {
        "classes": (tr("there are more than two classes"), tr("Keep two of them.")),
        "loss": (tr("squared loss is not a label's likelihood"), tr("Use log-loss.")),
        "balance": (tr("the rows are weighted or resampled"), tr("Turn the remedy off.")),
        "penalty": (tr("the penalty shrinks the estimates"), tr("Set λ to 0.")),
        "separable": (tr("the classes can be separated"), tr("Use fewer terms or more rows.")),
        "collinear": (
            tr("other terms determine {term}", term=term),
            tr("Leave out a column, or lower the degree."),
        ),
        "imprecise": (tr("rounding hides the optimum"), tr("Lower the degree.")),
        "unscaled": (tr("rounding hides the optimum"), tr("Use standard scaling.")),
        "unfinished": (tr("this is not yet the optimum"), tr("Solve it.")),
    }[obstacle.kind]
