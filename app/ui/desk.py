"""The everyday layout: the controls beside the board."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ..model.support.translation import tr
from ..plots.drawing.maths import typeset_ahead
from ..plots.drawing.shield import shielded
from ..plots.theme import Theme
from ..state.session import Session
from ..state.worker import Job
from .panels.banner import Banner
from .panels.lectern import Lectern
from .panels.sidebar import Sidebar
from .panels.status_line import StatusLine
from .panels.toolbar import Toolbar
from .panels.transport import Transport
from .views.board_view import BoardView
from .views.plot_view import picture_of
from .widgets.layouts import button, column, framed, row
from .widgets.turns import FirstPaints


class Desk(QWidget):
    def __init__(self, session: Session, theme: Theme, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._store = session.store
        self.toolbar, self.sidebar = Toolbar(actions), Sidebar(session, theme, actions)
        self._session, self._typeset = session, session.store.document.deck[:0]
        tip = tr("Show or hide the notes of this scene.")
        self._notes_button = button(tr("Notes"), tip, self._show_words)
        self._notes_button.setObjectName("notes")
        self._notes_button.setCheckable(True)
        self._notes_button.setChecked(True)
        self.banner = Banner(session.store, theme, actions, self._notes_button)
        self.lectern = Lectern(session, theme)
        self.board = BoardView(session, theme)
        self._first_paints = FirstPaints(self)
        self.transport = Transport(session.player, theme, actions)
        self.status = StatusLine(session)

        scene = column(self.banner, self.board, spacing=0)
        scene.setStretch(1, 1)
        plots = column(row(scene, self.lectern, spacing=0), self.transport, spacing=0)
        plots.setStretch(0, 1)
        body = framed(row(self.sidebar, plots, spacing=0), "body")
        self.setLayout(column(self.toolbar, body, self.status, spacing=0))
        self._store.shown.connect(self.present)
        self._store.changed.connect(self._show_classes)
        self._store.changed.connect(self._show_words)

    def serve_speaker(self, speaking: bool, *, blank: bool) -> None:
        """While the stage is on another screen, the lectern also shows what comes next."""
        self.lectern.serve_speaker(speaking, blank=blank)
        self._show_words()

    def name_scene(self) -> None:
        from .panels.scenes import ScenesPanel

        self.sidebar.reveal("scenes")
        for panel in self.sidebar.findChildren(ScenesPanel):
            panel.edit_title()

    @shielded
    def present(self) -> None:
        picture = picture_of(self._store)
        if picture and self.isVisible():
            self.board.present(picture)
            self._first_paints.space_out(self.board.views, len(picture.frame.design))
            self.transport.present(picture.frame)

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        self._first_paints.forget()
        self._show_words()
        self._show_classes()
        self.present()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.setFixedWidth(min(max(round(self.width() * 0.188), 226), 280))

    def _show_words(self) -> None:
        document, speaking = self._store.document, self.lectern.for_speaker
        has_notes = bool(document.current.notes)
        self._notes_button.setVisible(has_notes and not speaking)
        self.lectern.setVisible(
            bool(document.deck) if speaking else has_notes and self._notes_button.isChecked()
        )
        self.banner.sync()
        if document.deck is not self._typeset:
            self._typeset = document.deck
            texts = [text for each in document.deck for text in each.text.values() if "$" in text]
            if texts:
                job = Job(lambda: typeset_ahead(texts), lambda _: None, self._store.report)
                self._session.ahead.submit(job)

    def _show_classes(self) -> None:
        self.toolbar.show_classes(self._store.settings.classes)
