"""The Surface tab: contours of J over two weights, with the path that descent took."""

from typing import cast

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import term_names
from ...model.analysis.surface import GRID, Surface, surface
from ...model.support.arrays import Floats
from ...model.support.translation import tr
from ..drawing.chart import Chart, Scales
from ..drawing.legend import Entry, Legend
from ..drawing.markers import CIRCLE, Marker
from ..drawing.sketch import Sketch
from ..drawing.strokes import Strokes
from ..intents import Intent, StartFrom
from ..picture import Picture
from ..theme import Theme, channels_of
from .model_plot import MARGIN, ModelPlot

LEVELS = 13
CROSS = 8


def shown_terms(picture: Picture) -> tuple[int, int]:
    first, second = picture.view.surface_terms
    count = picture.frame.weights.shape[1]
    if first == second or max(first, second) >= count:
        return (1, 2) if count > 2 else (0, 1)
    return first, second


class SurfacePlot(ModelPlot):
    prepared: Surface

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._legend = Legend(self)
        self.chart = Chart(self)
        self._layer = self.chart.layer(self._draw)
        self._optimum = Marker(CROSS, 10, theme.ink, theme.paper)

    @staticmethod
    def prepare(picture: Picture) -> Surface | None:
        if not picture.frame.problem.trainable:
            return None
        squared = picture.view.surface_squared
        return surface(picture.frame, picture.row, shown_terms(picture), squared)

    def press(self, position: QPointF) -> Intent:
        weights = self.weights_at(position)
        return (
            None if weights is None else StartFrom(self.picture.frame.problem.classifier(weights))
        )

    def weights_at(self, position: QPointF) -> Floats | None:
        """All the scaled weights, with the two on show set to a clicked place."""
        if self.prepared is None or not self.chart.area.contains(position):
            return None
        weights = self.picture.frame.weights.copy()
        weights[self.picture.row, list(shown_terms(self.picture))] = self.chart.data_at(position)
        return weights

    def arrange(self, width: float, height: float) -> None:
        picture, found = self.picture, self.prepared
        squared = picture.view.surface_squared
        entries = [Entry(tr("Squared error") if squared else tr("Loss J"), heading=True)]
        if held := picture.frame.weights.size > 2:
            entries.append(Entry(tr("other weights held")))
        if not squared and found.optimum is not None:
            name = tr("optimum once all move") if held else tr("optimum")
            entries.append(Entry(name, self._optimum))
        if found.sampled:
            entries.append(Entry(tr("from {count:,} points", count=found.sampled)))
        top = 8 + self._legend.place(MARGIN, 8, width - 2 * MARGIN, entries)
        names = term_names(picture.frame)
        across, up = (f"θ [{names[term]}]" for term in shown_terms(picture))
        self.chart.place(
            QRectF(4, top, width - 4, height - top - 2), Scales(found.window, across, up)
        )
        self._layer.depend_on(picture)

    def _draw(self, sketch: Sketch) -> None:
        found, theme = self.prepared, self.theme
        heights = np.nan_to_num(found.heights - found.heights.min(), posinf=0)
        # The square root spaces contours evenly round a bowl.
        depth = np.sqrt(heights / (heights.max() or 1))
        tint, paper = (np.array(channels_of(code)) for code in (theme.accent, theme.paper))
        channels = np.rint(paper + (tint - paper) * (0.62 * (1 - depth) ** 1.3)[..., None])
        pixels = (channels @ (2**16, 2**8, 1) + 0xFF000000).astype(np.uint32)
        dx, dy = sketch.width / (GRID - 1), sketch.height / (GRID - 1)
        sketch.image(QRectF(-dx / 2, -dy / 2, dx * GRID, dy * GRID), pixels, opaque=True)
        lines = [line * (dx, dy) for line in _contours(heights)]
        sketch.stroke(Strokes(lines), theme.ink, 1, 0.3)

        x, y = found.path.T
        sketch.stroke(sketch.path(x, y), theme.test)
        sketch.marks(x[:40], y[:40], [Marker(CIRCLE, 4.5, theme.test, None)])
        if found.optimum is not None and not self.picture.view.surface_squared:
            sketch.marks(found.optimum[:1], found.optimum[1:], [self._optimum])
        sketch.marks(x[-1:], y[-1:], [Marker(CIRCLE, 10, theme.test, theme.paper, 1.5)])


def _contours(heights: Floats) -> list[Floats]:
    """In units of the grid."""
    from contourpy import contour_generator

    levels = (np.arange(1, LEVELS) / LEVELS) ** 2 * heights.max()
    each = contour_generator(z=heights, line_type="Separate").multi_lines(levels)
    return [cast(Floats, line) for lines in each for line in lines]
