"""Regions told apart without colour: each class's is ruled in a way of its own."""

import numpy as np
from PySide6.QtCore import QRectF

from ...model.geometry.boundary import Field
from ...model.support.arrays import Floats, Mask
from ..theme import mixed
from .sketch import Sketch
from .strokes import Strokes

PITCH, SAMPLE = 7.0, 1.0
WIDTH, OPACITY = 0.55, 0.35
# For each class, the angles of its lines in degrees, and their dashes.
_DOTS = (1.5, 4.0)
_RULINGS = (
    ((), ()),
    ((45,), ()),
    ((135,), ()),
    ((0,), ()),
    ((90,), ()),
    ((45, 135), ()),
    ((0, 90), ()),
    ((45,), _DOTS),
    ((135,), _DOTS),
    ((0,), _DOTS),
)


def hatch_regions(sketch: Sketch, field: Field) -> None:
    winner = field.winner
    area = QRectF(0, 0, sketch.width, sketch.height)
    for row, label in enumerate(field.classifier.classes):
        _hatch(sketch, area, label, winner == row, field.spacing)


def hatch_sample(sketch: Sketch, area: QRectF, label: int) -> None:
    """For a legend."""
    theme = sketch.theme
    sketch.box(area, mixed(theme.paper, theme.classes[label], theme.shading), theme.border)
    _hatch(sketch, area, label, np.ones((1, 1), bool), 1)


def _hatch(sketch: Sketch, area: QRectF, label: int, region: Mask, cell: float) -> None:
    """`region` is on a grid that overhangs the area by half a cell."""
    angles, dashes = _RULINGS[label]
    size, corner = complex(area.width(), area.height()), complex(area.left(), area.top())
    along, apart = (np.arange(-abs(size) / 2, abs(size) / 2, step) for step in (SAMPLE, PITCH))
    for angle in angles:
        at = size / 2 + (along + 1j * apart[:, None]) * np.exp(-1j * np.radians(angle))
        row = (at.imag / cell + 1).astype(int).clip(0, region.shape[0] - 1)
        column = (at.real / cell + 1).astype(int).clip(0, region.shape[1] - 1)
        inside = (at.real >= 0) & (at.real <= size.real) & (at.imag >= 0) & (at.imag <= size.imag)
        inside &= region[row, column]
        edges = np.diff(inside.astype(np.int8), prepend=0, append=0)
        ends = np.column_stack([at[edges[:, :-1] > 0], at[edges[:, 1:] < 0]]) + corner
        lines: Floats = ends[ends[:, 0] != ends[:, 1]].view(float).reshape(-1, 2, 2)
        sketch.stroke(Strokes(list(lines)), sketch.theme.ink, WIDTH, OPACITY, dashes)
