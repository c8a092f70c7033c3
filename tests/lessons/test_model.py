import numpy as np
import pytest

from logitlab.plots.picture import Picture
from logitlab.plots.theme import LIGHT
from logitlab.plots.views.sigmoid import _lines
from tests.lessons.presenting import BLUE, ORANGE, chances, of_lesson, train


@of_lesson("From hours to a probability")
def test_the_probes_lie_on_the_sigmoid(lesson):
    frame, (hours, heights) = lesson.frame, lesson.probes.T
    (intercept, slope), (low, high) = frame.coefficients[0], chances(frame, hours[:, None])[1]
    assert slope == pytest.approx(1) and heights == pytest.approx([low, high], abs=0.005)
    lesson.says(
        f"z = hours − {-intercept:g}",
        f"{low:.0%} at {hours[0]:g} hours, and {high:.0%} at {hours[1]:g}",
    )


@of_lesson("The score is the log-odds")
def test_the_score_is_the_log_odds(lesson):
    fail, passing = lesson.frame.probabilities
    assert np.log(passing / fail) == pytest.approx(lesson.frame.z[0])
    even, later = np.divide(*chances(lesson.frame, [[5], [6]])[::-1])
    lesson.says(f"they are {even:g}", f"about {later / even:.1f}")


@of_lesson("The logistic distribution")
def test_the_density_is_the_slope_of_the_distribution(lesson):
    def curves():
        picture = Picture(lesson.frame, lesson.store.view)
        return [heights for _, heights in _lines(picture, LIGHT, z)]

    z, mu, gamma = np.linspace(-6, 6, 1201), lesson.view.mu, lesson.view.gamma
    _, distribution, density = curves()
    assert np.gradient(distribution, z) == pytest.approx(density, abs=1e-3)
    assert z[density.argmax()] == pytest.approx(mu)
    lesson.says(f"μ = {mu:g} and γ = {gamma:g}", f"1/({1 / density.max() / gamma:g}γ)")
    lesson.store.look(mu=0, gamma=1)
    sigmoid, distribution, _ = curves()
    assert distribution == pytest.approx(sigmoid)


@of_lesson("Weights draw a line")
def test_the_weights_are_the_line(lesson):
    frame = lesson.frame
    intercept, first, second = frame.weights[0]
    lesson.says(f"({intercept:g}, {first:g}, {second:g})", f"x₁ + x₂ = {-intercept / first:g}")
    assert frame.coefficients == pytest.approx(frame.weights) and not frame.wrong.any()
    below, above = frame.classifier.scores(
        np.array([a.places[0] for a in lesson.view.annotations])
    )[0]
    assert below < 0 < above


@of_lesson("The sigmoid over a plane")
def test_the_sheet_is_level_along_the_boundary(lesson):
    frame = lesson.frame
    _, across, up = frame.coefficients[0]
    along = chances(frame, np.outer([-2, 0, 2], (up, -across)))[1]
    assert along == pytest.approx(along[0])
    assert (frame.predicted == (frame.probabilities[1] >= 0.5)).all()
    assert frame.probabilities[1].min() < 0.01 and frame.probabilities[1].max() > 0.99


@of_lesson("Squares draw a circle")
def test_no_line_can_replace_the_circle(lesson):
    assert lesson.frame.weights[0] == pytest.approx([-1, 0, 0, 1, 0, 1])
    assert train(lesson.frame).accuracy == 1
    lesson.solving = True
    assert train(lesson.set(degree=1)).accuracy < 0.7


@of_lesson("Lifting the points")
def test_the_outer_ring_rises_and_the_inner_one_sinks(lesson):
    assert not lesson.frame.z.any()
    end = lesson.play()
    assert (
        end.z[0, end.design.y == BLUE].max() < -0.5 < 0.5 < end.z[0, end.design.y == ORANGE].min()
    )
