"""The main window: it holds the desk or the stage, and takes what is dropped on it."""

from pathlib import Path

import shiboken6
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
)
from PySide6.QtWidgets import QAbstractButton, QComboBox, QStackedWidget

from ..files.lessons import retranslation
from ..model.training.scene import Document
from ..plots.theme import THEMES
from ..state.session import Session
from ..state.work import Work
from .commands.actions import Actions
from .commands.exporting import ExportCommands
from .commands.files import FileCommands
from .commands.menus import menu_bar
from .commands.quitting import Quitting
from .commands.shell import Shell
from .commands.table import all_commands
from .commands.talk import talk_commands
from .desk import Desk
from .preferences import Preferences
from .stage.presenter import Presenter
from .stage.stage import Stage
from .system import first_place, system_theme
from .text.language import speak
from .widgets.style import apply_theme, icon, style_sheet

SMALLEST_SIZE = (900, 520)


class Window(Shell):
    def __init__(
        self, document: Document, home: Path, theme: str | None = None, work: Work | None = None
    ) -> None:
        super().__init__()
        self.preferences = Preferences(home)
        speak(self.preferences.text("language"))
        self._chosen_theme = THEMES.get(theme or self.preferences.text("theme"))
        self.theme = self._chosen_theme or system_theme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        self.session = Session(document, home / "autosave", work)
        self.files = FileCommands(self, self.session, self.preferences)
        self.exporting = ExportCommands(self, self.files)
        self._quitting = Quitting(self, self.session, self.files.ask_to_save)
        self.presenter = Presenter(self, self.preferences, self._make_stage)
        self.presenter.changed.connect(self._follow_stage)
        self.presenter.interrupted.connect(lambda: self.present(False))
        self.setWindowIcon(icon("logitlab", ""))
        self.setAcceptDrops(True)
        self.setMinimumSize(*SMALLEST_SIZE)
        if not self.restoreGeometry(self.preferences.blob("geometry")):
            corner, size = first_place(self.screen().availableGeometry())
            self.resize(size)
            self.move(corner)
        self._build()
        self.session.store.changed.connect(self._show_title)
        self.session.player.follow()

    def set_theme(self, name: str) -> None:
        self.theme = self._chosen_theme = THEMES[name]
        self.preferences.keep("theme", name)
        QTimer.singleShot(0, self, self._rebuild)

    def set_language(self, code: str) -> None:
        self.preferences.keep("language", code)
        reworded = retranslation()
        speak(code)
        self.session.store.reword_all(reworded)
        QTimer.singleShot(0, self, self._rebuild)

    def present(self, presenting: bool = True) -> None:
        self.session.store.present(presenting)
        if presenting and not self.presenting:
            self.presenter.start()
        elif self.presenting and not presenting:
            self.presenter.stop()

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
        (self.desk if self.presenter.is_apart else self.page).board.take_focus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible() and not self._quitting.may_close():
            event.ignore()
            return
        self.preferences.keep("geometry", self.presenter.desk_geometry)
        self.presenter.close()
        self.hide()
        self.session.close()

    def _follow_system_theme(self) -> None:
        if not self._chosen_theme and self.theme is not system_theme():
            self.theme = system_theme()
            QTimer.singleShot(0, self, self._rebuild)

    def _build(self) -> None:
        apply_theme(self.theme)
        self.setStyleSheet(style_sheet(self.theme))
        self.commands = Actions(
            self, [*all_commands(self, self.files, self.exporting), *talk_commands(self)]
        )
        actions = self.commands.by_name
        self.setMenuBar(menu_bar(self, self.files, actions))
        self.desk = Desk(self.session, self.theme, actions)
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)
        self._pages.addWidget(self.desk)  # last, since each new parent restyles all of it
        self._follow_stage()
        self._show_title()

    def _rebuild(self) -> None:
        """A new theme or language gets new widgets; the work lives in the session."""
        opened = [name for name, fold in self.desk.sidebar.folds.items() if fold.header.isChecked()]
        presenting = self.presenting
        if stage := self.stage:
            self.presenter.remove_stage()
            shiboken6.delete(stage)  # at once, since it must not outlive the commands
        self.takeCentralWidget()
        shiboken6.delete(self._pages)
        shiboken6.delete(self.commands)
        self._build()
        for name in opened:
            self.desk.sidebar.folds[name].header.setChecked(True)
        if presenting:
            self.presenter.start()

    def _make_stage(self, size: QSize) -> Stage:
        return Stage(self.session, self.theme, self.commands.by_name, size)

    def _follow_stage(self) -> None:
        presenter = self.presenter
        shows_desk = presenter.is_apart or not self.presenting
        self.menuBar().setVisible(shows_desk)
        self.setMinimumSize(*(SMALLEST_SIZE if shows_desk else (1, 1)))
        self.desk.serve_speaker(presenter.is_apart, blank=presenter.blank)
        if not self.presenting:
            self.desk.board.take_focus()

    def _show_title(self) -> None:
        store, path = self.session.store, self.files.path
        mark = " •" if path and store.work.is_unsaved(store.document) else ""
        self.setWindowTitle(f"{path.stem}{mark} – Logit Lab" if path else "Logit Lab")
