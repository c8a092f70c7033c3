"""A real display for the real program."""

import os
import shutil
import subprocess
import sys
from time import monotonic, sleep

import pytest

from tests.state.waiting import GIVE_UP_SECONDS

needs_desktop = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
RUN = "from logitlab.cli import main; raise SystemExit(main())"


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
        self.point_at_window()
        return self.programs[-1]

    def point_at_window(self):
        window = self.do("search --sync --onlyvisible --name Logit.Lab").split()[0]
        self.do(f"windowfocus --sync {window} mousemove --window {window} 600 400")
