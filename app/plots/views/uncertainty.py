"""On the canvas: the 95% band, and the faint boundaries of bootstrap refits."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...model.analysis.coefficients import reason_and_remedy
from ...model.analysis.inference import Z_95, Inference, Obstacle, reached
from ...model.classifier import Classifier
from ...model.geometry.boundary import Field
from ...model.geometry.projection import Projection
from ...model.geometry.viewport import Viewport
from ...model.losses import sigmoid
from ...model.support.arrays import Floats
from ...model.support.translation import tr
from ..drawing.chart import Chart
from ..drawing.legend import Entry
from ..drawing.markers import SQUARE, Marker
from ..drawing.regions import fill, fill_between
from ..drawing.sketch import Sketch
from ..drawing.strokes import Strokes
from ..picture import Picture
from ..theme import Theme, mixed

BAND_OPACITY, EDGE_OPACITY, REFIT_OPACITY = 0.13, 0.45, 0.24
GRID_LINES = 150  # along the longer side, which bounds the cost of a pan at any size


def band_of(picture: Picture) -> Inference | Obstacle | None:
    """None while it is not asked for, or not yet known."""
    known = picture.uncertainty
    if not (known and known.band and picture.view.band):
        return None
    return reached(known.band, picture.frame)


def refits_of(picture: Picture) -> tuple[Classifier, ...]:
    return picture.uncertainty.refits if picture.uncertainty and picture.view.bootstrap else ()


def uncertainty_entries(picture: Picture, projection: Projection, theme: Theme) -> list[Entry]:
    view, band, entries = picture.view, band_of(picture), []
    if projection.mode == "log-odds":
        return [Entry(tr("To see the uncertainty, turn off log-odds under Data."))] * (
            view.band or view.bootstrap
        )
    if view.bootstrap:
        faint = mixed(theme.paper, theme.ink, 0.35)
        entries.append(Entry(tr("bootstrap refits"), line=faint))
    if isinstance(band, Obstacle):
        reason, remedy = reason_and_remedy(band, picture.frame)
        entries.append(Entry(tr("No band: {reason}.", reason=reason) + " " + remedy))
    elif view.band:
        inside, edge = (mixed(theme.paper, theme.ink, v) for v in (BAND_OPACITY, EDGE_OPACITY))
        entries.append(Entry(tr("95% band"), Marker(SQUARE, 13, inside, edge, 1)))
    return entries


class UncertaintyLayer:
    """It is painted once and kept, since no step of training changes it."""

    _picture: Picture
    _projection: Projection

    def __init__(self, chart: Chart) -> None:
        self._layer = chart.layer(self._draw, cached=True)

    def show(self, picture: Picture, projection: Projection) -> None:
        self._picture, self._projection = picture, projection
        band, refits = band_of(picture), refits_of(picture)
        is_shown = projection.mode != "log-odds" and (isinstance(band, Inference) or bool(refits))
        self._layer.setVisible(is_shown)
        if is_shown:
            self._layer.depend_on(band, refits, projection, picture.frame.classifier.offsets)

    def _draw(self, sketch: Sketch) -> None:
        band, offsets = band_of(self._picture), self._picture.frame.classifier.offsets
        refits = [replace(each, offsets=offsets) for each in refits_of(self._picture)]
        on_curve = self._projection.mode == "curve"
        with np.errstate(all="ignore"):
            if isinstance(band, Inference):
                (self._draw_curve_band if on_curve else self._draw_boundary_band)(sketch, band)
            for refit in refits:
                (self._draw_curves if on_curve else self._draw_boundary)(sketch, refit)

    def _draw_boundary(self, sketch: Sketch, refit: Classifier) -> None:
        plane = self._projection.plane(self._picture.frame, refit)
        lines = Field(refit, plane, sketch.viewport, _spacing(sketch)).boundary(refine=False)
        sketch.stroke(Strokes(lines), sketch.theme.ink, 1, REFIT_OPACITY)

    def _draw_curves(self, sketch: Sketch, refit: Classifier) -> None:
        x, theme = _along(sketch.viewport), sketch.theme
        z = refit.scores(x[:, None])
        heights = refit.probabilities(z) if refit.loss.gives_probabilities else z
        inks = [theme.ink] if refit.is_binary else [theme.classes[k] for k in refit.classes]
        for height, ink in zip(heights[-len(inks) :], inks, strict=True):
            sketch.stroke(sketch.path(x, height), ink, 1, REFIT_OPACITY)

    def _draw_curve_band(self, sketch: Sketch, band: Inference) -> None:
        x = _along(sketch.viewport)
        low, high = sigmoid(band.score_interval(x[:, None]))
        fill_between(sketch, x, low, high, sketch.theme.ink, BAND_OPACITY)
        for edge in (low, high):
            sketch.stroke(sketch.path(x, edge), sketch.theme.ink, 1, EDGE_OPACITY)

    def _draw_boundary_band(self, sketch: Sketch, band: Inference) -> None:
        rings = boundary_band(band, self._picture, sketch.viewport, _spacing(sketch))
        fill(sketch, rings, sketch.theme.ink, BAND_OPACITY)
        sketch.stroke(Strokes(rings), sketch.theme.ink, 1, EDGE_OPACITY)


def boundary_band(
    band: Inference, picture: Picture, viewport: Viewport, spacing: float
) -> list[Floats]:
    """Rings, in pixels, round the places where the 95% interval of z holds the cut."""
    from contourpy import contour_generator

    frame, projection = picture.frame, Projection.of(picture.frame, picture.view)
    # The grid overhangs, so that the rings close out of sight.
    across, down = (np.arange(-spacing, end + 2 * spacing, spacing) for end in viewport[4:])
    xs, ys = viewport.x_at(across), viewport.y_at(down)
    z = projection.slice_of(frame, band.scores).grid(xs, ys)[0]
    errors = projection.slice_of(frame, band.errors)
    # On a plane, a few parts have the same sum of squares as one for every term.
    parts = np.linalg.qr(errors.table.reshape(len(errors.table), -1), mode="r")
    errors = replace(errors, table=np.reshape(parts, (-1, *errors.table.shape[1:])))
    distance = (z - frame.classifier.cut) / np.linalg.norm(errors.grid(xs, ys), axis=0)
    shapes: Any = contour_generator(across, down, distance).filled(-Z_95, Z_95)
    pairs = zip(*shapes, strict=True)
    return [ring for points, starts in pairs for ring in np.split(points, starts[1:-1])]


def _spacing(sketch: Sketch) -> float:
    return max(sketch.width, sketch.height) / GRID_LINES


def _along(viewport: Viewport) -> Floats:
    return viewport.x_at(np.arange(0.0, viewport.width + 2, 2))
