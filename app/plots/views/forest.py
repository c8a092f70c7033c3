"""The forest plot beside the coefficients: each odds ratio and its interval, on a log axis."""

import numpy as np

from ...model.analysis.coefficients import Coefficients
from ...model.geometry.viewport import Viewport, padded
from ...model.support.arrays import Floats
from ...model.support.numbers import round_up
from ..drawing.axis import tick_labels, ticks
from ..drawing.markers import SQUARE, Marker
from ..drawing.sketch import CENTRE, LEFT, RIGHT, Sketch
from ..drawing.table import Cell
from ..drawing.text_fit import text_width
from ..theme import font

FARTHEST = 12  # powers of ten from 1


class Forest:
    """The intercept is left out, since it is odds and not a ratio of them."""

    def __init__(self, table: Coefficients, ratios: Floats) -> None:
        ends = [table.values(key) for key in ("low", "high")]
        self._has_intervals, self._first = ends[0] is not None, int(table.has_intercept)
        rows = [ratios, *(ratios if end is None else end for end in ends)]
        with np.errstate(divide="ignore"):
            self._places = np.nan_to_num(np.log10(rows)).clip(-2 * FARTHEST, 2 * FARTHEST)
        shown = self._places[:, self._first :].clip(-FARTHEST, FARTHEST)
        low, high = shown.min(initial=0), shown.max(initial=0)
        if not self._has_intervals:
            # Round limits, so that the axis holds still while the weights grow.
            high = round_up(max(-low, high, 1e-3))
            low = -high
        self._window = padded(min(low, -1e-9), max(high, 1e-9), 0.08)

    def draw_axis(self, sketch: Sketch, cell: Cell, middle: float, size: int) -> None:
        face, taken = font(round(size * 0.9)), list[tuple[float, float]]()
        values = self._ticks(cell, size)
        for value, text in zip(values, _labels(values), strict=True):
            x, half = self._across(cell, value), text_width(text, face) / 2 + 3
            x = min(x, sketch.width - half)
            if all(abs(x - other) > half + reach for other, reach in taken):
                taken.append((x, half))
                sketch.text(x, middle, text, sketch.theme.muted, face, CENTRE)

    def draw_grid(self, sketch: Sketch, cell: Cell, top: float, bottom: float, size: int) -> None:
        for value in self._ticks(cell, size):
            x = round(self._across(cell, value)) + 0.5
            sketch.line((x, top, x, bottom), sketch.theme.grid if value else sketch.theme.muted)

    def draw_row(self, sketch: Sketch, cell: Cell, row: int, middle: float, size: int) -> None:
        if row < self._first:
            return
        theme, (ratio, low, high) = sketch.theme, self._places[:, row].tolist()
        is_clear = self._has_intervals and not low <= 0 <= high
        ink = theme.accent if is_clear or not self._has_intervals else theme.muted
        left, right = (self._across(cell, end) for end in (low, high))
        sketch.line((left, middle, right, middle), ink, size / 7)
        if self._window[0] <= ratio <= self._window[1]:
            inside = theme.paper if ink == theme.muted else ink
            marker = Marker(SQUARE, size * 0.62, inside, ink, size / 9)
            marker.paint(sketch.painter, [(self._across(cell, ratio), middle)])
        else:
            arrow, align = ("←", LEFT) if ratio < 0 else ("→", RIGHT)
            sketch.text(self._across(cell, ratio), middle, arrow, ink, font(size), align)

    def _ticks(self, cell: Cell, size: int) -> list[float]:
        """1 comes first, so that its label has the first claim on the room."""
        values = ticks(*self._window, cell.right - cell.left, 2.6 * size, log=True)
        return [0.0, *(value for value in values if abs(value) > 1e-12)]

    def _across(self, cell: Cell, place: float) -> float:
        viewport = Viewport(*self._window, 0, 1, cell.right - cell.left, 1)
        return min(max(cell.left + viewport.across(place), cell.left), cell.right)


def _labels(values: list[float]) -> list[str]:
    """Close to 1, ratios need more digits than a log axis gives them."""
    if max(map(abs, values)) > 0.05:
        return tick_labels(values, log=True)
    return [f"{10**value:.10g}" for value in values]
