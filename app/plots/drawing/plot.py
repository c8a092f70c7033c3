"""What every plot shares: layers that repaint only when they must."""

from collections.abc import Callable, Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Ranges
from ..intents import Intent
from ..picture import Picture
from ..sharing import Seat, SharedAxes
from ..theme import Theme
from .shield import shielded
from .sketch import Sketch

Draw = Callable[[Sketch], None]
CACHED = QGraphicsItem.CacheMode.DeviceCoordinateCache
UNIT: Ranges = (0, 1, 0, 1)


class Layer(QGraphicsRectItem):
    """A rectangle that a function paints, clipped, with its origin at the top left."""

    def __init__(self, plot: "Plot", draw: Draw, *, cached: bool = False) -> None:
        super().__init__(plot)
        self._theme, self._draw = plot.theme, draw
        self.viewport = Viewport(*UNIT, 0, 0)
        self._shown: tuple[object, ...] | None = None
        self.setPen(Qt.PenStyle.NoPen)
        self._live = plot.live
        if cached and plot.live:
            self.setCacheMode(CACHED)

    @property
    def pixels(self) -> float:
        """How many of the screen's it covers."""
        scales = (view.transform().m11() * view.devicePixelRatio() for view in self.scene().views())
        return self.viewport.width * self.viewport.height * max(scales, default=1) ** 2

    def use_cache(self, cached: bool) -> None:
        mode = CACHED if cached and self._live else QGraphicsItem.CacheMode.NoCache
        if mode != self.cacheMode():
            self.setCacheMode(mode)
            self._repaint_area()

    def place(self, rect: QRectF, window: Ranges = UNIT) -> None:
        viewport = Viewport(*window, max(rect.width(), 1), max(rect.height(), 1))
        if rect.topLeft() != self.pos() or viewport[4:] != self.viewport[4:]:
            self._repaint_area()  # what it is about to uncover
            self.setPos(rect.topLeft())
        if viewport != self.viewport:
            self.viewport = viewport
            self.setRect(0, 0, viewport.width, viewport.height)
            self.redraw()

    def depend_on(self, *things: object) -> bool:
        """Repaint if any of these differs from last time. Gives whether one did."""
        differs = things != self._shown
        if differs:
            self._shown = things
            self.redraw()
        return differs

    def setVisible(self, visible: bool) -> None:
        if visible != self.isVisible():
            self._repaint_area()
        super().setVisible(visible)

    def redraw(self) -> None:
        if self.cacheMode() == CACHED:
            self.update()
        self._repaint_area()

    def redraw_parts(self, parts: Sequence[QRectF]) -> None:
        """For a layer with no cache. A large screen takes longer to fill than to draw on."""
        for view in self.scene().views():
            placement, screen = self.deviceTransform(view.viewportTransform()), view.viewport()
            for part in parts:
                screen.update(placement.mapRect(part).toAlignedRect())

    def _repaint_area(self) -> None:
        self.redraw_parts([self.rect()])

    @shielded
    def paint(self, painter: QPainter, *_: Any) -> None:
        if min(self.viewport.width, self.viewport.height) > 1:
            painter.setClipRect(self.rect(), Qt.ClipOperation.IntersectClip)
            self._draw(Sketch(painter, self._theme, self.viewport))


class Plot(pg.GraphicsWidget):  # type: ignore[misc]
    """`prepare` may be slow and runs on any thread; `present` is quick and runs on the GUI's."""

    picture: Picture
    needs_class_key = False  # it draws the classes' markers, and leaves naming them to the canvas

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__()
        self.theme, self.live = theme, live
        self.show_legend = self.opaque = True
        self.shares_legend = False  # it is one of several, whose `shared_legend` is shown above
        self.seat: Seat | None = None  # and they have the same axes
        self.prepared: Any = None
        self.pointer: QPointF | None = None
        self.scrolled = 0
        self.extent = (0.0, 0.0)
        self.covered = QRectF()  # it paints every pixel here, and needs no background
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.hide()  # until there is a picture, and the axes have their places

    @staticmethod
    def prepare(picture: Picture) -> Any:
        return None

    @staticmethod
    def shared_legend(picture: Picture, theme: Theme) -> list[Any]:
        """The entries that several plots of this view, side by side, show once between them."""
        return []

    @staticmethod
    def shared_axes(
        pictures: list[Picture], prepared: list[Any], theme: Theme, *, live: bool
    ) -> SharedAxes | None:
        """Axes that would suit all of these plots, side by side."""
        return None

    def present(self, picture: Picture, prepared: Any = None) -> None:
        self.picture, self.prepared = picture, prepared
        if not self.isVisible():
            self.show()
            self.repaint()
        self.refresh()

    def fit(self, width: float, height: float) -> None:
        self.extent = (width, height)
        self.refresh()

    def point_at(self, pointer: QPointF | None) -> None:
        self.pointer = pointer

    def press(self, position: QPointF) -> Intent:
        return None

    def drag(self, position: QPointF) -> Intent:
        return None

    def scroll_by(self, rows: int) -> None:
        self.scrolled += rows
        self.refresh()

    def repaint(self) -> None:
        for view in self.scene().views():
            view.viewport().update()

    @property
    def ready(self) -> bool:
        return hasattr(self, "picture") and min(self.extent) > 0

    def refresh(self) -> None:
        if self.ready:
            self.arrange(*self.extent)

    def arrange(self, width: float, height: float) -> None:
        """Place the layers for the current picture, and mark those that have changed."""
        raise NotImplementedError
