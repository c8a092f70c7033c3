"""Panes, and comparisons in them."""

import numpy as np
import pytest
from PySide6.QtGui import QCursor

from logitlab.plots.board import Box, pane_places
from logitlab.plots.catalogue import VIEWS


def names(user):
    return [pane.body.kind.name for pane in user.window.page.board.shown]


@pytest.mark.parametrize("split", ["-", "--", "---", "----", "s", "s-", "-s-", "ss--"])
@pytest.mark.parametrize("room", [Box(3, 5, 801, 450), Box(0, 0, 301, 777)])
def test_the_panes_cover_the_board_once(room, split):
    covered = np.zeros((room.top + room.height, room.left + room.width), int)
    for left, top, width, height in pane_places(room, [mark == "s" for mark in split], 0.64):
        covered[top : top + height, left : left + width] += 1
    assert (covered[room.top :, room.left :] == 1).all()


def test_panes_are_added_chosen_and_closed_on_the_pane(user):
    board = user.window.desk.board
    user.press("add-pane")
    user.choose(board.panes[1].header.chooser, list(VIEWS).index("scores"))
    user.press("close", board.panes[2])
    assert names(user) == ["canvas", "scores", "step"] == list(user.store.view.board)


def test_one_key_enlarges_the_pane_under_the_pointer_and_brings_the_rest_back(user):
    loss = user.view("loss")
    QCursor.setPos(loss.mapToGlobal(loss.rect().center()))
    user.keys("Z")
    assert names(user) == ["loss"]
    assert loss.width() == user.window.desk.board.width()
    user.keys("Z")
    assert names(user) == ["canvas", "loss", "weights"]


def test_the_board_belongs_to_the_scene_and_the_stage_shows_it(user):
    user.put_on_board("weights", "sigmoid")
    user.menu("capture")
    user.put_on_board("canvas")
    user.menu("capture")
    user.menu("present")
    assert names(user) == ["canvas"]
    user.menu("previous")
    assert names(user) == ["weights", "sigmoid"]


def test_a_point_dragged_in_one_side_moves_in_all_and_undo_ends_the_comparison(user):
    user.session.compare("lam", [0.01, 1, 100])
    user.keys("S", "M")
    sides = user.window.desk.board.panes[0].body.views
    sides[2].setFocus()
    user.drag(user.data.x[0], (0, 4))
    for view, lam in zip(sides, (0.01, 1, 100), strict=True):
        frame = view.plot.picture.frame
        assert (frame.settings.lam, frame.solved, frame.converged) == (lam, True, True)
        np.testing.assert_allclose(frame.design.x[0], (0, 4), atol=0.1)
    assert len({view.plot.chart.scales for view in sides}) == 1
    assert len(user.view("loss").plot.picture.pins) == 2
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert (user.store.frame.rivals, user.store.settings.lam) == ((), 0.1)
