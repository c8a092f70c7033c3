"""Finds a place for a card or a label where it hides nothing that matters."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from ...model.geometry.tracing import Points
from .strokes import Strokes

CLEARANCE = 4
_SIDES = ((1, 1), (-1, 1), (1, -1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1))
DOTS_APART, MOST_DOTS = 8, 100  # along one segment


class Obstacles:
    """Lines and boxes to keep clear of, in the pixels of an area."""

    def __init__(self, width: float, height: float, lines: Iterable[Strokes] = ()) -> None:
        self._area = QRectF(0, 0, width, height)
        self._dots: Points = np.empty(0, complex)
        self._boxes: list[QRectF] = []
        self.points: Points = np.empty(0, complex)  # of the data, which may be hidden if need be
        for line in lines:
            self.add_line(line)

    def add_line(self, line: Strokes) -> None:
        if line:
            tails, heads = line.segments.ndarray().view(complex).T
            # Straight stretches have been thinned to few vertices, so they are filled in again.
            count = min(int(abs(heads - tails).max(initial=0) / DOTS_APART) + 2, MOST_DOTS)
            along = np.linspace(0, 1, count)[:, None]
            self._dots = np.append(self._dots, tails + along * (heads - tails))

    def add(self, box: QRectF) -> None:
        self._boxes.append(box)

    def add_place(self, at: QPointF) -> None:
        self.add(QRectF(at.x() - 6, at.y() - 6, 12, 12))

    def hidden_by(self, box: QRectF) -> float:
        """Under 1 if it hides only data points."""
        box = box.adjusted(-CLEARANCE, -CLEARANCE, CLEARANCE, CLEARANCE)
        points = _count_in(box, self.points) / (len(self.points) + 1)
        return points + _count_in(box, self._dots) + 1_000 * sum(map(box.intersects, self._boxes))

    def best_of(self, boxes: Iterable[QRectF]) -> QRectF | None:
        """The first that hides the fewest data points, and nothing else."""
        best, least = None, 1.0
        for box in filter(self._area.contains, boxes):
            if (hidden := self.hidden_by(box)) < least:
                best, least = box, hidden
            if not least:
                break
        return best

    def place_beside(self, at: QPointF, size: QSizeF, gaps: Iterable[float]) -> QRectF:
        """The nearest place round `at` that hides nothing, or else the one that hides least."""
        width, height, area = size.width(), size.height(), self._area
        tried = []
        for gap in gaps:
            for across, down in _SIDES:
                left = at.x() - width / 2 + across * (width / 2 + gap)
                top = at.y() - height / 2 + down * (height / 2 + gap)
                left = max(min(left, area.width() - width - 1), 0)
                top = max(min(top, area.height() - height - 1), 0)
                box = QRectF(round(left) + 0.5, round(top) + 0.5, round(width), height)
                covers_place = box.adjusted(-8, -8, 8, 8).contains(at)
                tried.append((self.hidden_by(box) + 10_000 * covers_place, box))
                if not tried[-1][0]:
                    return box
        return min(tried, key=lambda each: each[0])[1]


def _count_in(box: QRectF, dots: Points) -> int:
    under = (dots.real > box.left()) & (dots.real < box.right())
    return int(np.count_nonzero(under & (dots.imag > box.top()) & (dots.imag < box.bottom())))
