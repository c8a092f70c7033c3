"""A view in three dimensions on screen, which the mouse and the arrow keys turn."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from ...model.support.declarations import specs
from ...model.support.translation import tr
from ...model.training.view import View
from ...plots.theme import Theme
from ...plots.views.space_plot import SpacePlot, look_from
from ...state.session import Session
from .live_view import LiveView

KEY_DEGREES = 5
_ARROWS = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class SpaceView(LiveView):
    plot: SpacePlot

    def __init__(self, session: Session, name: str, theme: Theme, zoom: float = 1) -> None:
        super().__init__(session, name, theme, zoom)
        self.setAccessibleDescription(tr("Drag, or press the arrow keys, to turn it."))
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._carry_out(look_from(specs(View)["azimuth"].default, specs(View)["elevation"].default))
        self.plot.let_go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow turns the box as a drag in its direction would."""
        if (arrow := _ARROWS.get(Qt.Key(event.key()))) is None:
            event.ignore()
            return
        view = self._session.store.view
        by = KEY_DEGREES * (3 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        self._carry_out(look_from(view.azimuth + by * arrow[0], view.elevation + by * arrow[1]))
