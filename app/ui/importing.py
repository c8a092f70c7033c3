"""Imports without PySide's hook, for a process that is ours alone."""

import builtins

import PySide6  # noqa: F401 (importing it sets the hook)


def remove_import_hook() -> None:
    """It reads and keeps the source of every module, to serve `__feature__`, which we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
