"""Inputs that are told what to show, and report only what the user does."""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from math import isfinite

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLineEdit, QSlider, QStyle

from .layouts import described, tooltip

FINE_LEADS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PLAIN_SIGNS = _FULL_WIDTH | str.maketrans("−–—。、【】", "---.,[]")
_FLAGS_ROLE = Qt.ItemDataRole.UserRole - 1


def log_stops(low: int, high: int, leads: Sequence[float] = FINE_LEADS) -> list[float]:
    """Round values from 10^low to 10^high."""
    stops = [float(f"{lead}e{power}") for power in range(low, high) for lead in leads]
    return [*stops, float(f"1e{high}")]


def even_stops(low: float, high: float, step: float) -> list[float]:
    return [round(low + i * step, 6) for i in range(round((high - low) / step) + 1)]


def parse_number(text: str) -> float | int | str:
    """The text itself if it is no number, for the setting's own check to refuse."""
    cleaned = _plain(text).strip()
    whole, _, rest = cleaned.partition(",")
    # 0,001 and 1,5 have a decimal comma; 1,000 is left to be refused as ambiguous.
    if len(rest) != 3 or whole in ("0", "-0", ""):
        cleaned = cleaned.replace(",", ".")
    try:
        number = float(cleaned)
    except ValueError:
        return text
    if not isfinite(number):
        return text
    return int(number) if number.is_integer() and abs(number) < 1e15 else number


def parse_numbers(text: str) -> list[float | int | str]:
    return [parse_number(part) for part in re.findall(r"[^\s,;:()\[\]]+", _plain(text))]


def _plain(text: str) -> str:
    """A Chinese keyboard gives full-width digits and signs, and 。 for the full stop."""
    return text.translate(_PLAIN_SIGNS)


class Slider(QSlider):
    """Jumps to a click, and ignores a wheel that is only scrolling the panel."""

    slid = Signal(int, object)  # the position, and a token that lasts for one drag
    _resting = False

    def __init__(self, name: str, tip: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        described(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._gesture: object = None
        self._showing = False
        self.valueChanged.connect(self._report)

    def display(self, position: int, low: int, high: int) -> None:
        # At the far end the knob stays put however much the range grows, as a timeline's does.
        self._resting = self.minimum() < self.value() == self.maximum() and low < position == high
        self._showing = True
        self.setRange(low, high)
        self.setValue(position)
        self._showing = self._resting = False

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        if not self._resting:
            super().sliderChange(change)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._gesture = object()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            grip = round(self.minimumHeight() * 0.7)
            along, span = round(event.position().x()) - grip // 2, self.width() - grip
            self.setValue(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span)
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._gesture = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _report(self, position: int) -> None:
        if not self._showing:
            self.slid.emit(position, self._gesture)


class StopSlider(Slider):
    """Slides over a list of values."""

    def __init__(
        self, name: str, tip: str, stops: Sequence[float], act: Callable[[float, object], object]
    ) -> None:
        super().__init__(name, tip)
        self._stops = stops
        self.setPageStep(max(len(stops) // 7, 1))
        self.slid.connect(lambda position, gesture: act(stops[position], gesture))

    def show_value(self, value: float) -> None:
        last = len(self._stops) - 1
        self.display(min(bisect_left(self._stops, value), last), 0, last)


class TextBox(QLineEdit):
    """Acts on Enter or on leaving, and then gives the keyboard back."""

    left = Signal()

    def __init__(self, name: str, tip: str, act: Callable[[str], object]) -> None:
        super().__init__()
        described(self, name, tip)
        self._act, self._shown = act, ""
        self.editingFinished.connect(self.commit)

    def show_text(self, text: str) -> None:
        self._shown = text
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        # The window's own Esc would move the focus, and so commit what is being abandoned.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._shown)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        self.commit()
        self.window().setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not self.isModified() and len(self.text()) < 12:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._act(self.text())
            self.setText(self._shown)


def finish_typing() -> None:
    """A shortcut or the window's close button leaves the focus in the box, which has yet to act."""
    if isinstance(box := QApplication.focusWidget(), TextBox):
        box.commit()


class NumberBox(TextBox):
    def __init__(
        self, name: str, tip: str, act: Callable[[object], object], width: int = 66
    ) -> None:
        super().__init__(name, tip, lambda text: act(parse_number(text)))
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFixedWidth(width)

    def show_value(self, value: float) -> None:
        self.show_text(f"{value:.10g}")


class ChoiceBox(QComboBox):
    def __init__(self, name: str, tip: str, act: Callable[[int], object]) -> None:
        super().__init__()
        described(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(3)
        self.setMaxVisibleItems(16)
        self._offered: tuple[list[str], dict[int, str]] = ([], {})
        self.activated.connect(act)

    def offer(
        self, names: Sequence[str], chosen: int, refusals: Mapping[int, str] | None = None
    ) -> None:
        """`refusals` gives the reason for each choice that is not to be had."""
        offered = list(names), dict(refusals or {})
        if offered != self._offered:
            self._offered = offered
            self.clear()
            self.addItems(offered[0])
            # By role, since the wrapper of an item would outlive the next clear().
            for index, reason in offered[1].items():
                self.setItemData(index, 0, _FLAGS_ROLE)
                self.setItemData(index, tooltip(reason), Qt.ItemDataRole.ToolTipRole)
        self.setCurrentIndex(chosen)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 28, 480))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Switch(QCheckBox):
    def __init__(self, name: str, tip: str, act: Callable[[bool], object]) -> None:
        super().__init__(name)
        described(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # PySide leaves the state out for a callable whose arguments it cannot count.
        self.clicked.connect(lambda on: act(on))
