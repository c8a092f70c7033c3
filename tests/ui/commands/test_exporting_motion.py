"""Videos and web pages from the export dialog."""

import sys

import av

from logitlab.ui.dialogs.export import ExportDialog


def dialog_for(user, name):
    user.keys(".", ".", "Ctrl+E")
    dialog = user.dialog(ExportDialog)
    choose(user, dialog, "Format", name)
    return dialog


def choose(user, dialog, name, text):
    box = user.find(name, dialog)
    user.choose(box, box.findText(text))


def test_a_sweep_through_typed_values(user, tmp_path):
    dialog = dialog_for(user, "MP4 video")
    choose(user, dialog, "Size", "Web, 720p")
    choose(user, dialog, "Animate", "Penalty λ")
    for text, allowed in (("1", False), ("0, -1", False), ("0, 100", True), ("a, nan", True)):
        user.type(user.find("Values", dialog), text)
        assert dialog._export.isEnabled() == allowed
    assert dialog.options.values == (0, 100)
    user.press("Export…", dialog)
    user.answer_with(tmp_path / "sweep")
    with av.open(str(tmp_path / "sweep.mp4")) as file:
        (stream,) = file.streams.video
        assert (stream.codec_context.width, stream.frames) == (1280, 84)
    assert user.store.frame.step == 2


def test_a_web_page_with_a_slider_for_a_setting(user, tmp_path):
    dialog = dialog_for(user, "Web page")
    assert not dialog._size._preset.isVisible()
    choose(user, dialog, "Animate", "Penalty")
    user.press("Export…", dialog)
    user.answer_with(tmp_path / "class")
    page = (tmp_path / "class.html").read_text("utf-8")
    assert all(f'"name": "{name}"' in page for name in ("L1", "L2", "Elastic net", "step 2"))


def test_only_a_3d_view_is_offered_a_turn(user):
    dialog = dialog_for(user, "Animated GIF")
    assert not user.find("Animate", dialog).model().item(1).isEnabled()
    choose(user, dialog, "Content", "Probability in 3D")
    choose(user, dialog, "Animate", "A 3D view turning")
    choose(user, dialog, "Format", "PNG")
    assert dialog.options.animate == "run" and dialog._export.isEnabled()


def test_without_pyav_the_dialog_says_how_to_get_it(user, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    dialog = dialog_for(user, "MP4 video")
    assert "logitlab[video]" in dialog._note.text() and not dialog._export.isEnabled()
