"""Training, cross-validated and test loss over a sweep, and the Learning curve view."""

import numpy as np
from PySide6.QtCore import QRectF

from ...model.analysis.sweep import SWEEPS, Sweep
from ...model.geometry.viewport import padded
from ...model.support.arrays import Floats
from ...model.support.numbers import short
from ...model.support.translation import tr
from ..drawing.chart import Chart, Scales
from ..drawing.legend import Entry, Legend
from ..drawing.markers import CIRCLE, SQUARE, Marker
from ..drawing.plot import Plot
from ..drawing.regions import fill_between
from ..drawing.sketch import DASHED, Sketch
from ..picture import Picture
from ..theme import Theme
from .model_plot import MARGIN, ModelPlot


def places(found: Sweep, values: Floats) -> Floats:
    """Where values of the swept setting lie along the axis."""
    return np.log10(np.maximum(values, 1e-4)) if found.setting == "lam" else values * 1.0


def loss_range(found: Sweep) -> tuple[float, float]:
    """An overfitted loss can be huge, and would flatten the dip that matters."""
    validation = found.validation
    if validation is None:
        return padded(0, float(found.train.max()))
    best, mean, error = validation.best, validation.mean, validation.error
    rise = min((mean + error).max() - mean[best], max(mean[best], 4 * error[best]))
    at_best = [found.train[best], found.test[best], mean[best] - error[best], mean[best] + rise]
    low = max(min(found.train.min(), (mean - error).min()), mean[best] - 1.5 * rise)
    bottom, top = padded(min(low, np.nanmin(at_best)), np.nanmax(at_best), 0.08)
    return max(bottom, -0.02 * top), top


class ValidationChart:
    _sweep: Sweep

    def __init__(self, plot: Plot) -> None:
        self._theme, self._current = plot.theme, np.nan
        self._ink = plot.theme.pins[1]
        self.chart = Chart(plot)
        self._layer = self.chart.layer(self._draw, cached=True)

    def entries(self, found: Sweep) -> list[Entry]:
        entries = [Entry(tr("train"), line=self._theme.accent)]
        if validation := found.validation:
            name = tr("{count}-fold CV ± std. error", count=len(validation.losses))
            entries.append(Entry(name, Marker(SQUARE, 9, self._ink, None)))
        if np.isfinite(found.test).any():
            entries.append(Entry(tr("test"), line=self._theme.test, dashes=DASHED))
        if validation and found.setting != "rows":
            value = short(validation.best_value)
            best = tr("best λ = {value}", value=value)
            best = best if found.setting == "lam" else tr("best degree {value}", value=value)
            entries.append(Entry(best, self._ring, heading=True))
        return entries

    def place(self, rect: QRectF, found: Sweep, current: float = np.nan) -> None:
        self._sweep, self._current = found, current
        title = {"lam": "λ", "degree": tr("degree"), "rows": tr("training rows")}[found.setting]
        x = places(found, found.values)
        window = (*padded(x[0], x[-1], 0.03), *loss_range(found))
        by_lambda = found.setting == "lam"
        self.chart.place(
            rect, Scales(window, title, tr("loss"), by_lambda, whole_x=True, margin=44)
        )
        self._layer.depend_on(id(found), current)

    def draw_grid(self, sketch: Sketch, chart: Chart) -> None:
        """With a line at the setting's present value."""
        chart.draw_grid(sketch)
        if np.isfinite(self._current):
            x = float(places(self._sweep, np.array(self._current)))
            sketch.upright(x, sketch.theme.ink, 0.8, (4, 3))

    @property
    def _ring(self) -> Marker:
        return Marker(CIRCLE, 14, None, self._theme.ink, 2)

    def _draw(self, sketch: Sketch) -> None:
        self.draw_grid(sketch, self.chart)
        found, theme, ink = self._sweep, self._theme, self._ink
        x = places(found, found.values)
        sketch.stroke(sketch.path(x, found.train), theme.accent)
        sketch.stroke(sketch.path(x, found.test), theme.test, 2, 1, DASHED)
        if validation := found.validation:
            x, mean, error = places(found, validation.values), validation.mean, validation.error
            fill_between(sketch, x, mean - error, mean + error, ink, 0.18)
            sketch.stroke(sketch.path(x, mean), ink, 2.4)
            sketch.marks(x, mean, [Marker(SQUARE, 7, ink, None)])
            if found.setting != "rows":
                sketch.marks(x[[validation.best]], mean[[validation.best]], [self._ring])


class LearningCurvePlot(ModelPlot):
    prepared: Sweep

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._legend, self._losses = Legend(self), ValidationChart(self)

    @staticmethod
    def prepare(picture: Picture) -> Sweep | None:
        problem = picture.frame.problem
        return SWEEPS["rows"](problem) if problem.trainable else None

    def arrange(self, width: float, height: float) -> None:
        entries = self._losses.entries(self.prepared) if self.show_legend else []
        top = 8 + self._legend.place(MARGIN, 6, width - 2 * MARGIN, entries)
        self._losses.place(QRectF(4, top, width - 4, height - top - 4), self.prepared)
