"""Marker shapes, and drawing many of them at once."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil, cos, pi, sin
from typing import NamedTuple

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF, QTransform

from ...model.geometry.crowding import typical_gap
from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Floats, Ints
from ..theme import Theme, colour, mixed

CIRCLE, SQUARE = 0, 2
USUAL_AREA = 330_000
FEW_POINTS, MOST_SPACED_POINTS = 30, 3_000
SPACED_SIZES = (13, 11, 9, 7.5, 6.2, 5.2, 4.6)  # under the last, shapes cannot be told apart
ALLOWED_OVERLAP = 1.1


class Marker(NamedTuple):
    shape: int  # a class's number is its shape
    size: float
    fill: str | None
    outline: str | None
    line: float = 1.0
    opacity: float = 1.0
    dashed: bool = False

    def paint(self, painter: QPainter, places: Sequence[Sequence[float]]) -> None:
        pen = QPen(Qt.PenStyle.NoPen)
        if self.outline:
            pen = QPen(colour(self.outline, self.opacity), self.line)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            if self.dashed:
                pen.setCapStyle(Qt.PenCapStyle.FlatCap)
                pen.setDashPattern([2.2, 1.6])
        painter.setPen(pen)
        painter.setBrush(colour(self.fill, self.opacity) if self.fill else Qt.BrushStyle.NoBrush)
        path = QTransform.fromScale(self.size / 2, self.size / 2).map(_shape(self.shape))
        for x, y in places:
            painter.drawPath(path.translated(x, y))


@lru_cache(maxsize=512)
def class_marker(theme: Theme, label: int, size: float, look: str = "train") -> Marker:
    """`look` is train, test, dropped or synthetic."""
    own = theme.classes[label]
    if look == "test":
        return Marker(label, size * 0.88, theme.paper, own, max(size / 5, 0.8))
    if look == "synthetic":
        return Marker(label, size * 0.6, mixed(own, theme.ink, 0.25), None, 0, 0.6)
    edge = mixed(own, "#000000", 0.45 * theme.weight) if theme.name != "dark" else theme.paper
    opacity = 0.22 if look == "dropped" else 1
    return Marker(label, size, own, edge if size > 4.5 else None, min(size / 11, 1), opacity)


def point_size(count: int, viewport: Viewport) -> float:
    """Smaller as the crowd grows, in a few steps, so that a click seldom resizes them all."""
    crowd = count * (USUAL_AREA / (viewport.width * viewport.height)) ** 0.5
    for most, size in ((60, 13), (400, 11), (1_500, 8), (6_000, 6), (30_000, 4)):
        if crowd <= most:
            return size
    return 2.6


def spaced_size(x: Floats, y: Floats, viewport: Viewport) -> float:
    """`point_size`, or less where neighbours lie so close on screen that they would merge."""
    size = point_size(len(x), viewport)
    if not FEW_POINTS < len(x) <= MOST_SPACED_POINTS:
        return size
    room = ALLOWED_OVERLAP * typical_gap(viewport.across(x), viewport.down(y))
    return min(size, next((step for step in SPACED_SIZES if step <= room), SPACED_SIZES[-1]))


def stamp(
    painter: QPainter, density: float, x: Floats, y: Floats, markers: Sequence[Marker], kinds: Ints
) -> None:
    """Copy ready-made pictures of the markers to a pixel device, all in one call."""
    atlas, side = _atlas(tuple(markers), density)
    fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
    fragments.resize(len(x))
    table = fragments.ndarray()
    table[:] = 0, 0, 0, 0, side, side, 1, 1, 0, 1
    placement = painter.deviceTransform()
    table[:, 0] = np.rint(x * placement.m11() + placement.dx())
    table[:, 1] = np.rint(y * placement.m22() + placement.dy())
    table[:, 2] = kinds * float(side)
    painter.save()
    painter.setRenderHints(painter.renderHints(), False)
    painter.setTransform(placement.inverted()[0], combine=True)  # now in the device's pixels
    painter.drawPixmapFragments(*fragments.drawargs(), atlas)  # type: ignore[call-arg]
    painter.restore()


def topmost(x: Floats, y: Floats, viewport: Viewport, cell: float) -> Ints:
    """The last point in each cell of the viewport: the others would be hidden under it."""
    rows, columns = int(viewport.height / cell) + 1, int(viewport.width / cell) + 1
    grid = np.full((rows + 2, columns + 2), -1, np.int32)
    for part, places in viewport.cells_of(x, y, cell, (rows, columns)):
        grid.put(places, np.arange(part.start, part.start + len(places), dtype=np.int32))
    # The rim has collected everything that is out of view.
    inside = grid[1:-1, 1:-1]
    shown: Ints = inside[inside >= 0]
    return shown


@lru_cache(maxsize=64)
def _atlas(markers: tuple[Marker, ...], density: float) -> tuple[QPixmap, int]:
    reach = max(m.size * (0.5 if m.shape == CIRCLE else 0.68) + m.line / 2 for m in markers)
    side = 2 * ceil(reach * density)
    image = QImage(side * len(markers), side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        for slot, marker in enumerate(markers):
            marker.paint(painter, [((slot + 0.5) * side / density, side / 2 / density)])
    return QPixmap.fromImage(image), side


def _star(radii: Sequence[float], corners: int, turn: float = 0) -> list[tuple[float, float]]:
    angles = (2 * pi * (i / corners + turn) for i in range(corners))
    return [
        (radii[i % len(radii)] * sin(angle), -radii[i % len(radii)] * cos(angle))
        for i, angle in enumerate(angles)
    ]


@cache
def _shape(index: int) -> QPainterPath:
    """Each has about the area of the unit circle."""
    path = QPainterPath()
    if index == CIRCLE:
        path.addEllipse(QPointF(), 1, 1)
        return path
    arm = [(-0.42, -1.1), (0.42, -1.1), (0.42, -0.42)]
    plus = [
        (x * c - y * s, x * s + y * c)
        for c, s in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for x, y in arm
    ]
    corners = [
        _star([1.33], 3),
        _star([1.22], 4, 1 / 8),
        _star([1.24], 4),
        _star([1.33], 3, 1 / 2),
        plus,
        _star([1.35, 0.62], 10),
        _star([1.33], 3, 3 / 4),
        [((x - y) * 0.707, (x + y) * 0.707) for x, y in plus],
        _star([1.33], 3, 1 / 4),
    ][index - 1]
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
    return path
