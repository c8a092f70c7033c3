"""pyqtgraph's axis, with labels that stay distinct at any zoom and pens that scale."""

from math import ceil, floor, log10
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from ...model.support.numbers import round_up, short
from ..theme import Theme, colour, font
from .shield import shielded

TICK_PIXELS = 12


def ticks(low: float, high: float, pixels: float, apart: float, log: bool = False) -> list[float]:
    """Round values at least `apart` pixels from each other. A log axis works in exponents."""
    least = (high - low) * apart / max(pixels, apart * 2.5)
    if log and high - low > 0.7:
        stride = ceil(least)
        leads = (1, 2, 5) if least < 0.3 else (1,)
        powers = range(floor(low / stride) * stride, ceil(high) + 1, stride)
        return [v for p in powers for lead in leads if low <= (v := p + log10(lead)) <= high]
    if log:
        return [log10(value) for value in ticks(10**low, 10**high, pixels, apart)]
    step = round_up(least)
    return [i * step for i in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]


def tick_labels(values: list[float], log: bool = False) -> list[str]:
    if log:
        return [short(10**value).removeprefix("1×") for value in values]
    if len(values) < 2:
        return [short(value, 6) for value in values]
    size = max(abs(values[0]), abs(values[-1]))
    digits = floor(log10(size) + 1e-9) - floor(log10(values[1] - values[0]) + 1e-9) + 1
    return [short(value, max(digits, 7 if 1e5 <= size < 1e7 else 1)) for value in values]


class Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str, theme: Theme, parent: Any) -> None:
        self._bounds = QRectF()
        super().__init__(side, parent=parent, maxTickLength=3)
        pen = QPen(colour(theme.border), 1)
        self.setPen(pen)
        self.setTickPen(pen)
        self.setTextPen(QPen(colour(theme.muted)))
        self.setStyle(
            tickFont=font(TICK_PIXELS),
            tickTextOffset=3,
            tickAlpha=255,
            hideOverlappingLabels=30,
            autoExpandTextSpace=False,
        )
        self.values: list[float] = []

    def mark(self, low: float, high: float, values: list[float], labels: list[str]) -> None:
        self.values = values
        self.setRange(low, high)
        self.setTicks([list(zip(values, labels, strict=True))])
        self.prepareGeometryChange()
        self._bounds = super().boundingRect()

    def boundingRect(self) -> QRectF:
        # Qt asks several times for each paint, and pyqtgraph would work it out each time.
        return self._bounds

    def setVisible(self, visible: bool) -> None:
        if visible != self.isVisible():
            self.parentItem().repaint()
        super().setVisible(visible)

    def mapToDevice(self, point: QPointF) -> QPointF:
        # pyqtgraph asks the view how long the axis is, and an exported scene has no view.
        return point

    @shielded
    def paint(self, painter: QPainter, *_: Any) -> None:
        # Not through pyqtgraph's QPicture, which rescales text to the device's resolution.
        painter.setFont(font(TICK_PIXELS))
        if specs := self.generateDrawSpecs(painter):
            self.drawPicture(painter, *specs)
