import numpy as np
import pytest
from sklearn.metrics import log_loss

from logitlab.model.losses import LOGISTIC, SOFTMAX
from logitlab.model.newton import Hessian
from logitlab.model.objective import Objective
from logitlab.model.solve.hessian import SampledHessian
from logitlab.model.training.problem import Problem
from tests.model.making import KINDS, generated, overlapping, trained

CASES = [(kind, {}) for kind in KINDS] + [("binary", {"loss": "squared"})]


def differences(function, theta, step=1e-5):
    nudges = np.eye(theta.size).reshape(-1, *theta.shape) * step
    return np.array([(function(theta + d) - function(theta - d)) / (2 * step) for d in nudges])


def somewhere(kind, **settings):
    experiment = overlapping(kind, balance="weights", class_weights=(1, 3, 0.5), **settings)
    (objective,) = Problem(experiment).cost.members
    return objective, np.random.default_rng(1).normal(size=objective.shape)


@pytest.mark.parametrize("penalty", ["l2", "l1", "elastic"])
@pytest.mark.parametrize(("kind", "settings"), CASES)
def test_gradient_matches_finite_differences(kind, settings, penalty):
    objective, theta = somewhere(kind, penalty=penalty, **settings)
    loss, gradient = objective.evaluate(theta)
    assert loss == pytest.approx(objective.value(theta), rel=1e-14)
    # One-vs-rest reports the mean of its fits, while each row follows its own gradient.
    expected = differences(objective.value, theta) * objective.fit_count
    np.testing.assert_allclose(
        objective.penalty.slope(theta, gradient).ravel(), expected, atol=1e-8
    )


@pytest.mark.parametrize(("kind", "settings"), CASES)
def test_hessian_matches_finite_differences_in_every_form(kind, settings):
    objective, theta = somewhere(kind, **settings)
    expected = differences(lambda t: objective.evaluate(t).gradient.ravel(), theta)
    hessian = SampledHessian(objective, objective.hypothesis(theta))
    np.testing.assert_allclose(hessian.matrix(), expected, atol=1e-7)
    plain = Objective(objective.x, objective.y, objective.share, objective.loss, objective.penalty)
    np.testing.assert_allclose(Hessian(plain, hessian.h).matrix(), expected, atol=1e-7)
    np.testing.assert_allclose(hessian.times(theta).ravel(), expected @ theta.ravel(), atol=1e-6)
    blocks = np.einsum("kikj->kij", expected.reshape(*theta.shape, *theta.shape))
    np.testing.assert_allclose(hessian.blocks(), blocks, atol=1e-7)


def test_a_sampled_hessian_is_close_in_every_direction():
    problem = Problem(generated(points=30_000))
    (objective,), theta = problem.cost.members, problem.solve().theta
    exact, sampled = (
        SampledHessian(objective, objective.hypothesis(theta), d).matrix() for d in (np.inf, 200)
    )
    assert not np.array_equal(exact, sampled)
    np.testing.assert_allclose(np.linalg.eigvals(np.linalg.solve(exact, sampled)), 1, atol=0.25)


@pytest.mark.parametrize("penalty", ["l2", "l1", "elastic"])
@pytest.mark.parametrize("kind", ["binary", "softmax"])
def test_loss_is_the_weighted_mean_plus_a_penalty_that_spares_the_intercept(kind, penalty):
    experiment = overlapping(
        kind, penalty=penalty, lam=7, test_fraction=0.25, balance="weights", class_weights=(1, 4)
    )
    frame = trained(experiment, 9).frame()
    train, theta = frame.design.train, frame.weights[:, 1:]
    y = frame.design.y[train]
    fit = log_loss(y, frame.probabilities[:, train].T, sample_weight=np.where(y == 1, 4, 1))
    share = {"l2": 0, "l1": 1, "elastic": 0.5}[penalty]
    size = (1 - share) * (theta**2).sum() / 2 + share * abs(theta).sum()
    assert frame.loss == pytest.approx(fit + 7 * size / 90)
    test = frame.design.test
    assert frame.test_loss == pytest.approx(
        log_loss(frame.design.y[test], frame.probabilities[:, test].T)
    )
    assert frame.log_likelihood == pytest.approx(-90 * fit)


def test_many_points_are_summed_in_pieces_without_losing_any():
    (objective,) = Problem(generated(points=60_001, lam=0)).cost.members
    theta = np.linspace(-1, 1, 10)[None]
    h = 1 / (1 + np.exp(-theta @ objective.x))
    loss, gradient = objective.evaluate(theta)
    assert loss == pytest.approx(log_loss(objective.y[0], h[0]))
    np.testing.assert_allclose(gradient, (h - objective.y) @ objective.x.T / 60_001)


def test_huge_scores_cost_what_they_should():
    z = np.array([[1e6, -1e6, 1e6]])
    np.testing.assert_allclose(LOGISTIC.cost(z, np.array([[1, 1, 0]])), [0, 1e6, 1e6], atol=1e-99)
    np.testing.assert_allclose(SOFTMAX.cost(z.T, np.array([[0], [1], [0]])), 2e6 + np.log(2))
