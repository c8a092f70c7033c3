from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from logitlab.exports.preview import thumbnail
from logitlab.exports.subject import at_once
from logitlab.files import lessons
from logitlab.model.training.scene import Document
from logitlab.model.training.staging import Staging
from logitlab.ui.dialogs.picker import Picker
from tests.ui.user import LEFT, generated

CHAPTERS = ("First", "", "", "Second & last", "")


@pytest.fixture
def talk():
    scene = generated(degree=1).current
    deck = tuple(replace(scene, title=f"S{k}", chapter=name) for k, name in enumerate(CHAPTERS))
    return Document(deck[0], deck, 0)


def picker_of(user):
    user.keys("Ctrl+G")
    picker = user.dialog(Picker)
    user.come_back(picker)
    return picker


def pictures(picker):
    return [card.data(Qt.ItemDataRole.UserRole + 1) for card in picker.cards.cards]


def test_a_scene_of_ones_own_deck_is_picked_with_the_keys(start, talk):
    user = start(talk)
    picker = picker_of(user)
    assert not picker.isModal() and picker.width() <= 1366 and picker.height() <= 700
    assert [heading.text() for heading in picker.cards.headings] == ["First", "Second & last"]
    assert not any(image.isNull() for image in pictures(picker))
    picker.resize(1100, 640)
    user.keys("Right", "Right", "Down")
    assert (picker.cards.currentItem().text(), user.store.document.position) == ("5. S4", 0)
    user.keys("Left", "Left", "Return")
    assert user.store.scene.title == "S2" and not picker.isVisible()


def test_without_a_deck_it_offers_the_lessons_and_opens_none_until_a_click(user, talk, monkeypatch):
    monkeypatch.setattr(lessons, "_english", lambda: talk)
    cards = picker_of(user).cards
    for item, position in ((cards.headings[1], None), (cards.cards[3], 3)):
        QTest.mouseClick(cards.viewport(), LEFT, pos=cards.visualItemRect(item).center())
        user.settle()
        assert user.store.document.position == position
    assert not user.store.work.is_unsaved(user.store.document)


def test_the_pictures_follow_the_theme(start, talk):
    user = start(talk)
    for theme in ("light", "dark"):
        user.window.set_theme(theme)
        user.come_back()
        assert pictures(picker_of(user))[0].pixelColor(0, 0).name() == user.window.theme.paper


def test_a_scene_that_waits_is_pictured_at_the_end_of_its_run(qapp):
    scene = generated(degree=3).current
    run = scene.run()
    at_start = scene.at(run.frame())
    run.advance(40)
    ended = scene.at(run.frame())
    waiting = replace(ended, staging=Staging(waits=True))
    first, last, shown = (
        thumbnail(each, 160, 90, "light", at_once) for each in (at_start, ended, waiting)
    )
    assert shown == last != first


def test_the_menu_of_lessons_has_their_chapters(user, talk, monkeypatch):
    monkeypatch.setattr(lessons, "_english", lambda: talk)
    monkeypatch.setattr(lessons, "_headings", lambda: talk.deck)
    menu = user.window.findChild(QMenu, "lesson-list")
    menu.aboutToShow.emit()
    first, second = menu.findChildren(QMenu)
    assert (len(first.actions()), second.title()) == (3, "Second && last")
    second.actions()[1].trigger()
    user.settle()
    assert user.store.scene.title == "S4"
