"""What the window takes from the system until the user has chosen: its theme and its place."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication

from ..plots.theme import THEMES, Theme

FIRST_SIZE = QSize(1440, 860)
# The system measures a window's frame only once it is on show. This holds any usual one.
FRAME = QSize(16, 48)


def system_theme() -> Theme:
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return THEMES["dark" if is_dark else "light"]


def first_place(room: QRect) -> tuple[QPoint, QSize]:
    """The corner of the frame and the size inside it, for a window in the middle of `room`."""
    size = FIRST_SIZE.boundedTo(room.size() - FRAME)
    spare = room.size() - FRAME - size
    return room.topLeft() + QPoint(spare.width() // 2, spare.height() // 2), size
