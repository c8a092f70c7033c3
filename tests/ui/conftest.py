import pytest
from PySide6.QtGui import QCursor

from logitlab.ui.launch import open_window
from tests.ui.user import User, blank, generated


@pytest.fixture
def start(process, qtbot, home):
    """Opens windows, paused. With qtbot, an exception in any slot fails the test."""
    users = []
    QCursor.setPos(0, 0)  # some keys act on the pane under it, wherever the last test left it

    def started(document, *, playing=False, size=(1280, 720)):
        window = open_window(document, None, None)
        window.resize(*size)
        if document:
            window.session.player.play(playing)
        users.append(User(window))
        return users[-1]

    yield started
    for each in users:
        each.leave()
    assert not [text for each in users for text in each.troubles if "went wrong" in text]


@pytest.fixture
def user(start):
    return start(generated())


@pytest.fixture
def drawer(start):
    """At an empty canvas."""
    return start(blank(degree=1))
