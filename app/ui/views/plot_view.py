"""A widget that shows one plot, magnified if asked, and passes the pointer on in its units."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QRegion,
    QSinglePointEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from ...plots.drawing.plot import Plot
from ...plots.drawing.shield import shielded
from ...plots.picture import Picture
from ...plots.theme import colour
from ...plots.views.model_plot import ROW
from ...state.store import Store
from .scrolling import scrolled_pixels


def picture_of(store: Store) -> Picture | None:
    frame, scene = store.frame, store.scene
    if frame is None:
        return None
    # While other data loads, the old frame is still on show and the new pins do not fit it.
    columns = len(frame.experiment.data.columns)
    pins = tuple(pin for pin in scene.pins if len(pin.classifier.scores.origin) == columns)
    return Picture(frame, scene.view, pins, store.selection, store.reference, store.uncertainties)


class PlotView(pg.GraphicsView):  # type: ignore[misc]
    pressed = Signal(QPointF)
    dragged = Signal(QPointF)
    double_clicked = Signal(QPointF)

    def __init__(self, plot: Plot, name: str, zoom: float = 1) -> None:
        super().__init__(background=colour(plot.theme.paper))
        self.plot, self.zoom = plot, zoom
        self._rows_owed = 0.0  # gentle scrolling adds up to whole rows
        self.setAccessibleName(name)
        self.setInteractive(False)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        # Layers ask for their own repaints. The scene would ask later, and so paint a second time.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        # pyqtgraph keeps a picture of the background, which is slower to copy than to fill anew.
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.addItem(plot)
        # The background covers the view, so nothing need be painted under it.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.setMinimumSize(120, 90)

    def place_of(self, event: QSinglePointEvent) -> QPointF:
        return event.position() / self.zoom

    @shielded
    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        covered = self.plot.covered.toRect().adjusted(1, 1, -1, -1)
        for part in QRegion(rect.toAlignedRect()) - QRegion(covered):  # type: ignore[attr-defined]
            painter.fillRect(part, colour(self.plot.theme.paper))

    @shielded
    def resizeEvent(self, event: Any) -> None:
        if hasattr(self, "plot"):
            width, height = self.width() / self.zoom, self.height() / self.zoom
            self.setSceneRect(QRectF(0, 0, width, height))
            self.plot.fit(width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.plot.ready:
            self.pressed.emit(self.place_of(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        self.double_clicked.emit(self.place_of(event))

    @shielded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.plot.point_at(self.place_of(event))
        if event.buttons() & Qt.MouseButton.LeftButton and self.plot.ready:
            self.dragged.emit(self.place_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def leaveEvent(self, event: QEvent) -> None:
        self.plot.point_at(None)

    @shielded
    def wheelEvent(self, event: QWheelEvent) -> None:
        self._rows_owed -= scrolled_pixels(event, self.zoom).y() / ROW
        if rows := round(self._rows_owed):
            self._rows_owed -= rows
            self.plot.scroll_by(rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rows = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if rows:
            self.plot.scroll_by(rows)
        else:
            event.ignore()
