"""Layers ask for their own repaints, and none may be forgotten."""

import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from logitlab.plots.catalogue import VIEWS
from logitlab.plots.drawing.strokes import SETTLED_AFTER
from logitlab.plots.theme import colour
from logitlab.ui.widgets import turns
from tests.state.waiting import wait_until

ROUNDING = 4  # out of 255: Qt smooths a line a little differently where it has clipped it


def on_screen(user):
    user.settle()
    for _ in range(3):
        QApplication.processEvents()
    return user.window.screen().grabWindow(user.window.winId()).toImage()


def assert_nothing_stale(user, tolerance=0):
    shown = on_screen(user)
    for view in user.window.page.board.views:
        view.viewport().update()
    fresh = on_screen(user)
    before, after = (np.array(each.constBits()).astype(int) for each in (shown, fresh))
    assert abs(before - after).max() <= tolerance


@pytest.mark.parametrize("name", [name for name in VIEWS if "3d" not in name])
def test_no_change_leaves_a_stale_picture(user, name):
    store, session = user.window.session.store, user.window.session
    user.put_on_board(name)
    for change in (
        session.player.step,
        lambda: store.set(degree=2),
        lambda: store.look(colour_bar=True, sweep="degree", step_shows="equation"),
        lambda: store.look(colour_bar=False, sweep="none", step_shows="all", shading=False),
        session.clear,
        store.undo,
    ):
        change()
        assert_nothing_stale(user)


@pytest.mark.parametrize("compared", [(), (0.01, 1, 10)])
@pytest.mark.parametrize("optimizer", ["gd", "sgd"])
def test_curves_and_bars_that_are_repainted_in_part_leave_no_trace(user, compared, optimizer):
    store, player = user.window.session.store, user.window.session.player
    store.look(board=("loss", "weights"))
    store.set(optimizer=optimizer, test_fraction=0.3, degree=5)
    if compared:
        store.edit(lambda experiment: experiment.comparing("lam", compared))

    def steps(count):
        for _ in range(count):
            player.step()
            on_screen(user)

    steps(75)
    assert store.frame.step > 2 * SETTLED_AFTER
    assert_nothing_stale(user, ROUNDING)
    for change in (player.step_back, lambda: store.set(rate=3), store.undo, player.restart):
        change()
        assert_nothing_stale(user, ROUNDING)
        steps(3)
        assert_nothing_stale(user, ROUNDING)


def test_the_background_returns_where_the_shading_goes(user):
    user.window.session.player.solve()
    place = user.canvas.mapTo(user.window, user.canvas.plot.chart.area.topLeft().toPoint())
    paper, x, y = colour(user.window.theme.paper), place.x() + 5, place.y() + 5
    assert on_screen(user).pixelColor(x, y) != paper
    user.window.session.store.look(shading=False)
    assert on_screen(user).pixelColor(x, y) == paper


def test_new_plots_of_many_points_are_all_painted_in_their_turn(user, monkeypatch):
    monkeypatch.setattr(turns, "MANY_POINTS", 10)
    monkeypatch.setattr(turns, "PAUSE_MS", 10**6)
    user.window.present()
    stage = user.window.stage
    assert not any(view.updatesEnabled() for view in stage.board.views)
    user.window.session.compare("lam", (0, 1))  # which deletes plots that are still waiting
    user.settle()
    stage._first_paints._timer.start(0)
    wait_until(lambda: all(view.updatesEnabled() for view in stage.board.views))
    assert_nothing_stale(user, ROUNDING)


def test_the_window_starts_without_what_it_may_never_need():
    program = "import sys, logitlab.cli.verbs, logitlab.ui.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    unneeded = {"logitlab.files.tables", "logitlab.exports.figure", "logitlab.ui.panels.scenes"}
    assert "logitlab.ui.window" in loaded and not unneeded.intersection(loaded)
