"""New plots of many points are first painted one at a time, so the window can answer in between."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

MANY_POINTS = 300_000
PAUSE_MS = 5  # in which the system also reports a new size of the window, and has it repainted


class FirstPaints:
    def __init__(self, owner: QWidget) -> None:
        self._known: Sequence[QWidget] = ()
        self._waiting: list[QWidget] = []
        self._timer = QTimer(owner, singleShot=True, interval=PAUSE_MS)
        self._timer.timeout.connect(self._release_next)

    def space_out(self, views: Sequence[QWidget], points: int) -> None:
        """Those of `views` that were not among the last call's wait for their turn."""
        known, self._known = self._known, views
        for view in views:
            if points > MANY_POINTS and view not in known:
                view.setUpdatesEnabled(False)
                self._waiting.append(view)
                self._timer.start()

    def forget(self) -> None:
        self._known = ()

    def _release_next(self) -> None:
        if isValid(view := self._waiting.pop(0)):
            view.setUpdatesEnabled(True)
        if self._waiting:
            self._timer.start()
