import numpy as np
import pytest

from logitlab.model.optimisers import OPTIMISERS, batch_points
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from logitlab.model.training.settings import Settings
from tests.model.making import KINDS, generated, given, oracle_weights, overlapping, trained

RATES = {"gd": 1, "momentum": 0.5, "adam": 0.05, "newton": 1, "lbfgs": 1}


def finished(experiment):
    run = Run(Problem(experiment))
    run.advance(20_000, until_finished=True)
    return run.frame()


def test_gradient_descent_can_be_checked_by_hand():
    x, y, theta = np.array([[1, 1, 2], [1, -1, 0], [1, 3, 1]]), np.array([1, 0, 0]), np.zeros(3)
    run = Run(Problem(given(x[:, 1:], y, degree=1, scale="none", rate=0.3, lam=2)))
    for _ in range(3):
        gradient = (1 / (1 + np.exp(-x @ theta)) - y) @ x / 3 + 2 / 3 * theta * [0, 1, 1]
        theta = theta - 0.3 * gradient
        run.advance(1)
        np.testing.assert_allclose(run.frame().coefficients[0], theta, atol=1e-15)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("optimizer", RATES)
def test_deterministic_optimisers_reach_scikit_learns_optimum(optimizer, kind):
    frame = finished(overlapping(kind, optimizer=optimizer, rate=RATES[optimizer]))
    assert frame.status == "converged"
    # Adam may shift all softmax rows alike, which changes no probability.
    weights = frame.problem.cost.members[0].centred(frame.weights)
    np.testing.assert_allclose(weights, oracle_weights(frame.problem), atol=0.02)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("optimizer", ["gd", "momentum", "adam", "lbfgs"])
def test_l1_zeros_are_exact(optimizer, kind):
    experiment = overlapping(kind, optimizer=optimizer, rate=RATES[optimizer], penalty="l1", lam=4)
    frame = finished(experiment)
    assert frame.status == "converged"
    assert (frame.weights == 0).any()
    np.testing.assert_array_equal(frame.weights == 0, frame.problem.solve().theta == 0)


@pytest.mark.parametrize("kind", KINDS)
def test_sgd_reaches_the_neighbourhood(kind):
    frame = trained(overlapping(kind, optimizer="sgd", rate=0.05), 1_500).frame()
    assert frame.loss == pytest.approx(frame.problem.solve().loss, abs=0.005)


def test_an_epoch_visits_every_point_and_the_next_is_in_another_order():
    batches = [batch_points(50, Settings(batch_size=16), step) for step in range(5)]
    assert set(np.concatenate(batches[:4])) == set(range(50))
    assert {len(batch) for batch in batches} == {16}
    assert set(batches[4]) != set(batches[0])


def test_the_batch_on_show_is_the_one_that_the_step_uses():
    run = trained(generated(optimizer="sgd", lam=0), 3)
    frame = run.frame()
    error = frame.probabilities[1, frame.batch] - frame.design.y[frame.batch]
    run.advance(1)
    expected = frame.weights - 0.5 * frame.design.terms[:, frame.batch] @ error / 16
    np.testing.assert_allclose(run.frame().weights, expected)


@pytest.mark.parametrize("optimizer", OPTIMISERS)
def test_the_upcoming_step_is_the_one_taken(optimizer):
    run = trained(generated(optimizer=optimizer), 2)
    expected = run.frame().upcoming.theta
    run.advance(1)
    np.testing.assert_array_equal(run.frame().state.theta, expected)


def test_one_vs_rest_rows_step_as_independent_binary_fits():
    experiment = overlapping("ovr")
    x, y = experiment.data.x, experiment.data.y
    alone = [trained(given(x, y == k, degree=2, lam=1), 20).frame() for k in range(3)]
    frame = trained(experiment, 20).frame()
    np.testing.assert_allclose(frame.weights, np.vstack([one.weights for one in alone]))
    assert frame.loss == pytest.approx(np.mean([one.loss for one in alone]))


@pytest.mark.parametrize("kind", KINDS)
def test_newton_survives_a_singular_hessian(kind):
    data = overlapping(kind).data
    x = np.column_stack([data.x, data.x[:, 0], np.full(len(data), 7)])
    settings = KINDS[kind] | {"degree": 1, "lam": 0}
    frame = finished(given(x, data.y, optimizer="newton", **settings))
    assert frame.status == "converged"
    assert frame.loss == pytest.approx(Problem(given(data.x, data.y, **settings)).solve().loss)


@pytest.mark.parametrize("lam", [0, 0.1])
@pytest.mark.parametrize("name", ["moons", "circles", "spirals"])
def test_newton_never_goes_uphill_at_degree_ten(name, lam):
    losses = trained(generated(name, optimizer="newton", degree=10, lam=lam), 25).frame().recent
    assert (np.diff(losses) <= 1e-13).all()
    assert losses[-1] < 0.2


@pytest.mark.parametrize("degree", [1, 3, 6, 10])
@pytest.mark.parametrize("name", ["moons", "circles", "spirals"])
def test_the_default_rate_lowers_the_loss_at_every_step(name, degree):
    curve = trained(generated(name, degree=degree), 2_000).frame().timeline.curve
    assert curve.steps[-1] == 2_000
    assert (np.diff(curve.train) <= 1e-14).all()
