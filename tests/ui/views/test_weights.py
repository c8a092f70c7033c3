"""Dragging and typing weights, and an axis that lets them be seen to shrink."""

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.user import LEFT


def pixel(view, term, value):
    bars = view.plot._bars
    left, middle = bars._grid.place(term)
    across = left + bars._grid.zero + bars._grid.half * value / bars.reach
    return (bars._bars.pos().toPoint()) + QPoint(round(across), round(middle))


def test_a_dragged_bar_sets_that_weight_alone_and_is_one_undo(user):
    user.keys("S")
    view, before = user.put_on_board("canvas", "weights"), user.store.frame.weights
    reach = view.plot._bars.reach
    user.drag_over(view.viewport(), [pixel(view, 2, share * reach) for share in (0, 0.2, 0.5)])
    after = user.store.frame.weights
    assert abs(after[0, 2] - reach / 2) < reach / 30
    np.testing.assert_allclose(np.delete(after, 2), np.delete(before, 2))
    assert user.canvas.plot.picture.frame is user.store.frame
    user.keys("Ctrl+Z")
    assert user.store.experiment.start is None


def test_a_weight_can_be_typed(user):
    view = user.put_on_board("canvas", "weights")
    number = pixel(view, 0, view.plot._bars.reach) + QPoint(30, 0)
    for text, expected in (("-2.5", -2.5), ("lots", -2.5)):
        QTest.mouseClick(view.viewport(), LEFT, pos=number)
        user.type("Weight", text)
        np.testing.assert_allclose(user.store.frame.weights[0], [expected] + [0] * 9, atol=1e-12)
        number = pixel(view, 0, view.plot._bars.reach) + QPoint(30, 0)
    assert user.troubles == ["“lots” is not a number."]


def test_the_axis_holds_still_while_lambda_shrinks_the_weights(user):
    user.keys("S")
    bars, largest = user.view("weights").plot._bars, abs(user.store.frame.weights).max()
    reach = bars.reach
    user.type("lam-box", "100")
    assert abs(user.store.frame.weights).max() < largest / 8
    assert bars.reach == reach >= largest
