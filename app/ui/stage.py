"""The layout for a lecture hall: everything magnified, and only what the audience needs."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QShowEvent

from ..model.support.translation import tr
from ..plots.drawing.shield import shielded
from ..plots.theme import Theme
from ..state.session import Session
from .panels.banner import Banner
from .panels.main_controls import main_stops
from .panels.status_line import StatusLine
from .views.board_view import BoardView
from .views.plot_view import picture_of
from .widgets.layouts import action_button, column, framed, label, row
from .widgets.readouts import Readouts
from .widgets.store_panel import StorePanel
from .widgets.style import class_icon, style_sheet

# The stage is laid out as if on a screen this small, so 1920x1080 magnifies it 2.4 times.
LAYOUT_WIDTH, LAYOUT_HEIGHT = 800, 450


class Stage(StorePanel):
    def __init__(
        self, session: Session, theme: Theme, actions: Mapping[str, QAction], screen: QSize
    ) -> None:
        super().__init__(session)
        self.setObjectName("paper")
        zoom = max(min(screen.width() / LAYOUT_WIDTH, screen.height() / LAYOUT_HEIGHT), 1)
        self.setStyleSheet(style_sheet(theme, zoom))
        self.board = BoardView(session, theme, zoom, on_stage=True)
        self.banner = Banner(self.store, actions, zoom)
        self.readouts = Readouts(theme, zoom, big=True)
        self.status = StatusLine(session, zoom, quiet=True)

        def scaled(pixels: float) -> int:
            return round(pixels * zoom)

        numbers = row(self.readouts, margins=(scaled(14), scaled(6), 0, 0))

        play = action_button(actions["play"], pixels=scaled(19))
        play.setObjectName("play")
        pen = action_button(actions["next-class"], pixels=scaled(19))
        self.keep(lambda: actions["next-class"].setIcon(class_icon(theme, self.store.pen)))
        names = {"rate": "α", "lam": "λ", "degree": tr("Degree"), "classes": tr("Classes")}
        dials = [
            row(
                label(names[name], "strong"),
                self.slider(name, stops),
                self.number(name, scaled(62 if name in ("rate", "lam") else 32)),
                spacing=scaled(4),
            )
            for name, stops in main_stops().items()
        ]
        buttons = row(play, action_button(actions["restart"], pixels=scaled(19)), pen, spacing=2)
        margins = (scaled(8), scaled(2), scaled(10), scaled(2))
        strip = framed(row(buttons, *dials, spacing=scaled(12), margins=margins), "strip")
        page = column(self.banner, self.board, numbers, self.status, strip, spacing=0)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.store.shown.connect(self.present)

    @shielded
    def present(self) -> None:
        picture = picture_of(self.store)
        if not picture or not self.isVisible():
            return
        self.board.present(picture)
        self.readouts.present(picture.frame)

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.banner.sync()
        self.present()
