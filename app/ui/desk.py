"""The everyday layout: controls, canvas, loss and tabs."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from ..plots.drawing.shield import shielded
from ..plots.theme import Theme
from ..state.session import Session
from .panels.banner import Banner
from .panels.sidebar import Sidebar
from .panels.status_line import StatusLine
from .panels.toolbar import Toolbar
from .panels.transport import Transport
from .preferences import Preferences
from .views.canvas_view import CanvasView
from .views.live_views import LossView
from .views.plot_view import picture_of
from .views.tab_pane import TabPane
from .widgets.layouts import action_button, column, framed, row

LOSS_SHARE = 0.33


class Desk(QWidget):
    def __init__(
        self, session: Session, theme: Theme, actions: Mapping[str, QAction], saved: Preferences
    ) -> None:
        super().__init__()
        self._store, self._saved = session.store, saved
        self.canvas = CanvasView(session, theme)
        self.toolbar, self.sidebar = Toolbar(actions), Sidebar(session, theme)
        self.banner = Banner(session.store, actions)
        self.loss, self.tabs = LossView(session, theme), TabPane(session, theme)
        self.transport = Transport(session.player, theme, actions)
        self.status = StatusLine(session)

        log_switch = action_button(actions["log-axis"])
        log_switch.setObjectName("small")
        log_switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.loss.setLayout(column(row(None, log_switch), None, margins=(0, 7, 14, 0)))
        self._side = _splitter(Qt.Orientation.Vertical, self.loss, self.tabs)
        self._middle = _splitter(Qt.Orientation.Horizontal, self.canvas, self._side)
        self._side.splitterMoved.connect(self._remember_shares)
        self._middle.splitterMoved.connect(self._remember_shares)
        plots = column(self.banner, self._middle, self.transport, spacing=0)
        plots.setStretch(1, 1)
        body = framed(row(self.sidebar, plots, spacing=0), "body")
        self.setLayout(column(self.toolbar, body, self.status, spacing=0))
        self._store.shown.connect(self.present)
        self._store.changed.connect(self._show_classes)

    @shielded
    def present(self) -> None:
        picture = picture_of(self._store)
        if picture and self.isVisible():
            self.canvas.plot.present(picture)
            self.loss.plot.present(picture)
            self.transport.present(picture.frame)
            self.tabs.views.present(picture)

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        self.banner.sync()
        self._show_classes()
        self.present()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width()
        controls = min(max(round(width * 0.188), 226), 280)
        self.sidebar.setFixedWidth(controls)
        # Unless the user has said otherwise, the canvas keeps half of the window.
        side = round(self._saved.number("side-share") * width) or min(
            width // 2 - controls - 2, max(round(width * 0.27), 400)
        )
        self._middle.setSizes([width - controls - side - 1, side])
        loss = round(1000 * (self._saved.number("loss-share") or LOSS_SHARE))
        self._side.setSizes([10 * loss, 10 * (1000 - loss)])

    def _show_classes(self) -> None:
        self.toolbar.show_classes(self._store.settings.classes)

    def _remember_shares(self) -> None:
        self._saved.keep("side-share", self._side.width() / self.width())
        self._saved.keep("loss-share", self.loss.height() / self._side.height())


def _splitter(orientation: Qt.Orientation, *parts: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, handleWidth=1, childrenCollapsible=False)
    for part in parts:
        splitter.addWidget(part)
    return splitter
