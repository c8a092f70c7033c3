import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from logitlab.exports.figure import page_image, prepare_page
from logitlab.exports.options import FigureOptions
from logitlab.exports.storyboard import story_of
from logitlab.files.document import decode_document, encode_document
from logitlab.model.support.errors import InputError
from logitlab.model.training.loss_log import NO_CURVE
from logitlab.model.training.scene import Document, Scene
from logitlab.plots.drawing.maths import pieces
from logitlab.plots.picture import Picture
from tests.ui.user import generated


def test_a_damaged_file_works_or_is_refused_in_one_line():
    """In a process of its own, whose memory and time are capped."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.files.mutants", "--count", "80"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "opened" in done.stdout and "refused" in done.stdout


def test_steps_that_would_take_for_ever_are_not_replayed():
    scene, far = generated().current, 10**11
    run = scene.run()
    run.advance(5)
    scene = scene.at(run.frame())
    scene = replace(scene, progress=scene.progress._replace(step=far))
    run = decode_document(b"".join(encode_document(Document(scene)))).current.run()
    run.recall()
    run.seek(far - 1)
    assert run.earliest == run.step == far
    with pytest.raises(InputError, match="too long"):
        story_of(run.frame(), run)


def test_a_formula_that_would_take_for_ever_stays_as_it_was_typed(qapp):
    shallow, deep = (f"${'x^{' * depth}x{'}' * depth}$" for depth in (4, 60))
    assert any(isinstance(piece, bytes) for piece in pieces(shallow))
    assert pieces(deep) == [deep]


def test_a_rival_without_a_loss_curve_can_be_stepped_back(qapp):
    scene = Scene(generated().current.experiment.comparing("lam", [0.1, 1]))
    run = scene.run()
    run.advance(4)
    scene = scene.at(run.frame())
    rivals = tuple(rival._replace(curve=NO_CURVE) for rival in scene.progress.rivals)
    run = replace(scene, progress=scene.progress._replace(rivals=rivals)).run()
    run.seek(3)
    options = FigureOptions(content=("loss",), width=480, height=320)
    assert not page_image(prepare_page([Picture(run.frame())], options), options).allGray()
