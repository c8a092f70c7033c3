"""Knows a built-in set again, so that a file can name it and need not hold its rows."""

from ..model.data.builtin import STORED_NAMES, SWAPPED, load_builtin
from ..model.data.dataset import Dataset


def stored_name(data: Dataset) -> str | None:
    """None for any other data, and for a built-in set that has been edited."""
    if data.origin != "builtin":
        return None
    return next((name for name in STORED_NAMES if data.has_rows_of(load_builtin(name))), None)


def builtin_name(data: Dataset) -> str | None:
    """The set's name in the menus, whichever of its classes is positive."""
    name = stored_name(data)
    return name and name.removesuffix(SWAPPED)
