"""The export dialog, repeating an export, and the clipboard."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from logitlab.files.png import scene_in_png
from logitlab.model.support.declarations import changed
from logitlab.model.support.errors import InputError
from logitlab.ui.dialogs.export import ExportDialog
from logitlab.ui.dialogs.export_script import ScriptDialog
from tests.state.waiting import held_up, wait_until
from tests.ui.commands.test_filing import CLEAN


def small(user, **options):
    return changed(user.window.exporting.default_options(), width=480, height=320, **options)


def test_the_dialog_previews_and_exports_and_one_key_repeats(user, tmp_path):
    user.keys(".", "Ctrl+E")
    dialog = user.dialog(ExportDialog)
    wait_until(lambda: not dialog.preview.pixmap().isNull())
    user.type(user.find("Width", dialog), "640")
    user.type(user.find("Height", dialog), "400")
    user.press("Export…", dialog)
    user.answer_with(tmp_path / "figure")
    first = user.store.frame
    user.keys(".", "Ctrl+Shift+E")
    for name in ("figure.png", "figure-2.png"):
        with Image.open(tmp_path / name) as image:
            assert image.size == (640, 400)
    user.drop(tmp_path / "figure.png")
    np.testing.assert_array_equal(user.store.frame.weights, first.weights)


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("Legend", "legend"),
        ("Caption with the settings", "caption"),
        ("Letter the plots (a), (b), …", "letters"),
        ("Transparent background", "transparent"),
        ("Embed my table's rows", "embed_data"),
    ],
)
def test_a_click_on_a_tick_box_changes_its_option(user, tmp_path, name, option):
    (tmp_path / "table.csv").write_text(CLEAN)
    user.drop(tmp_path / "table.csv")
    user.keys("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    before = getattr(dialog.options, option)
    for expected in (not before, before):
        user.press(name, dialog)
        assert getattr(dialog.options, option) is expected


def test_the_preview_does_not_wait_for_an_export(user):
    with held_up(user.session.exports):
        user.window.exporting.open_dialog()
        dialog = user.window.findChild(ExportDialog)
        wait_until(lambda: not dialog.preview.pixmap().isNull())
        assert user.session.exports.busy


def test_after_cancel_the_status_line_does_not_say_exported(user, tmp_path):
    user.window.exporting.write(tmp_path / "figure.svg", small(user))
    user.settle()
    assert user.status.text == "Exported figure.svg."
    with held_up(user.session.exports):
        wait_until(lambda: user.status.remedy.text() == "Cancel")
        user.status.remedy.click()
    user.settle()
    assert "Exported" not in user.status.text


def test_quick_repeats_each_get_a_name(user, tmp_path):
    with held_up(user.session.exports):
        user.window.exporting.write(tmp_path / "figure.svg", small(user))
        user.window.exporting.repeat()
        user.window.exporting.repeat()
    user.settle()
    assert len(list(tmp_path.glob("*.svg"))) == 3


def test_a_gif_holds_the_run_and_leaves_the_playhead(user, tmp_path):
    user.keys(*"....")
    user.window.exporting.write(tmp_path / "run.gif", small(user))
    user.settle()
    with Image.open(tmp_path / "run.gif") as image:
        assert image.n_frames == 5
    assert user.store.frame.step == 4


def test_a_deck_export_repeated_without_a_deck_gives_the_figure(user, tmp_path):
    user.keys("Ctrl+K")
    user.window.exporting.write(tmp_path / "deck.pdf", small(user, deck=True))
    user.keys("Ctrl+Z", "Ctrl+Shift+E")
    assert not user.troubles
    assert (tmp_path / "deck-2.pdf").exists()


def test_leave_to_embed_a_table_does_not_pass_to_the_next(user, tmp_path):
    (tmp_path / "table.csv").write_text(CLEAN)
    user.drop(tmp_path / "table.csv")
    user.window.exporting.write(tmp_path / "a.png", small(user, embed_data=True))
    user.drop(tmp_path / "table.csv")
    user.keys("Ctrl+Shift+E")
    assert len(scene_in_png(tmp_path / "a.png").current.experiment.data) == 20
    with pytest.raises(InputError):
        scene_in_png(tmp_path / "a-2.png")


@pytest.mark.parametrize(("command", "text"), [("csv", "x1"), ("python", "LogisticRegression")])
def test_points_and_scripts(user, tmp_path, command, text):
    user.menu(f"export-{command}")
    user.answer_with(tmp_path / "out")
    assert text in next(tmp_path.iterdir()).read_text(encoding="utf-8")


def test_the_picture_and_the_equation_go_to_the_clipboard(user):
    clipboard = QApplication.clipboard()
    user.keys(".", "Ctrl+C")
    assert clipboard.image().width() == 3840 or clipboard.image().height() == 2160
    user.menu("copy-equation")
    assert "x1" in clipboard.text()
    clipboard.clear()


def test_copying_takes_the_pane_under_the_pointer_and_waits_for_no_export(user, monkeypatch):
    board, clipboard = user.window.page.board, QApplication.clipboard()
    for pane, shown in ((1, board.panes[1].body), (None, board)):
        monkeypatch.setattr(board, "pane_under_pointer", lambda pane=pane: pane)
        clipboard.clear()
        with held_up(user.session.exports):
            user.window.exporting.copy_picture()
            assert clipboard.image().isNull()  # it is painted between events
            wait_until(lambda: not clipboard.image().isNull())
        image = clipboard.image()
        shape = pytest.approx(shown.width() / shown.height(), 0.01)
        assert image.width() / image.height() == shape
    clipboard.clear()


def test_quitting_waits_for_the_picture_that_is_being_copied(user):
    clipboard = QApplication.clipboard()
    clipboard.clear()
    user.window.exporting.copy_picture()
    user.window.close()
    wait_until(lambda: not user.window.isVisible())
    assert not clipboard.image().isNull()
    clipboard.clear()


def test_the_dialog_takes_a_size_on_paper_and_refuses_what_cannot_be(user, tmp_path):
    user.keys("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    sizes = user.find("Size", dialog)
    user.choose(sizes, sizes.findText("Journal column"))
    user.type(user.find("Resolution", dialog), "600")
    user.type(user.find("Font size", dialog), "7")
    user.choose(user.find("Unit", dialog), 2)
    assert user.find("Width", dialog).text() == "8.38"
    user.type(user.find("Width", dialog), "8")
    kept = dialog.options
    for name, text in (("Width", "wide"), ("Height", "900"), ("Font size", "90")):
        user.type(user.find(name, dialog), text)
        assert dialog.options == kept
    assert kept.font_size == 7
    user.press("Export…", dialog)
    user.answer_with(tmp_path / "figure")
    with Image.open(tmp_path / "figure.png") as image:
        assert image.size == (1890, 1500)
        assert image.info["dpi"] == pytest.approx((600, 600), abs=0.02)


@pytest.mark.parametrize("ticked", [False, True])
def test_a_script_lists_a_table_only_when_ticked_and_never_the_next(user, tmp_path, ticked):
    (tmp_path / "table.csv").write_text(CLEAN)
    user.drop(tmp_path / "table.csv")
    user.menu("export-python")
    dialog = user.dialog(ScriptDialog)
    if ticked:
        user.press("Embed my table's rows", dialog)
    user.press("Export…", dialog)
    user.answer_with(tmp_path / "a.py")
    assert ("POINTS =" in (tmp_path / "a.py").read_text(encoding="utf-8")) == ticked
    user.drop(tmp_path / "table.csv")
    user.keys("Ctrl+Shift+E")
    assert "POINTS =" not in (tmp_path / "a-2.py").read_text(encoding="utf-8")
    assert "without your table's rows" in user.notices[-1].text


@pytest.mark.parametrize("leave", ["clear", "moons"])
def test_nothing_of_a_table_passes_to_the_drawing_after_it(user, tmp_path, leave):
    (tmp_path / "table.csv").write_text(CLEAN)
    user.drop(tmp_path / "table.csv")
    user.keys("S", "P")
    pinned = user.store.scene.pins[0].classifier
    user.store.edit(lambda experiment: replace(experiment, start=pinned))
    user.session.clear() if leave == "clear" else user.session.choose_data(leave)
    user.settle()
    user.window.exporting.write(tmp_path / "a.png", small(user))
    user.settle()
    scene = scene_in_png(tmp_path / "a.png").current
    assert (scene.pins, scene.experiment.start) == ((), None)
    assert scene.experiment.data.columns == ("x1", "x2")
