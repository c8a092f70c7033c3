"""A laptop and a projector. test_two_screens.py runs these, in a process that has both."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from logitlab.ui.stage import presenter
from tests.state.waiting import wait_until
from tests.ui.stage.talks import let_screens_settle, scene, talk


@pytest.fixture
def speaker(start):
    notes = {"notes": "Ask the room"}
    user = start(talk(scene("One", words=notes), scene("Two", degree=1), scene("Three")))
    user.keys("F5")
    let_screens_settle(user)
    return user


def screen_of(widget):
    return QGuiApplication.screenAt(widget.window().geometry().center()).name()


def test_the_projector_has_the_stage_and_the_laptop_the_desk_notes_and_next_scene(speaker):
    window, lectern = speaker.window, speaker.window.desk.lectern
    assert (screen_of(window.stage), screen_of(window)) == ("projector", "laptop")
    assert window.stage.window().isFullScreen()
    assert window.stage.size().toTuple() == (1024, 768)
    assert window.desk.isVisible()
    assert (lectern.isVisible(), lectern.notes.text()) == (True, "Ask the room")
    assert lectern.coming.scene.title == "Two"
    assert not lectern.coming.image.allGray()
    speaker.keys("End")
    assert not lectern.coming.isVisible()


def test_keys_work_from_either_window_and_both_show_the_result(speaker):
    window = speaker.window
    speaker.come_back(window.stage.window())
    speaker.keys("PgDown", "D")
    speaker.come_back(window)
    speaker.keys("D", "K")
    assert window.stage.curtain.isVisible()
    assert "blank" in window.desk.lectern.cue.text()
    for page in (window.desk, window.stage):
        assert page.board.canvas.plot.picture.frame.settings.degree == 3
    speaker.unfold("scenes")
    speaker.find("Caption", window.desk).setFocus()
    speaker.keys("PgDown", "PgDown")
    assert window.stage.banner.title.text() == "Three"


def test_a_new_theme_reaches_both_and_the_keys_still_work(speaker):
    projector = speaker.window.stage.window()
    speaker.keys("H", "Shift+T")
    stage = speaker.window.stage
    let_screens_settle(speaker)
    speaker.come_back(projector)
    speaker.keys("PgDown")
    assert (stage.board.canvas.plot.theme.name, stage.banner.title.text()) == ("dark", "Two")
    assert speaker.window.spotlight.window() is projector
    assert speaker.window.spotlight.isVisible()


def test_a_change_that_comes_with_a_new_theme_does_not_reach_the_old_stage(speaker):
    speaker.window._rebuild()
    speaker.store.take("pen")
    speaker.store.announce()
    assert speaker.window.stage.change.text() == "Pen"


def test_choosing_the_laptop_swaps_the_windows_until_the_end(speaker):
    window = speaker.window
    window.presenter.choose(QGuiApplication.primaryScreen())
    let_screens_settle(speaker)
    assert (screen_of(window.stage), screen_of(window)) == ("laptop", "projector")
    speaker.keys("Esc")
    assert screen_of(window) == "laptop"


def test_the_stage_follows_unplugging_and_plugging(speaker, monkeypatch):
    window, (laptop, projector) = speaker.window, QGuiApplication.screens()
    speaker.keys("PgDown")
    with monkeypatch.context() as unplugged:
        unplugged.setattr(presenter.QGuiApplication, "screens", lambda: [laptop])
        QApplication.instance().screenRemoved.emit(projector)
        let_screens_settle(speaker)
        assert window.stage.window() is window
        assert window.stage.size() == laptop.size()
    QApplication.instance().screenAdded.emit(projector)
    let_screens_settle(speaker)
    assert (screen_of(window.stage), window.stage.banner.title.text()) == ("projector", "Two")
    assert window.size().toTuple() == (1280, 720)


@pytest.mark.parametrize("ending", ["close", "showNormal"])
def test_presenting_ends_with_the_stages_window(speaker, ending):
    getattr(speaker.window.stage.window(), ending)()
    wait_until(lambda: not speaker.window.presenting)
    assert not speaker.store.on_stage
    assert not speaker.window.desk.lectern.coming.isVisible()


def test_quitting_leaves_no_window_on_the_projector(speaker):
    speaker.window.close()
    assert not [each for each in QApplication.topLevelWidgets() if each.isVisible()]
