"""Starting and ending, each in a process of its own, since the window takes its process over."""

import os
import subprocess
import sys

import pytest

from logitlab.files.document import save_document
from tests.state.waiting import GIVE_UP_SECONDS
from tests.ui.user import generated

# `acting` runs inside the event loop, and is resumed until it returns. Then the window closes.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox
from logitlab import cli
from logitlab.ui import launch

def acting(window):
    while window.session.store.opened_frame is None:
        yield
{acts}
    QApplication.closeAllWindows()

def open_window(*given, opened=launch.open_window):
    window = opened(*given)
    steps, timer = acting(window), QTimer(window, interval=10)
    timer.timeout.connect(lambda: next(steps, None))
    timer.start()
    return window

launch.open_window = open_window
{start}
"""


def printed(start, *acts, **environment):
    code = PROGRAM.format(start=start, acts="\n".join(f"    {line}" for line in acts))
    done = subprocess.run(
        [sys.executable, "-c", code],
        capture_output=True,
        encoding="utf-8",
        timeout=GIVE_UP_SECONDS,
        env=os.environ | environment,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("start", ["cli.window", "sys.stderr = None; cli.main"])
def test_with_no_console_a_bad_document_is_explained_in_the_window(start, tmp_path):
    path = tmp_path / "第3讲.logitlab"
    path.write_text('{"format": ')
    said = printed(f"{start}([{str(path)!r}])", "print(window.findChild(QMessageBox).text())")
    assert "第3讲.logitlab" in said
    assert path.read_text() == '{"format": '


def test_a_table_s_summary_is_in_the_status_line(tmp_path):
    path = tmp_path / "table.csv"
    rows = "".join(f"{k * 0.7 % 5:.1f},{k * 0.7 % 5 * 2:.1f},{k % 2}\n" for k in range(20))
    path.write_text(f"a,twice,label\n{rows},1,0\n")
    said = printed(
        f"cli.main([{str(path)!r}, '--x', 'a', '--x', 'twice'])",
        "from logitlab.ui.panels.status_line import StatusLine",
        "yield",
        "print(window.findChild(StatusLine).text)",
    )
    assert "1 row skipped" in said
    assert "determined by a" in said


def test_a_table_from_the_command_line_is_among_the_recent_files(tmp_path):
    path = tmp_path / "hours.csv"
    path.write_text("hours,passed\n1,0\n2,1\n3,0\n4,1\n")
    said = printed(f"cli.main([{str(path)!r}])", "print(window.preferences.recent()[0])")
    assert said == str(path)


def test_a_document_from_the_finder_opens(tmp_path):
    path = tmp_path / "第3讲.logitlab"
    save_document(path, generated("xor", 44))
    said = printed(
        "cli.window([])",
        f"QApplication.sendEvent(QApplication.instance(), QFileOpenEvent({str(path)!r}))",
        "while not window.files.path: yield",
        "print(window.files.path.name, len(window.session.store.experiment.data.y))",
    )
    assert said == "第3讲.logitlab 44"


def test_qt_is_shut_down_so_that_it_can_hand_the_clipboard_over():
    watch = "launch.os._exit = lambda code, end=launch.os._exit: "
    watch += "(print(QApplication.instance(), flush=True), end(code))"
    assert printed("cli.main([])", watch) == "None"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows always keeps a clipboard")
@pytest.mark.parametrize(
    ("command", "check"), [("copy", "image().height() > 100"), ("copy-equation", "text() != ''")]
)
def test_what_was_copied_survives_quitting(command, check):
    def on_the_desktop(*acts):
        return printed("cli.main([])", *acts, QT_QPA_PLATFORM="windows")

    on_the_desktop(
        "QApplication.clipboard().clear()", f"window.commands.by_name[{command!r}].trigger()"
    )
    assert on_the_desktop(f"print(QApplication.clipboard().{check})") == "True"
