"""Filled shapes, such as the band round a curve."""

from collections.abc import Iterable

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QPainterPath

from ...model.support.arrays import Floats
from ..theme import colour
from .sketch import Sketch
from .strokes import FAR


def fill(sketch: Sketch, rings: Iterable[Floats], ink: str, opacity: float) -> None:
    """Rings are in pixels, and one inside another is a hole."""
    path = QPainterPath()
    for ring in rings:
        path.addPolygon(pg.functions.arrayToQPolygonF(*ring.clip(-FAR, FAR).T))
        path.closeSubpath()
    sketch.painter.fillPath(path, colour(ink, opacity))


def fill_between(
    sketch: Sketch, x: Floats, low: Floats, high: Floats, ink: str, opacity: float
) -> None:
    known = np.isfinite(low) & np.isfinite(high)
    x, y = np.append(x[known], x[known][::-1]), np.append(low[known], high[known][::-1])
    ring = np.column_stack([sketch.viewport.across(x), sketch.viewport.down(y)])
    fill(sketch, [ring], ink, opacity)
