"""The main picture: points, probability shading and the boundary."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import class_name, shown_names
from ...model.classifier import Classifier
from ...model.geometry.boundary import SPACING, Field, Probes
from ...model.geometry.projection import Projection
from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Floats, Ints
from ...model.support.translation import tr
from ..drawing.chart import Chart, Scales
from ..drawing.legend import Entry, Legend
from ..drawing.markers import class_marker, point_size
from ..drawing.plot import UNIT, Draw, Plot
from ..drawing.points import (
    batch_marker,
    draw_points,
    mistake_marker,
    selection_marker,
    unsure_marker,
    within,
)
from ..drawing.shading import shade
from ..drawing.sketch import DASHED, Sketch
from ..drawing.strokes import Strokes
from ..picture import Picture
from ..theme import Theme, font
from .canvas_card import place_card, point_card
from .canvas_legend import canvas_entries, styled_pins
from .case_mark import draw_case
from .uncertainty import UncertaintyLayer

BOUNDARY_WIDTH = 2.4


class _Line(NamedTuple):
    classifier: Classifier
    ink: str
    width: float
    opacity: float = 1
    dashes: tuple[float, ...] = ()


class CanvasPlot(Plot):
    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self.guide: Draw | None = None  # what the tool in hand wants drawn on top
        self.chart = Chart(self)
        self.chart.layer(self._draw_shading)
        self._uncertainty = UncertaintyLayer(self.chart)
        self._points = self.chart.layer(self._draw_points, cached=True)
        self._lines = self.chart.layer(self._draw_lines_and_marks)
        self._legend = Legend(self)
        self._field: Field | None = None
        self._traced: dict[Classifier, Strokes] = {}
        self._traced_for: object = None
        self._probes: tuple[object, Probes] | None = None

    @property
    def projection(self) -> Projection:
        return Projection.of(self.picture.frame, self.picture.view)

    @staticmethod
    def shared_legend(picture: Picture, theme: Theme) -> list[Entry]:
        return canvas_entries(picture, Projection.of(picture.frame, picture.view), theme, 7)

    def points_near(self, position: QPointF, reach: float) -> Ints:
        """Rows of the data, nearest first."""
        x, y = self.projection.positions(self.picture.frame)
        near = within(x, y, self.chart.viewport, self.chart.local(position), reach)
        return self.picture.frame.design.rows[near]

    def point_at(self, pointer: QPointF | None) -> None:
        self.pointer = (
            pointer if pointer is not None and self.chart.area.contains(pointer) else None
        )
        self._lines.redraw()

    def arrange(self, width: float, height: float) -> None:
        picture, projection = self.picture, self.projection
        frame, view, data = picture.frame, picture.view, picture.frame.experiment.data
        size = point_size(len(frame.design), Viewport(*UNIT, 0.92 * width, 0.88 * height))
        has_legend = self.show_legend and not self.shares_legend
        entries = canvas_entries(picture, projection, self.theme, size) if has_legend else []
        top = 8 * has_legend + self._legend.place(52, 8, width - 66, entries)
        scales = Scales(
            view.window or projection.home(frame),
            shown_names(data.columns)[projection.across],
            self._y_title(),
            equal=data.origin == "drawn" and projection.mode == "plane",
        )
        self.chart.place(QRectF(4, top, width - 4, height - top - 4), scales)

        moving = projection.mode == "log-odds" or view.pull or frame.settings.optimizer == "sgd"
        self._points.depend_on(frame.design, projection, view.pull, moving and frame)
        self._lines.depend_on(picture)
        self._uncertainty.show(picture, projection)
        held = frame.design if projection.is_slice(frame) else None
        if (basis := (self.chart.viewport, projection, held)) != self._traced_for:
            self._traced_for, self._traced, self._field = basis, {}, None

    def _y_title(self) -> str:
        frame, projection = self.picture.frame, self.projection
        data, classes = frame.experiment.data, frame.problem.classes
        if projection.up is not None:
            return shown_names(data.columns)[projection.up]
        if not frame.problem.loss.gives_probabilities:
            return tr("prediction h")
        if len(classes) != 2:
            return tr("probability")
        name = class_name(data, classes[1])
        return f"P({name})" if projection.mode == "curve" else tr("log-odds of {name}", name=name)

    def _field_of(self, classifier: Classifier, sketch: Sketch) -> Field:
        if self._field and self._field.classifier is classifier:
            return self._field
        plane = self.projection.plane(self.picture.frame, classifier)
        # Magnified, the grid is finer, so that the boundary is still true to a device pixel.
        finer = 2 if sketch.is_vector else min(max(sketch.density / 1.5, 1), 3)
        return Field(classifier, plane, self.chart.viewport, SPACING / finer)

    def _trace(self, classifier: Classifier, sketch: Sketch) -> list[Floats]:
        """The points check the model's own boundary, if they lie in the plane that it is in."""
        frame, projection = self.picture.frame, self.projection
        field = self._field_of(classifier, sketch)
        curved = classifier is frame.classifier and frame.settings.degree > 1
        if not curved or projection.mode == "log-odds" or projection.is_slice(frame):
            return field.boundary()
        basis = frame.design, projection, field.viewport, field.spacing
        if self._probes is None or self._probes[0] != basis:
            self._probes = basis, field.probes(*projection.positions(frame))
        return field.boundary((self._probes[1], frame.predicted))

    def _draw_shading(self, sketch: Sketch) -> None:
        frame = self.picture.frame
        if not frame.problem.trainable or not self.picture.view.shading:
            return
        self._field = field = self._field_of(frame.classifier, sketch)
        pixels, cell = (
            shade(field.classifier, field.z, self.theme, opaque=self.opaque),
            field.spacing,
        )
        rect = QRectF(-cell, -cell, cell * len(field.across), cell * len(field.down))
        sketch.image(rect, pixels, opaque=self.opaque)

    def _draw_points(self, sketch: Sketch) -> None:
        frame, projection = self.picture.frame, self.projection
        self.chart.draw_grid(sketch, self.theme.ink, 0.06)
        sketch.box(QRectF(-0.5, 0.5, sketch.width, sketch.height), None, self.theme.border)
        x, y = projection.positions(frame)
        size = point_size(len(x), sketch.viewport)
        sketch.marks(x[frame.batch], y[frame.batch], [batch_marker(self.theme, size)])
        for sample in frame.design.samples:
            labels = range(frame.settings.classes)
            markers = [class_marker(self.theme, k, size, "synthetic") for k in labels]
            place = projection.place(frame, sample.synthetic_x, sample.synthetic_y.astype(float))
            sketch.marks(*place, markers, sample.synthetic_y)
        draw_points(sketch, frame, x, y, self.picture.view.pull and frame.problem.trainable)
        if not len(x) and self.live:
            hint = tr("Click to place points.\nShift-click places the next class.")
            sketch.paragraph(QRectF(0, 0, sketch.width, sketch.height), hint, face=font(17))

    def _draw_lines_and_marks(self, sketch: Sketch) -> None:
        picture = self.picture
        frame, view = picture.frame, picture.view
        x, y = self.projection.positions(frame)
        size = point_size(len(x), sketch.viewport)
        marks = [(picture.selected, selection_marker)]
        if frame.problem.trainable and view.mistakes and frame.weights.any():
            marks.append((np.flatnonzero(frame.wrong), mistake_marker))
        if frame.problem.trainable and view.ring_unsure:
            marks.append((frame.unsure(view.confidence), unsure_marker))
        for points, marker in marks:
            sketch.marks(x[points], y[points], [marker(self.theme, size)])

        lines, known, self._traced = self._boundaries(), self._traced, {}
        for line in lines:
            strokes = known.get(line.classifier)
            if strokes is None:
                strokes = Strokes(self._trace(line.classifier, sketch))
            self._traced[line.classifier], width = strokes, line.width
            if self.projection.mode == "curve":
                self._draw_curves(sketch, line)
                width /= 2
            sketch.stroke(strokes, line.ink, width, line.opacity, line.dashes)

        draw_case(sketch, picture, self.projection)
        if self.guide:
            self.guide(sketch)
        if self.pointer is not None and frame.problem.trainable:
            self._draw_probabilities(sketch, self.pointer)

    def _boundaries(self) -> list[_Line]:
        picture, theme = self.picture, self.theme
        frame, view = picture.frame, picture.view
        lines: list[_Line] = []
        if self.projection.mode != "log-odds":
            for age, earlier in enumerate(frame.trail[::-1] if view.trail else ()):
                lines.append(_Line(earlier, theme.ink, 1, 0.36 - 0.065 * age))
            lines += [_Line(member, theme.accent, 1, 0.45) for member in frame.members]
            if view.class_boundaries and frame.problem.loss.is_one_vs_rest:
                for row, label in enumerate(frame.problem.classes):
                    own = frame.classifier.against_the_rest(row)
                    lines.append(_Line(own, theme.classes[label], 1.8, 1, DASHED))
            for pin, ink, dashes in styled_pins(picture, theme):
                lines.append(_Line(pin.classifier, ink, 2.2, 1, dashes))
        if frame.problem.trainable:
            lines.append(_Line(frame.classifier, theme.ink, BOUNDARY_WIDTH))
        if picture.reference and self.projection.mode != "log-odds":
            lines.append(_Line(picture.reference.classifier, theme.test, 2.6, 1, DASHED))
        return lines

    def _draw_curves(self, sketch: Sketch, line: _Line) -> None:
        """With one feature, the fitted S-curve, or one curve for each of several classes."""
        classifier = line.classifier
        x: Floats = sketch.viewport.x_at(np.arange(0.0, sketch.width + 1))
        z = classifier.scores(x[:, None])
        heights = z if not classifier.loss.gives_probabilities else classifier.probabilities(z)
        inks = [self.theme.classes[label] for label in classifier.classes]
        if classifier.is_binary:
            heights, inks = heights[-1:], [line.ink]
        for height, ink in zip(heights, inks, strict=True):
            sketch.stroke(sketch.path(x, height), ink, line.width, line.opacity, line.dashes)

    def _draw_probabilities(self, sketch: Sketch, pointer: QPointF) -> None:
        frame, projection, at = self.picture.frame, self.projection, self.chart.local(pointer)
        near: Ints = np.empty(0, int)
        if len(frame.experiment.data.columns) > 2:
            x, y = projection.positions(frame)
            reach = max(point_size(len(x), sketch.viewport) / 2 + 2, 4)
            near = within(x, y, sketch.viewport, at, reach)
        if len(near):
            rows = point_card(frame, projection, self.theme, int(near[0]))
        else:
            rows = place_card(frame, projection, self.theme, *self.chart.data_at(pointer))
        if rows:
            sketch.callout(at, rows)
