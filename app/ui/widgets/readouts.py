"""The step, the loss and the scores, painted so that new digits cost no layout."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...model.geometry.viewport import Viewport
from ...model.support.numbers import percent, steady
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ...model.training.staging import Readout
from ...plots.board import side_label
from ...plots.drawing.shield import shielded
from ...plots.drawing.sketch import Sketch
from ...plots.drawing.text_fit import text_width
from ...plots.theme import Theme, digits_font, font

# The name's and the value's type size, and where each sits.
SMALL, BIG = (11, 14, 7, 22), (13, 22, 9, 31)
VALUE_EMS = 4.1  # room for 100.0%, however short the value is for now
GAP = 18
BETWEEN_SIDES = " | "


def readout_names() -> dict[Readout, str]:
    return {
        "step": tr("step"),
        "loss": tr("loss J"),
        "accuracy": tr("accuracy"),
        "precision": tr("precision"),
        "recall": tr("recall"),
        "f1": "F1",
        "specificity": tr("specificity"),
    }


def readings(kind: Readout, sides: Sequence[Frame]) -> Iterator[tuple[str, str]]:
    """Names and values. With several sides, the name says which value is whose."""
    whose = BETWEEN_SIDES.join(side_label(sides[0], side) for side in sides)
    is_shared = kind == "step" or len(sides) == 1
    for name, value in _readings(kind, sides):
        yield name if is_shared else tr("{what} for {settings}", what=name, settings=whose), value


def _readings(kind: Readout, sides: Sequence[Frame]) -> Iterator[tuple[str, str]]:
    frame, name = sides[0], readout_names()[kind]
    if kind == "step":
        yield (tr("run"), tr("solved")) if frame.solved else (name, f"{frame.step:,}")
    elif kind == "loss":
        yield name, BETWEEN_SIDES.join(steady(side.loss) for side in sides)
    else:
        if kind != "accuracy" and len(frame.problem.classes) > 2:
            name = tr("mean {score}", score=name)
        if kind == "accuracy" or not frame.design.has_test:
            values = (_score(side, kind, side.design.train) for side in sides)
            yield tr("train {score}", score=name), BETWEEN_SIDES.join(values)
        if frame.design.has_test:
            values = (_score(side, kind, side.design.test) for side in sides)
            yield tr("test {score}", score=name), BETWEEN_SIDES.join(values)


def _score(frame: Frame, kind: Readout, part: slice) -> str:
    if not frame.problem.trainable:
        return "–"
    # Accuracy is on the desk at every step, and needs no confusion matrix.
    return percent(
        frame.accuracy(part) if kind == "accuracy" else getattr(frame.scores(part), kind)
    )


class Readouts(QWidget):
    def __init__(
        self,
        theme: Theme,
        zoom: float = 1,
        kinds: Sequence[Readout] = ("step", "loss", "accuracy"),
        *,
        big: bool = False,
    ) -> None:
        """Big ones, for the stage, read out every side of a comparison; small ones, the first."""
        super().__init__()
        self._theme, self._zoom, self._kinds, self._big = theme, zoom, kinds, big
        self._sizes = BIG if big else SMALL
        self.values: list[tuple[str, str]] = []
        self._widths: list[float] = []
        self._least_width = 0.0
        self.setAccessibleName(tr("Read-outs"))
        if not big:
            tip = tr("J is the loss with its penalty. Accuracy is the share classed correctly.")
            self.setToolTip(tip)
        self.setFixedHeight(round((46 if big else 32) * zoom))

    def sizeHint(self) -> QSize:
        return QSize(round(sum(self._widths) * self._zoom), self.height())

    def minimumSizeHint(self) -> QSize:
        """Naming a side must not widen the window. Where there is no room, the type shrinks."""
        return QSize(round(self._least_width * self._zoom), self.height())

    def present(self, frame: Frame) -> None:
        sides = frame.sides if self._big else (frame,)
        values = [each for kind in self._kinds for each in readings(kind, sides)]
        widths = [self._width(name, value) for name, value in values]
        self._least_width = sum(widths)
        if frame.rivals and not self._big:
            name, side = tr("numbers for"), side_label(frame, frame)
            values.insert(0, (name, side))
            written = GAP + text_width(side, digits_font(self._sizes[1], True))
            widths.insert(0, max(self._width(name, side), written))
        if widths != self._widths:
            self._widths = widths
            self.updateGeometry()
        if values != self.values:
            self.values = values
            self.update()

    def _width(self, name: str, value: str) -> float:
        digits = VALUE_EMS * self._sizes[1] * (1 + 1.1 * value.count(BETWEEN_SIDES))
        return GAP + max(text_width(name, font(self._sizes[0])), digits)

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        name_size, value_size, name_middle, value_middle = self._sizes
        with QPainter(self) as painter:
            painter.scale(self._zoom, self._zoom)
            sketch = Sketch(
                painter, self._theme, Viewport(0, 1, 0, 1, self.width() / self._zoom, 1)
            )
            left, stretch = 0.0, sketch.width / (sum(self._widths) or 1)
            for (name, value), share in zip(self.values, self._widths, strict=True):
                room = share * stretch
                sketch.text(left, name_middle, name, self._theme.muted, font(name_size), room=room)
                width = text_width(value, digits_font(value_size, True))
                size = min(value_size, int(value_size * (room - 0.6 * value_size) / width))
                sketch.text(left, value_middle, value, None, digits_font(max(size, 1), True))
                left += room
