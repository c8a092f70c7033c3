"""The main window: it holds the desk or the stage, and takes what is dropped on it."""

from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QScreen,
)
from PySide6.QtWidgets import QAbstractButton, QComboBox, QStackedWidget

from ..files.lessons import retranslation
from ..model.training.scene import Document
from ..plots.theme import LIGHT, THEMES
from ..state.session import Session
from ..state.work import Work
from .commands.actions import Actions
from .commands.exporting import ExportCommands
from .commands.files import FileCommands
from .commands.menus import menu_bar
from .commands.quitting import Quitting
from .commands.shell import Shell
from .commands.table import all_commands
from .desk import Desk
from .preferences import Preferences
from .stage import Stage
from .text.language import speak
from .widgets.spotlight import Spotlight
from .widgets.style import apply_theme, icon, style_sheet

FIRST_SIZE = (1440, 860)
SMALLEST_SIZE = (900, 520)


class Window(Shell):
    def __init__(
        self, document: Document, home: Path, theme: str | None = None, work: Work | None = None
    ) -> None:
        super().__init__()
        self.preferences = Preferences(home)
        speak(self.preferences.text("language"))
        self.theme = THEMES.get(theme or self.preferences.text("theme"), LIGHT)
        self.session = Session(document, home / "autosave", work)
        self.files = FileCommands(self, self.session, self.preferences)
        self.exporting = ExportCommands(self, self.files)
        self._quitting = Quitting(self, self.session, self.files.ask_to_save)
        self.spotlight = Spotlight(self)
        self.stage = None
        self._before_presenting = QByteArray()
        self.setWindowIcon(icon("logitlab", ""))
        self.setAcceptDrops(True)
        self.setMinimumSize(*SMALLEST_SIZE)
        if not self.restoreGeometry(self.preferences.blob("geometry")):
            room = self.screen().availableSize()
            self.resize(min(FIRST_SIZE[0], room.width()), min(FIRST_SIZE[1], room.height()))
        self._build()
        self.session.store.changed.connect(self._show_title)
        self.session.player.follow()

    def set_theme(self, name: str) -> None:
        self.theme = THEMES[name]
        self.preferences.keep("theme", name)
        QTimer.singleShot(0, self, self._rebuild)

    def set_language(self, code: str) -> None:
        self.preferences.keep("language", code)
        reworded = retranslation()
        speak(code)
        self.session.store.reword_all(reworded)
        QTimer.singleShot(0, self, self._rebuild)

    def stage_screen(self) -> QScreen:
        wanted = self.preferences.text("display")
        return next((s for s in QGuiApplication.screens() if s.name() == wanted), self.screen())

    def present(self, presenting: bool = True) -> None:
        self.session.store.present(presenting)
        if presenting and not self.presenting:
            self._before_presenting, screen = self.saveGeometry(), self.stage_screen()
            self._open_stage()
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
            self.showFullScreen()
        elif self.stage and not presenting:
            self._pages.removeWidget(self.stage)
            self.stage.deleteLater()
            self.stage = None
            self.spotlight.hide()
            self.showNormal()
            self.restoreGeometry(self._before_presenting)
            self._turn_to_page()

    def event(self, event: QEvent) -> bool:
        # Space belongs to a control that was reached with Tab, and otherwise to Play.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            pressable = isinstance(self.focusWidget(), QAbstractButton | QComboBox)
            if pressable and event.key() == Qt.Key.Key_Space:
                event.accept()
                return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would do the same, but would cut the chain that Tab follows.
        self.page.board.take_focus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible() and not self._quitting.may_close():
            event.ignore()
            return
        geometry = self._before_presenting if self.presenting else self.saveGeometry()
        self.preferences.keep("geometry", geometry)
        self.hide()
        self.session.close()

    def _build(self) -> None:
        apply_theme(self.theme)
        self.setStyleSheet(style_sheet(self.theme))
        self.commands = Actions(self, all_commands(self, self.files, self.exporting))
        actions = self.commands.by_name
        self.setMenuBar(menu_bar(self, self.files, actions))
        self.desk = Desk(self.session, self.theme, actions)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.desk)
        self.setCentralWidget(self._pages)
        self._turn_to_page()
        self._show_title()

    def _rebuild(self) -> None:
        """A new theme or language gets new widgets; the work lives in the session."""
        opened = [name for name, fold in self.desk.sidebar.folds.items() if fold.header.isChecked()]
        presenting, self.stage = self.presenting, None
        self.takeCentralWidget()
        shiboken6.delete(self._pages)
        shiboken6.delete(self.commands)
        self._build()
        for name in opened:
            self.desk.sidebar.folds[name].header.setChecked(True)
        if presenting:
            self._open_stage()

    def _open_stage(self) -> None:
        self.stage = Stage(
            self.session, self.theme, self.commands.by_name, self.stage_screen().size()
        )
        self._pages.addWidget(self.stage)
        self._turn_to_page()

    def _turn_to_page(self) -> None:
        self._pages.setCurrentWidget(self.page)
        self.menuBar().setVisible(not self.presenting)
        self.page.board.take_focus()

    def _show_title(self) -> None:
        store, path = self.session.store, self.files.path
        mark = " •" if path and store.work.is_unsaved(store.document) else ""
        self.setWindowTitle(f"{path.stem}{mark} – Logit Lab" if path else "Logit Lab")
