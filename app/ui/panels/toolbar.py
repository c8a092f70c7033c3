"""The tools, the classes, undo and redo, and the ways out."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy

from ...model.support.limits import MAX_CLASSES
from ..widgets.layouts import action_button, row, rule


class Toolbar(QFrame):
    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._classes = {
            action: action_button(action)
            for action in (actions[f"class-{label}"] for label in range(MAX_CLASSES))
        }
        self._count = 0
        self._worded = [
            [action_button(actions[name], text=True) for name in names.split()]
            for names in ("fit clear copy", "export present", "look add brush move erase")
        ]
        (fit, clear, copy), ways_out, tools = self._worded
        self.setLayout(
            row(
                row(*tools, spacing=2),
                rule(),
                row(*self._classes.values(), spacing=2),
                rule(),
                row(
                    action_button(actions["undo"]),
                    action_button(actions["redo"]),
                    fit,
                    clear,
                    spacing=2,
                ),
                None,
                row(copy, *ways_out, spacing=2),
                spacing=8,
                margins=(8, 2, 8, 4),
            )
        )

    def show_classes(self, count: int) -> None:
        if count != self._count:
            self._count = count
            for label, chip in enumerate(self._classes.values()):
                chip.setVisible(label < count)
            self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        """Groups of buttons give up their words, the least needed first, until the row fits."""
        for group in self._worded:
            for each in group:
                each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for group in self._worded:
            for inner in self.findChildren(QLayout):
                inner.invalidate()  # each remembers its size until the next event
            if self.sizeHint().width() > self.width():
                for each in group:
                    each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
