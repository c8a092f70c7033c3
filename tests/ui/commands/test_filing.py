"""Tables in, documents in and out, and what Save may overwrite."""

from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from logitlab.files.document import open_document, save_document
from logitlab.ui.dialogs.table import TableDialog
from tests.state.waiting import held_up, wait_until
from tests.ui.user import LEFT, generated

CLEAN = "x1,x2,label\n" + "".join(f"{i * 0.37 % 3},{i * 0.61 % 2},{i % 2}\n" for i in range(20))
WIDE = "height,weight,age,sex,ill\n" + "".join(
    f"{150 + i * 7 % 40},{50 + i * 11 % 30},{'NA' if i == 3 else 20 + i * 3 % 17},"
    f"{'fm'[i % 2]},{('no', 'yes', 'maybe')[i % 3]}\n"
    for i in range(30)
)


@pytest.fixture
def written(tmp_path):
    def write(name, contents):
        path = tmp_path / name
        path.write_text(contents) if isinstance(contents, str) else save_document(path, contents)
        return path

    return write


def test_a_clean_table_needs_no_question(user, written):
    user.drop(written("clean.csv", CLEAN))
    assert len(user.store.frame.design) == 20
    assert (user.store.settings.degree, user.store.settings.scale) == (1, "standard")


def test_a_table_can_be_pasted(user):
    QApplication.clipboard().clear()
    user.keys("Ctrl+V")
    assert "no table" in user.status.text
    QApplication.clipboard().setText(CLEAN.replace(",", "\t"))
    user.keys("Ctrl+V")
    assert len(user.data) == 20


def test_the_guess_at_a_table_can_be_changed(user, written):
    user.drop(written("wide.csv", WIDE))
    dialog = user.dialog(TableDialog)
    assert "29 rows" in dialog.summary.text()
    features = dialog.choices.features
    features.setCurrentItem(features.topLevelItem(2))
    QTest.keyClick(features, Qt.Key.Key_Space)
    user.settle()
    assert "30 rows" in dialog.summary.text()
    user.choose(user.find("Positive", dialog), 1)
    assert len(dialog.reading.result.dataset.classes) == 2
    user.choose(dialog.choices.label, 3)
    user.press(dialog.open_button)
    assert (user.data.label, user.data.classes) == ("sex", ("f", "m"))


def test_a_choice_that_cannot_work_says_why_and_cancel_leaves_the_work(user, written):
    before = user.store.document
    user.drop(written("wide.csv", WIDE))
    dialog = user.dialog(TableDialog)
    user.choose(dialog.choices.label, 0)
    assert not dialog.open_button.isEnabled()
    assert "10" in dialog.summary.text()
    user.press("Cancel", dialog)
    assert user.store.document is before


@pytest.mark.parametrize("name", ["bad.logitlab", "bad.png", "bad.xlsx", "empty.csv"])
def test_a_failed_load_leaves_the_work(user, written, name):
    before = user.store.document
    user.drop(written(name, "" if name == "empty.csv" else "\0{damaged"))
    assert user.troubles == [user.status.text]
    assert user.store.document is before
    assert user.window.files.path is None


def test_a_slow_load_can_be_cancelled(user, written, monkeypatch):
    before, gate = user.store.document, Event()
    monkeypatch.setattr(
        "logitlab.ui.commands.files.load_source", lambda _: gate.wait() and generated("xor")
    )
    user.window.files.open(written("slow.logitlab", "{}"))
    wait_until(lambda: user.status.remedy.text() == "Cancel")
    QTest.mouseClick(user.status.remedy, LEFT)
    gate.set()
    user.settle()
    assert user.store.document is before


def test_saved_work_reopens_as_it_was(user, tmp_path):
    user.keys(".", "P", ".", "T", "+", "Ctrl+K", "Ctrl+S")
    user.answer_with(tmp_path / "work")
    before, view = user.store.frame, user.store.view
    user.menu("data-xor")
    user.keys("Ctrl+O")
    user.answer_with(tmp_path / "work.logitlab")
    assert (user.store.frame.step, user.store.view) == (2, view)
    np.testing.assert_array_equal(user.store.frame.weights, before.weights)
    assert len(user.store.scene.pins) == len(user.store.document.deck) == 1
    assert user.window.windowTitle().startswith("work")
    assert user.window.preferences.recent() == [tmp_path / "work.logitlab"]


@pytest.mark.parametrize("command", ["clear", "data-xor", "lessons"])
def test_save_does_not_put_other_data_over_a_document(user, written, command):
    path = written("precious.logitlab", generated("circles"))
    saved = path.read_bytes()
    user.drop(path)
    user.menu(command)
    user.keys("Ctrl+S")
    assert path.read_bytes() == saved
    user.dialog(QFileDialog).reject()
    user.come_back()
    user.keys("Ctrl+Z")
    assert user.window.files.path == path


def test_a_deck_keeps_its_file_through_new_data_and_an_undone_generation(user, written):
    deck, other = (written(f"{name}.logitlab", generated(name)) for name in ("circles", "xor"))
    user.drop(deck)
    user.keys("Ctrl+K")
    user.drop(other)
    user.keys("Ctrl+Z", "Ctrl+N", "Ctrl+K", "PgUp", "Ctrl+S")
    assert len(open_document(deck).deck) == 2
    assert open_document(other).current.experiment.recipe.name == "xor"


def test_a_slow_save_names_the_work_that_it_saved_and_outlasts_the_window(user, tmp_path):
    with held_up(user.session.errands):
        user.window.files.save_to(tmp_path / "first.logitlab")
        user.session.clear()
    user.settle()
    assert user.window.files.path is None
    with held_up(user.session.errands):
        user.window.files.save_to(tmp_path / "second.logitlab")
        user.window.close()
        assert user.window.isVisible()
    wait_until(user.window.isHidden)
    assert len(open_document(tmp_path / "second.logitlab").current.experiment.data) == 0


def test_a_failed_save_says_why(user, tmp_path):
    user.window.files.save_to(tmp_path / "gone" / "work.logitlab")
    user.settle()
    assert "work.logitlab" in user.troubles[0]
    assert user.window.files.path is None


def test_the_next_start_restores_the_work_and_two_windows_keep_their_own(start):
    first, second = start(generated(points=10)), start(generated(points=20))
    first.menu("degree-up")
    second.menu("degree-up")
    first.leave()
    second.leave()
    assert {len(start(None).data) for _ in range(2)} == {10, 20}
    assert len(start(None).data) == 200


def test_a_damaged_autosave_is_reported_and_the_program_starts(start, home):
    (home / "autosave").mkdir()
    (home / "autosave" / "old.logitlab").write_text("{")
    user = start(None)
    assert len(user.data) == 200
    assert user.status.text.startswith("The autosaved work cannot be restored. This is not a")
    user.leave()
    assert not start(None).troubles


def test_work_that_was_replaced_is_under_recent(user):
    user.click(0, 4)
    user.menu("data-xor")
    wait_until(lambda: not user.session.autosave.worker.busy)
    recent = user.window.menuBar().findChild(QMenu, "recent")
    recent.aboutToShow.emit()
    (entry,) = (action for action in recent.actions() if action.text().startswith("Autosaved"))
    entry.trigger()
    user.settle()
    assert len(user.data) == 61
