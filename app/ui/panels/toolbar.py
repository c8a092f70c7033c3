"""The tools, the classes, undo and redo, and the ways out."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QSizePolicy, QToolButton

from ...model.support.limits import MAX_CLASSES
from ...model.support.translation import tr
from ..widgets.layouts import action_button, described, row, rule


class AnnotateButton(QToolButton):
    """One button for four tools. It shows the one in hand."""

    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        described(self, tr("Annotate"), tr("A pen, an arrow, a text label and a probe."))
        self.setObjectName("annotate")
        self.setText(tr("Annotate"))
        self.setCheckable(True)
        self.setIconSize(QSize(20, 20))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setStyleSheet("QToolButton::menu-indicator { image: none; }")
        self._tools = [actions[name] for name in ("pen", "arrow", "text", "probe")]
        menu = QMenu(self)
        menu.addActions(self._tools)
        menu.addSeparator()
        menu.addAction(actions["wipe"])
        self.setMenu(menu)
        for tool in self._tools:
            tool.toggled.connect(self._show_tool)
        self._show_tool()

    def _show_tool(self) -> None:
        in_hand = max(self._tools, key=QAction.isChecked)
        self.setIcon(in_hand.icon())
        self.setChecked(in_hand.isChecked())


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
        annotate = AnnotateButton(actions)
        self._worded.insert(1, [annotate])
        self.setLayout(
            row(
                row(*tools, annotate, spacing=2),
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
