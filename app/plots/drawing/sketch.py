"""A painter that knows the theme and the axes. Sizes are in pixels of the unmagnified screen."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QFont,
    QImage,
    QPaintEngine,
    QPainter,
    QPen,
)

from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Floats, Ints
from ..theme import Theme, colour, digits_font, font
from .markers import Marker, stamp, topmost
from .strokes import Strokes
from .text_fit import fitted, text_width

Dashes = tuple[float, ...]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
DASHED, DOTTED = (3.5, 2.5), (1.0, 1.8)
BASELINE = 0.36  # below the middle of a line, in ems
THIN_ABOVE = 20_000
MAX_VECTOR_MARKERS = 5_000


class Sketch:
    def __init__(self, painter: QPainter, theme: Theme, viewport: Viewport) -> None:
        self.painter, self.theme, self.viewport = painter, theme, viewport
        self.width, self.height = viewport.width, viewport.height
        self.density = round(painter.deviceTransform().m11(), 3)
        self.is_vector = painter.paintEngine().type() != QPaintEngine.Type.Raster
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def stroke(
        self,
        strokes: Strokes,
        ink: str,
        width: float = 2,
        opacity: float = 1,
        dashes: Dashes = (),
    ) -> None:
        if not strokes:
            return
        width, dashes = width * self.theme.weight, dashes or self.theme.dashes.get(ink, ())
        in_pieces = not self.is_vector and not dashes and width * self.density > 1
        self.painter.setPen(_pen(ink, width, opacity, dashes, in_pieces))
        if in_pieces:
            self.painter.drawLines(*strokes.segments.drawargs())
        else:
            for polyline in strokes.polylines:
                self.painter.drawPolyline(polyline)

    def path(self, x: Floats, y: Floats) -> Strokes:
        """A curve through data points, broken where y is missing."""
        pixels = np.column_stack([self.viewport.across(x), self.viewport.down(y)])
        known = np.isfinite(y)
        if known.all():
            return Strokes([pixels])
        runs = np.split(pixels, np.flatnonzero(np.diff(known)) + 1)
        return Strokes(runs[0 if known[0] else 1 :: 2])

    def line(
        self,
        ends: tuple[float, float, float, float],
        ink: str,
        width: float = 1,
        opacity: float = 1,
        dashes: Dashes = (),
    ) -> None:
        self._lines([QLineF(*ends)], ink, width, opacity, dashes)

    def level(self, y: float, ink: str, opacity: float = 1, dashes: Dashes = ()) -> None:
        self.rules([], [y], ink, opacity, dashes)

    def upright(self, x: float, ink: str, opacity: float = 1, dashes: Dashes = ()) -> None:
        self.rules([x], [], ink, opacity, dashes)

    def rules(
        self, xs: list[float], ys: list[float], ink: str, opacity: float = 1, dashes: Dashes = ()
    ) -> None:
        """Upright and level lines at data values, right across the area."""
        across = (_crisp(self.viewport.across(x), self.width) for x in xs)
        down = (_crisp(self.viewport.down(y), self.height) for y in ys)
        lines = [QLineF(x, 0, x, self.height) for x in across]
        # A line that fills whole pixels looks the same unsmoothed, and takes half the time.
        is_whole = self.density == self.theme.weight == 1 and not self.is_vector
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_whole)
        self._lines(lines + [QLineF(0, y, self.width, y) for y in down], ink, 1, opacity, dashes)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _lines(
        self, lines: list[QLineF], ink: str, width: float, opacity: float, dashes: Dashes
    ) -> None:
        dashes = dashes or self.theme.dashes.get(ink, ())
        self.painter.setPen(_pen(ink, width * self.theme.weight, opacity, dashes, False))
        for line in lines:
            self.painter.drawLine(line)

    def bars(self, rects: Iterable[QRectF], fill: str) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour(fill))
        for rect in rects:
            self.painter.drawRect(rect)

    def box(
        self,
        rect: QRectF,
        fill: str | None,
        outline: str | None = None,
        opacity: float = 1,
        radius: float = 0,
    ) -> None:
        self.painter.setPen(_pen(outline, 1, 1, (), False) if outline else Qt.PenStyle.NoPen)
        self.painter.setBrush(colour(fill, opacity) if fill else Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(rect, radius, radius)

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        ink: str | None = None,
        face: QFont | None = None,
        align: float = LEFT,
        room: float | None = None,
    ) -> None:
        """One line of plain text, shortened to fit `room`."""
        face = face or font()
        if not text.isprintable():
            text = "".join(letter if letter.isprintable() else " " for letter in text)
        if room is not None:
            text = fitted(text, face, room)
        if align:
            x -= align * text_width(text, face)
        self.painter.setFont(face)
        self.painter.setPen(colour(ink or self.theme.ink))
        baseline = round(middle + BASELINE * face.pixelSize())
        self.painter.drawText(QPointF(x, baseline), text)

    def column(
        self, right: float, pitch: float, texts: Sequence[str], ink: str, face: QFont
    ) -> None:
        """Right-aligned lines from the top down."""
        self.numbers(
            ((right, pitch * (row + 0.5), text) for row, text in enumerate(texts)), ink, face
        )

    def numbers(self, placed: Iterable[tuple[float, float, str]], ink: str, face: QFont) -> None:
        """Each has its right edge and its middle."""
        self.painter.setFont(face)
        self.painter.setPen(colour(ink))
        drop = BASELINE * face.pixelSize()
        for right, middle, text in placed:
            self.painter.drawText(
                QPointF(right - text_width(text, face), round(middle + drop)), text
            )

    def paragraph(
        self, rect: QRectF, text: str, ink: str | None = None, face: QFont | None = None
    ) -> None:
        """Wrapped, and centred in `rect`."""
        self.painter.setFont(face or font())
        self.painter.setPen(colour(ink or self.theme.muted))
        self.painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)

    def callout(
        self,
        at: QPointF,
        rows: Sequence[tuple[Marker | None, str, str]],
        place: Callable[[QPointF, QSizeF], QRectF] | None = None,
    ) -> QRectF:
        """A small card of names and values beside a place, kept inside the plot.

        A name with no value is a heading. `place` says where a card of a size goes.
        """
        face, pitch = digits_font(13), 19
        indent = 18 * any(marker for marker, _, _ in rows)
        names = min(max(text_width(name, face) for _, name, value in rows if value), 220)
        width = 30 + indent + names + max(text_width(value, face) for _, _, value in rows)
        headings = (text_width(name, font(13, True)) for _, name, value in rows if not value)
        width, height = max(width, 18 + max(headings, default=0)), 10 + pitch * len(rows)
        left = at.x() + 18 if at.x() + 20 + width < self.width else max(at.x() - 14 - width, 0)
        top = at.y() + 18 if at.y() + 20 + height < self.height else max(at.y() - 14 - height, 0)
        card = QRectF(round(left) + 0.5, round(top) + 0.5, round(width), height)
        card = place(at, card.size()) if place else card
        self.box(card, self.theme.paper, self.theme.border, 0.94, 6)
        for row, (marker, name, value) in enumerate(rows):
            middle = card.top() + 5 + pitch * (row + 0.5)
            if not value:
                self.text(card.left() + 9, middle, name, face=font(13, True))
                continue
            if marker:
                marker.paint(self.painter, [(card.left() + 14, middle)])
            self.text(card.left() + 9 + indent, middle, name, self.theme.muted, face, room=names)
            self.text(card.right() - 9, middle, value, face=face, align=RIGHT)
        return card

    def image(self, rect: QRectF, pixels: NDArray[np.uint32], *, opaque: bool) -> None:
        """Premultiplied ARGB, stretched smoothly."""
        height, width = pixels.shape
        kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
        self.painter.save()
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        image = QImage(pixels.data, width, height, 4 * width, kind)
        # A PDF keeps the image until the page ends, by when the array may be gone.
        self.painter.drawImage(rect, image.copy() if self.is_vector else image)
        self.painter.restore()

    def marks(
        self, x: Floats, y: Floats, markers: Sequence[Marker], kinds: Ints | None = None
    ) -> None:
        """A marker at each data point; `kinds` picks among several."""
        if not len(x):
            return
        view = self.viewport
        if len(x) > THIN_ABOVE:
            shown = topmost(x, y, view, max(1.5, min(marker.size for marker in markers) * 0.77))
        else:
            shown = np.flatnonzero(
                (abs(view.across(x) - self.width / 2) < self.width / 2 + 16)
                & (abs(view.down(y) - self.height / 2) < self.height / 2 + 16)
            )
        if not len(shown):
            return
        across, down = view.across(x[shown]), view.down(y[shown])
        kinds = np.zeros(len(shown), int) if kinds is None else kinds[shown]
        if not self.is_vector:
            stamp(self.painter, self.density, across, down, markers, kinds)
        elif len(shown) <= MAX_VECTOR_MARKERS:
            for x_pixel, y_pixel, kind in zip(across, down, kinds, strict=True):
                markers[kind].paint(self.painter, [(x_pixel, y_pixel)])
        else:
            self._marks_as_image(across, down, markers, kinds)

    def _marks_as_image(
        self, across: Floats, down: Floats, markers: Sequence[Marker], kinds: Ints
    ) -> None:
        density, margin = 2, 12
        left, top = int(across.min()) - margin, int(down.min()) - margin
        width, height = ceil(across.max()) + margin - left, ceil(down.max()) + margin - top
        image = QImage(width * density, height * density, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.scale(density, density)
            stamp(painter, density, across - left, down - top, markers, kinds)
        self.painter.drawImage(QRectF(left, top, width, height), image)


def _crisp(pixel: float, length: float) -> float:
    """The middle of a pixel, and never far outside the area."""
    return round(min(max(pixel, -9), length + 9)) + 0.5


@lru_cache(maxsize=512)
def _pen(ink: str, width: float, opacity: float, dashes: Dashes, in_pieces: bool) -> QPen:
    # Never cosmetic: a line must grow with the picture, on a 2x screen and in an export.
    pen = QPen(colour(ink, opacity), width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    # Square caps close the joints between pieces, but would show through a translucent line.
    overlap = in_pieces and opacity == 1
    pen.setCapStyle(Qt.PenCapStyle.SquareCap if overlap else Qt.PenCapStyle.FlatCap)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen
