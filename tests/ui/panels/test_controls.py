"""Sliders, boxes, choices and tabs."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from logitlab.model.support.declarations import specs
from logitlab.model.training.settings import Settings
from logitlab.ui.widgets.controls import parse_number
from tests.state.waiting import held_up
from tests.ui.user import LEFT, generated


def position(name, value):
    return specs(Settings)[name].choices.index(value)


def click_on(user, view, x, y):
    chart = view.plot.chart
    place = chart.area.topLeft() + QPointF(chart.viewport.across(x), chart.viewport.down(y))
    QTest.mouseClick(view.viewport(), LEFT, pos=place.toPoint())
    user.settle()


@pytest.mark.parametrize("name", ["rate", "lam", "degree", "classes"])
def test_a_slider_spans_its_setting_and_a_drag_is_one_entry(user, name):
    before, spec = user.store.experiment, specs(Settings)[name]
    user.slide(f"{name}-slider", 0.5, 0.7, 1)
    assert getattr(user.store.frame.settings, name) == spec.high
    assert float(user.find(f"{name}-box").text()) == spec.high
    user.slide(f"{name}-slider", 0)
    assert getattr(user.store.frame.settings, name) == spec.low
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.store.experiment is before


@pytest.mark.parametrize(
    ("text", "value"), [("0,25", 0.25), (" 1e-3", 0.001), ("−2", -2), ("1,000", "1,000")]
)
def test_numbers_are_read_as_people_type_them(text, value):
    assert parse_number(text) == value


def test_a_typed_value_acts_and_gives_the_keyboard_back(user):
    user.type("lam-box", "2.5")
    assert user.store.frame.settings.lam == 2.5
    assert user.canvas.hasFocus()


@pytest.mark.parametrize("text", ["11", "2.5", "many", "nan", ""])
def test_a_value_that_cannot_be_is_refused_with_the_range(user, text):
    user.type("degree-box", text)
    assert user.find("degree-box").text() == "3"
    assert "1 … 10" in user.status.text


def test_escape_abandons_what_was_typed(user):
    user.type("degree-box", "7", then="Esc")
    assert user.store.settings.degree == 3
    assert user.find("degree-box").text() == "3"


def test_fewer_classes_hide_points_and_lose_none(drawer):
    for key, x in (("1", -2), ("2", 0), ("3", 2)):
        drawer.keys(key)
        drawer.click(x, 0)
    drawer.type("classes-box", "2")
    assert len(drawer.store.frame.design) == 2
    assert "hidden" in drawer.status.text
    drawer.press(drawer.status.remedy)
    assert len(drawer.store.frame.design) == 3


def test_undo_crosses_data_sets_and_brings_back_the_step(user):
    user.keys(".", ".")
    before = user.store.frame
    user.unfold("data")
    user.choose("data-set", 1)
    assert user.store.experiment.recipe.name == "circles"
    user.keys("Ctrl+Z")
    assert user.store.frame.experiment is before.experiment
    np.testing.assert_array_equal(user.store.frame.weights, before.weights)


def test_size_noise_and_test_fraction_regenerate_the_set(user):
    user.unfold("data")
    user.type("points-box", "100")
    user.type("noise-box", "0.4")
    user.type("test_fraction-box", "0.2")
    assert user.store.experiment.recipe.noise == 0.4
    assert (len(user.data), user.store.experiment.held_out.sum()) == (100, 20)
    assert user.window.desk.transport.readouts.values[-1][0] == "test accuracy"


def test_a_choice_with_no_meaning_is_disabled_with_the_reason(start):
    user = start(generated("blobs", classes=3, penalty="l1"))
    user.unfold("optimiser", "imbalance")
    box, newton = user.find("optimizer"), position("optimizer", "newton")
    user.choose(box, newton)
    assert user.store.settings.optimizer == "gd"
    assert not box.model().flags(box.model().index(newton, 0)) & Qt.ItemFlag.ItemIsEnabled
    assert "second derivative" in box.itemData(newton, Qt.ItemDataRole.ToolTipRole)
    assert not user.find("threshold-slider").isEnabled()


def test_a_setting_that_gives_way_says_why(start):
    user = start(generated(threshold=0.3))
    user.type("classes-box", "3")
    assert user.store.settings.threshold == 0.5
    assert "needs two classes" in user.status.text


def test_squared_loss_comes_with_a_stable_rate(user):
    user.unfold("model")
    user.choose("loss", position("loss", "squared"))
    assert user.store.settings.loss == "squared"
    assert float(user.find("rate-box").text()) < 0.5


def test_typed_starting_weights_restart_the_run(user):
    user.unfold("optimiser")
    user.type("start", "-3, 1, 1")
    np.testing.assert_allclose(user.store.frame.coefficients[0], [-3, 1, 1] + [0] * 7, atol=1e-9)


@pytest.mark.parametrize("text", ["1, two", "1 " * 11, "inf"])
def test_bad_starting_weights_leave_training_alone(start, text):
    user = start(generated())
    user.keys("S")
    user.unfold("optimiser")
    user.type("start", text)
    assert user.troubles
    assert user.player.solving
    assert user.store.experiment.start is None


def test_four_runs_can_be_pinned(user):
    user.keys(".", *["P"] * 5)
    assert len(user.canvas.plot.picture.pins) == 4
    assert "Unpin one first" in user.status.text
    user.keys("Shift+P")
    assert len(user.canvas.plot.picture.pins) == 3
    user.keys("Ctrl+Z")
    assert len(user.canvas.plot.picture.pins) == 4


def test_scikit_learn_agrees_and_its_answer_goes_with_an_edit(user):
    user.keys("S")
    user.unfold("optimiser")
    user.press("check")
    assert user.canvas.plot.picture.reference.loss == pytest.approx(user.store.frame.loss, 1e-3)
    user.keys("W")
    assert user.canvas.plot.picture.reference is None


def test_an_edit_cancels_the_check(user):
    with held_up(user.session.checks):
        user.session.check_with_sklearn()
        user.store.set(lam=1)
    user.keys("Ctrl+Z")
    assert user.store.reference is None


def test_a_click_on_the_surface_restarts_from_there(user):
    user.keys(".")
    view = user.put_on_board("canvas", "surface")
    left, right, bottom, top = view.plot.chart.viewport.window
    target = 0.8 * left + 0.2 * right, 0.3 * bottom + 0.7 * top
    clicked = view.plot.prepared.bowl.plane.weights_at(np.array(target))
    click_on(user, view, *target)
    assert user.player.playing
    user.player.seek(0)
    user.settle()
    np.testing.assert_allclose(user.store.frame.weights, clicked, atol=(top - bottom) / 50)


def test_a_click_on_the_sigmoid_selects_that_point(user):
    user.keys("S")
    view = user.put_on_board("canvas", "sigmoid")
    z, h = view.plot.prepared.across, view.plot.prepared.h
    click_on(user, view, z.max(), h.max())
    assert user.store.selection.tolist() == [user.store.frame.design.rows[z.argmax()]]


def test_a_click_on_a_sweep_picks_that_degree(user):
    view = user.put_on_board("canvas", "weights")
    user.press("options", user.window.desk.board.panes[1])
    user.choose("sweep", 2)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.rect().center() + QPoint(20, -50))
    user.settle()
    assert user.store.settings.degree in (5, 6)


def test_a_fold_that_opens_below_the_edge_scrolls_into_view(user):
    user.window.resize(1280, 720)
    user.settle()
    user.unfold("scenes")
    user.settle()
    fold = user.window.desk.sidebar.folds["scenes"]
    assert fold.y() + fold.height() > fold.parentWidget().parentWidget().height()
    assert fold.visibleRegion().boundingRect() == fold.rect()
