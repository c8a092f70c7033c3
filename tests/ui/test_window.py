"""Layout, themes, and reaching everything by keyboard and screen reader."""

import gc
import weakref
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollBar,
    QTabBar,
    QWidget,
)

from logitlab.plots.catalogue import VIEWS
from tests.ui.user import generated

CONTROLS = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QTabBar)


def controls(user):
    return [
        each
        for each in user.window.page.findChildren(QWidget)
        if isinstance(each, CONTROLS) and each.isVisible() and not isinstance(each, QScrollBar)
    ]


def clipped(user):
    found = []
    for each in user.window.page.findChildren(QWidget):
        if not each.isVisible() or not isinstance(each, QAbstractButton | QLabel | QTabBar):
            continue
        wraps = isinstance(each, QLabel) and each.wordWrap()
        squeezed = each.width() < each.sizeHint().width() and not wraps
        if squeezed or each.geometry().right() > each.parentWidget().width():
            found.append(each.accessibleName() or each.text())
    return found


def unfold_all(user):
    user.unfold(*user.window.desk.sidebar.folds)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_nothing_is_clipped_and_the_canvas_has_half_the_width(start, size, language):
    user = start(generated("blobs", classes=10, test_fraction=0.2, optimizer="sgd"), size=size)
    try:
        user.window.set_language(language)
        user.settle()
        user.keys("Ctrl+K")
        user.unfold("data", "model", "optimiser", "imbalance")
        user.store.look(distribution=True)
        for name in VIEWS:
            user.put_on_board("canvas", "loss", name)
            user.window.desk.board.panes[2].header.options.setChecked(False)
            user.window.desk.board.panes[2].header.options.click()
            user.settle()
            assert user.window.size().toTuple() == size
            assert user.canvas.width() >= size[0] / 2
            assert clipped(user) == []
    finally:
        user.window.set_language("en")


def test_every_control_has_a_name_and_tab_reaches_it(user):
    unfold_all(user)
    assert [each for each in controls(user) if not each.accessibleName()] == []
    wanted, reached = {each for each in controls(user) if each.isEnabled()}, set()
    for _ in range(len(wanted) + 10):
        user.keys("Tab")
        reached.add(QApplication.focusWidget())
    assert [each.accessibleName() for each in wanted - reached] == []


def test_words_leave_the_toolbar_only_when_it_is_short_of_room(start):
    user = start(generated("blobs"), size=(1100, 768))
    width = user.find("Export").width()
    user.type("classes-box", "10")
    assert user.find("Export").width() < width
    assert user.find("Brush").toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon
    user.type("classes-box", "2")
    assert user.find("Export").width() == width


def test_space_presses_the_button_that_tab_reached(user):
    header = user.window.desk.sidebar.folds["model"].header
    header.setFocus(Qt.FocusReason.TabFocusReason)
    user.keys("Space")
    assert header.isChecked()
    assert not user.player.playing


def test_no_key_has_two_meanings(user):
    actions = user.window.commands.by_name.values()
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert max(keys.values()) == 1


def test_a_new_theme_keeps_the_work_the_folds_and_the_keys_and_is_remembered(start, user):
    user.unfold("model")
    user.keys("Shift+T", ".")
    assert user.canvas.plot.picture.frame.step == 1
    assert user.find("penalty").isVisible()
    assert user.canvas.grab().toImage().pixelColor(2, 2).lightness() < 80
    assert start(generated()).window.theme.name == "dark"


@pytest.mark.parametrize("keys", [("Shift+T",), ("F5", "Esc")])
def test_pages_that_are_replaced_are_freed(user, keys):
    unfold_all(user)
    user.keys(keys[0])
    plot = weakref.ref(user.canvas.plot)
    user.keys(keys[-1])
    for _ in range(3):
        gc.collect()
    assert plot() is None
