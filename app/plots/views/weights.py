"""The Weights view: a bar for each term, or the weights' paths over a sweep."""

from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import class_name
from ...model.analysis.sweep import SWEEPS, Sweep
from ...model.support.arrays import Ints
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..board import side_label
from ..drawing.legend import Entry, Legend
from ..drawing.markers import SQUARE, Marker
from ..intents import ChangeSettings, Intent
from ..picture import Picture
from ..sharing import SharedAxes
from ..theme import Theme
from .model_plot import MARGIN, ModelPlot
from .sweep_charts import SweepCharts
from .weight_bars import WeightBars, run_inks

IN_ORDER_UP_TO = 66


class _Weights(NamedTuple):
    terms: Ints  # in the order in which they are listed
    sweep: Sweep | None


def _shown(picture: Picture) -> tuple[Frame, ...]:
    """The sides of a comparison that share this plot, or else the one frame."""
    if picture.sides and not picture.is_apart:
        return tuple(side for side in picture.sides if side.problem.trainable)
    return (picture.frame,)


class WeightsPlot(ModelPlot):
    prepared: _Weights

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._heading = Legend(self)
        self._bars = WeightBars(self)
        self._sweep = SweepCharts(self)

    @staticmethod
    def prepare(picture: Picture) -> _Weights | None:
        frame, over = picture.frame, picture.view.sweep
        if not frame.problem.trainable:
            return None
        widest = max(_shown(picture), key=lambda side: side.weights.shape[1])
        weights = widest.weights[min(picture.row, len(widest.weights) - 1)]
        terms = np.arange(1, len(weights))
        if len(weights) > IN_ORDER_UP_TO:
            terms = 1 + np.argsort(-abs(weights[1:]), kind="stable")
        elif frame.settings.intercept:
            terms = np.append(0, terms)
        return _Weights(terms, None if over == "none" else SWEEPS[over](frame.problem))

    @staticmethod
    def shared_axes(
        pictures: list[Picture], prepared: list[Any], theme: Theme, *, live: bool
    ) -> SharedAxes | None:
        """For the bars of a filmstrip. The sides of a comparison know of each other already."""
        if pictures[0].view.sweep != "none" or pictures[0].is_apart:
            return None
        sound = [side for each in pictures for side in each.frame.sides if not side.diverged]
        reach = max((float(abs(side.weights).max(initial=0)) for side in sound), default=0)
        return SharedAxes((-reach, reach, 0, 1), beside=0, below=0)

    def press(self, position: QPointF) -> Intent:
        if self.prepared and not self.prepared.sweep:
            return self._bars.press(position)
        return ChangeSettings(self.setting_at(position))

    def drag(self, position: QPointF) -> Intent:
        return self._bars.drag(position) if self.prepared and not self.prepared.sweep else None

    def setting_at(self, position: QPointF) -> dict[str, float]:
        """The swept setting's value under a click."""
        return self._sweep.setting_at(position) if self.prepared and self.prepared.sweep else {}

    def arrange(self, width: float, height: float) -> None:
        frame, sweep = self.picture.frame, self.prepared.sweep
        count = tr(
            "{used:,} of {total:,} terms are non-zero",
            used=frame.nonzero,
            total=frame.weights[:, 1:].size,
        )
        own = class_name(frame.experiment.data, frame.problem.row_classes[self.picture.row])
        notes = [tr("for {name}", name=own)] * (len(frame.weights) > 1)
        notes += [tr("scaled weights")] * (frame.settings.scale != "none")
        notes += [tr("largest first")] * (frame.weights.shape[1] > IN_ORDER_UP_TO and not sweep)
        entries, shown = [Entry(count, heading=True), Entry(", ".join(notes))], _shown(self.picture)
        if len(shown) > 1 and not sweep:
            inks = zip(shown, run_inks(self.theme), strict=False)
            entries[:1] = [
                Entry(side_label(frame, side), Marker(SQUARE, 10, ink, None)) for side, ink in inks
            ]
        if sweep and not self.picture.view.sweep_paths:
            entries = []
        top = 12 + self._heading.place(MARGIN, 8, width - 2 * MARGIN, entries)
        self._bars.show(not sweep)
        self._sweep.place(QRectF(4, top, width - 4, height - top - 2), self.picture, sweep)
        if not sweep:
            room = QRectF(MARGIN, top, width - MARGIN - 4, height - top - 4)
            self._bars.place(room, self.picture, self.prepared.terms, shown)
