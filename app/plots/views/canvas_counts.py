"""The number of points at a place where several coincide."""

import numpy as np
from PySide6.QtCore import QRectF

from ...model.geometry.crowding import Stacks
from ..drawing.sketch import Sketch
from ..drawing.text_fit import text_width
from ..theme import font, mixed

HEIGHT, GAP = 11, 4


def draw_counts(sketch: Sketch, stacks: Stacks, marker_size: float) -> None:
    """Each class's count in its own colour, the largest first, where there is room to read it."""
    theme, face = sketch.theme, font(11, True)
    across, down = sketch.viewport.across(stacks.x), sketch.viewport.down(stacks.y)
    area, radius = QRectF(0, 0, sketch.width, sketch.height), marker_size / 2
    totals = stacks.counts.sum(axis=1)
    wanted = (totals > 1) & (across >= 0) & (across <= sketch.width)
    wanted &= (down >= 0) & (down <= sketch.height)
    written: list[QRectF] = []

    def is_free(box: QRectF) -> bool:
        on_marker = abs(across - box.center().x()) < box.width() / 2 + radius
        on_marker &= abs(down - box.center().y()) < box.height() / 2 + radius
        return area.contains(box) and not on_marker.any() and not any(map(box.intersects, written))

    for place in sorted(np.flatnonzero(wanted), key=lambda k: -totals[k]):
        counts = stacks.counts[place]
        words = {int(k): f"×{counts[k]:,}" for k in np.flatnonzero(counts)}
        width = sum(text_width(word, face) + GAP for word in words.values()) - GAP
        # Clear of the ring that a misclassified point has.
        boxes = _boxes_round(across[place], down[place], 1.45 * radius + 2.5, width)
        if box := next(filter(is_free, boxes), None):
            written.append(box.adjusted(-GAP, 0, GAP, 0))
            left = box.left()
            for label, word in words.items():
                ink = mixed(theme.classes[label], theme.ink, 0.45)
                sketch.text(left, box.center().y(), word, ink, face)
                left += text_width(word, face) + GAP


def _boxes_round(x: float, y: float, gap: float, width: float) -> list[QRectF]:
    corners = (
        (x - width / 2, y - gap - HEIGHT),
        (x + gap, y - HEIGHT / 2),
        (x - width / 2, y + gap),
        (x - gap - width, y - HEIGHT / 2),
    )
    return [QRectF(left, top, width, HEIGHT) for left, top in corners]
