"""The list of keys, made from the actions so that it cannot go out of date."""

import re
import sys
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QMainWindow, QMenu

from ...model.support.translation import tr
from ..widgets.layouts import label

Key = tuple[str, str]  # its name, and what it does
LINES = 26  # in a column, so that the list fits a screen of 720 pixels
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


def _gestures() -> list[Key]:
    shift, control = _modifier_name("Shift"), _modifier_name("Ctrl")
    return [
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


def _groups(window: QMainWindow) -> Iterator[tuple[str, list[Key]]]:
    """Each key stands under the first menu that has it."""
    yield tr("Canvas"), _gestures()
    unlisted = [
        action
        for action in window.actions()
        if not action.shortcut().isEmpty() and not action.objectName().startswith("class-")
    ]
    menus = window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    for menu in menus:
        # The last menu, Help, also takes the keys that no menu has.
        offered = menu.actions() + (unlisted if menu is menus[-1] else [])
        found = [action for action in dict.fromkeys(offered) if action in unlisted]
        unlisted = [action for action in unlisted if action not in found]
        if found:
            title = re.sub(r"\(&.\)|&", "", menu.title())
            yield title, [(key_name(a.shortcut()), a.text().rstrip("…")) for a in found]


def show_keys(window: QMainWindow) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Keys"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    grid = QGridLayout(dialog)
    grid.setHorizontalSpacing(10)
    grid.setContentsMargins(18, 14, 8, 18)
    column = line = 0
    for title, keys in _groups(window):
        if line + len(keys) >= LINES:
            column, line = column + 3, 0
        grid.addWidget(label(title, "heading"), line, column + 1)
        for place, (key, meaning) in enumerate(keys, line + 1):
            grid.addWidget(label(key, "strong"), place, column, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(label(meaning), place, column + 1)
        grid.setColumnMinimumWidth(column + 2, 1)
        grid.setRowMinimumHeight(line + len(keys) + 1, 12)
        line += len(keys) + 2
    dialog.show()
