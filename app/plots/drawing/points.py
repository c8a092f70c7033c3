"""The data points of a frame, and the marks that go on them."""

import numpy as np
from PySide6.QtCore import QPointF

from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Floats, Ints
from ...model.training.frame import Frame
from ..theme import Theme
from .markers import CIRCLE, SQUARE, Marker, class_marker, point_size
from .sketch import Sketch

PULL_SIZES = (0.35, 0.55, 0.8, 1.1, 1.4, 1.75, 2.1)
REPEATED_SIZE = 1.3
REACH = 10.0


def draw_points(
    sketch: Sketch, frame: Frame, x: Floats, y: Floats, pull: bool = False, size: float = 0
) -> None:
    design, size = frame.design, size or point_size(len(x), sketch.viewport)
    looks = [("train", 1.0), ("test", 1.0)]
    look = np.zeros(len(x), np.int16)
    if pull:
        looks += [("train", factor) for factor in PULL_SIZES]
        # By area, so that twice the pull is twice the ink.
        look += 2 + np.rint(np.sqrt(frame.pull) * (len(PULL_SIZES) - 1)).astype(np.int16)
    elif design.samples:
        looks += [("dropped", 1.0), ("train", REPEATED_SIZE)]
        look[design.uses == 0] = 2
        look[(design.uses > 1) & (len(design.samples) == 1)] = 3
    look[design.test] = 1
    classes = frame.settings.classes
    markers = [
        class_marker(sketch.theme, label, size * factor, name)
        for name, factor in looks[: max(int(look.max(initial=0)) + 1, 1)]
        for label in range(classes)
    ]
    sketch.marks(x, y, markers, look * classes + design.y)


def mistake_marker(theme: Theme, size: float) -> Marker:
    if size < 3.5:
        return Marker(CIRCLE, size * 0.6, theme.ink, None, 0, 0.75)
    width = size * 1.45 + min(size / 5, 2)
    return Marker(CIRCLE, width, None, theme.ink, min(size / 8, 1.3) * theme.weight)


def unsure_marker(theme: Theme, size: float) -> Marker:
    return Marker(
        CIRCLE, size * 1.9 + min(size / 3, 3), None, theme.test, min(size / 6, 1.7), dashed=True
    )


def batch_marker(theme: Theme, size: float) -> Marker:
    return Marker(CIRCLE, size * 1.5 + 7, theme.highlight, theme.warning, 1.2, 0.85)


def selection_marker(theme: Theme, size: float) -> Marker:
    return Marker(SQUARE, size * 1.7 + 4, None, theme.accent, min(size / 4, 2))


def within(x: Floats, y: Floats, viewport: Viewport, pixel: QPointF, reach: float) -> Ints:
    """The points within `reach` pixels of a place, nearest first."""
    left, right = viewport.x_at(pixel.x() - reach), viewport.x_at(pixel.x() + reach)
    near = np.flatnonzero((x >= left) & (x <= right))
    distance = np.hypot(viewport.across(x[near]) - pixel.x(), viewport.down(y[near]) - pixel.y())
    near, distance = near[distance <= reach], distance[distance <= reach]
    found: Ints = near[np.argsort(distance, kind="stable")]
    return found
