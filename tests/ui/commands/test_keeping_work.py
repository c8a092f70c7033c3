"""Saving, quitting and starting again lose nothing, and put no table where it was not asked for."""

import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from logitlab.exports.options import FigureOptions
from logitlab.files import autosaves
from logitlab.files.atomic import stamp_of
from logitlab.files.document import open_document, save_document
from tests.state.test_work import fill_the_disk
from tests.state.waiting import held_up, wait_until
from tests.ui.user import RIGHT, generated

TABLE = "a,b,label\n" + "".join(f"{i * 0.37 % 3},{i * 0.61 % 2},{i % 2}\n" for i in range(20))


@pytest.fixture
def talk(tmp_path):
    save_document(tmp_path / "talk.logitlab", generated("circles"))
    return tmp_path / "talk.logitlab"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "table.csv").write_text(TABLE)
    return tmp_path / "table.csv"


def points_in(path):
    return len(open_document(path).current.experiment.data)


def test_a_save_holds_the_edits_that_lie_after_the_playhead(user, talk):
    user.drop(talk)
    user.player.pause()
    user.keys(".", ".")
    user.click(0, 4)
    user.keys(".")
    last = user.store.frame.step
    user.keys(",", ",", "Ctrl+S")
    assert len(user.data) == 60
    assert (points_in(talk), open_document(talk).current.progress.step) == (61, last)


def test_the_title_marks_changes_that_the_file_lacks(user, talk):
    user.drop(talk)
    user.keys("Ctrl+K")
    user.click(0, 4)
    assert user.window.windowTitle() == "talk • – Logit Lab"
    user.keys("Ctrl+S")
    assert user.window.windowTitle() == "talk – Logit Lab"
    assert len(open_document(talk).deck[0].experiment.data) == 61


def test_two_windows_do_not_write_over_each_other(start, talk):
    first, second = start(generated()), start(generated())
    for user, clicks in ((first, 1), (second, 2)):
        user.come_back()
        user.drop(talk)
        for click in range(clicks):
            user.click(click, 4)
    for user in (first, first, second):
        user.come_back()
        user.keys("Ctrl+S")
    assert points_in(talk) == 61
    assert "another window" in second.troubles[0]
    second.answer_with(talk.with_stem("mine"))
    assert points_in(talk.with_stem("mine")) == 62


def test_a_restart_knows_the_file(start, talk):
    user = start(generated())
    user.drop(talk)
    user.click(0, 4)
    user.leave()
    again = start(None)
    again.keys("Ctrl+S")
    assert points_in(talk) == 61


def test_a_table_goes_into_a_deck_s_file_only_when_that_file_is_chosen(start, talk, table):
    user = start(generated())
    user.drop(talk)
    user.keys("Ctrl+K", "Ctrl+S")
    saved = talk.read_bytes()
    user.drop(table)
    user.leave()
    user = start(None)
    user.keys("Ctrl+S")
    assert talk.read_bytes() == saved
    user.answer_with(other := talk.with_stem("with table"))
    user.keys("A")
    user.click(1, 1)
    user.keys("Ctrl+S")
    assert user.dialog(QFileDialog) is None
    assert points_in(other) == 21


def test_a_table_opens_with_a_tool_that_only_looks(user, table):
    user.drop(table)
    data = user.data
    user.click(1.5, 1)
    user.click(*data.x[3], button=RIGHT)
    user.click(*data.x[3])
    user.keys("Del", "2")
    assert user.data is data
    assert user.store.selection.tolist() == [3]
    assert "edited" not in user.status.text
    user.keys("A")
    user.click(1.5, 1)
    assert "edited" in user.status.text


def test_another_language_keeps_the_edits_to_a_lesson(user):
    user.keys("Ctrl+L", "PgDown", "PgDown", "PgDown")
    count, title = len(user.data), user.store.scene.title
    user.click(1, 1)
    user.window.set_language("zh_CN")
    user.settle()
    assert (len(user.data), user.store.scene.title.isascii()) == (count + 1, False)
    user.window.set_language("en")
    user.settle()
    assert (len(user.data), user.store.scene.title) == (count + 1, title)


def test_the_window_does_not_close_on_work_that_could_not_be_autosaved(user, monkeypatch):
    user.click(0, 4)
    fill_the_disk(monkeypatch)
    user.keys("Ctrl+Q")
    box = user.dialog(QMessageBox)
    assert user.window.isVisible()
    assert "autosave: the disk is full" in box.text()
    next(button for button in box.buttons() if "lose" in button.text()).click()
    wait_until(user.window.isHidden)


def test_saved_work_whose_file_has_gone_is_restored_as_unsaved(start, talk, home):
    path = autosaves.new_path(home / "autosave")
    path.parent.mkdir()
    note = autosaves.Note(unsaved=False, path=os.fsencode(talk), stamp=stamp_of(talk))
    autosaves.write(path, open_document(talk), note)
    assert not autosaves.checked_note_of(path).unsaved
    talk.unlink()
    user = start(None)
    user.settle()
    assert user.store.work.is_unsaved(user.store.document)


def test_quitting_keeps_what_is_still_being_typed(user, home):
    user.keys("N")
    user.click(1, 3)
    user.type("in-place", "outlier", "End")
    assert user.window.close()
    (path,) = autosaves.newest_first(home / "autosave")
    assert [each.text for each in open_document(path).current.view.annotations] == ["outlier"]


def test_quitting_waits_for_an_export(user, tmp_path):
    with held_up(user.session.exports):
        user.window.exporting.write(tmp_path / "a.png", FigureOptions(width=320, height=240))
        user.window.close()
        assert user.window.isVisible()
    wait_until(user.window.isHidden)
    assert (tmp_path / "a.png").exists()


def test_a_restore_that_ended_the_program_is_set_aside(start, home):
    (home / "autosave").mkdir()
    path = autosaves.new_path(home / "autosave")
    autosaves.write(path, generated(points=7), autosaves.Note())
    autosaves.set_mark(path, autosaves.RESTORING)
    user = start(None)
    assert len(user.data) == 200
    assert "set aside" in user.status.text
    assert user.session.autosave.earlier() == [path]


BROKEN_PAINTING = """
import importlib, sys
from PySide6.QtCore import QTimer
from logitlab.ui.launch import open_window, prepare_process
module, owner, method = sys.argv[1].rsplit(".", 2)
owner = getattr(importlib.import_module("logitlab." + module), owner)
setattr(owner, method, lambda *_, **__: 1 / 0)
application = prepare_process()
sys.excepthook = lambda kind, error, trace: print(kind.__name__)
window = open_window(None, None, None)
window.grab()
window.present()
QTimer.singleShot(100, lambda: application.exit())
application.exec()
window.close()
print("alive")
"""


@pytest.mark.parametrize(
    "method",
    [
        "plots.views.loss.LossPlot.arrange",
        "plots.drawing.sketch.Sketch.text",
        "plots.drawing.axis.Axis.generateDrawSpecs",
    ],
)
def test_an_error_in_painting_is_reported_and_the_program_goes_on(method):
    command = [sys.executable, "-c", BROKEN_PAINTING, method]
    done = subprocess.run(command, env=os.environ, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout.split()) == (0, ["ZeroDivisionError", "alive"])


def test_a_start_removes_what_a_kill_left_of_an_autosave(start, home):
    draft = home / "autosave" / ".logitlab-0.tmp"
    draft.parent.mkdir()
    draft.write_text(TABLE)
    start(None)
    wait_until(lambda: not draft.exists())
