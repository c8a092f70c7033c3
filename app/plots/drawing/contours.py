"""A contour map: shaded bands, the lines between them, and a number on each line."""

from collections.abc import Sequence
from math import floor, log10
from typing import cast

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Floats
from ...model.support.numbers import short
from ..theme import colour, digits_font, mixed
from .sketch import CENTRE, Sketch
from .strokes import FAR, Strokes
from .text_fit import text_width

DEEPEST_TINT = 0.34
LABEL_HEIGHT, CLEARANCE = 15, 9


class Contours:
    """Of heights at places that form a mesh, rows × columns × 2, which need not be square."""

    def __init__(self, places: Floats, heights: Floats, viewport: Viewport) -> None:
        from contourpy import contour_generator

        pixels = in_pixels(places, viewport)
        self._lowest = float(heights.min())
        # The square root climbs evenly out of a bowl, so it is the one to interpolate.
        self._tracer = contour_generator(
            pixels[..., 0],
            pixels[..., 1],
            np.sqrt(heights - self._lowest),
            line_type="Separate",
            fill_type="OuterOffset",
        )
        seen = heights[((pixels >= 0) & (pixels <= viewport[4:])).all(axis=-1)]
        count = int(np.clip(min(viewport[4:]) / 36, 7, 12))
        self.levels = round_levels(seen.min(), seen.max(), count) if seen.size else []

    def lines(self, level: float) -> list[Floats]:
        return cast(list[Floats], self._tracer.lines(self._depth(level)))

    def draw(self, sketch: Sketch) -> None:
        theme, painter = sketch.theme, sketch.painter
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        for place in reversed(range(len(self.levels))):
            painter.setBrush(colour(self._tint(sketch, place)))
            painter.drawPath(self._below(self.levels[place]))
        painter.restore()
        lines = [line for level in self.levels for line in self.lines(level)]
        sketch.stroke(Strokes(lines), mixed(theme.paper, theme.muted, 0.6), 1)

    def label(self, sketch: Sketch, avoided: Sequence[Floats]) -> None:
        """Each line where it is nearest to the last label, clear of the `avoided` lines."""
        face = digits_font(12)
        taken = np.vstack([np.empty((0, 2)), *(_dotted(line) for line in avoided)])
        last = np.array([sketch.width, sketch.height]) * 0.75
        for place, level in enumerate(self.levels):
            text = short(level, 8)
            half = np.array([text_width(text, face) / 2 + 3, LABEL_HEIGHT / 2])
            spots = np.vstack([np.empty((0, 2)), *map(_dotted, self.lines(level))])
            spots = spots[((spots > half + 2) & (spots < sketch.viewport[4:] - half - 2)).all(1)]
            spots = spots[np.argsort(np.linalg.norm(spots - last, axis=1))][::3]
            clear = (s for s in spots if not (abs(taken - s) < half + CLEARANCE).all(axis=1).any())
            if (spot := next(clear, None)) is not None:
                box = QRectF(*(spot - half), *(2 * half))
                sketch.box(box, self._tint(sketch, place + 0.5), radius=4)
                sketch.text(spot[0], spot[1], text, sketch.theme.ink, face, CENTRE)
                corners = spot + half * [(-1, -1), (1, -1), (1, 1), (-1, 1), (0, 0)]
                taken, last = np.vstack([taken, corners]), spot

    def _depth(self, level: float) -> float:
        return float(np.sqrt(max(level - self._lowest, 0)))

    def _tint(self, sketch: Sketch, place: float) -> str:
        share = DEEPEST_TINT * (1 - place / len(self.levels)) ** 1.4
        return mixed(sketch.theme.paper, sketch.theme.accent, share)

    def _below(self, level: float) -> QPainterPath:
        region = QPainterPath()
        filled = cast(
            tuple[list[Floats], list[Floats]], self._tracer.filled(-1, self._depth(level))
        )
        for points, offsets in zip(*filled, strict=True):
            for ring in np.split(points.clip(-FAR, FAR), offsets[1:-1].astype(int)):
                region.addPolygon(pg.functions.arrayToQPolygonF(*ring.T))
        return region


def in_pixels(places: Floats, viewport: Viewport) -> Floats:
    return np.stack([viewport.across(places[..., 0]), viewport.down(places[..., 1])], axis=-1)


def round_levels(low: float, high: float, count: int) -> list[float]:
    """Heights that are short to write, and about evenly spaced round a bowl."""
    if not high - low > 1e-9 * abs(high):
        return []
    exact = low + (high - low) * (np.arange(count + 1) / (count + 0.5)) ** 2
    each = zip(exact[1:].tolist(), np.diff(exact).tolist(), strict=True)
    rounded = {round(level, -floor(log10(gap * 0.7))) for level, gap in each}
    return sorted(level for level in rounded if level > low)


def _dotted(line: Floats) -> Floats:
    """Points a few pixels apart along a line."""
    line = line.clip(-FAR, FAR)
    if len(line) < 2:
        return line
    along = np.append(0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum())
    wanted = np.linspace(0, along[-1], int(min(along[-1] / 4, 4_000)) + 2)
    return np.column_stack([np.interp(wanted, along, each) for each in line.T])
