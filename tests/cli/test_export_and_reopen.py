import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from logitlab.files.document import open_document, save_document
from logitlab.files.sources import load_source


@pytest.mark.parametrize("training", [(), ("--steps", 25, "--optimizer", "adam")])
def test_a_document_gives_the_step_that_was_saved(fit, logitlab, training):
    options = ("blobs", "--classes", 3, "--test-fraction", 0.3, *training)
    logitlab("export", *options, "-o", "a.logitlab")
    assert fit("a.logitlab") == fit(*options)


def test_steps_go_on_from_the_saved_one(fit, logitlab):
    logitlab("export", "moons", "--optimizer", "momentum", "--steps", 10, "-o", "a.logitlab")
    assert fit("a.logitlab", "--steps", 15) == fit("moons", "--optimizer=momentum", "--steps", 25)


def test_options_apply_to_saved_work(fit, logitlab):
    logitlab("export", "moons", "--steps", 10, "-o", "a.logitlab")
    assert fit("a.logitlab", "--lambda", 3) == fit("moons", "--lambda", 3)
    assert fit("a.logitlab", "--threshold", 0.8) == fit("moons", "--steps", 10, "--threshold", 0.8)


def test_scene_picks_from_the_deck(fit):
    deck = tuple(load_source("xor", recipe={"points": count}).current for count in (30, 40))
    save_document(Path("deck.logitlab"), replace(load_source("moons"), deck=deck))
    assert fit("deck.logitlab", "--scene", 2)["rows_used"] == 40


def test_exported_points_give_the_same_fit(fit, logitlab, table):
    logitlab("export", table, "-o", "out.CSV")
    assert fit("out.CSV") == fit(table)


def test_a_picture_reopens_with_its_weights(fit):
    # In a process of its own, which has no Qt application yet.
    code = "import sys; from logitlab.cli import main; sys.exit(main())"
    options = ["xor", "--steps", "20"]
    words = ["export", *options, "--size", "640x360", "-o", "a.png"]
    subprocess.run([sys.executable, "-c", code, *words], check=True)
    assert fit("a.png") == fit(*options)


def test_script_is_written(logitlab):
    logitlab("export", "iris", "-o", "model.py")
    assert "load_iris" in Path("model.py").read_text(encoding="utf-8")


@pytest.fixture
def launched(monkeypatch, logitlab):
    """What the window is given by a command."""
    calls = []
    window = SimpleNamespace(launch=lambda *given, remarks: calls.append(given) or 0)
    monkeypatch.setitem(sys.modules, "logitlab.ui.launch", window)
    monkeypatch.setattr("gc.disable", lambda: None)  # no window will collect by hand
    return lambda *words: logitlab(*words) and calls.pop()


def test_the_bare_window_is_left_to_restore_its_work(launched):
    assert launched() == (None, None, None)
    assert launched("--theme", "dark") == (None, None, "dark")


def test_options_alone_open_moons_untrained(launched):
    document, path, _ = launched("--degree", 5, "--optimizer", "adam")
    experiment = document.current.experiment
    assert (experiment.recipe.name, experiment.settings.degree) == ("moons", 5)
    assert (document.current.progress, path) == (None, None)


def test_the_window_knows_its_document(launched, logitlab):
    logitlab("export", "xor", "--steps", 7, "-o", "a.logitlab")
    document, path, _ = launched("a.logitlab", "--steps", 3)
    assert (open_document(path).current.progress.step, document.current.progress.step) == (7, 10)
