"""Lets long work be stopped, and say how far it is, without knowing who runs it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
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
    span: tuple[float, float] = (0, 1)  # where the part in hand starts, and its share of the whole
    tell: Callable[[float], None] | None = None  # hears of each advance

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
        task.progress = task.span[0] + progress * task.span[1]
        if task.tell:
            task.tell(task.progress)


@contextmanager
def portion(start: float, end: float) -> Iterator[None]:
    """Inside it, progress from 0 to 1 counts as progress from `start` to `end`."""
    task = _current.get() or Task()
    first, share = outer = task.span
    task.span = first + start * share, (end - start) * share
    try:
        check_in(0)
        yield
    finally:
        task.span = outer


def in_turn(items: Sequence[T]) -> Iterator[T]:
    """Each item takes an equal portion of the work."""
    for done, item in enumerate(items):
        with portion(done / len(items), (done + 1) / len(items)):
            yield item
