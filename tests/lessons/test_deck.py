"""What holds for every lesson."""

import re
from pathlib import Path

import numpy as np
import pytest

from logitlab.files.lessons import lesson_titles, lessons
from logitlab.model.geometry.projection import Projection
from logitlab.plots.catalogue import VIEWS

DECK = lessons().deck
each_lesson = pytest.mark.parametrize("scene", DECK, ids=lambda scene: scene.title)


def test_the_menu_lists_the_deck():
    titles = lesson_titles()
    assert titles == [scene.title for scene in DECK]
    assert len(set(titles)) == len(titles)
    assert lessons(3).current.title == titles[3] and DECK[0].chapter


def test_every_lesson_has_a_test_of_its_own():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert sorted(re.findall(r'@of_lesson\("(.*)"\)', tests)) == sorted(lesson_titles())


@each_lesson
def test_the_caption_is_one_sentence_and_the_notes_end_with_something_to_try(scene):
    assert scene.caption.endswith(".") and not re.search(r"[.?!]\s", scene.caption)
    assert len(re.sub(r"\$.*?\$", "formula", scene.caption)) <= 105
    assert scene.notes.splitlines()[-1].startswith("Try: ")
    assert set(scene.view.board) <= VIEWS.keys()


@each_lesson
def test_it_waits_for_the_clicker_or_holds_still(scene):
    assert scene.staging.waits == (scene.progress is None) == bool(scene.staging.speed)
    if scene.staging.waits:
        run = scene.run()
        run.advance(round(4 * scene.staging.speed) - 1, until_finished=True)
        assert not run.finished, "it is over in under four seconds"
    elif scene.progress.solved:
        assert all(side.converged for side in scene.run().frame().sides)


@pytest.mark.parametrize(
    "scene", [s for s in DECK if "canvas" in s.view.board], ids=lambda scene: scene.title
)
def test_no_point_is_cropped(scene):
    frame = scene.run().frame()
    projection = Projection.of(frame, scene.view)
    left, right, bottom, top = scene.view.window or projection.home(frame)
    x, y = projection.positions(frame)
    assert np.all((left < x) & (x < right) & (bottom < y) & (y < top))


@pytest.mark.parametrize(
    ("title", "shows"),
    [
        ("Maximum likelihood", lambda s: s.view.step_shows == "likelihood"),
        (
            "Confident mistakes cost most",
            lambda s: s.view.cost_curves or "loss" in s.staging.readouts,
        ),
        ("Rolling downhill", lambda s: {"loss", "loss-3d", "surface"} & set(s.view.board)),
        (
            "Errors make the gradient",
            lambda s: "step" in s.view.board and s.view.step_shows in ("all", "formulas"),
        ),
        ("Underfitting and overfitting", lambda s: s.experiment.settings.test_fraction),
        ("A penalty stops runaway weights", lambda s: "λ" in s.caption + s.notes),
        ("One classifier for each class", lambda s: s.experiment.settings.classes > 2),
        ("Accuracy hides the rare class", lambda s: "recall" in s.staging.readouts),
        ("The threshold and the ROC curve", lambda s: {"roc", "scores"} & set(s.view.board)),
    ],
)
def test_nothing_is_shown_before_it_is_taught(title, shows):
    assert next(filter(shows, DECK)).title == title
