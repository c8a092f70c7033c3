"""From a box in three dimensions to pixels, by parallel projection.

Places in the box are arrays of 3 × points: u and v run from −1 to 1 over its floor, and w from
0 to 1 up its height. Pixels are complex: across + i·down.
"""

from math import cos, radians, sin
from typing import NamedTuple

import numpy as np

from ..support.arrays import Floats, Mask, Ranges
from .tracing import Points

TALL = 1.3  # the box's height, where its floor is 2 × 2
MOST_STRETCH = 1.35
DIAGONAL = 2 * 2**0.5


class Space(NamedTuple):
    """The data values that the box spans."""

    window: Ranges
    low: float
    high: float

    def place(self, x: Floats, y: Floats, z: Floats) -> Floats:
        left, right, bottom, top = self.window
        u, v = 2 * (x - left) / (right - left) - 1, 2 * (y - bottom) / (top - bottom) - 1
        return np.array([u, v, self.height(z)])

    def height(self, z: Floats | float) -> Floats:
        w: Floats = (np.asarray(z) - self.low) / (self.high - self.low)
        return w

    def floor_at(self, u: Floats, v: Floats) -> tuple[Floats, Floats]:
        left, right, bottom, top = self.window
        return left + (u + 1) * ((right - left) / 2), bottom + (v + 1) * ((top - bottom) / 2)


def in_box(places: Floats) -> Mask:
    u, v, w = places
    inside: Mask = np.maximum(np.maximum(abs(u), abs(v)), abs(2 * w - 1)) <= 1 + 1e-9
    return inside


class Camera(NamedTuple):
    """At azimuth 0, u runs to the right and v away. At elevation 90 it looks straight down."""

    azimuth: float
    elevation: float
    centre: complex = 0j  # the pixel of the box's middle
    scale: float = 1.0  # pixels for each unit of u
    stretch: float = 1.0  # makes the picture taller, to fill a narrow pane

    def fitted(self, left: float, top: float, width: float, height: float) -> "Camera":
        """With room for the box at every azimuth, so that it keeps its size as it turns."""
        rise, run = self.tilt
        tallest = DIAGONAL * rise + TALL * run
        scale = max(min(width / DIAGONAL, height / tallest), 1)
        stretch = min(max(height / (tallest * scale), 1), MOST_STRETCH)
        centre = complex(left + width / 2, top + height / 2)
        return self._replace(centre=centre, scale=scale, stretch=stretch)

    @property
    def turn(self) -> tuple[float, float]:
        return sin(radians(self.azimuth)), cos(radians(self.azimuth))

    @property
    def tilt(self) -> tuple[float, float]:
        return sin(radians(self.elevation)), cos(radians(self.elevation))

    def turned(self, u: Floats, v: Floats) -> tuple[Floats, Floats]:
        """How far places on the floor are to the right of its middle, and how far behind it."""
        sine, cosine = self.turn
        return u * cosine + v * sine, v * cosine - u * sine

    def unturned(self, right: Floats, behind: Floats) -> tuple[Floats, Floats]:
        sine, cosine = self.turn
        return right * cosine - behind * sine, right * sine + behind * cosine

    def pixels(self, places: Floats) -> Points:
        return self.view(*self.turned(places[0], places[1]), places[2])

    def view(self, right: Floats, behind: Floats, w: Floats) -> Points:
        rise, run = self.tilt
        up = behind * rise + (w - 0.5) * (TALL * run)
        pixels = np.empty(up.shape, complex)
        pixels.real = self.centre.real + self.scale * right
        pixels.imag = self.centre.imag - self.scale * self.stretch * up
        return pixels

    def nearness(self, behind: Floats, w: Floats) -> Floats:
        """The distance along the line of sight, towards the viewer."""
        rise, run = self.tilt
        return w * (TALL * rise) - behind * run
