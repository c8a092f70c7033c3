"""The real program in a real window, under Xvfb."""

import os
import shutil
import subprocess
import sys
from time import monotonic, sleep

import pytest

from logitlab.files.document import open_document
from tests.state.waiting import GIVE_UP_SECONDS

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
RUN = "from logitlab.cli import main; raise SystemExit(main())"
BREAK_PINNING = "from logitlab.state import deck; deck.pin = lambda store: 1 / 0; "


def poll_until(condition):
    deadline = monotonic() + GIVE_UP_SECONDS
    while not condition():
        assert monotonic() < deadline, "the condition never came true"
        sleep(0.05)


class Desktop:
    def __init__(self, display):
        self.environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self.programs = []

    def do(self, command):
        return subprocess.check_output(
            ["xdotool", *command.split()], env=self.environment, timeout=GIVE_UP_SECONDS, text=True
        )

    def start(self, code=RUN):
        command = [sys.executable, "-X", "faulthandler", "-c", code]
        self.programs.append(subprocess.Popen(command, env=self.environment))
        window = self.do("search --sync --onlyvisible --name Logit.Lab").split()[0]
        self.do(f"windowfocus --sync {window} mousemove --window {window} 600 400")
        return self.programs[-1]


@pytest.fixture
def desktop(home):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(":" + server.stdout.readline().strip())
        yield desktop
        for program in desktop.programs:
            program.kill()
            program.wait()
        server.terminate()


def test_drawing_survives_an_exception_and_a_kill(desktop, home):
    def autosaved():
        paths = home.glob("autosave/*.logitlab")
        return [open_document(path).current.experiment.data.y.tolist() for path in paths]

    program = desktop.start(BREAK_PINNING + RUN)
    desktop.do("key ctrl+n")
    poll_until(lambda: autosaved() == [[]])
    desktop.do("click 1 key p key 2 mousemove_relative 90 0 click 1")
    poll_until(lambda: autosaved() == [[0, 1]])
    assert "ZeroDivisionError" in (home / "logitlab.log").read_text(encoding="utf-8")
    program.kill()
    program.wait()

    (path,) = home.glob("autosave/*.logitlab")
    killed_at = path.stat().st_mtime_ns
    program = desktop.start()
    poll_until(lambda: path.stat().st_mtime_ns != killed_at)
    desktop.do("key 3 click 1 key t key t key t key ctrl+q")
    assert program.wait(GIVE_UP_SECONDS) == 0
    assert autosaved() == [[0, 1, 2]]
