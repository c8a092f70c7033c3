"""Choosing columns, classes, counts and the encoding in the preview, and coming back to it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from logitlab.files.sources import Selection, load_source
from logitlab.model.data.builtin import load_builtin
from logitlab.ui.dialogs.table import TableDialog
from logitlab.ui.dialogs.table_choices import CATEGORICAL, FEATURE
from tests.files.tables.making import X, Y, csv

TICKED, UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def preview(user, path, content):
    path.write_bytes(content)
    user.drop(path)
    return user.dialog(TableDialog)


def test_a_guessed_encoding_can_be_changed(user, tmp_path):
    content = csv(a=X[:, 0], b=X[:, 1], сдал=[("нет", "да")[y] for y in Y]).encode("cp1251")
    dialog = preview(user, tmp_path / "exam.csv", content)
    assert "not Unicode" in dialog.summary.text()
    off_centre = dialog.geometry().center() - user.window.geometry().center()
    assert off_centre.manhattanLength() < 10
    box = user.find("Encoding", dialog)
    user.choose(box, box.findText("Cyrillic (Windows-1251)"))
    user.press(dialog.open_button)
    assert (user.data.label, user.data.classes) == ("сдал", ("да", "нет"))


def test_classes_and_categories_are_chosen_and_then_changed(user, tmp_path):
    rank, kind = [k % 2 + k % 5 // 4 for k in range(30)], list("pqr" * 10)
    content = csv(a=X[:, 0], b=X[:, 1], rank=rank, kind=kind).encode()
    dialog = preview(user, tmp_path / "wide.csv", content)
    dialog.choices.features.topLevelItem(2).setCheckState(CATEGORICAL, TICKED)
    dialog.choices.classes.item(0).setCheckState(UNTICKED)
    user.settle()
    user.press(dialog.open_button)
    assert (user.data.columns, user.data.classes) == (("a", "b", "rank=1", "rank=2"), ("q", "r"))

    user.come_back()
    user.unfold("data")
    user.press("Choose columns…", user.window.desk.sidebar)
    dialog = user.dialog(TableDialog)
    dialog.choices.features.topLevelItem(0).setCheckState(FEATURE, UNTICKED)
    dialog.choices.classes.item(0).setCheckState(TICKED)
    user.settle()
    user.press(dialog.open_button)
    assert (user.data.columns, len(user.data)) == (("b", "rank=1", "rank=2"), 30)


def test_a_reopened_preview_keeps_the_settings_that_still_apply(user):
    user.session.open(load_source("iris", selection=Selection(keep=["setosa", "virginica"])))
    user.store.set(lam=3, degree=2, test_fraction=0.2, threshold=0.3)
    user.settle()
    user.menu("columns")
    dialog = user.dialog(TableDialog)
    dialog.choices.features.topLevelItem(0).setCheckState(FEATURE, UNTICKED)
    user.settle()
    user.press(dialog.open_button)
    now = user.store.experiment
    assert (now.settings.lam, now.settings.degree, now.settings.threshold) == (3, 2, 0.3)
    assert (len(now.data.columns), now.held_out.sum()) == (3, 20)

    three_classes = now.with_columns(load_builtin("iris")).settings
    assert (three_classes.classes, three_classes.threshold, three_classes.lam) == (3, 0.5, 3)
    too_many_terms = now.with_settings(degree=5).with_columns(load_builtin("breast-cancer"))
    assert (too_many_terms.settings.degree, too_many_terms.settings.lam) == (1, 3)


def test_trials_are_chosen(user, tmp_path):
    dialog = preview(user, tmp_path / "doses.csv", b"dose,n,dead\n1,4,0\n2,4,1\n3,4,3\n4,4,4\n")
    assert "may count successes" in dialog.summary.text()
    user.choose(user.find("Each row is", dialog), 2)
    user.press(dialog.open_button)
    assert (user.data.columns, user.data.counts[:2].tolist()) == (("dose",), [8, 8])


def test_a_built_in_set_explains_its_columns_and_lets_them_be_chosen(user):
    assert not user.window.commands.by_name["columns"].isEnabled()
    user.menu("data-iris")
    user.unfold("data")
    user.menu("columns")
    dialog = user.dialog(TableDialog)
    dialog.choices.classes.item(0).setCheckState(UNTICKED)
    user.settle()
    user.press(dialog.open_button)
    assert user.data.classes == ("versicolor", "virginica")
    notes = [each.text() for each in user.window.desk.sidebar.findChildren(QLabel)]
    assert any("species of iris" in note for note in notes)
    assert any(note.startswith("Width of a") for note in notes)


def test_a_table_from_the_command_line_is_read_again_with_its_other_columns(user, tmp_path):
    path = tmp_path / "exam.csv"
    path.write_bytes(csv(größe=X[:, 0], b=X[:, 1], label=Y).encode("cp1252"))
    user.session.open(load_source(str(path), selection=Selection(x=["b"])))
    user.window.files.check_encoding()
    user.settle()
    dialog = user.dialog(TableDialog)
    dialog.choices.features.topLevelItem(0).setCheckState(FEATURE, TICKED)
    user.settle()
    user.press(dialog.open_button)
    assert user.data.columns == ("b", "größe")
