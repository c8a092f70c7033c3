"""An exception that leaves a method which Qt has called can end the process, so none may."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from time import monotonic
from typing import ParamSpec

from PySide6.QtCore import QTimer

P = ParamSpec("P")
# Showing an error repaints the window, which may fail again.
QUIET_SECONDS = 5

_caught: ContextVar[list[Exception] | None] = ContextVar("caught", default=None)
_reported: dict[str, float] = {}


def shielded(method: Callable[P, None]) -> Callable[P, None]:
    """The error is reported once Qt's call is over."""

    @wraps(method)
    def guarded(*arguments: P.args, **keywords: P.kwargs) -> None:
        try:
            method(*arguments, **keywords)
        except Exception as error:
            _report(error)

    return guarded


@contextmanager
def raising_afterwards() -> Iterator[None]:
    """For an export, which must fail and not leave a layer out."""
    caught: list[Exception] = []
    token = _caught.set(caught)
    try:
        yield
    finally:
        _caught.reset(token)
    if caught:
        raise caught[0]


def _report(error: Exception) -> None:
    if (caught := _caught.get()) is not None:
        caught.append(error)
    elif monotonic() > _reported.get(repr(error), 0):
        _reported[repr(error)] = monotonic() + QUIET_SECONDS
        QTimer.singleShot(0, lambda: sys.excepthook(type(error), error, error.__traceback__))
