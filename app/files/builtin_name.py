"""Knows a built-in set again, so that a file can name it and need not hold its rows."""

from ..model.data.builtin import BUILTIN_NAMES, load_builtin
from ..model.data.dataset import Dataset


def builtin_name(data: Dataset) -> str | None:
    """None for any other data, and for a built-in set that has been edited."""
    if data.origin != "builtin":
        return None
    return next((name for name in BUILTIN_NAMES if data.has_rows_of(load_builtin(name))), None)
