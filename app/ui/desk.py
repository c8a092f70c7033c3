"""The everyday layout: the controls beside the board."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ..plots.drawing.shield import shielded
from ..plots.theme import Theme
from ..state.session import Session
from .panels.banner import Banner
from .panels.sidebar import Sidebar
from .panels.status_line import StatusLine
from .panels.toolbar import Toolbar
from .panels.transport import Transport
from .views.board_view import BoardView
from .views.plot_view import picture_of
from .widgets.layouts import column, framed, row


class Desk(QWidget):
    def __init__(self, session: Session, theme: Theme, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._store = session.store
        self.toolbar, self.sidebar = Toolbar(actions), Sidebar(session, theme, actions)
        self.banner = Banner(session.store, actions)
        self.board = BoardView(session, theme)
        self.transport = Transport(session.player, theme, actions)
        self.status = StatusLine(session)

        plots = column(self.banner, self.board, self.transport, spacing=0)
        plots.setStretch(1, 1)
        body = framed(row(self.sidebar, plots, spacing=0), "body")
        self.setLayout(column(self.toolbar, body, self.status, spacing=0))
        self._store.shown.connect(self.present)
        self._store.changed.connect(self._show_classes)

    @shielded
    def present(self) -> None:
        picture = picture_of(self._store)
        if picture and self.isVisible():
            self.board.present(picture)
            self.transport.present(picture.frame)

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        self.banner.sync()
        self._show_classes()
        self.present()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.setFixedWidth(min(max(round(self.width() * 0.188), 226), 280))

    def _show_classes(self) -> None:
        self.toolbar.show_classes(self._store.settings.classes)
