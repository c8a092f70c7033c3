"""What the command prints, when it is not a console that is listening."""

import errno
import io
import os
import subprocess
import sys

import pytest

from logitlab.cli.console import show_result

COMMAND = [sys.executable, "-m", "logitlab"]


def test_redirected_output_is_utf8_whatever_the_code_page(table):
    western = os.environ | {"PYTHONIOENCODING": "cp1252"}
    fitted = subprocess.run([*COMMAND, "fit", table], env=western, capture_output=True, check=True)
    assert "密度" in fitted.stdout.decode("utf-8")
    refused = subprocess.run([*COMMAND, "fit", "西瓜.csv"], env=western, capture_output=True)
    assert "西瓜.csv" in refused.stderr.decode("utf-8")


@pytest.mark.parametrize("words", ["fit moons", "fit moons --json", "fit --help"])
def test_a_closed_pipe_ends_it_quietly(words):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *words.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.returncode in (0, 141) if "--help" in words else done.returncode == 141
    assert done.stderr == b""


@pytest.mark.parametrize(("code", "closed"), [(errno.EINVAL, True), (errno.ENOSPC, False)])
def test_only_windows_word_for_a_closed_pipe_is_taken_for_one(code, closed, monkeypatch):
    class Failing(io.StringIO):
        def write(self, text):
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(sys, "stdout", Failing())
    with pytest.raises(OSError) as raised:
        show_result("J = 0.69")
    assert isinstance(raised.value, BrokenPipeError) == closed
