"""The list of keys, made from the actions so that it cannot go out of date."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from ...model.support.translation import tr
from ..widgets.layouts import label

COLUMNS = 3


def show_keys(parent: QWidget, actions: Iterable[QAction]) -> None:
    keys = [
        (tr("Click"), tr("Place a point")),
        (tr("Shift-click"), tr("Place the next class")),
        (tr("Right-click"), tr("Remove a point")),
        (tr("Wheel"), tr("Zoom")),
        (tr("Ctrl-drag"), tr("Pan, with any tool")),
        (tr("Arrows"), tr("Move the canvas cursor")),
        ("Enter", tr("Use the tool there")),
        (tr("Ctrl+arrows"), tr("Pan")),
        ("1 … 9, 0", tr("Pick a class")),
    ]
    keys += [
        (
            action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
            action.text().rstrip("…"),
        )
        for action in actions
        if not action.shortcut().isEmpty() and not action.objectName().startswith("class-")
    ]
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr("Keys"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    grid = QGridLayout(dialog)
    grid.setHorizontalSpacing(12)
    grid.setContentsMargins(20, 18, 8, 18)
    for place, (key, meaning) in enumerate(keys):
        column, line = divmod(place, ceil(len(keys) / COLUMNS))
        grid.addWidget(label(key, "strong"), line, 3 * column, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(label(meaning), line, 3 * column + 1)
        grid.setColumnMinimumWidth(3 * column + 2, 6)
    dialog.show()
