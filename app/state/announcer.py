"""The store's signals, and when they are sent.

A change only notes what it has made out of date. The signals go out from the event loop, after the
change is complete and before the next paint, so no listener runs inside a change, and a burst of
changes is announced once.
"""

import logging
from collections import deque
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal, SignalInstance

from ..model.support.errors import InputError
from ..model.support.tasks import Cancelled
from ..model.support.translation import tr
from ..model.training.scene import Document
from .work import Work

Topic = Literal["edited", "changed", "shown"]
# Training comes first, so that a quick result is shown together with the edit that caused it.
TOPICS: tuple[Topic, ...] = ("edited", "changed", "shown")

log = logging.getLogger("logitlab")


class Notice(NamedTuple):
    text: str
    trouble: bool = False


class Left(NamedTuple):
    """Work that was replaced by other work, or else a canvas that the work no longer holds."""

    document: Document
    work: Work
    replaced: bool


class Announcer(QObject):
    edited = Signal()  # the experiment, or the whole scene: training must follow
    changed = Signal()  # anything that a control shows
    shown = Signal()  # anything that a plot shows
    worked_on = Signal()  # by the user's own hand, as against opened
    left = Signal(Left)
    noticed = Signal(Notice)
    _due = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._topics: set[Topic] = set()
        self._events: deque[tuple[SignalInstance, tuple[object, ...]]] = deque()
        self._sending: tuple[object, ...] | None = None
        self._due.connect(self.announce, Qt.ConnectionType.QueuedConnection)

    @property
    def has_news(self) -> bool:
        return bool(self._topics or self._events)

    def say(self, text: str) -> None:
        self._queue(self.noticed, Notice(text))

    def report(self, error: BaseException) -> None:
        if isinstance(error, Cancelled):
            return
        text = str(error)
        if isinstance(error, InputError):
            self._note("changed")  # controls go back to the values that hold
        else:
            log.error("Unexpected error", exc_info=error)
            text = tr(
                "Something went wrong, but your work is safe: {error}",
                error=f"{type(error).__name__}: {error}",
            )
        # If it is showing a notice that fails, reporting that too would never end.
        if not any(isinstance(value, Notice) for value in self._sending or ()):
            self._queue(self.noticed, Notice(text, trouble=True))

    def announce(self) -> None:
        """Send what is due. Whatever the listeners change in turn waits for its own round."""
        if self._sending is not None:
            return
        for _ in range(len(self._events)):
            self._send(*self._events.popleft())
        for topic in TOPICS:
            if topic in self._topics:
                self._topics.remove(topic)
                self._send(getattr(self, topic), ())
        if self.has_news:
            self._due.emit()

    def _note(self, *topics: Topic) -> None:
        self._wake()
        self._topics.update(topics)

    def _queue(self, signal: SignalInstance, *values: object) -> None:
        self._wake()
        self._events.append((signal, values))

    def _wake(self) -> None:
        if not self.has_news and self._sending is None:
            self._due.emit()

    def _send(self, signal: SignalInstance, values: tuple[object, ...]) -> None:
        self._sending = values
        try:
            signal.emit(*values)
        finally:
            self._sending = None
