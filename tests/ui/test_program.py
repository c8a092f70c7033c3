"""The real program in a real window, under Xvfb."""

from logitlab.files.document import open_document
from tests.desktop import RUN, needs_desktop, poll_until
from tests.state.waiting import GIVE_UP_SECONDS

pytestmark = needs_desktop
BREAK_PINNING = "from logitlab.state import deck; deck.pin = lambda store: 1 / 0; "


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
