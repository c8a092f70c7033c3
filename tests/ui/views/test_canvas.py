"""The tools, the selection and the view."""

import numpy as np
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from tests.state.waiting import lagging
from tests.ui.user import CONTROL, LEFT, RIGHT, SHIFT

A_PIXEL = 0.04


@pytest.fixture
def three(drawer):
    drawer.click(-2, 0)
    drawer.click(-2, 2)
    drawer.click(2, 0, modifier=SHIFT)
    return drawer


def test_a_click_places_the_class_in_hand_and_shift_the_next(three):
    three.keys("3")
    three.click(0, -3)
    assert three.data.y.tolist() == [0, 0, 1, 2]
    assert three.store.settings.classes == 3
    np.testing.assert_allclose(three.data.x, [(-2, 0), (-2, 2), (2, 0), (0, -3)], atol=A_PIXEL)


def test_zero_is_the_tenth_class(drawer):
    drawer.keys("0")
    drawer.click(0, 0)
    assert drawer.data.y.tolist() == [9]


def test_a_right_click_removes_one_point_and_misses_cost_no_undo(three):
    three.click(4, 4, RIGHT)
    three.click(2, 0, RIGHT)
    assert three.data.y.tolist() == [0, 0]
    assert len(three.store.history.past) == 4


@pytest.mark.parametrize("tool", ["B", "M", "E", "L"])
def test_a_drag_is_one_undo_entry(three, tool):
    before = three.store.experiment
    three.keys(tool)
    three.drag((-2, 0), (-2, 1), (-2, 2), (-1, 3))
    after = three.store.experiment
    assert after is not before
    three.keys("Ctrl+Z")
    assert three.store.frame.experiment is before
    three.keys("Ctrl+Shift+Z")
    assert three.store.frame.experiment is after


def test_the_eraser_takes_what_a_quick_stroke_crosses(three):
    three.keys("E")
    three.drag((-2, -2), (-2, 4))
    assert three.data.y.tolist() == [1]


def test_a_box_selects_points_to_move_relabel_and_delete(three):
    three.keys("M")
    three.drag((-3, -1), (-1, 3))
    assert three.store.selection.tolist() == [0, 1]
    three.drag((-2, 0), (-3, -1))
    np.testing.assert_allclose(three.data.x, [(-3, -1), (-3, 1), (2, 0)], atol=2 * A_PIXEL)
    three.keys("2")
    assert three.data.y.tolist() == [1, 1, 1]
    three.keys("Del")
    assert len(three.data) == 1


def test_relabelling_to_a_new_class_keeps_the_points_and_is_one_entry(user):
    user.menu("data-blobs")
    before = user.store.experiment
    user.keys("Ctrl+A", "4")
    assert user.data.x is before.data.x
    assert set(user.data.y) == {3}
    user.keys("Ctrl+Z")
    assert user.store.experiment is before


def test_an_undo_in_mid_drag_lets_go_of_the_point(three):
    three.keys("M")
    canvas = three.canvas.viewport()
    QTest.mousePress(canvas, LEFT, pos=three.pixel(2, 0))
    three.keys("Ctrl+Z")
    QTest.mouseMove(canvas, three.pixel(3, 3))
    QTest.mouseRelease(canvas, LEFT, pos=three.pixel(3, 3))
    np.testing.assert_allclose(three.data.x, [(-2, 0), (-2, 2)], atol=A_PIXEL)


@pytest.mark.parametrize("key", ["F5", "Ctrl+E"])
def test_the_brush_stops_when_something_takes_over_in_mid_stroke(drawer, key):
    drawer.keys("B")
    canvas = drawer.canvas
    QTest.mousePress(canvas.viewport(), LEFT, pos=drawer.pixel(0, 0))
    drawer.keys(key)
    spraying = any(timer.isActive() for timer in canvas.findChildren(QTimer))
    QTest.mouseRelease(canvas.viewport(), LEFT)
    assert not spraying


def test_a_picture_that_lags_cannot_get_the_wrong_point_removed(three):
    with lagging(three.player):
        for _ in range(2):
            QTest.mouseClick(three.canvas.viewport(), RIGHT, pos=three.pixel(-2, 0))
        QTest.mouseClick(three.canvas.viewport(), LEFT, pos=three.pixel(4, 4))
    three.settle()
    placed = three.store.frame.experiment.data.x
    np.testing.assert_allclose(placed, [(-2, 2), (2, 0), (4, 4)], atol=A_PIXEL)


def test_the_wheel_zooms_about_the_pointer(three):
    chart, held = three.canvas.plot.chart, three.pixel(2, 1)
    width = chart.viewport.right - chart.viewport.left
    three.wheel(three.canvas.viewport(), held, 3)
    assert chart.viewport.right - chart.viewport.left < 0.7 * width
    assert (three.pixel(2, 1) - held).manhattanLength() <= 2


def test_panning_edits_nothing_and_fit_brings_the_points_back(three):
    before, target = three.store.experiment, three.pixel(4, 0)
    three.drag((0, 0), (4, 0))
    assert (three.pixel(0, 0) - target).manhattanLength() <= 2
    three.keys("B")
    three.drag((-6, 0), (0, 0), modifier=CONTROL)
    assert three.store.experiment is before
    area = three.canvas.plot.chart.area
    assert not area.contains(three.pixel(2, 0))
    three.keys("F")
    assert all(three.canvas.plot.chart.area.contains(three.pixel(*p)) for p in three.data.x)


@pytest.mark.parametrize("mode", ["Space", "S"])
def test_a_drawn_line_is_the_boundary_and_waits_to_be_read(three, mode):
    three.keys(mode, "L")
    three.drag((0, 3), (3, 0))
    frame = three.store.frame
    assert frame.step == 0
    assert not three.player.running
    np.testing.assert_allclose(frame.coefficients[0] / frame.coefficients[0, 1], (-3, 1, 1), 0.05)


def test_the_keyboard_alone_places_and_moves_points(drawer):
    drawer.keys("Shift+Left", "Return", "2", "Shift+Right", "Shift+Right", "Return")
    assert drawer.data.y.tolist() == [0, 1]
    assert drawer.data.x[0, 0] < 0 < drawer.data.x[1, 0]
    drawer.keys("M", "Return", "Shift+Up", "Return", "Shift+Up", "S")
    assert drawer.data.x[1, 1] == pytest.approx(drawer.data.x[1, 0], abs=A_PIXEL)
    assert drawer.store.frame.solved
