"""A label for text that may hold `$…$` mathematics."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.geometry.viewport import Viewport
from ...plots.drawing.prose import Prose
from ...plots.drawing.shield import shielded
from ...plots.drawing.sketch import Sketch
from ...plots.theme import Theme

NARROWEST = 40


class ProseLabel(QWidget):
    def __init__(
        self, theme: Theme, faces: Sequence[QFont], most_lines: int | None, zoom: float = 1
    ) -> None:
        """It takes a smaller one of the faces where that saves breaking a line."""
        super().__init__()
        self._theme, self._faces, self._most_lines, self._zoom = theme, faces, most_lines, zoom
        self._text = ""
        self._laid_out: dict[int, Prose] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def text(self) -> str:
        return self._text

    def show_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.use_faces(self._faces)

    def use_faces(self, faces: Sequence[QFont]) -> None:
        self._faces, self._laid_out = faces, {}
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return round(self._prose(width).height * self._zoom)

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        prose, spare = self._prose(self.width()), self.height() - self.heightForWidth(self.width())
        with QPainter(self) as painter:
            painter.translate(0, max(spare, 0) // 2)
            painter.scale(self._zoom, self._zoom)
            prose.draw(Sketch(painter, self._theme, Viewport(0, 1, 0, 1, 1, 1)), 0, 0)

    def _prose(self, width: int) -> Prose:
        if width not in self._laid_out:
            room = max(width / self._zoom, NARROWEST)
            self._laid_out[width] = Prose.fitting(self._text, self._faces, room, self._most_lines)
        return self._laid_out[width]
