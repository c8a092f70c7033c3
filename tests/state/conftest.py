import pytest

from logitlab.state.session import Session
from tests.state.waiting import settle
from tests.ui.user import generated


@pytest.fixture
def session(process, qtbot, home):
    """Paused at step 0 on 60 points, with no window."""
    made = Session(generated(), home)
    made.player.follow()
    made.player.pause()
    settle(made)
    yield made
    made.close()
