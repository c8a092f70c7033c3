"""Measuring text, and shortening or wrapping it to fit."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from ..theme import DIGITS_FAMILY

_ZEROS = str.maketrans("123456789", "0" * 9)


def text_width(text: str, face: QFont) -> float:
    # Where digits are all one width, numbers that change need not be measured again.
    return _width(text.translate(_ZEROS) if face.family() == DIGITS_FAMILY else text, face)


@lru_cache(maxsize=4096)
def _width(text: str, face: QFont) -> float:
    return _metrics(face).horizontalAdvance(text)


def fitted(text: str, face: QFont, room: float) -> str:
    if text_width(text, face) <= room + 0.5:
        return text
    return _metrics(face).elidedText(text, Qt.TextElideMode.ElideMiddle, room)


def wrapped(parts: Sequence[str], face: QFont, room: float, gap: str = " ") -> list[str]:
    """Lines of whole parts, such as the summands of an equation.

    These change at every step, and adding up known widths is far quicker than a text layout.
    """
    lines: list[str] = []
    used = room + 1
    for part in parts:
        width = text_width(gap + part, face)
        if used + width > room:
            lines.append(part)
            used = width
        else:
            lines[-1] += gap + part
            used += width
    return lines


def wrapped_text(text: str, face: QFont, room: float, most: int) -> list[str]:
    """At most `most` lines, broken where the language allows, and an ellipsis if there is more."""
    lines: list[str] = []
    for paragraph in filter(str.strip, text.splitlines()):
        units = paragraph.encode("utf-16-le", "replace")
        for start, stop in line_spans(paragraph, face, room):
            lines.append(units[2 * start : 2 * stop].decode("utf-16-le").strip())
    if len(lines) > most:
        lines[most - 1] = fitted(lines[most - 1] + "…", face, room)
    return lines[:most]


def line_spans(
    text: str, face: QFont, room: float, formats: Sequence[QTextLayout.FormatRange] = ()
) -> list[tuple[int, int]]:
    """Where each line starts and stops, in units of UTF-16."""
    layout, option, spans = QTextLayout(text, face), QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setFormats(formats)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(room)
        spans.append((line.textStart(), line.textStart() + line.textLength()))
    layout.endLayout()
    return spans


@cache
def _metrics(face: QFont) -> QFontMetricsF:
    return QFontMetricsF(face)
