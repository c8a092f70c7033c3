"""The step, the loss and the accuracy, painted so that new digits cost no layout."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..model.frame import Frame
from ..model.numbers import percent, steady
from ..model.viewport import Viewport
from ..model.words import tr
from ..plots.shield import shielded
from ..plots.sketch import Sketch, text_width
from ..plots.theme import Theme, digits_font, font

# The name's and the value's type size, and where each sits.
SMALL, BIG = (11, 14, 7, 22), (13, 21, 10, 32)


class Readouts(QWidget):
    def __init__(self, theme: Theme, zoom: float = 1, *, big: bool = False) -> None:
        super().__init__()
        self._theme, self._zoom, self._sizes = theme, zoom, BIG if big else SMALL
        self.values: list[tuple[str, str]] = []
        self.setAccessibleName(tr("Read-outs"))
        self.setToolTip(tr("J is the loss with its penalty. The percentages are accuracies."))
        self.setFixedHeight(round((48 if big else 32) * zoom))

    def sizeHint(self) -> QSize:
        return QSize(round(76 * max(len(self.values), 3) * self._zoom), self.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def present(self, frame: Frame) -> None:
        design, trainable = frame.design, frame.problem.trainable
        parts = [(tr("train"), design.train)] + [(tr("test"), design.test)] * design.has_test
        values = [(tr("step"), f"{frame.step:,}"), (tr("loss J"), steady(frame.loss))]
        values += [
            (name, percent(frame.accuracy(part)) if trainable else "–") for name, part in parts
        ]
        before, self.values = self.values, values
        if len(values) != len(before):
            self.updateGeometry()
        if values != before:
            self.update()

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        name_size, value_size, name_middle, value_middle = self._sizes
        with QPainter(self) as painter:
            painter.scale(self._zoom, self._zoom)
            sketch = Sketch(
                painter, self._theme, Viewport(0, 1, 0, 1, self.width() / self._zoom, 1)
            )
            pitch = sketch.width / max(len(self.values), 1)
            for place, (name, value) in enumerate(self.values):
                sketch.text(place * pitch, name_middle, name, self._theme.muted, font(name_size))
                width = text_width(value, digits_font(value_size, True))
                size = min(value_size, int(value_size * (pitch - 0.6 * value_size) / width))
                sketch.text(place * pitch, value_middle, value, None, digits_font(size, True))
