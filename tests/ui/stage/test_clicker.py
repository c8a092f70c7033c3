"""A whole talk from a clicker."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtGui import QColor

from logitlab.files.document import open_document
from tests.state.waiting import wait_until
from tests.ui.stage.talks import let_screens_settle, present, scene, talk

FORMAT_1 = Path(__file__).parents[2] / "files" / "fixtures" / "version-1-deck.logitlab"


def waiting_scene():
    """Captured at its optimum."""
    made = scene("Newton", optimizer="newton", staging={"waits": True, "speed": 300})
    run = made.run()
    run.solve()
    return made.at(run.frame())


@pytest.mark.parametrize("first_key", ["F5", "Esc"])
def test_page_down_plays_a_waiting_scene_and_then_turns_the_page(start, first_key):
    user = start(talk(scene(), waiting_scene(), scene()))
    user.keys(first_key, "PgDown")
    assert (user.store.frame.step, user.player.playing, user.player.solving) == (0, False, False)
    assert not user.store.frame.weights.any()
    user.keys("PgDown")
    wait_until(lambda: user.store.frame.converged)
    assert user.store.document.position == 1
    assert not user.store.work.is_unsaved(user.store.whole_work())
    user.keys("PgDown")
    assert (user.store.document.position, user.player.playing) == (2, True)
    user.keys("PgUp")
    assert (user.store.frame.step, user.player.waiting) == (0, True)


@pytest.mark.parametrize(("key", "place"), [("Space", 2), (".", 2), ("S", 2), ("R", 1), ("W", 1)])
def test_a_scene_waits_until_it_has_been_run_in_some_way(start, key, place):
    user = start(talk(scene(), waiting_scene(), scene()))
    user.keys("PgDown", key, "PgDown")
    assert user.store.document.position == place


def test_the_last_scene_can_wait_too(start):
    user = start(talk(scene(), scene(), waiting_scene()))
    user.keys("End", "PgDown")
    assert (user.store.document.position, user.player.playing) == (2, True)
    user.keys("Home")
    assert user.store.document.position == 0


def test_a_speed_belongs_to_its_scene(start):
    user = start(talk(scene(), scene(staging={"speed": 2}), scene()))
    user.player.set_speed(120)
    user.keys("PgDown")
    assert user.player.speed == 2
    user.player.set_speed(5)
    user.keys("PgDown")
    assert user.player.speed == 120


def test_a_talk_of_format_1_turns_at_every_click_and_plays_what_has_not_started(start):
    scenes = open_document(FORMAT_1).deck
    user = start(talk(scenes[0], replace(scenes[1], progress=None), scenes[2]))
    user.keys("F5", "PgDown")
    assert user.player.playing
    user.keys("PgDown")
    assert user.store.document.position == 2


def test_k_blanks_the_screen_and_the_next_click_only_brings_it_back(start):
    user = start(talk(scene(), scene()))
    stage = present(user)
    user.keys("K", "Shift+T")
    picture = user.window.stage.grab().toImage()
    places = [(x, y) for x in range(0, picture.width(), 20) for y in range(0, picture.height(), 20)]
    assert {picture.pixel(*place) for place in places} == {QColor("black").rgb()}
    user.keys("PgDown")
    stage = user.window.stage
    assert (stage.curtain.isVisible(), user.store.document.position) == (False, 0)
    user.keys("K")
    user.press(stage.curtain)
    assert (stage.curtain.isVisible(), len(user.data)) == (False, 60)
    user.keys("K", "Esc", "F5")
    assert not user.window.stage.curtain.isVisible()


@pytest.mark.parametrize("command", ["clear", "data-circles", "data-iris"])
def test_other_data_keeps_the_place_and_the_title(start, command):
    user = start(talk(scene("One"), scene("Two", staging={"readouts": ("step",)}), scene("Three")))
    user.keys("F5", "PgDown")
    user.menu(command)
    stage = user.window.stage
    assert (stage.banner.title.text(), len(stage.strip.readouts)) == ("Two", 1)
    user.keys("PgDown")
    assert stage.banner.title.text() == "Three"


def test_presenting_ends_when_the_system_ends_full_screen(user):
    present(user)
    let_screens_settle(user)
    assert user.window.presenting
    user.window.showNormal()
    let_screens_settle(user)
    assert not user.window.presenting
    assert not user.store.on_stage
    assert user.window.menuBar().isVisible()


def test_b_blanks_the_stage_as_clickers_expect_and_is_the_brush_on_the_desk(start):
    user = start(talk(scene()))
    stage = present(user)
    user.keys("B")
    assert (stage.curtain.isVisible(), user.store.tool) == (True, "add")
    user.keys("B")
    assert not stage.curtain.isVisible()
    user.keys("Esc", "B")
    assert user.store.tool == "brush"
