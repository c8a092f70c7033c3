"""The Precision-recall and Calibration views: of the ranking, and of the probabilities."""

from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from ...model.analysis.describe import class_name
from ...model.analysis.inference import Z_95
from ...model.metrics import Calibration, PrecisionRecall, calibration, precision_recall
from ...model.support.arrays import Mask, even_sample
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.chart import Chart, Scales
from ..drawing.legend import Entry, Legend
from ..drawing.markers import CIRCLE, SQUARE, Marker, class_marker
from ..drawing.sketch import DASHED, Sketch
from ..picture import Picture
from ..theme import Theme
from .model_plot import MARGIN, ModelPlot

CURVE_POINTS = 1_500
WIDEST = 1.5  # both axes run from 0 to 1, so the chart stays near to a square


class Series(NamedTuple):
    """Of two classes, the training or the test points. Of more, one class against the rest."""

    name: str
    part: slice
    row: int
    positive: Mask
    label: int | None = None  # the class, where there are more than two

    def ink(self, theme: Theme) -> str:
        if self.label is not None:
            return theme.classes[self.label]
        return theme.test if self.part.start else theme.accent

    def marker(self, theme: Theme, size: float = 11) -> Marker:
        if self.label is not None:
            return class_marker(theme, self.label, size)
        return Marker(
            SQUARE if self.part.start else CIRCLE, size, self.ink(theme), theme.paper, 1.5
        )


def series_of(frame: Frame) -> list[Series]:
    design, classes = frame.design, frame.problem.classes
    if len(classes) == 2:
        parts = {tr("train"): design.train, tr("test"): design.test}.items()
        every = [Series(name, part, -1, design.y[part] == classes[1]) for name, part in parts]
        return [series for series in every if len(series.positive)]
    part, data = design.judged, frame.experiment.data
    return [
        Series(class_name(data, label), part, row, design.y[part] == label, label)
        for row, label in enumerate(classes)
    ]


class UnitSquarePlot(ModelPlot):
    prepared: list[Any]

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._legend, self._chart = Legend(self), Chart(self)
        self._curves = self._chart.layer(self._draw)

    def arrange(self, width: float, height: float) -> None:
        frame, entries = self.picture.frame, self._entries()
        if len(frame.problem.classes) > 2:
            rest = tr("Each class against the rest, on the training points.")
            if frame.design.has_test:
                rest = tr("Each class against the rest, on the test points.")
            entries.append(Entry(rest))
        left = max(round((width - WIDEST * height) / 2), 0)
        room, entries = width - 2 * left, entries if self.show_legend else []
        top = 8 + self._legend.place(left + MARGIN, 6, room - 2 * MARGIN, entries)
        rect = QRectF(left + 4, top, room - 4, min(height - top - 4, WIDEST * room))
        self._chart.place(rect, Scales((-0.03, 1.03, -0.03, 1.03), *self._titles()))
        self._curves.depend_on(self.picture)

    def _entries(self) -> list[Entry]:
        raise NotImplementedError

    def _titles(self) -> tuple[str, str]:
        raise NotImplementedError

    def _draw(self, sketch: Sketch) -> None:
        raise NotImplementedError


class _Ranking(NamedTuple):
    series: Series
    curve: PrecisionRecall
    average_precision: float
    now: tuple[float, float] | None  # the recall and precision of the model's own decisions


class PrecisionRecallPlot(UnitSquarePlot):
    prepared: list[_Ranking]

    @staticmethod
    def prepare(picture: Picture) -> list[_Ranking] | None:
        frame, found = picture.frame, []
        if not frame.problem.trainable:
            return None
        ranking = frame.z if frame.classifier.is_binary else frame.probabilities
        for series in series_of(frame):
            if curve := precision_recall(series.positive, ranking[series.row, series.part]):
                called = frame.predicted[series.part] == frame.problem.classes[series.row]
                hits = np.count_nonzero(called & series.positive)
                now = (hits / series.positive.sum(), hits / called.sum()) if called.any() else None
                kept = np.append(even_sample(len(curve.recall), CURVE_POINTS), -1)
                thinned = PrecisionRecall(curve.recall[kept], curve.precision[kept])
                found.append(_Ranking(series, thinned, curve.average_precision, now))
        return found

    def _entries(self) -> list[Entry]:
        theme, entries = self.theme, []
        for each in self.prepared:
            area = f"{each.average_precision:.3f}"
            text = tr("{name}: AP {area}", name=each.series.name, area=area)
            entries.append(Entry(text, each.series.marker(theme)))
        if self.picture.frame.classifier.is_binary:
            entries.append(Entry(tr("guessing"), line=theme.muted, dashes=DASHED))
        return [*entries, Entry(tr("Markers show the present decisions."))]

    def _titles(self) -> tuple[str, str]:
        return tr("recall"), tr("precision")

    def _draw(self, sketch: Sketch) -> None:
        self._chart.draw_grid(sketch)
        if self.picture.frame.classifier.is_binary:
            sketch.level(self.prepared[0].curve.precision[-1], self.theme.muted, 1, (5, 4))
        for series, (recall, precision), *_ in self.prepared:
            steps = np.append(0, np.repeat(recall, 2)[:-1]), np.repeat(precision, 2)
            sketch.stroke(sketch.path(*steps), series.ink(self.theme), 2.2)
        for each in self.prepared:
            if each.now:
                x, y = np.array(each.now)[:, None]
                sketch.marks(x, y, [each.series.marker(self.theme, 13)])


class CalibrationPlot(UnitSquarePlot):
    prepared: list[tuple[Series, Calibration]]

    @staticmethod
    def prepare(picture: Picture) -> list[tuple[Series, Calibration]] | None:
        frame = picture.frame
        if not frame.problem.trainable or not frame.problem.loss.gives_probabilities:
            return None
        return [
            (series, calibration(series.positive, frame.probabilities[series.row, series.part]))
            for series in series_of(frame)
        ]

    def reason(self) -> str:
        if self.picture.frame.problem.trainable:
            return tr("Squared loss gives no probabilities.")
        return super().reason()

    def _entries(self) -> list[Entry]:
        entries = [
            Entry(
                tr("{name}: Brier {score}", name=series.name, score=f"{found.brier:.3f}"),
                series.marker(self.theme),
            )
            for series, found in self.prepared
        ]
        entries.append(Entry(tr("calibrated"), line=self.theme.muted, dashes=DASHED))
        is_binary = self.picture.frame.classifier.is_binary
        return entries + [Entry(tr("Bars are 95% intervals."))] * is_binary

    def _titles(self) -> tuple[str, str]:
        return tr("predicted probability"), tr("observed share")

    def _draw(self, sketch: Sketch) -> None:
        self._chart.draw_grid(sketch)
        ends = np.array([0.0, 1.0])
        sketch.stroke(sketch.path(ends, ends), self.theme.muted, 1.2, 1, (5, 4))
        for series, found in self.prepared:
            ink = series.ink(self.theme)
            if series.label is None:
                for x, *bar in zip(found.predicted, *found.interval(Z_95), strict=True):
                    sketch.stroke(sketch.path(np.full(2, x), np.array(bar)), ink, 1.6, 0.4)
            sketch.stroke(sketch.path(found.predicted, found.observed), ink, 2.2)
            sketch.marks(found.predicted, found.observed, [series.marker(self.theme)])
