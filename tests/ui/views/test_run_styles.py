"""One run looks the same in every view, and every number says which run it is of."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLabel

from logitlab.plots.drawing.sketch import Sketch
from logitlab.plots.theme import LIGHT
from logitlab.plots.views.canvas_legend import pin_entries
from logitlab.plots.views.surface import tracks
from tests.state.waiting import wait_until

SIDES = [LIGHT.accent, *LIGHT.pins[:2]]


@pytest.fixture
def compared(user):
    user.store.look(board=("canvas", "loss", "surface"))
    user.session.compare("penalty", ["l2", "l1", "elastic"])
    user.keys("S", "P")
    return user


def plots(user, pane):
    return [view.plot for view in user.window.page.board.panes[pane].body.views]


def test_a_pin_keeps_its_colour_and_name_whether_the_sides_are_apart_or_together(compared):
    *rivals, pin = pin_entries(plots(compared, 1)[0].picture, LIGHT)
    assert [each.line for each in rivals] == SIDES[1:]
    assert (pin.text, pin.line) == ("L2, pinned", LIGHT.pins[2])
    assert [pin_entries(plot.picture, LIGHT) for plot in plots(compared, 0)] == [[pin]] * 3


def test_each_side_has_its_curves_colour_on_the_canvas_and_the_surface(compared):
    assert [plot._boundaries()[-1].ink for plot in plots(compared, 0)] == SIDES
    assert [tracks(p.picture, p.prepared, LIGHT)[0].ink for p in plots(compared, 2)] == SIDES
    surround = compared.window.page.board.panes[0].body._surround
    assert [ink for ink, _ in surround._styles] == SIDES


def test_a_card_over_overlaid_sides_says_whose_it_is(compared, monkeypatch):
    cards = []
    monkeypatch.setattr(Sketch, "callout", lambda _, at, rows, place: cards.append(rows))
    compared.store.look(overlaid=True)
    compared.settle()
    compared.canvas.plot.point_at(QPointF(compared.pixel(0, 0)))
    compared.canvas.grab()
    assert cards[-1][0] == (None, "L2", "")


def test_the_prediction_and_the_check_say_which_side_they_are_for(compared):
    compared.unfold("optimiser", "predict")
    compared.session.check_with_sklearn()
    compared.settle()
    texts = [each.text() for each in compared.window.desk.sidebar.findChildren(QLabel)]
    assert any(text.startswith("L2\nPredicted: ") for text in texts)
    assert any(text.startswith("L2\nscikit-learn: J") for text in texts)
    entries = compared.window.page.board.panes[0].body._surround._entries
    assert "scikit-learn for L2" in [entry.text for entry in entries]


def test_naming_the_side_does_not_widen_the_desk(user):
    transport = user.window.desk.transport
    before = transport.minimumSizeHint()
    user.session.compare("optimizer", ["gd", "newton"])
    user.settle()
    assert transport.readouts.values[0] == ("numbers for", "Gradient descent")
    assert transport.minimumSizeHint() == before


@pytest.mark.parametrize("name", ["probability-3d", "score-3d"])
def test_a_pinned_boundary_is_drawn_in_three_dimensions(user, name):
    user.store.set(degree=1)
    user.keys("S", "P", "D", "D")
    plot = user.put_on_board(name).plot
    (pin,), relief = user.store.scene.pins, plot.prepared
    u, v, _ = np.hstack(relief.boundary_of(pin.classifier))
    on_floor = np.column_stack(relief.space.floor_at(u, v))
    np.testing.assert_allclose(pin.classifier.scores(on_floor), 0, atol=1e-3)
    assert pin_entries(plot.picture, LIGHT)[0] in plot.entries()


def test_the_fine_picture_comes_once_a_box_rests_and_goes_when_it_turns(user):
    view = user.put_on_board("probability-3d")
    still = view.plot._still
    wait_until(lambda: still._image is not None)
    fine = view.grab().toImage()
    user.store.look(azimuth=10.0)
    user.settle()
    assert view.grab().toImage() != fine
    user.store.look(azimuth=-30.0)
    user.settle()
    wait_until(lambda: still._image is not None)
    assert view.grab().toImage() == fine
