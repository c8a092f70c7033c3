"""The step, the loss and the accuracy, painted so that new digits cost no layout."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.geometry.viewport import Viewport
from ...model.support.numbers import percent, steady
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ...plots.drawing.shield import shielded
from ...plots.drawing.sketch import Sketch, text_width
from ...plots.theme import Theme, digits_font, font

# The name's and the value's type size, and where each sits.
SMALL, BIG = (11, 14, 7, 22), (13, 21, 10, 32)
# Of the step, the loss and the two accuracies.
WIDTHS = (76, 76, 98, 98)


class Readouts(QWidget):
    def __init__(self, theme: Theme, zoom: float = 1, *, big: bool = False) -> None:
        super().__init__()
        self._theme, self._zoom, self._sizes = theme, zoom, BIG if big else SMALL
        self.values: list[tuple[str, str]] = []
        self.setAccessibleName(tr("Read-outs"))
        self.setToolTip(
            tr("J is the loss with its penalty. Accuracy is the share classed correctly.")
        )
        self.setFixedHeight(round((48 if big else 32) * zoom))

    def sizeHint(self) -> QSize:
        return QSize(round(sum(WIDTHS[: max(len(self.values), 3)]) * self._zoom), self.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def present(self, frame: Frame) -> None:
        design, trainable = frame.design, frame.problem.trainable
        parts = [(tr("train accuracy"), design.train)]
        parts += [(tr("test accuracy"), design.test)] * design.has_test
        step = (tr("run"), tr("solved")) if frame.solved else (tr("step"), f"{frame.step:,}")
        values = [step, (tr("loss J"), steady(frame.loss))]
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
            left, stretch = 0.0, sketch.width / sum(WIDTHS[: max(len(self.values), 1)])
            for (name, value), share in zip(self.values, WIDTHS, strict=False):
                room = share * stretch
                sketch.text(left, name_middle, name, self._theme.muted, font(name_size), room=room)
                width = text_width(value, digits_font(value_size, True))
                size = min(value_size, int(value_size * (room - 0.6 * value_size) / width))
                sketch.text(left, value_middle, value, None, digits_font(size, True))
                left += room
