"""A scene's words and staging, as they are written on the desk."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from logitlab.files import lessons
from logitlab.model.training.staging import Staging
from logitlab.state import deck
from tests.ui.stage.talks import present, scene, talk


def tick(user, chooser, name):
    user.find(chooser).menu().findChild(QAction, name).trigger()
    user.settle()


def test_after_capturing_typing_goes_into_the_title(user):
    settings = user.store.settings
    user.keys("Ctrl+K")
    QTest.keyClicks(QApplication.focusWidget(), "Squad 2.")
    user.keys("Return")
    assert user.store.document.deck[0].title == "Squad 2."
    assert (user.store.settings, user.store.frame.step) == (settings, 0)
    user.keys("Ctrl+K", "PgUp", ".")
    assert (user.store.scene.title, user.store.frame.step) == ("Squad 2.", 1)


def test_the_scenes_panel_sets_what_the_scene_asks_of_the_stage(user):
    user.keys("Ctrl+K", "Return")
    tick(user, "Read-outs", "recall")
    for name in ("threshold", "lam", "optimizer", "lam"):
        tick(user, "Controls", name)
    user.press("Waits to be played")
    user.choose("Speed of the scene", 2)
    user.type("Chapter", "Imbalance")
    QTest.keyClicks(user.find("Notes"), "Ask why")
    (kept,) = user.store.document.deck
    assert kept.staging == Staging(("recall",), ("optimizer", "threshold"), waits=True, speed=2)
    assert (kept.chapter, kept.notes, user.player.speed) == ("Imbalance", "Ask why", 2)


def test_without_a_deck_the_stage_keeps_its_controls_through_other_data(user):
    user.unfold("scenes")
    tick(user, "Controls", "lam")
    present(user)
    user.menu("data-circles")
    assert user.find("lam-slider")


@pytest.mark.parametrize("on_stage", [False, True])
@pytest.mark.parametrize(
    "script", [{"notes": "Ask"}, {"chapter": "One"}, {"staging": Staging(waits=True)}]
)
def test_the_script_is_unsaved_work_that_outlives_edits_and_revert(start, script, on_stage):
    user = start(talk(scene(), scene()))
    store = user.store
    user.window.present(on_stage)
    deck.rewrite(store, **script)
    user.settle()
    assert store.work.is_unsaved(store.document)
    user.keys("Ctrl+Z")
    assert not store.work.is_unsaved(store.document)
    user.keys("D", "End", "Home")
    deck.rewrite(store, **script)
    user.keys("End", "Home")
    deck.revert(store)
    assert script.items() <= store.scene.script.items()
    assert store.settings.degree == 3


def test_notes_stand_beside_the_board_and_never_reach_the_stage(start):
    user = start(talk(scene(words={"notes": "A secret", "chapter": "Lines"}), scene()))
    desk = user.window.desk
    assert desk.lectern.notes.isVisible()
    assert desk.lectern.notes.text() == "A secret"
    narrow = desk.board.width()
    user.press("notes")
    assert desk.board.width() > narrow
    user.press("notes")
    user.keys("PgDown")
    assert not desk.lectern.isVisible()
    assert desk.banner.place.text() == "Lines  ·  2 / 2"
    user.keys("PgUp")
    present(user)
    with pytest.raises(StopIteration):
        user.find("A secret", user.window)


def test_the_notes_and_chapters_of_lessons_follow_the_language(start, monkeypatch):
    words = {"notes": "Degree", "chapter": "Classes"}  # any that have a translation
    monkeypatch.setattr(lessons, "_english", lambda: talk(scene(words=words)))
    user = start(lessons.lessons())
    try:
        user.window.set_language("zh_CN")
        user.settle()
        assert user.store.scene.script == lessons.lessons().current.script
        assert not (user.store.scene.notes.isascii() or user.store.scene.chapter.isascii())
        assert not user.store.work.is_unsaved(user.store.document)
    finally:
        user.window.set_language("en")
