"""On the canvas: the case that was typed in, with what the model says of it."""

import numpy as np
from PySide6.QtCore import QPointF

from ...model.analysis.prediction import case_scores
from ...model.geometry.projection import Projection, case_row
from ...model.support.errors import InputError
from ...model.support.translation import tr
from ..drawing.markers import CIRCLE, Marker
from ..drawing.sketch import Sketch
from ..picture import Picture
from .canvas_card import predictions


def draw_case(sketch: Sketch, picture: Picture, projection: Projection) -> None:
    """It has a place once the columns on the axes have been given values."""
    frame, case = picture.frame, picture.view.case
    if not frame.problem.trainable or {projection.across, projection.up} - {None, *dict(case)}:
        return
    row, theme, viewport = case_row(frame, case), sketch.theme, sketch.viewport
    try:
        z = case_scores(frame.classifier, row[None])
    except InputError:
        return  # the Predict panel says why
    y = z[0, 0] if projection.up is None else row[projection.up]
    if projection.mode == "curve" and frame.problem.loss.gives_probabilities:
        chances = frame.classifier.probabilities(z)[:, 0]
        y = chances[1] if frame.classifier.is_binary else np.max(chances)
    across, down = viewport.across(float(row[projection.across])), viewport.down(float(y))
    if 0 <= across <= sketch.width and 0 <= down <= sketch.height:
        for ends in ((0, down, across, down), (across, down, across, sketch.height)):
            sketch.line(ends, theme.ink, 1, 0.6, (3, 3))
        for marker in (
            Marker(CIRCLE, 17, theme.paper, theme.ink, 2),
            Marker(CIRCLE, 7, theme.ink, None),
        ):
            marker.paint(sketch.painter, [(across, down)])
        rows = [(None, tr("Your case"), ""), *predictions(frame, theme, z)]
        sketch.callout(QPointF(across, down), rows)
