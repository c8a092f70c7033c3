"""The words round a figure's plots: a title and a caption above, and the settings below."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from ..plots.drawing.prose import Prose
from ..plots.drawing.sketch import CENTRE, Sketch
from ..plots.drawing.text_fit import wrapped
from ..plots.theme import font


class Typography(NamedTuple):
    title: tuple[int, ...]  # the first size at which it fits
    caption: int
    settings: int
    pitch: int  # of the lines of settings
    gap: str
    margin: int


ON_SLIDES = Typography((22, 18), 16, 13, 22, "  ·  ", 14)
ON_PAPER = Typography((15, 13), 13, 12, 15, " · ", 4)


def draw_words(
    sketch: Sketch, style: Typography, title: str, caption: str, settings: str
) -> QRectF:
    """Gives the room that is left for the plots."""
    free, room = QRectF(2, 4, sketch.width - 8, sketch.height - 8), sketch.width - 2 * style.margin
    if style is ON_PAPER:  # the page has margins of its own
        free = QRectF(0, 0, sketch.width, sketch.height)
    for text, faces, most_lines in (
        (title, [font(size, True) for size in style.title], 2),
        (caption, [font(style.caption)], 5),
    ):
        if text:
            prose = Prose.fitting(text, faces, room, most_lines)
            prose.draw(sketch, style.margin, free.top() + 5, align=CENTRE)
            free.setTop(free.top() + 5 + prose.height)
    if settings:
        face, ink = font(style.settings), sketch.theme.muted
        for line in reversed(wrapped(settings.split(ON_SLIDES.gap), face, room, style.gap)):
            middle = free.bottom() - 2 - style.pitch / 2
            sketch.text(sketch.width / 2, middle, line, ink, face, CENTRE, room)
            free.setBottom(free.bottom() - style.pitch)
        free.setBottom(free.bottom() - 4)
    return free
