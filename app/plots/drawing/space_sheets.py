"""Lit sheets, and the lines that lie on them."""

from collections.abc import Callable, Sequence

import numpy as np
import pyqtgraph as pg
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen

from ...model.geometry.camera import in_box
from ...model.geometry.mesh import Mesh
from ...model.geometry.tracing import Points
from ...model.support.arrays import Floats, Mask
from ..theme import channels_of, colour
from .piecemeal import Pieces
from .shading import Pixels, stripes
from .sketch import Sketch
from .strokes import Strokes

Tint = Callable[[Floats], Floats]  # from the sheets' heights to red, green and blue for each
Brushes = Callable[[int, Floats], QBrush]  # for a line of colours, and a polygon's corners

LIGHT = (-0.48, -0.36, 0.8)  # from above the viewer's left shoulder, however the box is turned
SHADOW = 0.24  # the brightness that a sheet loses where it faces away from the light
COLOUR_TOLERANCE = 2.5  # out of 255
LINE_MARGIN = 0.03


def ramp(heights: Floats, stops: Sequence[float], inks: Sequence[str]) -> Floats:
    channels = np.array([channels_of(ink) for ink in inks]).T
    return np.array([np.interp(heights, stops, channel) for channel in channels])


class Sheets:
    def __init__(self, mesh: Mesh, tint: Tint, slope_step: float, *, smooth: bool) -> None:
        """`smooth` edges are too slow for the screen, where lines cover most of them."""
        self._mesh, self._smooth = mesh, smooth
        right, away = mesh.slopes(slope_step)
        facing = (LIGHT[2] - LIGHT[0] * right - LIGHT[1] * away) / np.sqrt(1 + right**2 + away**2)
        shade, plain = SHADOW * np.minimum(LIGHT[2] - facing, 1.2), tint(mesh.sheets)
        # Shadow deepens a colour as it darkens it, where plain grey would make it muddy.
        lit = plain * (1 - shade * (2.1 - 1.3 * plain / plain.max(axis=0)))
        # A strip takes the colour that is midway between its two edges.
        red, green, blue = ((lit[:, :-1] + lit[:, 1:]) / 2).clip(0, 255).astype(np.uint32)
        packed = 0xFF000000 | red << 16 | green << 8 | blue
        self._colours: Pixels = np.ascontiguousarray(packed).reshape(-1, packed.shape[-1])

    def paint(self, sketch: Sketch, low: float, high: float) -> Pieces:
        """The part between two heights."""
        strips, painter = self._mesh.strips(low, high, overlap=self._smooth), sketch.painter
        if not len(strips.corners):
            return
        corners = strips.corners.view(float).reshape(-1, 2)
        across = self._mesh.pixels[0, 0].real
        brushes = _gradients if sketch.is_vector else _textures
        brush = brushes(self._colours, float(across[0]), float(across[-1]), painter)
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, self._smooth)
        start, count = 0, self._mesh.sheets.shape[1]
        lines = strips.rows * count + strips.sheets
        try:
            for size, line in zip(strips.sizes.tolist(), lines.tolist(), strict=True):
                yield
                own = corners[start : start + size]
                painter.setBrush(brush(line, own))
                polygon = pg.functions.create_qpolygonf(size)
                pg.functions.ndarray_from_qpolygonf(polygon)[:] = own
                painter.drawPolygon(polygon)
                start += size
        finally:
            painter.restore()


def _gradients(colours: Pixels, left: float, right: float, _: QPainter) -> Brushes:
    across, needed = np.linspace(left, right, colours.shape[1]), _bends(colours)

    def brush(line: int, corners: Floats) -> QBrush:
        stops = np.flatnonzero(needed[line])
        first, last = across[stops].searchsorted([corners[:, 0].min(), corners[:, 0].max()])
        stops = stops[max(first - 1, 0) : last + 2]
        places = across[stops]
        gradient = QLinearGradient(places[0], 0, places[-1], 0)
        shares = (places - places[0]) / (np.ptp(places) or 1)
        for share, code in zip(shares.tolist(), colours[line, stops].tolist(), strict=True):
            gradient.setColorAt(share, QColor(code))
        return QBrush(gradient)

    return brush


def _bends(colours: Pixels) -> Mask:
    """Where a gradient needs a stop. With one at every column, a PDF would take megabytes."""
    channels = colours.view(np.uint8).reshape(*colours.shape, 4).astype(float)
    needed, columns = np.ones(colours.shape, bool), colours.shape[1]
    for span in (2, 4, 8, 16, 32, 64):
        shares = np.linspace(0, 1, span + 1)[:, None]
        for start in range(0, columns - span, span):
            part = channels[:, start : start + span + 1]
            error = abs(part[:, :1] * (1 - shares) + part[:, -1:] * shares - part).max(axis=(1, 2))
            needed[error <= COLOUR_TOLERANCE, start + 1 : start + span] = False
    return needed


def _textures(colours: Pixels, left: float, right: float, painter: QPainter) -> Brushes:
    overhang = (right - left) / (colours.shape[1] - 1) / 2
    brush = stripes(colours, left - overhang, right + overhang, painter.deviceTransform().m11())
    return lambda line, _: brush(line)


def hairlines(sketch: Sketch, starts: Points, ends: Points, ink: str, opacity: float = 1) -> None:
    """Many straight lines in one call."""
    if len(starts):
        segments = PrimitiveArray(QLineF, 4)
        segments.resize(len(starts))
        table = segments.ndarray().view(complex)
        table[:, 0], table[:, 1] = starts, ends
        sketch.painter.setPen(QPen(colour(ink, opacity), 1, c=Qt.PenCapStyle.FlatCap))
        sketch.painter.drawLines(*segments.drawargs())


class Threads:
    """Thin lines, without what is hidden or out of the box."""

    def __init__(self, mesh: Mesh, lines: Floats, ink: str, opacity: float = 1) -> None:
        """`lines` is 3 × lines × points."""
        seen = in_box(lines) & ~mesh.hides(lines, LINE_MARGIN)
        joined, pixels = seen[:, :-1] & seen[:, 1:], mesh.camera.pixels(lines)
        self._starts, self._ends = pixels[:, :-1][joined], pixels[:, 1:][joined]
        self._heights, self._style = lines[2, :, 1:][joined], (ink, opacity)

    def paint(self, sketch: Sketch, low: float = -np.inf, high: float = np.inf) -> None:
        part = (self._heights >= low) & (self._heights < high)
        hairlines(sketch, self._starts[part], self._ends[part], *self._style)


def seen_and_hidden(mesh: Mesh, lines: Sequence[Floats]) -> tuple[Strokes, Strokes]:
    """The parts of lines that are in the box, split by whether a sheet is in front of them."""
    if not len(lines):
        return Strokes([]), Strokes([])
    places = np.concatenate(lines, axis=1)
    inside, hidden = in_box(places), mesh.hides(places, LINE_MARGIN)
    joined = inside[:-1] & inside[1:]
    joined[np.cumsum([line.shape[1] for line in lines[:-1]], dtype=int) - 1] = False
    behind = hidden[:-1] | hidden[1:]
    pixels = mesh.camera.pixels(places).view(float).reshape(-1, 2)

    def runs(segments: Mask) -> Strokes:
        ends = np.flatnonzero(np.diff(segments, prepend=False, append=False)).reshape(-1, 2)
        return Strokes([pixels[start : stop + 1] for start, stop in ends.tolist()])

    return runs(joined & ~behind), runs(joined & behind)
