"""The tools, the classes, undo and redo, and the ways out."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from ..model.limits import MAX_CLASSES
from .layouts import action_button, row, rule

WIDTH_FOR_WORDS = 1180


class Toolbar(QFrame):
    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._classes = {
            action: action_button(action)
            for action in (actions[f"class-{label}"] for label in range(MAX_CLASSES))
        }
        tools = [
            action_button(actions[name], text=True) for name in ("add", "brush", "move", "erase")
        ]
        self._optional = [
            action_button(actions[name], text=True) for name in ("fit", "clear", "copy")
        ]
        fit, clear, copy = self._optional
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
                row(
                    copy,
                    *(action_button(actions[n], text=True) for n in ("export", "present")),
                    spacing=2,
                ),
                spacing=8,
                margins=(8, 2, 8, 5),
            )
        )

    def show_classes(self, count: int) -> None:
        for label, chip in enumerate(self._classes.values()):
            chip.setVisible(label < count)

    def resizeEvent(self, event: QResizeEvent) -> None:
        style = Qt.ToolButtonStyle
        roomy = self.width() >= WIDTH_FOR_WORDS
        for each in self._optional:
            each.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if roomy else style.ToolButtonIconOnly
            )
