"""The ROC curve view: every threshold at once, with a marker at the one in use."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...model.metrics import Roc, roc
from ...model.support.arrays import even_sample
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..board import side_label
from ..drawing.legend import Entry
from ..drawing.markers import CIRCLE, Marker
from ..drawing.sketch import DASHED, Sketch
from ..drawing.text_fit import text_width
from ..picture import Picture
from ..theme import font
from .reliability import CURVE_POINTS, Series, UnitSquarePlot, series_of


class _Curve(NamedTuple):
    series: Series
    curve: Roc
    auc: float
    now: tuple[float, float]  # the false and true positive rates of the model's own decisions
    side: int | None = None  # where the sides of a comparison share the plot
    side_name: str = ""


def _curves(frame: Frame) -> list[_Curve]:
    ranking, found = frame.z if frame.classifier.is_binary else frame.probabilities, []
    for series in series_of(frame):
        if curve := roc(series.positive, ranking[series.row, series.part]):
            called = frame.predicted[series.part] == frame.problem.classes[series.row]
            now = called[~series.positive].mean(), called[series.positive].mean()
            kept = np.append(even_sample(len(curve[0]), CURVE_POINTS), -1)
            found.append(_Curve(series, Roc(curve[0][kept], curve[1][kept]), curve.auc, now))
    return found


class RocPlot(UnitSquarePlot):
    prepared: list[_Curve]

    @staticmethod
    def prepare(picture: Picture) -> list[_Curve] | None:
        frame = picture.frame
        if not frame.problem.trainable:
            return None
        if picture.is_apart or not picture.sides:
            return _curves(frame)
        return [
            each._replace(side=place, side_name=side_label(frame, side))
            for place, side in enumerate(picture.sides)
            if side.problem.trainable
            for each in _curves(side)
            if each.series.part == side.design.judged
        ]

    def _ink(self, each: _Curve) -> str:
        """A side has the colour of its boundary on the canvas."""
        theme = self.theme
        return each.series.ink(theme) if each.side is None else (theme.ink, *theme.pins)[each.side]

    def _marker(self, each: _Curve, size: float) -> Marker:
        if each.side is None or each.series.label is not None:
            return each.series.marker(self.theme, size)
        return Marker(CIRCLE, size, self._ink(each), self.theme.paper, 1.5)

    @property
    def _is_one_curve(self) -> bool:
        """Sides that differ only in where they cut."""
        pairs = list(pairwise(self.prepared))
        return bool(pairs) and all(b.side and np.array_equal(a.curve, b.curve) for a, b in pairs)

    def _entries(self) -> list[Entry]:
        entries = []
        for each in self.prepared[: 1 if self._is_one_curve else None]:
            name, marker = each.series.name, self._marker(each, 11)
            if each.side_name and not self._is_one_curve:
                name = f"{each.side_name}, {name}"
            text = tr("{name}: AUC {area}", name=name, area=f"{each.auc:.3f}")
            entries.append(Entry(text, marker))
        return [*entries, Entry(tr("guessing"), line=self.theme.muted, dashes=DASHED)]

    def _titles(self) -> tuple[str, str]:
        return tr("false positive rate"), tr("true positive rate")

    def _draw(self, sketch: Sketch) -> None:
        self._chart.draw_grid(sketch)
        ends = np.array([0.0, 1.0])
        sketch.stroke(sketch.path(ends, ends), self.theme.muted, 1.2, 1, (5, 4))
        for each in self.prepared[::-1]:
            sketch.stroke(sketch.path(*each.curve), self._ink(each), 2.2)
        for each in self.prepared:
            x, y = np.array(each.now)[:, None]
            sketch.marks(x, y, [self._marker(each, 16)])
            if self._is_one_curve:
                self._name_marker(sketch, each)

    def _name_marker(self, sketch: Sketch, each: _Curve) -> None:
        """Below it and to its right, where an ROC curve never goes."""
        face, (x, y) = font(15, True), each.now
        left = min(sketch.viewport.across(x) + 12, sketch.width - text_width(each.side_name, face))
        down = min(sketch.viewport.down(y) + 18, sketch.height - 10)
        sketch.text(left, down, each.side_name, self._ink(each), face)
