import pytest
from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPalette, QStyleHints

from logitlab.ui.system import first_place
from tests.ui.user import generated

LIGHT, DARK = Qt.ColorScheme.Light, Qt.ColorScheme.Dark
WINDOWS_FRAME = QMargins(8, 31, 8, 8)


@pytest.mark.parametrize(
    "room", [QRect(0, 0, 1366, 728), QRect(0, 25, 1440, 875), QRect(-1280, 0, 1280, 672)]
)
def test_the_first_window_fits_a_laptop_with_its_frame(room):
    corner, size = first_place(room)
    assert room.contains(QRect(corner, size.grownBy(WINDOWS_FRAME)))
    assert size.height() > 0.9 * room.height()


def test_the_first_window_does_not_fill_a_large_screen():
    assert first_place(QRect(0, 0, 3840, 2160))[1] == QSize(1440, 860)


def test_the_theme_follows_the_system_until_one_is_chosen(start, monkeypatch):
    def turn_system(scheme):
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
        QGuiApplication.styleHints().colorSchemeChanged.emit(scheme)

    def looks_dark(user):
        user.come_back()
        return QGuiApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128

    turn_system(DARK)
    user = start(generated())
    assert looks_dark(user)
    turn_system(LIGHT)
    assert not looks_dark(user)
    user.menu("theme-light")
    turn_system(DARK)
    assert not looks_dark(user)
    user.leave()
    assert not looks_dark(start(generated()))
