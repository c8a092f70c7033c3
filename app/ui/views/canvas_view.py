"""The canvas on screen: it turns the mouse and the keyboard into gestures."""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent

from ...model.support.translation import tr
from ...plots.drawing.markers import CIRCLE, Marker
from ...plots.drawing.sketch import Sketch
from ...plots.theme import Theme
from ...plots.views.canvas import CanvasPlot
from ...state.session import Session
from .plot_view import PlotView
from .tools import GESTURES, RADII, Gesture, Look, Pan, RemoveOne

WHEEL_ZOOM = 1.2
KEY_PIXELS = 12
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class CanvasView(PlotView):
    plot: CanvasPlot

    def __init__(self, session: Session, theme: Theme, zoom: float = 1) -> None:
        super().__init__(CanvasPlot(theme), tr("Canvas"), zoom)
        self.setAccessibleDescription(tr("Arrow keys move a cursor, and Enter uses the tool."))
        self._session, self._store = session, session.store
        self._gesture: Gesture | None = None
        self._key_cursor = False
        self._repeat = QTimer(self, interval=33)
        self._repeat.timeout.connect(self._drag_in_place)
        self.plot.guide = self._draw_guides
        self._store.changed.connect(self._show_tool)
        self._show_tool()

    def zoom_by(self, factor: float, place: QPointF | None = None) -> None:
        chart = self.plot.chart
        if self.plot.ready:
            about = chart.local(chart.area.center() if place is None else place)
            self._store.look(window=chart.viewport.zoomed(factor, about.x(), about.y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self._key_cursor = False
        kind = GESTURES[self._store.tool]
        if event.button() == Qt.MouseButton.RightButton:
            kind = Look if self._store.tool == "look" else RemoveOne
        elif event.button() != Qt.MouseButton.LeftButton or event.modifiers() & _CONTROL:
            kind = Pan
        self._begin(kind, self.place_of(event), bool(event.modifiers() & _SHIFT))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._key_cursor = False
        self._move_to(self.place_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A dialog or the stage has taken over in mid-drag, so no release will come.
        self._gesture = None
        self._repeat.stop()
        self.plot.point_at(self.plot.pointer)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._key_cursor:
            self.plot.point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(WHEEL_ZOOM ** (event.angleDelta().y() / 120), self.place_of(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, chart, shift = Qt.Key(event.key()), self.plot.chart, bool(event.modifiers() & _SHIFT)
        place = chart.area.center() if self.plot.pointer is None else self.plot.pointer
        if key in _ARROWS and event.modifiers() & _CONTROL:
            move = _ARROWS[key] * -4 * KEY_PIXELS
            self._store.look(window=chart.viewport.panned(move.x(), move.y()))
        elif key in _ARROWS:
            self._key_cursor = True
            moved = place + _ARROWS[key] * (KEY_PIXELS * 5 if shift else KEY_PIXELS)
            self._move_to(moved if chart.area.contains(moved) else place)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._key_cursor, holding = True, self._gesture is not None
            self.plot.point_at(place)
            if not holding:
                self._begin(GESTURES[self._store.tool], place, shift)
            # Tools that need a drag are held by one Enter and let go by the next.
            if holding or self._store.tool not in ("move", "line"):
                self._end()
        else:
            event.ignore()

    def _begin(self, kind: type[Gesture], place: QPointF, next_class: bool) -> None:
        self._end()
        if self.plot.ready and self.plot.chart.area.contains(place):
            label = (self._store.pen + next_class) % self._store.settings.classes
            self._gesture = kind(self._session, self.plot, place, label)
            if kind.repeats:
                self._repeat.start()

    def _live_gesture(self) -> Gesture | None:
        """A gesture does not carry over into another scene."""
        if self._gesture and self._gesture.generation != self._store.generation:
            self._gesture = None
        return self._gesture

    def _move_to(self, place: QPointF) -> None:
        self.plot.point_at(place)
        if gesture := self._live_gesture():
            gesture.drag(place)

    def _drag_in_place(self) -> None:
        if gesture := self._live_gesture():
            gesture.drag(gesture.place)

    def _end(self) -> None:
        gesture, self._gesture = self._live_gesture(), None
        self._repeat.stop()
        if gesture:
            gesture.end()
            self.plot.point_at(self.plot.pointer)

    def _show_tool(self) -> None:
        pointing = self._store.tool in ("look", "move")
        self.viewport().setCursor(
            Qt.CursorShape.ArrowCursor if pointing else Qt.CursorShape.CrossCursor
        )

    def _draw_guides(self, sketch: Sketch) -> None:
        if self._gesture:
            self._gesture.draw(sketch)
        if self.plot.pointer is None:
            return
        at, ink = self.plot.chart.local(self.plot.pointer), sketch.theme.ink
        if radius := RADII.get(self._store.tool):
            Marker(CIRCLE, 2 * radius, None, ink, 1.2, 0.7, True).paint(
                sketch.painter, [(at.x(), at.y())]
            )
        if self._key_cursor:
            sketch.line((at.x() - 9, at.y(), at.x() + 9, at.y()), ink, 2)
            sketch.line((at.x(), at.y() - 9, at.x(), at.y() + 9), ink, 2)
