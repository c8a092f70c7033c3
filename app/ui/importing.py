"""Quicker imports, for a process that is ours alone."""

import builtins
import gc

import PySide6  # noqa: F401 (importing it sets the hook)


def speed_up_imports() -> None:
    gc.disable()  # as the window will anyway
    # PySide's hook reads and keeps every module's source, for `__feature__`, which we never use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
