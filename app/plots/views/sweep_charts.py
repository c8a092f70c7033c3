"""Weight paths, and train and test loss, against λ or the degree."""

import numpy as np
from msgspec import structs
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.sweep import SETTING, Sweep, sweep
from ...model.geometry.viewport import padded
from ...model.support.arrays import Floats
from ...model.support.translation import tr
from ...model.training.problem import Problem
from ..drawing.chart import Chart, Scales
from ..drawing.markers import CIRCLE, Marker
from ..drawing.plot import Plot
from ..drawing.sketch import CENTRE, LEFT, RIGHT, Sketch, text_width
from ..picture import Picture
from ..theme import font

MOST_PATHS, MOST_NAMED = 60, 6
_latest: list[tuple[object, Sweep]] = []


def remembered_sweep(problem: Problem, over: str) -> Sweep:
    """A sweep does not depend on the step, the optimiser or the setting that it sweeps."""
    idle = {SETTING[over]: 1, "rate": 1, "optimizer": "gd", "threshold": 0.5}
    experiment = problem.experiment
    held_out = np.packbits(experiment.held_out).tobytes()
    key = (experiment.data, held_out, over, structs.replace(experiment.settings, **idle))
    for known, found in _latest:
        if known == key:
            return found
    found = sweep(problem, over)
    _latest[:] = [(key, found)]
    return found


class SweepCharts:
    _sweep: Sweep
    _picture: Picture

    def __init__(self, plot: Plot) -> None:
        self._paths, self._losses = Chart(plot), Chart(plot)
        self._layers = (
            self._paths.layer(self._draw_paths, cached=True),
            self._losses.layer(self._draw_losses, cached=True),
        )

    def place(self, rect: QRectF, picture: Picture, found: Sweep | None) -> None:
        for chart in (self._paths, self._losses):
            chart.show(found is not None)
        if found is None:
            return
        self._sweep, self._picture = found, picture
        by_lambda = found.setting == "lam"
        span = padded(self._places[0], self._places[-1], 0.03)
        weights, losses = found.weights[:, picture.row, 1:], np.append(found.train, found.test)
        # An overfitted test loss can be huge, and would flatten the part that matters.
        highest = min(float(np.nanmax(losses)), 3 * float(found.train.max()) + 0.5)
        upper = QRectF(rect.left(), rect.top(), rect.width(), round(rect.height() * 0.48))
        lower = QRectF(upper.bottomLeft(), rect.bottomRight())
        axis = Scales(
            (*span, *padded(weights.min(), weights.max())),
            "",
            "θ",
            by_lambda,
            whole_x=True,
            margin=44,
        )
        self._paths.place(upper, axis)
        title = "λ" if by_lambda else tr("degree")
        window = (*span, 0, max(highest * 1.1, 1e-6))
        self._losses.place(lower, axis._replace(window=window, x_title=title, y_title=tr("loss")))
        for layer in self._layers:
            layer.depend_on(id(found), picture.row, picture.frame.settings)

    def setting_at(self, position: QPointF) -> dict[str, float]:
        for chart in (self._paths, self._losses):
            if chart.area.contains(position):
                nearest = abs(self._places - chart.data_at(position)[0]).argmin()
                return {self._sweep.setting: self._sweep.values[nearest].item()}
        return {}

    @property
    def _places(self) -> Floats:
        return self._place_of(self._sweep.values)

    def _place_of(self, values: Floats) -> Floats:
        return np.log10(np.maximum(values, 1e-4)) if self._sweep.setting == "lam" else values * 1.0

    def _draw_current(self, sketch: Sketch, chart: Chart) -> None:
        chart.draw_grid(sketch)
        current = getattr(self._picture.frame.settings, self._sweep.setting)
        sketch.upright(float(self._place_of(np.array(current))), sketch.theme.ink, 0.8, (4, 3))

    def _draw_paths(self, sketch: Sketch) -> None:
        self._draw_current(sketch, self._paths)
        paths = self._sweep.weights[:, self._picture.row, 1:].T
        longest = np.argsort(-abs(paths).max(axis=1))
        for place, term in enumerate(longest[:MOST_PATHS]):
            sketch.stroke(
                sketch.path(self._places, paths[term]), sketch.theme.classes[place % 10], 1.4
            )

        # Name the longest paths at their weakly penalised end, where they are apart.
        end = 0 if self._sweep.setting == "lam" else -1
        across = sketch.viewport.across(float(self._places[end])) + (-6 if end else 6)
        taken: list[float] = []
        for place, term in enumerate(longest[:MOST_NAMED]):
            down = sketch.viewport.down(float(paths[term, end]))
            down = min(max(down - 8, 7), sketch.height - 7)
            if all(abs(down - other) > 13 for other in taken):
                taken.append(down)
                ink, align = sketch.theme.classes[place], RIGHT if end else LEFT
                name = self._sweep.names[1 + term]
                sketch.text(across, down, name, ink, font(12, True), align, sketch.width / 2)

    def _draw_losses(self, sketch: Sketch) -> None:
        self._draw_current(sketch, self._losses)
        theme, right = sketch.theme, sketch.width / 2 + 36
        for name, losses, ink in (
            (tr("test"), self._sweep.test, theme.test),
            (tr("train"), self._sweep.train, theme.accent),
        ):
            if np.isfinite(losses).all():
                sketch.stroke(sketch.path(self._places, losses), ink)
                sketch.marks(self._places, losses, [Marker(CIRCLE, 5, ink, None)])
                sketch.text(right, 9, name, ink, font(12, True), RIGHT)
                right -= 12 + text_width(name, font(12, True))
        if np.isnan(self._sweep.test).all():
            hint = tr("Set a test fraction to see test loss.")
            sketch.text(sketch.width / 2, 25, hint, theme.muted, font(12), CENTRE, sketch.width)
