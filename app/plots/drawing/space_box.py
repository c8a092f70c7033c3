"""The box round a picture in three dimensions: its floor and far walls, ticks and titles."""

from cmath import phase
from itertools import permutations
from math import degrees

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from ...model.geometry.camera import Camera, Space
from ...model.geometry.mesh import CORNERS
from ...model.support.arrays import Floats
from ..theme import colour, font, mixed
from .axis import TICK_PIXELS, tick_labels, ticks
from .sketch import CENTRE, Sketch
from .space_sheets import hairlines
from .text_fit import fitted, text_width

Titles = tuple[str, str, str]  # an axis with no title has no ticks either

SHORTEST_AXIS = 36  # pixels; one that is seen more nearly end on has no room for labels
ENDS = ((-1.0, 1.0), (-1.0, 1.0), (0.0, 1.0))


def level_corners(height: float) -> Floats:
    return np.vstack([CORNERS, np.full(4, height)])


def fill(sketch: Sketch, camera: Camera, corners: Floats, ink: str, opacity: float = 1) -> None:
    painter, pixels = sketch.painter, camera.pixels(corners).tolist()
    painter.save()
    # Smoothing a large shape is slow, and a line is drawn along its edge in any case.
    painter.setRenderHint(painter.RenderHint.Antialiasing, sketch.is_vector)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(ink, opacity))
    painter.drawPolygon(QPolygonF([QPointF(pixel.real, pixel.imag) for pixel in pixels]))
    painter.restore()


class Box:
    def __init__(self, camera: Camera, space: Space, titles: Titles) -> None:
        self._camera, self._titles = camera, titles
        self._ranges = space.window[:2], space.window[2:], (space.low, space.high)
        sine, cosine = camera.turn
        self._far = (-1.0 if sine >= 0 else 1.0, 1.0 if cosine >= 0 else -1.0, 0.0)
        self._middle, *steps = camera.pixels(np.eye(3, 4, 1)).tolist()
        self._steps: list[complex] = [step - self._middle for step in steps]
        self._labelled: list[QRectF] = []
        self._ticks = [self._ticks_of(axis) for axis in range(3)]

    def draw_walls(self, sketch: Sketch) -> None:
        theme = sketch.theme
        rules = mixed(theme.grid, theme.border, 0.2 if theme.weight > 1 else 0.6)
        fill(sketch, self._camera, level_corners(0), mixed(theme.paper, theme.ink, 0.035))
        grid, edges = [], []
        for wall, along, other in permutations(range(3)):
            on_wall = {wall: self._far[wall]}
            grid += [self._edge(along, on_wall | {other: at}) for at, _ in self._ticks[other]]
            edges += [self._edge(along, on_wall | {other: at}) for at in ENDS[other]]
        for lines, ink in ((grid, rules), (edges, theme.border)):
            starts, ends = np.array(lines).T
            hairlines(sketch, starts, ends, ink)

    def draw_axes(self, sketch: Sketch) -> None:
        """Along the floor's two near edges, and up the corner that is farthest to the left."""
        u, v, _ = self._far
        corners = ({0: u, 1: -v}, {0: -u, 1: v})
        self._draw_axis(sketch, 2, min(corners, key=lambda held: self._pixel(held).real))
        self._draw_axis(sketch, 0, {1: -v, 2: 0})
        self._draw_axis(sketch, 1, {0: -u, 2: 0})

    def _pixel(self, place: dict[int, float]) -> complex:
        return complex(self._middle + sum(self._steps[axis] * at for axis, at in place.items()))

    def _edge(self, axis: int, held: dict[int, float]) -> tuple[complex, complex]:
        low, high = ENDS[axis]
        return self._pixel(held | {axis: low}), self._pixel(held | {axis: high})

    def _ticks_of(self, axis: int) -> list[tuple[float, str]]:
        """Chosen for the box's size and not its angle, so that they stay as it turns."""
        if not self._titles[axis]:
            return []
        (low, high), (start, end) = self._ranges[axis], ENDS[axis]
        pixels = self._camera.scale * (1.2 if axis == 2 else 2)
        apart = max(pixels / 8, 22 if axis == 2 else 40)
        values = ticks(low, high, pixels, apart)
        places = [start + (value - low) / (high - low) * (end - start) for value in values]
        return list(zip(places, tick_labels(values), strict=True))

    def _draw_axis(self, sketch: Sketch, axis: int, held: dict[int, float]) -> None:
        (start, end), ink, face = self._edge(axis, held), sketch.theme.muted, font(TICK_PIXELS)
        sketch.line((start.real, start.imag, end.real, end.imag), ink)
        if abs(end - start) < SHORTEST_AXIS or not self._titles[axis]:
            return
        along = (end - start) / abs(end - start)
        outward = along * 1j
        if (outward.conjugate() * (start - self._camera.centre)).real < 0:
            outward = -outward
        marks = np.array([self._pixel(held | {axis: place}) for place, _ in self._ticks[axis]])
        hairlines(sketch, marks, marks + 4 * outward, ink)
        deepest = 0.0
        for at, (_, label) in zip(marks.tolist(), self._ticks[axis], strict=True):
            width = text_width(label, face)
            depth = abs(outward.real) * width + abs(outward.imag) * TICK_PIXELS
            middle, deepest = at + outward * (7 + depth / 2), max(deepest, depth)
            room = QRectF(middle.real - width / 2 - 3, middle.imag - 6, width + 6, TICK_PIXELS)
            if not any(map(room.intersects, self._labelled)):
                sketch.text(middle.real, middle.imag, label, ink, face, CENTRE)
                self._labelled.append(room)
        middle = (start + end) / 2 + outward * (deepest + 20)
        title = fitted(self._titles[axis], font(), max(abs(end - start), 160))
        half = along * text_width(title, font()) / 2
        wide, high = abs(half.real) + 8, abs(half.imag) + 8
        sketch.painter.save()
        sketch.painter.translate(
            min(max(middle.real, wide), sketch.width - wide), min(middle.imag, sketch.height - high)
        )
        sketch.painter.rotate(degrees(phase(along if along.real > -1e-9 else -along)))
        sketch.text(0, 0, title, sketch.theme.ink, font(), CENTRE)
        sketch.painter.restore()
