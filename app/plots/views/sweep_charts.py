"""Weight paths, above the losses, against λ or the degree."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.sweep import Sweep
from ...model.geometry.viewport import padded
from ...model.support.arrays import Floats
from ..drawing.chart import Chart
from ..drawing.legend import Legend
from ..drawing.plot import Plot
from ..drawing.sketch import LEFT, RIGHT, Sketch
from ..picture import Picture
from ..theme import font
from .validation import ValidationChart, places

MOST_PATHS, MOST_NAMED = 60, 6
PATHS_SHARE = 0.38


class SweepCharts:
    _sweep: Sweep
    _picture: Picture

    def __init__(self, plot: Plot) -> None:
        self._plot, self._is_built = plot, False

    def _build(self) -> None:
        """Not before there is a sweep: most plots of the weights never show one."""
        plot, self._is_built = self._plot, True
        self._paths, self._losses, self._legend = Chart(plot), ValidationChart(plot), Legend(plot)
        self._layer = self._paths.layer(self._draw_paths, cached=True)

    def place(self, rect: QRectF, picture: Picture, found: Sweep | None) -> None:
        if not self._is_built:
            if found is None:
                return
            self._build()
        share = PATHS_SHARE * picture.view.sweep_paths
        self._paths.show(found is not None and share > 0)
        self._losses.chart.show(found is not None)
        upper = QRectF(rect.left(), rect.top(), rect.width(), round(rect.height() * share))
        entries = self._losses.entries(found) if found and self._plot.show_legend else []
        tall = self._legend.place(rect.left() + 10, upper.bottom(), rect.width() - 20, entries)
        if found is None:
            return
        self._sweep, self._picture = found, picture
        current = getattr(picture.frame.settings, found.setting)
        lower = QRectF(upper.bottomLeft() + QPointF(0, tall), rect.bottomRight())
        self._losses.place(lower, found, current)
        if not share:
            return
        scales, weights = self._losses.chart.scales, found.weights[:, picture.row, 1:]
        window = (*scales.window[:2], *padded(weights.min(), weights.max()))
        self._paths.place(upper, scales._replace(window=window, x_title="", y_title="θ"))
        self._layer.depend_on(id(found), picture.row, current)

    def setting_at(self, position: QPointF) -> dict[str, float]:
        chart = self._losses.chart
        above = self._paths.area if self._picture.view.sweep_paths else chart.area
        if not chart.area.united(above).contains(position):
            return {}
        nearest = abs(self._places - chart.data_at(position)[0]).argmin()
        return {self._sweep.setting: self._sweep.values[nearest].item()}

    @property
    def _places(self) -> Floats:
        return places(self._sweep, self._sweep.values)

    def _draw_paths(self, sketch: Sketch) -> None:
        self._losses.draw_grid(sketch, self._paths)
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
