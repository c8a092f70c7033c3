"""The list of keys, made from the actions so that it cannot go out of date."""

import sys
from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from ...model.support.translation import tr
from ..widgets.layouts import label

COLUMNS = 3
NOT_ON_A_MACBOOK = ("Del", "F1", "F5", "PgDown", "PgUp")  # or only together with fn


def shortcuts(keys: str, platform: str = sys.platform) -> list[QKeySequence]:
    """All of them work everywhere. Menus and tips show the first, so it is one the keyboard has."""
    names = keys.split()
    if platform == "darwin":
        names.sort(key=lambda name: name in NOT_ON_A_MACBOOK)
    return [QKeySequence(name) for name in names]


def key_name(keys: QKeySequence) -> str:
    """As this system writes it. What Qt calls Ctrl is ⌘ on a Mac, and not its Control key."""
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def _modifier_name(modifier: str) -> str:
    return key_name(QKeySequence(f"{modifier}+A")).removesuffix("A").removesuffix("+")


def show_keys(parent: QWidget, actions: Iterable[QAction]) -> None:
    shift, control = _modifier_name("Shift"), _modifier_name("Ctrl")
    keys = [
        (tr("Click"), tr("Place a point")),
        (tr("{key}-click", key=shift), tr("Place the next class")),
        (tr("Right-click"), tr("Remove a point")),
        (tr("Wheel"), tr("Zoom")),
        (tr("{key}-drag", key=control), tr("Pan, with any tool")),
        (tr("Arrows"), tr("Move the canvas cursor")),
        (key_name(QKeySequence("Return")), tr("Use the tool there")),
        (tr("{key}+arrows", key=control), tr("Pan")),
        ("1 … 9, 0", tr("Pick a class")),
    ]
    keys += [
        (key_name(action.shortcut()), action.text().rstrip("…"))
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
