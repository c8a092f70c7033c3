"""Scenes and the stage."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QListWidget

from logitlab.state import deck
from tests.ui.user import LEFT


def titles(user):
    return [scene.title for scene in user.store.document.deck]


def test_on_stage_a_scene_comes_back_however_much_it_was_poked(user):
    user.keys(".", "Ctrl+K", "Return")
    captured = user.store.frame
    user.keys("D", "Ctrl+K", "PgUp", "F5")
    user.click(0, 4)
    user.keys(".", "2", "PgDown")
    assert (user.store.settings.degree, user.store.pen) == (4, 0)
    user.keys("PgUp")
    assert user.store.frame.experiment is captured.experiment
    assert user.store.frame.loss == captured.loss


def test_scenes_are_named_reordered_and_deleted(user):
    user.keys("Ctrl+K", "Ctrl+K")
    user.type("Title", "<b>Two</b>")
    QTest.keyClicks(user.find("Caption"), "Try it")
    user.press("Earlier")
    assert titles(user) == ["<b>Two</b>", "Scene 1"]
    assert user.window.page.banner.caption.text() == "Try it"
    user.press("Delete")
    assert titles(user) == ["Scene 1"]
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (titles(user), user.store.scene.caption) == (["Scene 1", "<b>Two</b>"], "")


def test_the_list_opens_a_scene_on_a_click_but_not_when_tab_reaches_it(user):
    user.keys("Ctrl+K", "Ctrl+K")
    user.press("Delete")
    user.keys("Ctrl+N")
    scenes = user.window.findChild(QListWidget)
    scenes.setFocus(Qt.FocusReason.TabFocusReason)
    user.settle()
    assert len(user.data) == 0
    first = scenes.visualRect(scenes.model().index(0, 0))
    QTest.mouseClick(scenes.viewport(), LEFT, pos=first.center())
    assert len(user.data) == 60


def test_a_title_still_being_typed_stays_with_its_scene(user):
    user.keys("Ctrl+K", "Ctrl+K")
    user.type("Title", "Two", then="PgUp")
    user.keys("Return")
    assert titles(user) == ["Scene 1", "Two"]


def test_on_stage_clicks_and_keys_work_and_escape_comes_back(user):
    deck.restage(user.store, controls=["degree"])
    user.keys("F5")
    assert user.window.isFullScreen()
    user.click(1, 2)
    user.keys("D", "H")
    assert abs(user.data.x[-1] - (1, 2)).max() < 0.05
    assert user.find("degree-box").text() == "4"
    assert user.view("weights").isVisible()
    assert user.window.spotlight.isVisible()
    user.keys("Esc")
    assert not user.window.isFullScreen()
    assert user.canvas.plot.picture.frame is user.store.frame
    assert not user.window.spotlight.isVisible()


def test_a_theme_can_be_changed_on_stage(user):
    user.keys("F5", "Shift+T", ".")
    assert user.window.presenting
    assert user.canvas.plot.theme.name == "dark"
    assert user.canvas.plot.picture.frame.step == 1


def test_a_question_mark_lists_the_keys(user):
    user.keys("?")
    assert user.dialog(QDialog).windowTitle() == "Keys"
