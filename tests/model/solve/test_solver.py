import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from logitlab.model.data.builtin import load_builtin
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.problem import Problem
from logitlab.model.training.settings import Settings
from tests.model.making import (
    KINDS,
    generated,
    given,
    oracle,
    oracle_weights,
    overlapping,
    solved,
)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("lam", [0, 1])
@pytest.mark.parametrize("scale", ["shared", "standard", "none"])
@pytest.mark.parametrize("kind", KINDS)
def test_optimum_is_scikit_learns(kind, scale, lam, intercept):
    frame = solved(overlapping(kind, scale=scale, lam=lam, intercept=intercept))
    assert frame.status == "converged"
    np.testing.assert_allclose(frame.weights, oracle_weights(frame.problem), atol=1e-5)
    if kind == "softmax":
        np.testing.assert_allclose(frame.weights.sum(axis=0), 0, atol=1e-9)


@pytest.mark.parametrize("kind", KINDS)
def test_standard_scaling_is_the_usual_pipeline(kind):
    frame = solved(overlapping(kind, scale="standard", degree=3, test_fraction=0.3))
    design = frame.design
    expand = PolynomialFeatures(3, include_bias=False)
    model = make_pipeline(StandardScaler(), expand, StandardScaler(), oracle(frame.settings))
    model.fit(design.x[design.train], design.y[design.train])
    np.testing.assert_allclose(frame.probabilities.T, model.predict_proba(design.x), atol=1e-6)
    np.testing.assert_array_equal(frame.predicted, model.predict(design.x))


@pytest.mark.parametrize("typed", [(), (1.0, 5.0, 0.3)])
@pytest.mark.parametrize("scale", ["shared", "standard", "none"])
@pytest.mark.parametrize("kind", KINDS)
def test_class_weights_are_sample_weights_of_mean_one(kind, scale, typed):
    experiment = overlapping(kind, scale=scale, balance="weights", class_weights=typed)
    frame = solved(experiment.without(np.flatnonzero(experiment.data.y == 1)[:25]))
    y, terms = frame.design.y, frame.design.terms[1:].T
    weights = np.array(typed)[y] if typed else 1 / np.bincount(y)[y]
    targets = [y == k for k in range(3)] if kind == "ovr" else [y]
    fits = [oracle(Settings(lam=1)).fit(terms, t, weights / weights.mean()) for t in targets]
    expected = np.vstack([np.column_stack([fit.intercept_, fit.coef_]) for fit in fits])
    np.testing.assert_allclose(frame.weights, expected, atol=1e-5)


@pytest.mark.parametrize("kind", KINDS)
def test_l1_has_the_same_zeros_as_saga(kind):
    frame = solved(overlapping(kind, penalty="l1", lam=3, degree=3, scale="standard"))
    expected = oracle_weights(frame.problem, tol=1e-9)
    assert frame.status == "converged"
    assert 0 < frame.nonzero < frame.weights[:, 1:].size
    np.testing.assert_array_equal(frame.weights == 0, expected == 0)
    np.testing.assert_allclose(frame.weights, expected, atol=1e-4)


@pytest.mark.parametrize("lam", [0, 5])
def test_squared_loss_is_ridge_regression(lam):
    frame = solved(generated(loss="squared", lam=lam))
    terms = frame.design.terms[1:].T
    ridge = Ridge(alpha=lam).fit(terms, frame.design.y)
    np.testing.assert_allclose(frame.weights[0], [ridge.intercept_, *ridge.coef_], atol=1e-6)
    np.testing.assert_array_equal(frame.predicted, ridge.predict(terms) > 0.5)


@pytest.mark.parametrize(
    ("name", "points", "degree", "classes"),
    [("moons", 30_000, 5, 2), ("blobs", 200, 10, 10), ("spirals", 3_000, 6, 4)],
)
def test_sampling_and_conjugate_gradients_reach_the_same_optimum(name, points, degree, classes):
    problem = Problem(generated(name, points, degree=degree, classes=classes))
    optimum = problem.solve()
    assert optimum.converged
    assert optimum.loss == pytest.approx(problem.cost.value(oracle_weights(problem)), abs=1e-9)


@pytest.mark.parametrize("lam", [0, 1e-3, 1])
@pytest.mark.parametrize(("scale", "offset"), [("standard", 0), ("none", 0), ("none", 3_000)])
def test_single_precision_leaves_no_trace_in_a_wide_table_s_optimum(scale, offset, lam):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(3_000, 120)) + rng.normal(size=(3_000, 2)) @ rng.normal(size=(2, 120))
    y = rng.logistic(size=len(x)) < x[:, :5].sum(axis=1) / 2
    problem = Problem(given(x + offset, y, degree=1, lam=lam, scale=scale))
    optimum, cost = problem.solve(), problem.cost
    assert optimum.converged
    assert cost.steepness(optimum.theta, cost.evaluate(optimum.theta).gradient) < 1e-8
    centred = Problem(given(x, y, degree=1, lam=lam, scale=scale))
    assert optimum.loss == pytest.approx(centred.cost.value(oracle_weights(centred)), abs=1e-11)


@pytest.mark.parametrize("penalty", ["l2", "l1"])
def test_more_terms_than_points(penalty):
    x = np.random.default_rng(0).normal(size=(150, 61))
    frame = solved(given(x, x[:, 0] > x[:, 1], degree=2, scale="standard", lam=1, penalty=penalty))
    assert (frame.status, frame.weights.shape) == ("converged", (1, 1953))


@pytest.mark.parametrize("seed", range(40))
def test_any_penalised_problem_converges(seed):
    rng = np.random.default_rng(seed)
    settings = {
        "degree": int(rng.integers(1, 11)),
        "classes": int(rng.choice([2, 2, 3, 4, 6])),
        "lam": float(10 ** rng.uniform(-4, 3)),
        "penalty": str(rng.choice(["l2", "l1"])),
        "multiclass": str(rng.choice(["softmax", "ovr"])),
        "scale": str(rng.choice(["shared", "standard"])),
        "intercept": bool(rng.random() < 0.8),
    }
    name, points = str(rng.choice(["blobs", "spirals", "circles"])), int(rng.choice([8, 60, 400]))
    assert solved(generated(name, points, seed=seed, **settings)).status == "converged"


def breast_cancer(**settings):
    settings = {"scale": "standard", "lam": 1, "test_fraction": 0.2} | settings
    return solved(Experiment.of(load_builtin("breast-cancer"), Settings(**settings)))


def test_breast_cancer_study():
    linear, sparse = breast_cancer(degree=1), breast_cancer(degree=2, penalty="l1")
    assert linear.experiment.data.counts[:2].tolist() == [212, 357]
    assert linear.experiment.data.classes[1] == "benign"
    assert (linear.design.train.stop, sparse.weights.shape) == (455, (1, 496))
    assert min(frame.accuracy(frame.design.test) for frame in (linear, sparse)) > 0.94
    assert 25 <= sparse.nonzero <= 45


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize("degree", [1, 2])
def test_breast_cancer_converges_unscaled(degree, penalty):
    assert breast_cancer(degree=degree, penalty=penalty, scale="none").status == "converged"


def test_degree_ten_without_a_penalty_overfits():
    free, held = (
        solved(generated(noise=0.35, points=160, degree=10, lam=lam, test_fraction=0.5))
        for lam in (0, 1)
    )
    assert free.accuracy(free.design.train) == 1
    assert free.accuracy(free.design.test) < held.accuracy(held.design.test)
