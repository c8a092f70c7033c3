import re
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QPushButton

from logitlab.exports.script import python_script
from logitlab.files import lessons
from logitlab.files.document import encode_document
from logitlab.files.sources import load_source
from logitlab.model.analysis.describe import class_name, shown_names
from logitlab.model.data.builtin import BUILTIN_NAMES, load_builtin
from logitlab.model.data.names import Names
from logitlab.model.training.annotation import Annotation
from logitlab.model.training.scene import Document
from logitlab.model.training.view import View
from logitlab.ui.preferences import Preferences, home_folder
from logitlab.ui.text.language import speak
from tests.ui.user import generated


@pytest.fixture(autouse=True)
def chinese(qapp, home):
    Preferences(home_folder()).keep("language", "zh_CN")
    speak("zh_CN")
    yield
    speak("en")


def labelled(title):
    """Its words are any that have a translation."""
    scene = generated().current
    experiment = scene.experiment.named(Names(("benign", "malignant"), ("alcohol",), "loss"))
    view = View(annotations=(Annotation("text", (0, 1), ((0.0, 0.0),), "optimum"),))
    scene = replace(scene, experiment=experiment, view=view, title=title)
    return Document(scene, (scene,), 0)


def words_on_canvas(user):
    data = user.store.frame.experiment.data
    return (*data.classes, data.columns[0], data.names.height, user.store.view.annotations[0].text)


def switch_to(user, language):
    user.window.set_language(language)
    user.come_back()


def test_no_built_in_set_or_lesson_shows_an_english_name():
    in_lessons = (scene.experiment.data for scene in lessons.lessons().deck)
    for data in (*map(load_builtin, BUILTIN_NAMES), *in_lessons):
        names = *shown_names(data), *(class_name(data, k) for k in range(len(data.classes)))
        assert [name for name in names if re.search("[a-z]{3}", name)] == []


def test_the_users_own_names_stay_as_typed():
    iris = load_builtin("iris")
    assert shown_names(replace(iris, origin="table")) == iris.columns
    assert shown_names(iris.named(Names(columns=("ash",))))[:2] == ("ash", "萼片宽度（cm）")


def test_the_window_translates_a_built_in_set_and_its_files_do_not(start):
    user = start(load_source("wine"))
    user.unfold("data")
    assert user.find("横轴").itemText(0) == "酒精度"
    assert "'alcohol'" in python_script(user.store.frame)
    assert b"".join(encode_document(user.store.document)).isascii()
    assert not user.store.work.is_unsaved(user.store.document)


def test_a_lessons_names_and_annotations_follow_the_language_and_are_no_edit(start, monkeypatch):
    monkeypatch.setattr(lessons, "_english", lambda: labelled("Degree"))
    user = start(labelled("Degree"))  # in English, as the command line reads them
    user.menu("step")
    step = user.store.frame.step
    for language, expected in (
        ("en", ("benign", "malignant", "alcohol", "loss", "optimum")),
        ("zh_CN", ("良性", "恶性", "酒精度", "损失", "最优值")),
    ):
        assert user.store.scene.title == lessons.lessons().current.title
        switch_to(user, language)
        assert (words_on_canvas(user), user.store.frame.step) == (expected, step)
        assert not user.store.work.is_unsaved(user.store.document)


def test_the_same_words_in_the_users_own_scene_are_left_alone(start, monkeypatch):
    monkeypatch.setattr(lessons, "_english", lambda: labelled("Degree"))
    assert words_on_canvas(start(labelled("Mine")))[0] == "benign"


def test_qts_own_dialogs_are_in_chinese(user):
    user.menu("open")
    dialog = user.dialog(QFileDialog)
    texts = [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()]
    assert len(texts) >= 3 and not any(text.isascii() for text in texts)
    dialog.reject()
    box = QMessageBox(user.window)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    assert "确定" in box.findChild(QPushButton).text()
