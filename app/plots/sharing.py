"""Axes that plots side by side have in common."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..model.support.arrays import Ranges

# What a plot saves by leaving out an axis's numbers, and its title.
Y_NUMBERS, Y_TITLE, X_NUMBERS_AND_TITLE = 26, 20, 34


class SharedAxes(NamedTuple):
    window: Ranges
    beside: int = Y_NUMBERS + Y_TITLE
    below: int = X_NUMBERS_AND_TITLE
    entries: tuple[Any, ...] = ()  # for the legend, if it too is the same for all


class Seat(NamedTuple):
    """One plot's part in them. Only the outer plots of the grid label their axes."""

    axes: SharedAxes
    labels_x: bool
    labels_y: bool


def enclosing(windows: Iterable[Ranges]) -> Ranges:
    left, right, bottom, top = zip(*windows, strict=True)
    return min(left), max(right), min(bottom), max(top)
