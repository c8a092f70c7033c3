import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from logitlab.exports.storyboard import story_of
from logitlab.files.document import decode_document, encode_document
from logitlab.model.support.errors import InputError
from logitlab.model.training.scene import Document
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
