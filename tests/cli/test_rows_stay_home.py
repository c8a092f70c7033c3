"""A table's rows go into a file only where they were asked for."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from logitlab.cli import main
from logitlab.files.document import open_document, save_document
from logitlab.files.privacy import holds_table
from logitlab.files.sources import load_source
from logitlab.model.training.scene import Document

TALK = Path("talk.logitlab")


@pytest.fixture
def talk(table):
    """Moons on the canvas, and a deck of xor and a table."""
    moons, xor, private = (load_source(str(name)).current for name in ("moons", "xor", table))
    save_document(TALK, Document(moons, (replace(xor, original=private), private)))


@pytest.mark.parametrize("scene", [(), ("--scene", 1)])
def test_a_document_gets_only_the_scene_asked_for(logitlab, talk, scene):
    told = logitlab("export", TALK, *scene, "-o", "x.logitlab").err
    written = open_document(Path("x.logitlab"))
    assert not written.deck and not holds_table(written)
    assert written.current.experiment.recipe.name == ("xor" if scene else "moons")
    assert ("--deck" in told) != bool(scene)


def test_a_table_s_own_document_holds_it_and_says_so(logitlab, talk):
    assert "holds its rows" in logitlab("export", TALK, "--scene", 2, "-o", "x.logitlab").err
    assert len(open_document(Path("x.logitlab")).current.experiment.data) == 60


def test_a_whole_deck_with_a_table_needs_consent(logitlab, talk, capsys):
    assert main(["export", str(TALK), "--deck", "-o", "x.logitlab"]) == 2
    assert "--embed-data" in capsys.readouterr().err and not Path("x.logitlab").exists()
    logitlab("export", TALK, "--deck", "--embed-data", "-o", "x.logitlab")
    assert len(open_document(Path("x.logitlab")).deck) == 2


def test_exporting_onto_the_source_keeps_its_deck(logitlab, talk):
    logitlab("export", TALK, "--steps", 5, "-o", TALK)
    assert len(open_document(TALK).deck) == 2


@pytest.mark.parametrize("embed", [(), ("--embed-data",)])
def test_a_script_scores_the_same_with_or_without_the_rows(logitlab, fit, table, embed):
    options = (table, "--test-fraction", 0.3, "--degree", 2)
    told = logitlab("export", *options, *embed, "-o", "x.py").err
    assert ("--embed-data" in told) != bool(embed)
    assert ("POINTS =" in Path("x.py").read_text(encoding="utf-8")) == bool(embed)
    logitlab("export", *options, "-o", "x.csv")
    command = [sys.executable, "-X", "utf8", "x.py", *(() if embed else ["x.csv"])]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert f"Test accuracy: {fit(*options)['test']['accuracy']:.6f}" in printed
