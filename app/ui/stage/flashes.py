"""What floats over the board for a moment: a setting that has changed, and trouble."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidget

from ...model.analysis.describe import class_name, differences
from ...model.training.settings import Settings
from ...state.session import Session
from ...state.store import Store
from ..panels.status_line import StatusLine

CHANGE_MS, TROUBLE_MS = 1_800, 6_000
CLEAR_OF_AXES = 54


class _InHand(NamedTuple):
    generation: int
    settings: Settings
    pen: int
    tool: str

    @classmethod
    def of(cls, store: Store) -> "_InHand":
        return cls(store.generation, store.settings, store.pen, store.tool)


class ChangeFlash(QLabel):
    """Names what a key has changed, since there may be no control on the stage to show it."""

    def __init__(
        self, stage: QWidget, store: Store, actions: Mapping[str, QAction], zoom: float
    ) -> None:
        super().__init__(stage)
        self.setObjectName("change")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._store, self._actions, self._zoom = store, actions, zoom
        self._before, self._over = _InHand.of(store), QRect()
        self.expiry = QTimer(self, singleShot=True, interval=CHANGE_MS)
        self.expiry.timeout.connect(self.hide)
        self.hide()
        store.changed.connect(self._look_for_change)

    def float_over(self, board: QRect) -> None:
        self._over = board
        self.adjustSize()
        top = board.top() + round(CLEAR_OF_AXES * self._zoom)
        self.move(board.center().x() - self.width() // 2, top)
        self.raise_()

    def _look_for_change(self) -> None:
        before, now = self._before, _InHand.of(self._store)
        self._before = now
        if now.generation != before.generation:
            self.hide()
        elif now.settings != before.settings:
            self._flash(differences(now.settings, [before.settings]))
        elif now.pen != before.pen:
            self._flash(class_name(self._store.experiment.data, now.pen))
        elif now.tool != before.tool:
            self._flash(self._actions[now.tool].text())

    def _flash(self, text: str) -> None:
        self.setText(text)
        self.float_over(self._over)
        self.show()
        self.expiry.start()


class TroubleFlash(StatusLine):
    """The status line, for as long as it takes to read. Its remedy works on after it has gone."""

    def __init__(self, stage: QWidget, session: Session, zoom: float) -> None:
        self._zoom, self._over = zoom, QRect()
        self.expiry = QTimer(singleShot=True, interval=TROUBLE_MS)
        super().__init__(session, zoom, stage, quiet=True)
        self.setObjectName("trouble")
        self.expiry.setParent(self)
        self.expiry.timeout.connect(self.hide)
        session.store.noticed.connect(self._flash)  # the same notice again is news too

    def float_over(self, board: QRect) -> None:
        self._over = board
        width = min(self.width_needed(), board.width() - round(24 * self._zoom))
        top = board.bottom() - round(CLEAR_OF_AXES * self._zoom) - self.height()
        self.setGeometry(board.center().x() - width // 2, top, width, self.height())
        self.raise_()

    def _show(self, text: str, *remedy: Any, **kind: Any) -> None:
        before = self.text, self.remedy.text()
        super()._show(text, *remedy, **kind)
        if (self.text, self.remedy.text()) != before or not self._progress.isHidden():
            self._flash()

    def _flash(self) -> None:
        self.float_over(self._over)
        self.setVisible(bool(self.text))
        self.expiry.start()
