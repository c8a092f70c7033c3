"""Wrapped text with formulas in it: a scene's words, on the desk, on the stage and in exports."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QTextCharFormat, QTextLayout

from .maths import EM, pieces, renderer
from .sketch import LEFT, Sketch
from .text_fit import fitted, line_spans, text_width

LONGEST_TEXT = 20_000
PITCH = 1.28  # of lines, in ems
MATHS_SIZE = 1.12  # at which the formulas' letters are as tall as those of the text
TALLEST_FORMULA = 3  # in ems
_STAND_IN = "x"  # holds a formula's place while lines are broken


class _Formula(NamedTuple):
    drawing: bytes
    box: QRectF  # about the place where it starts on the baseline


_Piece = str | _Formula


class _Line(NamedTuple):
    pieces: list[_Piece]
    middle: float  # of its text, from the top of the first line


class Prose:
    def __init__(self, text: str, face: QFont, room: float, most_lines: int | None = None) -> None:
        """Lines break where the language allows, and an ellipsis stands for any that are cut."""
        self._face, self._room = face, room
        paragraphs = filter(str.strip, text[:LONGEST_TEXT].splitlines())
        broken = [list(self._broken(paragraph)) for paragraph in paragraphs]
        lines = [line for paragraph in broken for line in paragraph]
        # Text of any length, such as notes, is easier to read with its paragraphs set apart.
        later_starts = () if most_lines else set(accumulate(map(len, broken)))
        self.line_count = len(lines)  # before any are cut
        if most_lines and len(lines) > most_lines:
            lines[most_lines - 1 :] = [self._with_ellipsis(lines[most_lines - 1])]
        self._lines: list[_Line] = []
        self.height = 0
        half, drop = round(PITCH * face.pixelSize()) / 2, 0.36 * face.pixelSize()
        for number, line in enumerate(lines):
            self.height += round(half * (number in later_starts))
            boxes = [each.box for each in line if isinstance(each, _Formula)]
            above = max([half, *(-box.top() - drop for box in boxes)])
            below = max([half, *(box.bottom() + drop for box in boxes)])
            self._lines.append(_Line(line, self.height + above))
            self.height += round(above + below)

    @classmethod
    def fitting(
        cls, text: str, faces: Sequence[QFont], room: float, most_lines: int | None
    ) -> "Prose":
        """In the first of the faces that breaks no line, or else in the last."""
        unbroken = len(list(filter(str.strip, text.splitlines())))
        for face in faces:
            prose = cls(text, face, room, most_lines)
            if prose.line_count <= unbroken:
                break
        return prose

    def draw(
        self, sketch: Sketch, left: float, top: float, ink: str | None = None, align: float = LEFT
    ) -> None:
        ink = ink or sketch.theme.ink
        for line in self._lines:
            x, middle = left + align * (self._room - self._width(line.pieces)), top + line.middle
            for piece in line.pieces:
                if isinstance(piece, str):
                    sketch.text(x, middle, piece, ink, self._face)
                else:
                    place = piece.box.translated(x, round(middle + 0.36 * self._face.pixelSize()))
                    renderer(piece.drawing, ink).render(sketch.painter, place)
                x += self._width([piece])

    def _width(self, line: list[_Piece]) -> float:
        return sum(text_width(p, self._face) if isinstance(p, str) else p.box.width() for p in line)

    def _formula(self, drawing: bytes) -> _Formula:
        box, em = renderer(drawing).viewBoxF(), self._face.pixelSize()
        limits = 0.95 * self._room / box.width(), TALLEST_FORMULA * em / box.height()
        scale = min(MATHS_SIZE * em / EM, *limits)
        return _Formula(
            drawing, QRectF(0, box.top() * scale, box.width() * scale, box.height() * scale)
        )

    def _broken(self, paragraph: str) -> Iterator[list[_Piece]]:
        units = b""  # Qt counts places in UTF-16
        formulas: dict[int, _Formula] = {}
        for piece in pieces(paragraph.replace("\t", " ")):
            if isinstance(piece, bytes):
                formulas[len(units) // 2], piece = self._formula(piece), _STAND_IN
            units += piece.encode("utf-16-le", "replace")

        def between(start: int, stop: int) -> str:
            return units[2 * start : 2 * stop].decode("utf-16-le")

        widths = [self._widened(*each) for each in formulas.items()]
        for start, stop in line_spans(between(0, len(units)), self._face, self._room, widths):
            line: list[_Piece] = []
            for place in (place for place in formulas if start <= place < stop):
                line += [between(start, place), formulas[place]]
                start = place + 1
            yield [*line, between(start, stop).rstrip()]

    def _widened(self, place: int, formula: _Formula) -> QTextLayout.FormatRange:
        style, span = QTextCharFormat(), QTextLayout.FormatRange()
        style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        style.setFontLetterSpacing(formula.box.width() - text_width(_STAND_IN, self._face))
        span.start, span.length, span.format = place, 1, style
        return span

    def _with_ellipsis(self, line: list[_Piece]) -> list[_Piece]:
        *before, last = line
        return [*before, fitted(f"{last}…", self._face, self._room - self._width(before))]
