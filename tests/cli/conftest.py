import json

import pytest

from logitlab.cli import main


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def logitlab(capsys):
    """Runs a command that must succeed, and gives what it printed."""

    def run(*words):
        status = main([str(word) for word in words])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return printed

    return run


@pytest.fixture
def fit(logitlab):
    def strict(constant):
        raise AssertionError(f"{constant} is not JSON")

    return lambda *words: json.loads(logitlab("fit", *words, "--json").out, parse_constant=strict)


@pytest.fixture
def table(tmp_path):
    """Three overlapping classes called -1, 0 and 1."""
    rows = [f"{(7 * k) % 11 + k % 3},{(5 * k) % 13 - k % 3},{k % 3 - 1}" for k in range(60)]
    path = tmp_path / "marks.csv"
    path.write_text("\n".join(["密度,age<30 & x,grade", *rows]), encoding="utf-8")
    return path
