"""Lets long work be stopped, and say how far it is, without knowing who runs it."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """Nobody wants the result any more."""


@dataclass
class Task:
    cancelled: bool = False
    progress: float | None = None

    def run(self, work: Callable[[], T]) -> T:
        token = _current.set(self)
        try:
            return work()
        finally:
            _current.reset(token)


_current: ContextVar[Task | None] = ContextVar("task", default=None)


def check_in(progress: float | None = None) -> None:
    """Call this often from a long loop, with the fraction done where that is known."""
    task = _current.get()
    if task is None:
        return
    if task.cancelled:
        raise Cancelled
    if progress is not None:
        task.progress = progress
