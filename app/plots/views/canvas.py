"""The main picture: points, probability shading and the boundary."""

from dataclasses import replace
from typing import Any, NamedTuple, cast

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import class_name, shown_names
from ...model.classifier import Classifier
from ...model.geometry.crowding import Stacks, count_runs, stacks
from ...model.geometry.projection import Projection
from ...model.support.arrays import Floats, Ints
from ...model.support.translation import tr
from ..drawing.chart import Chart
from ..drawing.hatching import hatch_regions
from ..drawing.legend import Entry, Legend
from ..drawing.markers import class_marker, point_size, spaced_size
from ..drawing.plot import Draw, Layer, Plot
from ..drawing.points import (
    batch_marker,
    draw_points,
    mistake_marker,
    selection_marker,
    unsure_marker,
    within,
)
from ..drawing.shading import draw_shading, shade
from ..drawing.sketch import DASHED, Sketch
from ..drawing.strokes import Strokes
from ..picture import Picture
from ..run_styles import boundary_ink, styled_pins
from ..sharing import SharedAxes
from ..theme import Theme, font
from .canvas_counts import draw_counts
from .canvas_legend import canvas_entries
from .canvas_levels import BAR_OVERHANG, BAR_ROOM, draw_colour_bar
from .canvas_notes import draw_notes
from .canvas_range import canvas_axes, canvas_scales
from .canvas_tracer import Tracer
from .case_mark import draw_case
from .uncertainty import UncertaintyLayer

BOUNDARY_WIDTH = 2.4
PIXELS_PER_MARK = 1_500  # are blended in the time that one marker is stamped
MARKS_PER_LAYER = 1_000  # are stamped in the time that the grid and the rest of a layer take
FILLING = 4  # while points move, a cache saves no stamping and only adds its own work
NARROW = 420  # the legend then needs the room over the axis too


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
        self._colour_bar = Layer(self, self._draw_colour_bar, cached=True)
        self.legend = Legend(self)
        self.shows_card = True  # beside the pointer
        self._size, self._sized_for = 0.0, cast(object, None)
        self._runs: tuple[object, int] = None, 0
        self._stacks: tuple[object, Stacks | None] = None, None
        self._tracer = Tracer()

    @property
    def projection(self) -> Projection:
        return self.picture.projection

    @staticmethod
    def shared_legend(picture: Picture, theme: Theme) -> list[Entry]:
        """Sides may differ in their marks, as when one leaves points out and one adds some."""
        projection = picture.projection
        entries = canvas_entries(picture, projection, theme)
        for side in picture.sides:
            own = canvas_entries(replace(picture, frame=side, pins=()), projection, theme)
            entries += [entry for entry in own if entry not in entries]
        return entries

    @staticmethod
    def shared_axes(
        pictures: list[Picture], prepared: list[Any], theme: Theme, *, live: bool
    ) -> SharedAxes | None:
        return canvas_axes(pictures, live=live)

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
        has_legend = self.show_legend and not self.shares_legend
        entries = canvas_entries(picture, projection, self.theme) if has_legend else []
        indent = 52 if width > NARROW else 10
        top = 8 * has_legend + self.legend.place(indent, 8, width - indent - 14, entries)
        scales = canvas_scales(picture, projection, live=self.live)._replace(
            x_title=shown_names(data)[projection.across], y_title=self._y_title()
        )
        has_bar = view.colour_bar and view.shading and frame.problem.trainable
        self.chart.place(QRectF(4, top, width - 4 - BAR_ROOM * has_bar, height - top - 4), scales)
        if scales.keeps_window:
            self.legend.move_above(self.chart.area)
        is_shaded = self.opaque and view.shading and frame.problem.trainable
        self.covered = self.chart.area if is_shaded else QRectF()
        self._colour_bar.setVisible(has_bar)
        if has_bar:
            area, over = self.chart.area, BAR_OVERHANG
            bar = QRectF(area.right() + 12, area.top() - over, BAR_ROOM, area.height() + 2 * over)
            self._colour_bar.place(bar)
            self._colour_bar.depend_on(frame.problem)

        moving = projection.mode == "log-odds" or view.pull or frame.settings.optimizer == "sgd"
        self._size_points()
        have_moved = self._points.depend_on(
            frame.design, projection, view.pull, view.counts, self._size, moving and frame
        )
        # A few points are stamped in less time than their cache is filled, or blended at 4K.
        stamping = PIXELS_PER_MARK * (len(frame.design) + MARKS_PER_LAYER)
        self._points.use_cache(self._points.pixels * (FILLING if have_moved else 1) < stamping)
        self._lines.depend_on(picture)
        self._uncertainty.show(picture, projection)
        self._tracer.follow(frame, projection, self.chart.viewport)

    def _size_points(self) -> None:
        """Panning changes no size. Nor does training, though it moves points by their log-odds."""
        frame, projection, viewport = self.picture.frame, self.projection, self.chart.viewport
        if self._runs[0] is not frame.design:
            self._runs = frame.design, count_runs(frame.design.x)
        runs = self._runs[1]
        is_counted = 2 * runs < len(frame.design)  # cases on one spot take the room of one
        if is_counted or projection.mode == "log-odds":
            self._size, self._sized_for = point_size(runs, viewport), None
        elif (basis := (frame.design, projection, viewport)) != self._sized_for:
            self._size, self._sized_for = spaced_size(*projection.positions(frame), viewport), basis

    def _y_title(self) -> str:
        frame, projection = self.picture.frame, self.projection
        data, classes = frame.experiment.data, frame.problem.classes
        if projection.up is not None:
            return shown_names(data)[projection.up]
        if data.names.height:
            return data.names.height
        if not frame.problem.loss.gives_probabilities:
            return tr("prediction h")
        if len(classes) != 2:
            return tr("probability")
        name = class_name(data, classes[1])
        return f"P({name})" if projection.mode == "curve" else tr("log-odds of {name}", name=name)

    def _draw_shading(self, sketch: Sketch) -> None:
        frame = self.picture.frame
        if not frame.problem.trainable or not self.picture.view.shading:
            return
        field = self._tracer.field(sketch)
        pixels = shade(field.classifier, field.z, self.theme, opaque=self.opaque)
        draw_shading(sketch, pixels, field.spacing, opaque=self.opaque)
        if self.theme.hatched:
            hatch_regions(sketch, field)

    def _draw_points(self, sketch: Sketch) -> None:
        frame, projection = self.picture.frame, self.projection
        self.chart.draw_grid(sketch, self.theme.ink, 0.06)
        sketch.box(QRectF(-0.5, 0.5, sketch.width, sketch.height), None, self.theme.border)
        x, y = projection.positions(frame)
        size, view = self._size, self.picture.view
        sketch.marks(x[frame.batch], y[frame.batch], [batch_marker(self.theme, size)])
        for sample in frame.design.samples:
            labels = range(frame.settings.classes)
            markers = [class_marker(self.theme, k, size, "synthetic") for k in labels]
            place = projection.place(frame, sample.synthetic_x, sample.synthetic_y)
            sketch.marks(*place, markers, sample.synthetic_y)
        draw_points(sketch, frame, x, y, view.pull and frame.problem.trainable, size)
        if view.counts and (found := self._stacks_at(x, y)):
            draw_counts(sketch, found, size)
        if not len(x) and self.live:
            hint = tr("Click to place points.\nShift-click places the next class.")
            sketch.paragraph(QRectF(0, 0, sketch.width, sketch.height), hint, face=font(17))

    def _stacks_at(self, x: Floats, y: Floats) -> Stacks | None:
        frame, projection = self.picture.frame, self.projection
        basis = frame if projection.mode == "log-odds" else frame.design, projection.axes
        if basis != self._stacks[0]:
            self._stacks = basis, stacks(x, y, frame.design.y)
        return self._stacks[1]

    def _draw_colour_bar(self, sketch: Sketch) -> None:
        draw_colour_bar(sketch, self.picture.frame, opaque=self.opaque)

    def _draw_lines_and_marks(self, sketch: Sketch) -> None:
        picture = self.picture
        frame, view = picture.frame, picture.view
        x, y = self.projection.positions(frame)
        marks = [(picture.selected, selection_marker)]
        if frame.problem.trainable and view.mistakes and frame.weights.any():
            marks.append((np.flatnonzero(frame.wrong), mistake_marker))
        if frame.problem.trainable and view.ring_unsure:
            marks.append((frame.unsure(view.confidence), unsure_marker))
        for points, marker in marks:
            sketch.marks(x[points], y[points], [marker(self.theme, self._size)])

        own: list[Strokes] = []  # the lines of the model itself
        lines = self._boundaries()
        traced = self._tracer.boundaries([line.classifier for line in lines], sketch)
        for line, strokes in zip(lines, traced, strict=True):
            drawn, width = [strokes], line.width
            if self.projection.mode == "curve":
                drawn += self._draw_curves(sketch, line)
                width /= 2
            sketch.stroke(strokes, line.ink, width, line.opacity, line.dashes)
            if line.classifier is frame.classifier:
                own = drawn

        draw_case(sketch, picture, self.projection)
        at = (
            self.chart.local(self.pointer) if self.pointer is not None and self.shows_card else None
        )
        if at is not None or view.annotations or view.contours:
            field = self._tracer.field(sketch) if view.contours and own else None
            draw_notes(sketch, picture, self.projection, own, field, at, self._size)
        if self.guide:
            self.guide(sketch)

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
            lines.append(_Line(frame.classifier, boundary_ink(picture, theme), BOUNDARY_WIDTH))
        if picture.reference and self.projection.mode != "log-odds":
            lines.append(_Line(picture.reference.classifier, theme.test, 2.6, 1, DASHED))
        return lines

    def _draw_curves(self, sketch: Sketch, line: _Line) -> list[Strokes]:
        """With one feature, the fitted S-curve, or one curve for each of several classes."""
        classifier = line.classifier
        x: Floats = sketch.viewport.x_at(np.arange(0.0, sketch.width + 1))
        z = classifier.scores(x[:, None])
        heights = z if not classifier.loss.gives_probabilities else classifier.probabilities(z)
        inks = [self.theme.classes[label] for label in classifier.classes]
        if classifier.is_binary:
            heights, inks = heights[-1:], [line.ink]
        curves = [sketch.path(x, height) for height in heights]
        for curve, ink in zip(curves, inks, strict=True):
            sketch.stroke(curve, ink, line.width, line.opacity, line.dashes)
        return curves
