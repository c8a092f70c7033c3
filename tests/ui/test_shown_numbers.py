"""Each number in the window says what it is a number of."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from logitlab.model.analysis.sweep import SWEEPS, sweep
from logitlab.model.support.numbers import chance
from logitlab.model.training.problem import Problem
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.view import View
from logitlab.plots.drawing.sketch import Sketch
from tests.model import making
from tests.ui.user import generated


@pytest.fixture
def texts(monkeypatch):
    """Every line of text that a plot draws."""
    drawn, draw = [], Sketch.text

    def recorded(sketch, x, middle, text, *others, **options):
        drawn.append(text)
        draw(sketch, x, middle, text, *others, **options)

    monkeypatch.setattr(Sketch, "text", recorded)
    return drawn


def test_hovering_gives_a_point_s_own_probability_and_names_the_slice_elsewhere(start, texts):
    x = np.array([[0, 0, 3], [1, 1, -3], [2, 0, 3], [3, 1, -3.0]])
    experiment = making.given(x, [1, 0, 1, 0], degree=1, lam=1)
    user = start(Document(Scene(experiment, view=View(window=(-1, 4, -1, 2)))))
    user.keys("S")

    def card_at(across, up):
        texts.clear()
        user.canvas.plot.point_at(QPointF(user.pixel(across, up)))
        user.canvas.grab()
        return list(texts)

    own = chance(user.store.frame.probabilities[1, 2])
    assert {"Point 3, from all its columns", own} <= set(card_at(2, 0))
    beside = card_at(2, 0.3)
    assert "Slice: other columns at their means" in beside
    assert own not in beside


def test_the_sigmoid_says_whose_probability_it_gives(start, texts):
    user = start(generated())
    user.keys("S")
    frame = user.store.frame
    point = np.flatnonzero(frame.design.y == 0)[:1]
    user.store.look(board=("canvas", "sigmoid"))
    user.store.select(point)
    user.settle()
    user.window.grab()
    assert "true class: 0" in " ".join(texts)
    assert f"P(class 1) = {chance(frame.probabilities[1, point[0]])}" in " ".join(texts)


def test_a_solved_run_has_no_step_number(user):
    user.keys("S")
    assert user.window.desk.transport.readouts.values[0] == ("run", "solved")


def test_a_sweep_follows_which_rows_are_held_out():
    first = making.generated(points=40, degree=1, test_fraction=0.3)
    second = Problem(replace(first, held_out=np.roll(first.held_out, 1)))
    SWEEPS["lambda"](Problem(first))
    found = SWEEPS["lambda"](second)
    np.testing.assert_allclose(found.test, sweep(second, "lambda").test)


def test_starting_weights_show_their_terms_and_half_a_degree_is_refused(start):
    user = start(generated(degree=2))
    user.unfold("optimiser")
    QTest.keyClicks(user.find("start"), "-1, 0, 0, 1, 1")
    shown = " ".join(user.find("start-terms").text().split())
    assert shown == "z = −1 + 0 x₁ + 0 x₂ + x₁² + x₁·x₂ + ? x₂²"
    user.type("start", "-1, 0, 0, 1, 1")
    assert user.troubles
    assert user.store.experiment.start is None


def test_the_scaling_can_be_changed_with_every_fold_shut(user):
    user.choose("scale", 2)
    assert user.store.settings.scale == "none"
