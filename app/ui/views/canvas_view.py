"""The canvas on screen: it turns the mouse, fingers, a pen and the keyboard into gestures."""

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPointingDevice,
    QTabletEvent,
    QTouchEvent,
    QWheelEvent,
)

from ...model.support.translation import tr
from ...plots.drawing.markers import CIRCLE, Marker
from ...plots.drawing.sketch import Sketch
from ...plots.theme import Theme
from ...plots.views.canvas import CanvasPlot
from ...state.session import Session
from .annotating import ANNOTATING, RemoveAnnotation, Shift, annotation_under
from .navigation import Navigator
from .plot_view import PlotView
from .tools import GESTURES, RADII, Erase, Gesture, Look, Pan, RemoveOne
from .typing_in_place import is_typable, type_class_name, type_in_legend, type_on_axes, type_range

KEY_PIXELS = 12
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_NO_KEYS = Qt.KeyboardModifier.NoModifier


class CanvasView(PlotView):
    plot: CanvasPlot

    def __init__(self, session: Session, theme: Theme, zoom: float = 1) -> None:
        super().__init__(CanvasPlot(theme), tr("Canvas"), zoom)
        self.setAccessibleDescription(tr("Arrow keys move a cursor, and Enter uses the tool."))
        self._session, self._store = session, session.store
        self._gesture: Gesture | None = None
        self._key_cursor = False
        self._navigator = Navigator(self._store, self.plot)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self._repeat = QTimer(self, interval=33)
        self._repeat.timeout.connect(self._drag_in_place)
        self.plot.guide = self._draw_guides
        self._store.changed.connect(self._show_tool)
        self._show_tool()

    def zoom_by(self, factor: float) -> None:
        self._navigator.zoom_by(factor)

    def type_class_name(self) -> None:
        """For the class in hand."""
        box = self.plot.legend.class_boxes().get(self._store.pen)
        at = QPointF(box.left() + 14, box.center().y()) if box else self.plot.chart.area.topLeft()
        type_class_name(self, self._store, self._store.pen, at)

    def type_range(self) -> None:
        if self.plot.ready:
            type_range(self, self._store, self.plot.chart, self.plot.chart.area.bottomLeft())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place, kind = (
            self.place_of(event),
            self._gesture_at(self.place_of(event), event.modifiers()),
        )
        if event.button() == Qt.MouseButton.RightButton:
            kind = self._remover_at(place, RemoveOne)
        elif event.button() != Qt.MouseButton.LeftButton:
            kind = Pan
        self._press(kind, place, event.modifiers())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Names and numbers lie outside the data's area, so the first click has placed nothing."""
        place = self.place_of(event)
        if self._is_on_data(place):
            self.mousePressEvent(event)
        elif self.plot.ready:
            type_in_legend(self, self._store, self.plot.legend, place)
            type_on_axes(self, self._store, self.plot, place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._key_cursor = False
        self._move_to(self.place_of(event))
        self._show_tool(self.place_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._end()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A dialog or the stage has taken over in mid-drag, so no release will come.
        self._drop()
        self.plot.point_at(self.plot.pointer)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._key_cursor:
            self.plot.point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._navigator.scroll(event, self.zoom)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTouchEvent):
            event.setAccepted(self._touch(event))
        elif isinstance(event, QTabletEvent):
            event.setAccepted(self._stylus(event))
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._navigator.zoom_by(max(1 + event.value(), 0.1), self.place_of(event))
        else:
            return bool(super().viewportEvent(event))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, chart, shift = Qt.Key(event.key()), self.plot.chart, bool(event.modifiers() & _SHIFT)
        place = chart.area.center() if self.plot.pointer is None else self.plot.pointer
        if key in _ARROWS and event.modifiers() & _CONTROL:
            self._navigator.pan_by(_ARROWS[key] * -4 * KEY_PIXELS)
        elif key in _ARROWS:
            self._key_cursor = True
            moved = place + _ARROWS[key] * (KEY_PIXELS * 5 if shift else KEY_PIXELS)
            self._move_to(moved if chart.area.contains(moved) else place)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._key_cursor, holding = True, self._gesture is not None
            self.plot.point_at(place)
            if not holding:
                self._begin(self._gesture_at(place), place, shift)
            # Tools that need a drag are held by one Enter and let go by the next.
            if holding or self._store.tool not in ("move", "line", "pen", "arrow"):
                self._end()
        else:
            event.ignore()

    def _touch(self, event: QTouchEvent) -> bool:
        """One finger uses the tool, and two pan and zoom. Qt turns what is refused into clicks."""
        places = [point.position() / self.zoom for point in event.points()]
        if event.type() == QEvent.Type.TouchBegin:
            on_screen = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if not on_screen or not self._is_on_data(places[0]):
                return False
            if len(places) == 1:
                self._press(self._gesture_at(places[0]), places[0])
        if event.type() == QEvent.Type.TouchCancel:
            self._drop()
        elif len(places) > 1:
            self._drop()
            changed_hands = event.isBeginEvent() or event.isEndEvent()
            self._navigator.follow_fingers(QLineF(*places[:2]), anew=changed_hands)
        elif self._gesture:
            self._move_to(places[0])
        if event.type() == QEvent.Type.TouchEnd:
            self._end()
            self.plot.point_at(None)
        return True

    def _stylus(self, event: QTabletEvent) -> bool:
        """Its tip uses the tool, and its other end erases."""
        place = self.place_of(event)
        if event.type() == QEvent.Type.TabletPress:
            if event.button() != Qt.MouseButton.LeftButton or not self._is_on_data(place):
                return False
            kind = self._gesture_at(place, event.modifiers())
            if event.pointerType() == QPointingDevice.PointerType.Eraser:
                kind = self._remover_at(place, Erase)
            self._press(kind, place, event.modifiers())
        elif self._gesture is None:
            return False
        elif event.type() == QEvent.Type.TabletRelease:
            self._end()
        else:
            self._move_to(place)
        return True

    def _is_on_data(self, place: QPointF) -> bool:
        return self.plot.ready and self.plot.chart.area.contains(place)

    def _gesture_at(self, place: QPointF, keys: Qt.KeyboardModifier = _NO_KEYS) -> type[Gesture]:
        if keys & _CONTROL:
            return Pan
        if self._store.tool == "move" and self._has_annotation_at(place):
            return Shift
        return (GESTURES | ANNOTATING)[self._store.tool]

    def _remover_at(self, place: QPointF, of_points: type[Gesture]) -> type[Gesture]:
        """With a pen in hand, a near miss must not take a point out of the data."""
        if self._store.tool == "look":
            return Look
        annotating = self._store.tool in ANNOTATING or self._has_annotation_at(place)
        return RemoveAnnotation if annotating else of_points

    def _has_annotation_at(self, place: QPointF) -> bool:
        return self._is_on_data(place) and bool(annotation_under(self._store, self.plot, place))

    def _press(
        self, kind: type[Gesture], place: QPointF, keys: Qt.KeyboardModifier = _NO_KEYS
    ) -> None:
        self.setFocus()
        self._key_cursor = False
        self._begin(kind, place, bool(keys & _SHIFT))

    def _drop(self) -> None:
        self._gesture = None
        self._repeat.stop()

    def _begin(self, kind: type[Gesture], place: QPointF, next_class: bool) -> None:
        self._end()
        if self._is_on_data(place):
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

    def _show_tool(self, place: QPointF | None = None) -> None:
        pointing = self._store.tool in ("look", "move")
        shape = Qt.CursorShape.ArrowCursor if pointing else Qt.CursorShape.CrossCursor
        typable = place is not None and not self._is_on_data(place) and is_typable(self.plot, place)
        if typable or self._store.tool == "text":
            shape = Qt.CursorShape.IBeamCursor
        if shape != self.viewport().cursor().shape():
            self.viewport().setCursor(shape)
        # The card would be in the way of what is being written.
        self.plot.shows_card = self._store.tool not in ("pen", "arrow", "text")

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
