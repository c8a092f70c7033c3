"""The loss surface: its plane, its heights, the paths on it, and the penalty's ball."""

from dataclasses import replace

import numpy as np
import pytest

from logitlab.model.analysis.landscape import SquaredError
from logitlab.model.analysis.planes import contains
from logitlab.model.analysis.surface import GRID, surface
from logitlab.model.losses import LOGISTIC, SOFTMAX
from logitlab.model.training.problem import Problem
from logitlab.model.training.scene import Pin
from logitlab.model.training.view import View
from tests.model.making import KINDS, generated, given, overlapping, solved, trained

SETTINGS = [{}, {"penalty": "l1"}, {"balance": "weights"}, {"optimizer": "adam"}]
VIEWS = [View(), View(surface_terms=(0, 2), weight_row=1)]


def two_weights(**settings):
    """The first column tells much, and the second a little."""
    rng = np.random.default_rng(1)
    x = rng.normal(size=(80, 2))
    y = x @ (1.5, 0.5) + rng.logistic(size=80) > 0
    return given(x, y, **{"degree": 1, "intercept": False} | settings)


def lowest_is_the_optimum(frame, bowl):
    least = frame.with_optimum().optimum.loss
    assert bowl.heights_at(bowl.optimum) == pytest.approx(least, abs=1e-8)
    assert min(bowl.heights.min(), bowl.web[1].min()) > least - 1e-8
    assert contains(bowl.window, bowl.optimum)


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_heights_are_j_and_the_lowest_is_the_optimum(kind, settings, view):
    frame = trained(overlapping(kind, **settings), 12).frame()
    bowl = surface(frame, view).bowl
    left, right, bottom, top = bowl.window
    for line, column in ((0, 0), (7, 31), (GRID - 1, 3)):
        place = np.linspace(left, right, GRID)[column], np.linspace(top, bottom, GRID)[line]
        theta = bowl.plane.weights_at(np.array(place))
        assert bowl.heights[line, column] == pytest.approx(frame.problem.cost.value(theta))
    axes = bowl.plane.axes.reshape(2, -1)
    np.testing.assert_allclose(axes @ axes.T, np.eye(2), atol=1e-9)
    lowest_is_the_optimum(frame, bowl)


@pytest.mark.parametrize(
    "settings",
    [{"points": 30_000}, {"points": 30_000, "balance": "weights"}, {"balance": "easy-ensemble"}],
)
def test_the_optimum_is_lowest_in_a_sample_and_in_an_ensemble(settings):
    frame = trained(generated("imbalanced", **settings), 3).frame()
    bowl = surface(frame, View()).bowl
    assert bool(bowl.land.sampled) == ("points" in settings)
    lowest_is_the_optimum(frame, bowl)


def test_one_bowl_serves_a_whole_run_and_holds_its_path():
    run = trained(generated(), 0)
    first = surface(run.frame(), View())
    run.advance(300)
    frame = run.frame().with_optimum()
    found = surface(frame, View())
    assert found.bowl is first.bowl
    assert len(found.path) == 301
    assert contains(found.bowl.window, found.path)
    weights = np.array([each.state.theta for each in frame.path])
    strays = np.linalg.norm(found.bowl.plane.weights_at(found.path[:-1]) - weights, axis=(1, 2))
    assert strays.max() < 0.1 * np.linalg.norm(frame.optimum.theta)
    assert found.bowl.heights_along(found.path)[0] == pytest.approx(np.log(2))


def test_two_weights_are_their_own_axes_and_the_path_has_the_runs_j():
    frame = trained(two_weights(), 20).frame()
    found = surface(frame, View())
    assert all(name.startswith("weight of x") for name in found.axis_names)
    np.testing.assert_allclose(found.path[-1], frame.weights[0, 1:])
    np.testing.assert_allclose(found.bowl.heights_along(found.path), frame.timeline.curve.train)


def test_a_start_picked_on_the_picture_does_not_move_it():
    experiment = generated()
    bowl = surface(trained(experiment, 0).frame(), View()).bowl
    place = 0.2 * np.array(bowl.window[::2]) + 0.8 * np.array(bowl.window[1::2])
    start = Problem(experiment).classifier(bowl.plane.weights_at(place))
    found = surface(trained(replace(experiment, start=start), 5).frame(), View())
    assert found.bowl is bowl
    np.testing.assert_allclose(found.path[0], place)


def test_separable_classes_have_no_optimum_and_the_path_stays_in_view():
    experiment = given([[-1, 0], [-2, 1], [1, 0], [2, 2]], [0, 0, 1, 1], degree=1, lam=0)
    found = surface(trained(experiment, 3000).frame(), View())
    assert found.bowl.optimum is None
    assert contains(found.bowl.window, found.path[-1])
    assert np.isfinite(found.bowl.web[1]).all()


def test_a_diverging_run_leaves_the_picture_instead_of_shrinking_it():
    frame = trained(two_weights(loss="squared", rate=10), 100).frame()
    found = surface(frame, View())
    assert frame.diverged
    assert np.abs(found.bowl.window).max() < 6 < 1e4 < abs(found.path).max()


def test_pins_are_placed_in_this_runs_weights_unless_they_have_more():
    frame = trained(two_weights(), 5).frame()
    unscaled = trained(two_weights(scale="none"), 9).frame()
    pins = Pin.of(unscaled), Pin.of(trained(two_weights(degree=2), 9).frame())
    found = surface(frame, View(), pins)
    losses = found.bowl.land.heights(found.bowl.plane, found.others[0], penalised=False)
    assert losses[-1] == pytest.approx(unscaled.costs.mean())
    assert found.others[1] is None


@pytest.mark.parametrize("penalty", ["l2", "l1", "elastic"])
@pytest.mark.parametrize("intercept", [False, True])
def test_the_ball_touches_the_plain_contour_at_the_optimum(penalty, intercept):
    frame = solved(two_weights(penalty=penalty, lam=12, intercept=intercept))
    bowl = surface(frame, View(surface_ball=True)).bowl
    outline, level, unpenalised = bowl.ball
    price = frame.problem.cost.penalty.value
    for place in outline[::17]:
        assert price(bowl.plane.weights_at(place)) == pytest.approx(price(frame.weights))
    assert level == pytest.approx(frame.costs.mean())
    assert level - 1e-9 < bowl.heights_at(outline).min() < level + 1e-3
    assert bowl.heights_at(unpenalised) <= bowl.heights.min()
    assert contains(bowl.window, outline)
    assert (bowl.optimum[1] == 0) == (penalty == "l1")


def test_squared_error_levels_off_and_descent_on_it_stalls():
    experiment = two_weights(lam=0)
    start = Problem(experiment).classifier(np.array([[0, -40.0, -10]]))
    frame = trained(replace(experiment, start=start), 300).frame()
    log, squared = (surface(frame, View(surface_squared=on)) for on in (False, True))
    assert squared.bowl.heights.max() < 0.5 < 2 < log.bowl.heights.max()
    assert len(squared.squared_path) == 301
    assert squared.squared_path[-1, 0] < -35 < 0 < squared.path[-1, 0]


@pytest.mark.parametrize(("through", "y"), [(LOGISTIC, [[1.0]]), (SOFTMAX, [[0.0], [1], [0]])])
def test_the_slope_of_squared_error_is_its_derivative(through, y):
    loss, y = SquaredError(through), np.array(y)
    z, nudges = np.array([[0.3], [-1], [2]])[: len(y)], 1e-6 * np.eye(len(y))
    rise = loss.cost(z + nudges, y) - loss.cost(z - nudges, y)
    np.testing.assert_allclose(loss.slope(z, y)[:, 0], rise / 2e-6, atol=1e-8)
