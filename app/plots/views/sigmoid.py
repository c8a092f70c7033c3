"""The Sigmoid view: every point at its log-odds z, on the sigmoid or on its cost's curve."""

from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import class_name
from ...model.data.glossary import translated
from ...model.losses import LOGISTIC, sigmoid
from ...model.support.arrays import Floats, Ints
from ...model.support.numbers import chance, round_up, short
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.chart import Chart, Scales
from ..drawing.legend import Entry, Legend
from ..drawing.markers import point_size
from ..drawing.plot import Layer
from ..drawing.points import REACH, draw_points, selection_marker, within
from ..drawing.regions import fill_between
from ..drawing.sketch import DASHED, DOTTED, Sketch
from ..drawing.text_fit import wrapped
from ..intents import Intent, Select
from ..picture import Picture
from ..sharing import Y_NUMBERS, Y_TITLE, SharedAxes, enclosing
from ..theme import Theme, digits_font
from .formulas import Line, draw_lines, filling, height_of, rescaling_lines
from .model_plot import MARGIN, ROW, ModelPlot

MAX_REACH = 15.0  # any wider, and the curve would look like a step
COST_HEIGHTS = (3, 4, 6, 8, 12, 16)
LEAST_CHART = 190  # a pane that cannot spare more than this leaves the formulas out
MOST_DETAIL_LINES = 4
FORMULA_SHARE, LARGEST_FORMULAS = 0.2, 0.95


class _Places(NamedTuple):
    z: Floats
    h: Floats
    across: Floats  # where each point is drawn
    up: Floats
    reach: float
    highest: float
    cropped: bool


def _is_against_h(picture: Picture) -> bool:
    view = picture.view
    is_wanted = view.cost_curves and view.costs_against_h
    return is_wanted and picture.frame.problem.loss.gives_probabilities


def _is_linear(picture: Picture) -> bool:
    return not picture.frame.problem.loss.gives_probabilities


def _lines(picture: Picture, theme: Theme, z: Floats) -> list[tuple[Entry, Floats]]:
    view = picture.view
    if _is_linear(picture):
        return [(Entry("h = z", line=theme.ink), z)]
    lines = [(Entry("h = σ(z)", line=theme.ink), sigmoid(z))]
    if view.unit_step:
        lines.append((Entry(tr("unit step"), line=theme.pins[0]), np.heaviside(z, 0.5)))
    if view.distribution:
        below = sigmoid((z - view.mu) / view.gamma)
        density = below * (1 - below) / view.gamma
        lines.append((Entry(tr("distribution"), line=theme.pins[1], dashes=DASHED), below))
        lines.append((Entry(tr("density"), line=theme.pins[1], dashes=DOTTED), density))
    if _is_against_h(picture):
        lines = []  # those are curves over z
    if view.cost_curves:
        classes = picture.frame.problem.classes
        own = theme.classes[picture.frame.problem.row_classes[picture.row]]
        other = theme.classes[classes[0]] if len(classes) == 2 else theme.muted
        for text, ink, y in (("−log h", own, 1), ("−log(1 − h)", other, 0)):
            lines.append((Entry(text, line=ink), LOGISTIC.cost(z[None], np.array(y))))
    return lines


def _entries(picture: Picture, theme: Theme, *, cropped: bool) -> list[Entry]:
    entries = [entry for entry, _ in _lines(picture, theme, np.zeros(1))]
    if picture.frame.classifier.is_binary:
        entries.append(Entry(tr("threshold"), line=theme.muted, dashes=DASHED))
    if _is_linear(picture):
        entries.append(Entry(tr("Squared loss gives no probabilities.")))
    elif cropped:
        entries.append(Entry(tr("far points are at the edge")))
    return entries


def _scales(picture: Picture, places: _Places) -> Scales:
    frame, view, reach = picture.frame, picture.view, places.reach
    if _is_linear(picture):
        return Scales((-reach, reach, -reach, reach), tr("score z"))
    name = class_name(frame.experiment.data, frame.problem.row_classes[picture.row])
    highest, up = places.highest, tr("cost") * view.cost_curves
    if _is_against_h(picture):
        left, right, across = -0.03, 1.03, tr("h, the probability of {name}", name=name)
    else:
        left, right, across = -reach, reach, tr("z, the log-odds of {name}", name=name)
        highest = max(highest, view.distribution / (4 * view.gamma))
    return Scales((left, right, -0.07 * highest, 1.07 * highest), across, up)


def _log_odds(frame: Frame, row: int) -> Floats:
    row = min(row, len(frame.z) - 1)
    z: Floats = frame.z[row]
    if frame.problem.loss.couples_rows:
        # The log-odds of one class against all the others together.
        others = np.delete(frame.z, row, axis=0)
        top = others.max(axis=0)
        z = z - top - np.log(np.exp(others - top).sum(axis=0))
    return z


class SigmoidPlot(ModelPlot):
    prepared: _Places
    needs_class_key = True

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._legend = Legend(self)
        self.chart = Chart(self)
        self._curves = self.chart.layer(self._draw_curves, cached=True)
        self._points = self.chart.layer(self._draw_points)
        self._details = Layer(self, self._draw_details)
        self._formulas = Layer(self, self._draw_formulas, cached=True)
        self._formula_scale = LARGEST_FORMULAS

    @staticmethod
    def prepare(picture: Picture) -> _Places | None:
        frame, row = picture.frame, picture.row
        if not frame.problem.trainable:
            return None
        z = _log_odds(frame, row)
        if len(picture.selection):
            _ = frame.costs, picture.selected
        linear = not frame.problem.loss.gives_probabilities
        furthest = float(abs(z).max())
        widest = max(
            [furthest, *(float(abs(_log_odds(peer, row)).max()) for peer in picture.peers)]
        )
        reach = round_up(max(widest, 2 if linear else 6), (1, 1.5, 2, 3, 4, 6, 8))
        reach = reach if linear else min(reach, MAX_REACH)
        h, across, highest = z if linear else sigmoid(z), z.clip(-reach, reach), 1.0
        up = h
        if picture.view.cost_curves and not linear:
            is_positive = frame.design.y == frame.problem.row_classes[row]
            up = LOGISTIC.cost(across[None], is_positive.astype(float))
            highest = next(height for height in COST_HEIGHTS if height >= up.max())
        across = h if _is_against_h(picture) else across
        return _Places(z, h, across, up, reach * 1.05, highest, furthest > reach)

    @staticmethod
    def shared_axes(
        pictures: list[Picture], prepared: list[Any], theme: Theme, *, live: bool
    ) -> SharedAxes | None:
        if len(set(map(_is_linear, pictures))) > 1 or any(places is None for places in prepared):
            return None
        scales = list(map(_scales, pictures, prepared))
        entries = _entries(pictures[0], theme, cropped=any(each.cropped for each in prepared))
        beside = Y_NUMBERS + Y_TITLE * bool(scales[0].y_title)
        return SharedAxes(enclosing(each.window for each in scales), beside, entries=tuple(entries))

    def press(self, position: QPointF) -> Intent:
        return Select(self.rows_at(position))

    def rows_at(self, position: QPointF) -> Ints:
        if self.prepared is None:
            return np.empty(0, int)
        across, up = self.prepared.across, self.prepared.up
        near = within(across, up, self.chart.viewport, self.chart.local(position), REACH)
        return self.picture.frame.design.rows[near[:1]]

    @property
    def _linear(self) -> bool:
        return _is_linear(self.picture)

    def arrange(self, width: float, height: float) -> None:
        picture = self.picture
        frame, view = picture.frame, picture.view
        entries = _entries(picture, self.theme, cropped=self.prepared.cropped)
        has_legend = self.show_legend and not self.seat
        top = 8 * has_legend + self._legend.place(
            MARGIN, 8, width - 2 * MARGIN, entries * has_legend
        )
        lines = max(len(self._detail_lines(width - 2 * MARGIN)), 2)
        if self.seat:  # plots that share an axis must all give up the same room
            lines = MOST_DETAIL_LINES if len(picture.selected) == 1 else 2
        below = lines * ROW + 4 if self.live or len(picture.selected) else 0
        top += self._place_formulas(QRectF(MARGIN, top, width - 2 * MARGIN, height - top - below))
        self.chart.place(
            QRectF(6, top, width - 6, height - top - below), _scales(picture, self.prepared)
        )
        self._details.place(QRectF(MARGIN, height - below, width - 2 * MARGIN, below))
        self._curves.depend_on(view, entries, frame.classifier.offsets)
        self._points.depend_on(picture)
        self._details.depend_on(len(picture.selected) and picture)

    def _formula_lines(self) -> list[Line]:
        if self._linear or _is_against_h(self.picture) or self.seat:
            return []
        own = ["distribution" if self.picture.view.distribution else "log-odds"]
        return [own, *rescaling_lines(self.picture.frame.problem)]

    def _place_formulas(self, room: QRectF) -> float:
        """Gives the height that they take from the top of the room."""
        lines, tall = self._formula_lines(), 0
        if lines and room.height() > LEAST_CHART + 40 * len(lines):
            scale, _ = filling(lines, room.width(), FORMULA_SHARE * room.height())
            self._formula_scale = min(scale, LARGEST_FORMULAS)
            tall = height_of(lines, room.width(), self._formula_scale)
        self._formulas.place(QRectF(room.left(), room.top(), room.width(), tall))
        self._formulas.depend_on(lines)
        return tall

    def _draw_formulas(self, sketch: Sketch) -> None:
        draw_lines(sketch, self._formula_lines(), self._formula_scale)

    def _draw_curves(self, sketch: Sketch) -> None:
        classifier, is_against_h = self.picture.frame.classifier, _is_against_h(self.picture)
        self.chart.draw_grid(sketch)
        if classifier.is_binary:
            z_cut, muted = classifier.cut, self.theme.muted
            h_cut = z_cut if self._linear else float(sigmoid(np.array(z_cut)))
            sketch.upright(h_cut if is_against_h else z_cut, muted, 1, (5, 4))
            if self._linear or not self.picture.view.cost_curves:
                sketch.level(h_cut, muted, 1, (5, 4))
        across = z = sketch.viewport.x_at(np.arange(0, sketch.width + 1, 0.5))
        if is_against_h:
            z = np.linspace(-20, 20, 1_000)
            across = sigmoid(z)
        for entry, heights in _lines(self.picture, self.theme, z):
            ink, width = entry.line or "", 2.8 if entry.dashes else 1.8  # gaps make a line faint
            if entry.dashes == DOTTED:  # the density, whose area is probability
                fill_between(sketch, across, np.zeros_like(heights), heights, ink, 0.2)
            sketch.stroke(sketch.path(across, heights), ink, width, 1, entry.dashes)

    def _draw_points(self, sketch: Sketch) -> None:
        across, up, chosen = self.prepared.across, self.prepared.up, self.picture.selected
        draw_points(sketch, self.picture.frame, across, up)
        marker = selection_marker(self.theme, point_size(len(up), sketch.viewport))
        sketch.marks(across[chosen], up[chosen], [marker])

    def _detail_lines(self, room: float) -> list[str]:
        """The numbers of the selected point, if there is just one."""
        frame, chosen = self.picture.frame, self.picture.selected
        if len(chosen) != 1:
            return []
        data, point = frame.experiment.data, int(chosen[0])
        z, h = float(self.prepared.z[point]), float(self.prepared.h[point])
        parts = [
            tr(
                "true class: {name}", name=translated(data, data.class_names[frame.design.y[point]])
            ),
            f"z = {short(z, 4)}",
        ]
        if not self._linear:
            name = class_name(data, frame.problem.row_classes[self.picture.row])
            if frame.problem.loss.is_one_vs_rest:
                name = tr("{name} against the rest", name=name)
            odds = short(float(np.exp(min(z, 709))), 4)
            parts.append(tr("odds of {name} = {value}", name=name, value=odds))
            parts.append(f"P({name}) = {chance(h)}")
        parts.append(tr("cost = {value}", value=short(float(frame.costs[point]), 4)))
        return wrapped(parts, digits_font(), room, "    ")

    def _draw_details(self, sketch: Sketch) -> None:
        lines = self._detail_lines(sketch.width)
        if not lines:
            hint = tr("Click a point to see its numbers.")
            sketch.paragraph(QRectF(0, 0, sketch.width, sketch.height), hint, face=digits_font(12))
        for row, line in enumerate(lines):
            sketch.text(0, ROW * (row + 0.5), line, face=digits_font(), room=sketch.width)
