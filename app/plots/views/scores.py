"""The Scores tab: confusion matrices, the usual measures, ROC curves and the unsure points."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import class_name
from ...model.metrics import Roc, Scores, mean_auc
from ...model.support.arrays import Ints
from ...model.support.numbers import percent, steady
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.chart import Chart, Scales
from ..drawing.markers import CIRCLE, Marker, class_marker
from ..drawing.plot import Layer
from ..drawing.sketch import CENTRE, RIGHT, Sketch
from ..drawing.text_fit import text_width
from ..intents import Intent, Select
from ..picture import Picture
from ..theme import Theme, digits_font, font, mixed
from .model_plot import MARGIN, ROW, ModelPlot

ROC_POINTS = 800
MOST_LISTED = 1_000


class _Part(NamedTuple):
    name: str
    scores: Scores
    curves: list[Roc]  # one, or one for each class against the rest
    auc: float


class _Report(NamedTuple):
    parts: list[_Part]
    unsure: Ints  # the least sure first
    unsure_count: int


def _judge(frame: Frame, name: str, part: slice) -> _Part:
    curves = frame.roc_curves(part)
    auc = mean_auc(curves)
    for place, curve in enumerate(curves):
        kept = np.linspace(0, len(curve[0]) - 1, min(len(curve[0]), ROC_POINTS)).round().astype(int)
        curves[place] = Roc(curve[0][kept], curve[1][kept])
    return _Part(name, frame.scores(part), curves, auc)


class ScoresPlot(ModelPlot):
    prepared: _Report
    needs_class_key = True

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._measures = Layer(self, self._draw_measures)
        self._matrices = Layer(self, self._draw_matrices)
        self._chart = Chart(self)
        self._roc = self._chart.layer(self._draw_roc)
        self._heading = Layer(self, self._draw_heading)
        self._list = Layer(self, self._draw_list)
        self._inks = (theme.accent, theme.test)

    @staticmethod
    def prepare(picture: Picture) -> _Report | None:
        frame, design = picture.frame, picture.frame.design
        if not frame.problem.trainable:
            return None
        parts = [_judge(frame, tr("train"), design.train)]
        unsure = frame.unsure(picture.view.confidence)
        if design.has_test:
            parts.append(_judge(frame, tr("test"), design.test))
        listed = unsure[np.argsort(frame.confidence[unsure])[:MOST_LISTED]]
        return _Report(parts, listed, len(unsure))

    def press(self, position: QPointF) -> Intent:
        return Select(self.rows_at(position))

    def rows_at(self, position: QPointF) -> Ints:
        """The row of the data that a click in the list names."""
        place = int((position.y() - self._list.y()) // ROW)
        if self.prepared is None or place < 0 or position.x() < self._list.x():
            return np.empty(0, int)
        return self.picture.frame.design.rows[self.prepared.unsure[self.scrolled + place :][:1]]

    def arrange(self, width: float, height: float) -> None:
        # A wide figure has the list at its side, and a tab has it below.
        beside = width > 640 and width > 1.4 * height
        whole, width = width, round(width * 0.66) if beside else width
        inner, top = width - 2 * MARGIN, 8
        tall = ROW * (1 + len(self.prepared.parts)) + (24 if beside else 6)
        self._measures.place(QRectF(MARGIN, top, inner, tall))
        top += tall
        tall = round(max(min((height - top) * (1 if beside else 0.64), width * 0.5), 120))
        side = round(min(tall + 24, width * 0.52))
        self._matrices.place(QRectF(MARGIN, top + 2, inner - side + 6, tall - 6))
        across = tr("false positive rate") if side > 185 else tr("FP rate")
        up = tr("true positive rate") if side > 185 else tr("TP rate")
        scales = Scales((-0.03, 1.03, -0.03, 1.03), across, up)
        self._chart.place(QRectF(width - side, top, side, tall), scales)
        left, top = (width + MARGIN, 8) if beside else (MARGIN, top + tall)
        inner = whole - left - MARGIN
        self._heading.place(QRectF(left, top, inner, ROW + 3))
        self._list.place(QRectF(left, top + ROW + 4, inner + 10, height - top - ROW - 6))
        for layer in (self._measures, self._matrices, self._roc, self._heading, self._list):
            layer.depend_on(self.picture, self.scrolled)

    def _draw_measures(self, sketch: Sketch) -> None:
        """Each column is as wide as its heading or its numbers, and they share what is left."""
        headings = (tr("accuracy"), tr("precision"), tr("recall"), tr("specificity"), "F1", "AUC")
        widths = [
            max(text_width(text, font(12)), 40 - 8 * (text in headings[-2:])) for text in headings
        ]
        size = int(min(13, 12 * sketch.width / (sum(widths) + 76)))
        ends = np.cumsum(widths) * size / 12
        rights = 2.6 * size + ends + (sketch.width - 2.6 * size - ends[-1]) * np.arange(1, 7) / 6
        size = max(size, 6)
        for right, heading in zip(rights, headings, strict=True):
            sketch.text(right, ROW / 2, heading, self.theme.muted, font(min(size, 12)), RIGHT)
        for row, (part, ink) in enumerate(zip(self.prepared.parts, self._inks, strict=False), 1):
            scores, middle = part.scores, ROW * (row + 0.5)
            sketch.text(0, middle, part.name, ink, font(size, True))
            shares = scores.accuracy, scores.precision, scores.recall, scores.specificity
            values = [*map(percent, shares), f"{scores.f1:.3f}", steady(round(part.auc, 3), 3)]
            for right, value in zip(rights, values, strict=True):
                sketch.text(right, middle, value, face=digits_font(size), align=RIGHT)

    def _draw_matrices(self, sketch: Sketch) -> None:
        """With test points, each cell gives the training count above the test count."""
        theme, parts, classes = self.theme, self.prepared.parts, self.picture.frame.design.present
        edge = 34
        cell = min((min(sketch.width, sketch.height) - edge) / len(classes), 96)
        middle = edge + cell * len(classes) / 2
        sketch.text(middle, 7, tr("predicted"), theme.muted, font(12), CENTRE)
        sketch.painter.save()
        sketch.painter.rotate(-90)
        sketch.text(-middle, 7, tr("true"), theme.muted, font(12), CENTRE)
        sketch.painter.restore()
        size = int(min(cell / (0.6 + 1.1 * len(parts)), 17))
        for row, label in enumerate(classes):
            centre = edge + cell * (row + 0.5)
            marker = class_marker(theme, label, min(10, cell * 0.7))
            marker.paint(sketch.painter, [(24, centre), (centre, 24)])
            counts = parts[0].scores.confusion[row]
            for column in range(len(classes)):
                share = counts[column] / max(counts.sum(), 1)
                tint = theme.accent if row == column else theme.warning
                fill = mixed(theme.panel, tint, round(0.34 * float(np.sqrt(share)), 2))
                box = QRectF(edge + cell * column, edge + cell * row, cell - 1.5, cell - 1.5)
                sketch.box(box, fill, radius=min(4, cell / 8))
                for place, part in enumerate(parts if size >= 6 else ()):
                    down = box.center().y() + (place - (len(parts) - 1) / 2) * size * 1.25
                    text = str(part.scores.confusion[row, column])
                    face = digits_font(max(min(size, int(cell * 1.5 / len(text))), 5), not place)
                    ink = theme.test if place else theme.ink
                    sketch.text(box.center().x(), down, text, ink, face, CENTRE)

    def _draw_roc(self, sketch: Sketch) -> None:
        self._chart.draw_grid(sketch)
        ends = np.array([0.0, 1.0])
        sketch.stroke(sketch.path(ends, ends), self.theme.muted, 1, 0.6, (4, 4))
        sketch.text(
            sketch.width - 6, sketch.height - 12, "ROC", self.theme.muted, font(12, True), RIGHT
        )
        for part, ink in zip(self.prepared.parts, self._inks, strict=False):
            for curve in part.curves:
                sketch.stroke(sketch.path(*curve), ink, 2 if len(part.curves) == 1 else 1)
            if len(part.scores.confusion) == 2 and part.curves:
                x, y = np.array([[part.scores.false_positive_rate], [part.scores.recall]])
                sketch.marks(x, y, [Marker(CIRCLE, 10, ink, self.theme.paper, 1.5)])

    def _draw_heading(self, sketch: Sketch) -> None:
        if not self.picture.frame.problem.loss.gives_probabilities:
            reason = tr("Squared loss gives no probabilities.")
            sketch.text(0, ROW / 2, reason, self.theme.muted, room=sketch.width)
            return
        level = percent(self.picture.view.confidence).replace(".0", "")
        count = self.prepared.unsure_count
        text = tr("Under {level} sure: {count:,}", level=level, count=count)
        if self.picture.frame.design.has_test:
            text = tr("Test, under {level} sure: {count:,}", level=level, count=count)
        sketch.text(0, ROW / 2, text, face=font(13, True))
        sketch.text(
            sketch.width, ROW / 2, tr("true → predicted"), self.theme.muted, font(12), RIGHT
        )
        sketch.line((0, ROW + 1.5, sketch.width, ROW + 1.5), self.theme.border)

    def _draw_list(self, sketch: Sketch) -> None:
        frame, theme, unsure = self.picture.frame, self.theme, self.prepared.unsure
        data, face = frame.experiment.data, digits_font(12)
        rows = self.visible_rows(len(unsure), sketch.height)
        for place, point in enumerate(unsure[rows.start : rows.stop].tolist()):
            middle, held_out = ROW * (place + 0.5), point >= frame.design.test.start
            if point in self.picture.selected:
                sketch.box(
                    QRectF(0, ROW * place, sketch.width - 8, ROW), theme.accent, opacity=0.18
                )
            number = int(frame.design.rows[point]) + 1
            name = tr("test point {n}", n=number) if held_out else tr("point {n}", n=number)
            sketch.text(0, middle, name, theme.test if held_out else theme.muted, face)
            sketch.text(154, middle, percent(frame.confidence[point]), None, face, RIGHT)
            true, predicted = (
                class_name(data, int(k[point])) for k in (frame.design.y, frame.predicted)
            )
            ink = theme.warning if frame.wrong[point] else theme.ink
            text = f"{true} → {predicted}"
            sketch.text(sketch.width - 10, middle, text, ink, face, RIGHT, sketch.width - 172)
        self.draw_scroll_mark(sketch, rows, len(unsure))
