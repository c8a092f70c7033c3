"""Panning and zooming the canvas by wheel, trackpad or fingers."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QWheelEvent

from ...model.geometry.viewport import Viewport
from ...plots.views.canvas import CanvasPlot
from ...state.store import Store
from .scrolling import is_from_trackpad, notches, scrolled_pixels

WHEEL_ZOOM = 1.2


class Navigator:
    """Places are in the plot's own pixels. A move of nothing leaves a fitted view fitted."""

    def __init__(self, store: Store, plot: CanvasPlot) -> None:
        self._store, self._plot = store, plot
        self._fingers: QLineF | None = None  # where two of them last were

    def zoom_by(self, factor: float, place: QPointF | None = None) -> None:
        chart = self._plot.chart
        if self._plot.ready and factor != 1:
            about = chart.local(chart.area.center() if place is None else place)
            self._store.look(window=self._viewport().zoomed(factor, about.x(), about.y()))

    def pan_by(self, move: QPointF) -> None:
        if self._plot.ready and not move.isNull():
            self._store.look(window=self._viewport().panned(move.x(), move.y()))

    def scroll(self, event: QWheelEvent, magnified: float) -> None:
        """Two fingers pan, and a wheel zooms. Windows sends a pinch as the wheel with Ctrl."""
        move = scrolled_pixels(event, magnified)
        pans = is_from_trackpad(event) or abs(move.x()) > abs(move.y())
        if pans and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan_by(move)
        else:
            self.zoom_by(WHEEL_ZOOM ** notches(event), event.position() / magnified)

    def follow_fingers(self, now: QLineF, *, anew: bool) -> None:
        """The data under two fingers stays under them."""
        before, self._fingers = self._fingers, now
        if before and not anew and min(before.length(), now.length()) > 0:
            self.pan_by(now.center() - before.center())
            self.zoom_by(now.length() / before.length(), now.center())

    def _viewport(self) -> Viewport:
        """With moves that are not painted yet: a trackpad sends several to a frame."""
        chart, window = self._plot.chart, self._store.view.window
        if window is None:
            return chart.viewport
        viewport = Viewport(*window, chart.viewport.width, chart.viewport.height)
        return viewport.with_equal_axes() if chart.scales.equal else viewport
