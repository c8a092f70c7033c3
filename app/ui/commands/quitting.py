"""The window closes only once the work is safe and every file has been written."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from ...model.support.translation import tr
from ...state.announcer import Notice
from ...state.session import Session
from ..widgets.controls import finish_typing

POLL_MS = 30


class Quitting(QObject):
    def __init__(self, window: QWidget, session: Session, save_as: Callable[[], None]) -> None:
        super().__init__(window)
        self._window, self._session, self._save_as = window, session, save_as
        self._regardless = False
        self._waiting = QTimer(self, interval=POLL_MS)
        self._waiting.timeout.connect(self._close_once_written)
        session.store.noticed.connect(self._stay_for_trouble)

    def may_close(self) -> bool:
        """If not, the user is told why."""
        finish_typing()
        if self._session.writing:
            self._session.store.say(
                tr("Logit Lab will quit once it has finished saving or copying.")
            )
            self._waiting.start()
            return False
        failure = self._session.autosave.flush()
        if failure and not self._regardless:
            self._ask(failure)
            return False
        return True

    def _close_once_written(self) -> None:
        if not self._session.writing and not self._session.store.has_news:
            self._waiting.stop()
            self._window.close()

    def _stay_for_trouble(self, notice: Notice) -> None:
        if notice.trouble:
            self._waiting.stop()

    def _ask(self, failure: Exception) -> None:
        box = QMessageBox(self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setIcon(QMessageBox.Icon.Warning)
        box.setWindowTitle(tr("Unsaved work"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        words = [tr("Some of your work is not saved, and quitting would lose it.")]
        if not self._session.store.work.is_unsaved(self._session.store.document):
            words.append(tr("It is work that you have since replaced. Undo brings it back."))
        box.setText("\n\n".join([*words, self._session.autosave.complaint(failure)]))
        roles = QMessageBox.ButtonRole
        save = box.addButton(tr("Save as…"), roles.AcceptRole)
        save.clicked.connect(lambda: QTimer.singleShot(0, self, self._save_as))
        box.addButton(tr("Quit and lose it"), roles.DestructiveRole).clicked.connect(self._quit)
        box.addButton(tr("Cancel"), roles.RejectRole)
        box.setDefaultButton(save)
        box.open()

    def _quit(self) -> None:
        self._regardless = True
        QTimer.singleShot(0, self, self._window.close)
