"""Small talks to give."""

from dataclasses import replace

from logitlab.model.training.scene import Document
from logitlab.model.training.staging import Staging
from logitlab.model.training.view import View
from tests.state.waiting import wait_until
from tests.ui.user import generated


def scene(title="A title", board=("canvas",), *, staging=None, words=None, **settings):
    staging, words = Staging(**(staging or {})), words or {}
    made = generated(**settings).current
    return replace(made, title=title, view=View(board=board), staging=staging, **words)


def talk(*scenes):
    return Document(scenes[0], scenes, 0)


def let_screens_settle(user):
    wait_until(lambda: not user.window.presenter.settling.isActive())
    user.settle()


def present(user, size=None):
    """On a screen of that size."""
    user.keys("F5")
    if size:
        user.window.presenter.settling.stop()  # resizing ends full screen, which it would notice
        user.window.resize(*size)
        user.settle()
        assert user.window.stage.size().toTuple() == size
    return user.window.stage
