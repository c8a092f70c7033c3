"""The cards of the pointer and the probes: what the model says of a point, or of a place."""

import numpy as np

from ...model.analysis.describe import class_name, shown_names
from ...model.analysis.prediction import case_phrases
from ...model.data.glossary import translated
from ...model.geometry.projection import Projection
from ...model.losses import sigmoid
from ...model.support.arrays import Floats
from ...model.support.numbers import chance, short
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.markers import Marker, class_marker
from ..theme import Theme

Row = tuple[Marker | None, str, str]


def probe_card(
    frame: Frame, projection: Projection, theme: Theme, x: float, y: float, *, own: bool = False
) -> list[Row]:
    """It stays on show, so it is short: of two classes it gives only the positive one.

    With `own`, one-vs-rest gives each class's own probability, before they are made to sum to 1.
    """
    if not frame.problem.trainable:
        return []
    with np.errstate(over="ignore", invalid="ignore"):
        z = projection.plane(frame, frame.classifier).at(np.array([x]), np.array([y]))
    if not np.isfinite(z).all():
        return []
    place = short(x, 7) if projection.mode == "curve" else f"({short(x, 7)}, {short(y, 7)})"
    rows = predictions(frame, theme, z)
    if own and frame.problem.loss.is_one_vs_rest:
        chances = sigmoid(z[:, 0])
        rows = [(*row[:2], chance(p)) for row, p in zip(rows, chances, strict=True)]
        rows.append((None, tr("sum"), f"{chances.sum():.1%}"))
    return [(None, tr("at"), place), *(rows[-1:] if frame.classifier.is_binary else rows)]


def point_card(frame: Frame, projection: Projection, theme: Theme, point: int) -> list[Row]:
    """From all of the point's columns, so it can differ from the shading beneath it."""
    data, design = frame.experiment.data, frame.design
    shown = [column for column in (projection.across, projection.up) if column is not None]
    return [
        (None, tr("Point {n}, from all its columns", n=int(design.rows[point]) + 1), ""),
        (None, tr("true class"), translated(data, data.class_names[design.y[point]])),
        *((None, shown_names(data)[k], short(design.x[point, k], 7)) for k in shown),
        *predictions(frame, theme, frame.z[:, [point]]),
    ]


def place_card(frame: Frame, projection: Projection, theme: Theme, x: float, y: float) -> list[Row]:
    with np.errstate(over="ignore", invalid="ignore"):
        z = projection.plane(frame, frame.classifier).at(np.array([x]), np.array([y]))
    if not np.isfinite(z).all():
        return []
    columns = shown_names(frame.experiment.data)
    where: list[Row] = []
    if projection.mode == "log-odds":
        where = [(None, columns[projection.across], short(x, 5)), (None, "z", short(y))]
    elif projection.up is not None and projection.is_slice(frame):
        heading = tr("Slice: other columns at their means")
        if len(projection.held) == len(columns) - 2:
            heading = tr("Slice")
        held = case_phrases(frame.experiment.data, projection.held)
        where = [
            (None, heading, ""),
            (None, columns[projection.across], short(x, 5)),
            (None, columns[projection.up], short(y, 5)),
            *((None, name, value) for name, value in held),
        ]
    return where + predictions(frame, theme, z)


def predictions(frame: Frame, theme: Theme, z: Floats) -> list[Row]:
    classifier, data = frame.classifier, frame.experiment.data
    if not classifier.loss.gives_probabilities:
        return [(None, "h", short(z[0, 0]))]
    chances = zip(classifier.classes, classifier.probabilities(z)[:, 0], strict=True)
    return [
        (class_marker(theme, k, 10), f"P({class_name(data, k)})", chance(p)) for k, p in chances
    ]
