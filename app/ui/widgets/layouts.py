"""Short ways to make labels and buttons and to line them up."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Item = QWidget | QLayout | None  # None is a spring
Margins = tuple[int, int, int, int]
W = TypeVar("W", bound=QWidget)
_NONE = (0, 0, 0, 0)


def _fill(box: QBoxLayout, items: tuple[Item, ...], spacing: int, margins: Margins) -> QBoxLayout:
    box.setSpacing(spacing)
    box.setContentsMargins(*margins)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def row(*items: Item, spacing: int = 6, margins: Margins = _NONE) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = 6, margins: Margins = _NONE) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margins)


def framed(layout: QLayout, name: str = "") -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def rule() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedSize(1, 20)
    return line


def label(text: str = "", kind: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    return made


def tooltip(text: str) -> str:
    """Plain text that wraps."""
    return f"<qt>{escape(text)}</qt>" if text else ""


def described(widget: W, name: str, tip: str = "") -> W:
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(tip)
    widget.setToolTip(tooltip(tip or name))
    return widget


def button(text: str, tip: str, act: Callable[[], object]) -> QPushButton:
    made = described(QPushButton(text), text, tip)
    # A click leaves the focus where it was, so that Space still plays and pauses.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: act())
    return made


def action_button(action: QAction, *, text: bool = False, pixels: int = 20) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setAccessibleName(action.iconText())
    made.setIconSize(QSize(pixels, pixels))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return made
