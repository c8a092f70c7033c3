"""Lines made ready for painting."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pyqtgraph as pg
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPolygonF

from ...model.support.arrays import Floats

FAR = 30_000.0  # Qt is slow and inexact with pixels far outside the picture
FLATNESS = 0.04
PASSES = 4
SETTLED_AFTER = 2 ** (PASSES + 1)  # vertices further along than this cannot change a vertex's fate


class Strokes:
    """Polylines in pixels, without the vertices that make no visible difference."""

    def __init__(self, lines: Sequence[Floats]) -> None:
        if not len(lines):
            lines = [np.empty((0, 2))]
        points = np.concatenate(lines).clip(-FAR, FAR).view(complex)[:, 0]
        owner = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
        for _ in range(PASSES if len(points) > SETTLED_AFTER else 0):
            # Only every other vertex may go, so that each is judged by neighbours that stay.
            before, middle, after = points[:-2:2], points[1:-1:2], points[2::2]
            chord = after - before
            length = abs(chord)
            offset = (middle - before) * chord.conj()
            flat = (abs(offset.imag) < FLATNESS * length) & (owner[:-2:2] == owner[2::2])
            flat &= (offset.real >= 0) & (offset.real <= length * length)
            kept = np.ones(len(points), bool)
            kept[1:-1:2] = ~flat
            points, owner = points[kept], owner[kept]
        self._points, self._owner = points, owner

    def __bool__(self) -> bool:
        return len(self._points) > 1

    @cached_property
    def polylines(self) -> list[QPolygonF]:
        parts = np.split(self._points, np.flatnonzero(np.diff(self._owner)) + 1)
        return [pg.functions.arrayToQPolygonF(part.real, part.imag) for part in parts]

    @cached_property
    def segments(self) -> PrimitiveArray:
        """Qt paints a wide antialiased line several times faster in separate pieces."""
        starts = np.flatnonzero(self._owner[:-1] == self._owner[1:])
        segments = PrimitiveArray(QLineF, 4)
        segments.resize(len(starts))
        table = segments.ndarray().view(complex)
        table[:, 0], table[:, 1] = self._points[starts], self._points[starts + 1]
        return segments
