"""The Weights tab: a bar for each term, or the weights' paths over a sweep."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import term_names
from ...model.analysis.sweep import SWEEPS, Sweep
from ...model.support.arrays import Ints
from ...model.support.numbers import round_up, short
from ...model.support.translation import tr
from ..drawing.legend import Entry, Legend
from ..drawing.plot import Layer
from ..drawing.sketch import RIGHT, Sketch, text_width
from ..intents import ChangeSettings, Intent
from ..picture import Picture
from ..theme import Theme, digits_font, font
from .model_plot import MARGIN, ROW, ModelPlot
from .sweep_charts import SweepCharts

IN_ORDER_UP_TO = 66
COLUMN_WIDTH = 420


class _Weights(NamedTuple):
    terms: Ints  # in the order in which they are listed
    sweep: Sweep | None


class WeightsPlot(ModelPlot):
    prepared: _Weights

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._heading = Legend(self)
        self._bars = Layer(self, self._draw_bars)
        self._sweep = SweepCharts(self)

    @staticmethod
    def prepare(picture: Picture) -> _Weights | None:
        frame, over = picture.frame, picture.view.sweep
        if not frame.problem.trainable:
            return None
        weights = frame.weights[picture.row]
        terms = np.arange(1, len(weights))
        if len(weights) > IN_ORDER_UP_TO:
            terms = 1 + np.argsort(-abs(weights[1:]), kind="stable")
        return _Weights(terms, None if over == "none" else SWEEPS[over](frame.problem))

    def press(self, position: QPointF) -> Intent:
        return ChangeSettings(self.setting_at(position))

    def setting_at(self, position: QPointF) -> dict[str, float]:
        """The swept setting's value under a click."""
        return self._sweep.setting_at(position) if self.prepared and self.prepared.sweep else {}

    def arrange(self, width: float, height: float) -> None:
        frame, sweep = self.picture.frame, self.prepared.sweep
        count = tr(
            "{used:,} of {total:,} are non-zero",
            used=frame.nonzero,
            total=frame.weights[:, 1:].size,
        )
        notes = [tr("scaled weights")] * (frame.settings.scale != "none")
        notes += [tr("largest first")] * (len(self.prepared.terms) >= IN_ORDER_UP_TO and not sweep)
        entries = [Entry(count, heading=True), Entry(", ".join(notes))]
        top = 12 + self._heading.place(MARGIN, 8, width - 2 * MARGIN, entries)
        self._bars.setVisible(not sweep)
        self._sweep.place(QRectF(4, top, width - 4, height - top - 2), self.picture, sweep)
        self._bars.place(QRectF(MARGIN, top, width - MARGIN - 4, height - top - 4))
        self._bars.depend_on(self.picture, self.scrolled)

    def _draw_bars(self, sketch: Sketch) -> None:
        frame, theme, terms = self.picture.frame, self.theme, self.prepared.terms
        weights, names = frame.weights[self.picture.row], term_names(frame)
        per_column = max(int(sketch.height // ROW), 1)
        columns = max(min(int(sketch.width // COLUMN_WIDTH), -(-len(terms) // per_column)), 1)
        rows = self.visible_rows(len(terms), ROW * per_column * columns)
        width = (sketch.width + 14) / columns - 24
        widest = max(text_width(names[terms[row]], font(12)) for row in rows)
        named = min(widest, width * 0.62) + 8
        half = (width - named - 62) / 2
        reach = round_up(max(float(abs(weights[1:]).max()), 1e-12))
        classes = frame.problem.classes
        up = theme.classes[frame.problem.row_classes[self.picture.row]]
        down = theme.classes[classes[0]] if len(classes) == 2 else theme.muted
        for place, row in enumerate(rows):
            weight, left = float(weights[terms[row]]), place // per_column * (width + 24)
            middle, zero = ROW * (place % per_column + 0.5), round(left + named + half) + 0.5
            ink = theme.ink if weight else theme.muted
            sketch.text(left, middle, names[terms[row]], ink, font(12), room=named - 8)
            bar = QRectF(zero, middle - 6, half * weight / reach, 12).normalized()
            sketch.box(bar, up if weight > 0 else down)
            sketch.line((zero, middle - ROW / 2, zero, middle + ROW / 2), theme.border)
            sketch.text(left + width, middle, short(weight), ink, digits_font(12), RIGHT)
        self.draw_scroll_mark(sketch, rows, len(terms))
