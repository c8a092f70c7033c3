"""A short life for the monkey, and proof that it would notice lost work."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from logitlab.files import autosaves
from tests.ui.monkey.monkey import Monkey


def test_the_window_survives_a_monkey():
    """In a process of its own, which has two screens."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.ui.monkey", "--actions", "300"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("tool", "lost"), [("add", "1 points and 0 annotations"), ("probe", "0 points and 1 annot")]
)
def test_the_monkey_notices_what_autosave_loses(tool, lost, process, tmp_path, monkeypatch):
    monkey = Monkey(np.random.default_rng(0), tmp_path, monkeypatch)
    monkey.trigger(tool)
    monkey.user.click(4, 4)
    monkey.quit()
    monkey.start(None)
    monkeypatch.setattr(autosaves, "write", lambda *_: None)
    monkey.trigger(tool)
    monkey.user.click(-4, 4)
    with pytest.raises(AssertionError, match=lost):
        monkey.quit()
