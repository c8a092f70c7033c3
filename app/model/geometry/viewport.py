"""Between data and pixels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from ..support.arrays import Floats, Ints, Ranges, stretches
from ..support.errors import InputError
from ..support.translation import tr

Number = TypeVar("Number", float, Floats)

MAX_SPAN = 1e101


class Viewport(NamedTuple):
    """Pixels count from the top left."""

    left: float
    right: float
    bottom: float
    top: float
    width: float
    height: float

    @property
    def window(self) -> Ranges:
        return self.left, self.right, self.bottom, self.top

    def across(self, x: Number) -> Number:
        return (x - self.left) * (self.width / (self.right - self.left))

    def down(self, y: Number) -> Number:
        return (self.top - y) * (self.height / (self.top - self.bottom))

    def x_at(self, across: Number) -> Number:
        return self.left + across * ((self.right - self.left) / self.width)

    def y_at(self, down: Number) -> Number:
        return self.top - down * ((self.top - self.bottom) / self.height)

    def cells_of(
        self, x: Floats, y: Floats, side: float, shape: tuple[int, int], overhang: float = 0
    ) -> Iterator[tuple[slice, Ints]]:
        """Flat positions on a grid of squares, with a rim round it for points that lie outside."""
        rows, columns = shape
        grid = self._replace(width=self.width / side, height=self.height / side)
        for part in stretches(len(x), 16):
            with np.errstate(over="ignore"):
                column, row = grid.across(x[part]), grid.down(y[part])
            column += 1 + overhang
            row += 1 + overhang
            places = row.clip(0, rows + 1, out=row).astype(np.int32) * (columns + 2)
            yield part, places + column.clip(0, columns + 1, out=column).astype(np.int32)

    def with_equal_axes(self) -> "Viewport":
        """Widened or heightened until a unit is as long on both axes."""
        unit = max((self.right - self.left) / self.width, (self.top - self.bottom) / self.height)
        x, y = (self.left + self.right) / 2, (self.bottom + self.top) / 2
        dx, dy = unit * self.width / 2, unit * self.height / 2
        return Viewport(x - dx, x + dx, y - dy, y + dy, self.width, self.height)

    def zoomed(self, factor: float, across: float, down: float) -> Ranges:
        """The window shrunk by `factor` about a pixel, as far as floating point allows."""
        x, y = self.x_at(across), self.y_at(down)
        left, right = x + (self.left - x) / factor, x + (self.right - x) / factor
        bottom, top = y + (self.bottom - y) / factor, y + (self.top - y) / factor
        return (left, right, bottom, top) if is_usable((left, right, bottom, top)) else self.window

    def panned(self, across: float, down: float) -> Ranges:
        dx, dy = self.left - self.x_at(across), self.top - self.y_at(down)
        return self.left + dx, self.right + dx, self.bottom + dy, self.top + dy


def is_usable(window: Ranges) -> bool:
    """Whether neighbouring pixels would still be different numbers."""
    return all(
        max(1e-11 * abs(low), 1e-100) < high - low < MAX_SPAN
        for low, high in (window[:2], window[2:])
    )


def typed_window(limits: Sequence[object]) -> Ranges:
    numbers = [float(each) for each in limits if isinstance(each, int | float)]
    if len(numbers) == len(limits) == 4:
        left, right, bottom, top = numbers
        if is_usable((left, right, bottom, top)):
            return left, right, bottom, top
    raise InputError(tr("A range is a lower and a higher number for each axis, as in -5, 5, 0, 1."))


def roundest(value: float, width: float) -> float:
    """The number with the fewest digits in an interval of this width round `value`."""
    each = (0.0, *(float(f"{value:.{digits}g}") for digits in range(1, 18)))
    return next(near for near in each if abs(near - value) <= width / 2)


def padded(low: float, high: float, margin: float = 0.06) -> tuple[float, float]:
    """A range with room round it, also where it has no width."""
    room = (high - low) * margin
    if not high - low > max(1e-10 * abs(low), 1e-90):
        room = abs(low) * 0.1 if abs(low) > 1e-90 else 1
    return float(low - room), float(high + room)
