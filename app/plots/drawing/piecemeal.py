"""A slow picture painted a piece at a time, so that the window can answer in between."""

from collections.abc import Callable, Generator, Iterator
from math import ceil
from time import perf_counter

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter

from ...model.geometry.viewport import Viewport
from ..theme import Theme
from .plot import Draw, Layer, Plot
from .sketch import Sketch

Pieces = Iterator[None]  # painting that yields wherever it may be interrupted
STILL_AFTER = 400  # milliseconds
SECONDS_AT_A_TIME = 0.008


def paint_some(pieces: Pieces) -> bool:
    """For a moment only. Gives whether there is more."""
    until = perf_counter() + SECONDS_AT_A_TIME
    return any(perf_counter() > until for _ in pieces)


class SlowLayer(Layer):
    """A layer that an export can paint in pieces."""

    def __init__(self, plot: Plot, draw: Draw, pieces: Callable[[Sketch], Pieces]) -> None:
        super().__init__(plot, draw)
        self._pieces = pieces

    def pieces_on(self, painter: QPainter, corner: QPointF) -> Pieces:
        """`corner` is where the plot's top left goes."""
        if not self.isVisible() or min(self.viewport.width, self.viewport.height) <= 1:
            return
        painter.save()
        try:
            painter.translate(corner + self.pos())
            painter.setClipRect(self.rect(), Qt.ClipOperation.IntersectClip)
            yield from self._pieces(Sketch(painter, self._theme, self.viewport))
        finally:
            painter.restore()


class Piecemeal:
    """It begins once the picture has come to rest, and any change abandons it."""

    def __init__(
        self, owner: QObject, pieces: Callable[[Sketch], Pieces], done: Callable[[], None]
    ) -> None:
        self._pieces, self._done = pieces, done
        self._painting: Generator[None] | None = None
        self._image: QImage | None = None
        self._density = 0.0
        self._timer = QTimer(owner, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    def abandon(self) -> None:
        self._timer.stop()
        if self._painting:
            self._painting.close()
        self._painting, self._image, self._density = None, None, 0.0

    def show(self, sketch: Sketch) -> bool:
        """Gives whether there was a finished picture to show. If not, one is on its way."""
        if sketch.density != self._density:
            self.abandon()
            self._density = sketch.density
            self._painting = self._paint(sketch.theme, sketch.viewport, sketch.density)
            self._timer.start(STILL_AFTER)
        if self._image is not None:
            size = self._image.size().toSizeF() / self._density
            sketch.painter.drawImage(QRectF(0, 0, size.width(), size.height()), self._image)
        return self._image is not None

    def _paint(self, theme: Theme, viewport: Viewport, density: float) -> Generator[None]:
        width, height = ceil(viewport.width * density), ceil(viewport.height * density)
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        yield
        with QPainter(image) as painter:
            painter.scale(density, density)
            yield from self._pieces(Sketch(painter, theme, viewport))
        self._image = image
        self._done()

    def _go_on(self) -> None:
        if self._painting and paint_some(self._painting):
            self._timer.start(0)
