from pathlib import Path

from logitlab import fit as fit_in_python
from logitlab.files.document import open_document
from logitlab.files.lessons import lesson_titles
from logitlab.files.resources import resource


def test_a_lesson_is_fitted_as_the_scene_of_a_document_is(fit):
    last = len(lesson_titles())
    expected = fit(resource("lessons.logitlab"), "--scene", last)
    for found in (fit("lessons", "--scene", last), fit_in_python("lessons", scene=last).report):
        assert (found["loss"], found["classes"]) == (expected["loss"], expected["classes"])
    assert fit("lessons")["loss"] != expected["loss"]


def test_the_whole_deck_is_exported_even_beside_a_file_of_its_name(logitlab):
    Path("lessons").write_text("not a table")
    logitlab("export", "lessons", "--deck", "-o", "mine.logitlab")
    assert [scene.title for scene in open_document(Path("mine.logitlab")).deck] == lesson_titles()
