"""Undo and redo."""

from collections.abc import Callable
from typing import NamedTuple

from ..model.training.scene import Document
from .work import Work

MAX_ENTRIES = 2_000
MAX_DATA_BYTES = 500_000_000


class Snapshot(NamedTuple):
    document: Document
    # Counts the scenes opened. Within one, training carries on across an undo.
    generation: int
    work: Work


class History:
    def __init__(self) -> None:
        self.past: list[Snapshot] = []
        self.future: list[Snapshot] = []
        self._gesture: object = None

    def record(self, before: Snapshot, gesture: object = None) -> None:
        """Changes made with the same `gesture`, one after another, are one entry."""
        self.future.clear()
        if gesture is None or gesture is not self._gesture:
            self.past.append(before)
            self._trim()
        self._gesture = gesture

    def undo(self, now: Snapshot) -> Snapshot:
        return self._move(self.past, self.future, now)

    def redo(self, now: Snapshot) -> Snapshot:
        return self._move(self.future, self.past, now)

    def rewrite(self, change: Callable[[Document], Document]) -> None:
        for entries in (self.past, self.future):
            entries[:] = [each._replace(document=change(each.document)) for each in entries]

    def _move(self, source: list[Snapshot], target: list[Snapshot], now: Snapshot) -> Snapshot:
        self._gesture = None
        target.append(now)
        return source.pop()

    def _trim(self) -> None:
        used, newer = 0, None
        for age, snapshot in enumerate(reversed(self.past)):
            data = snapshot.document.current.experiment.data
            used += data.nbytes if data is not newer else 0
            newer = data
            if age >= MAX_ENTRIES or (age and used > MAX_DATA_BYTES):
                del self.past[:-age]
                return
