"""Folds, sweeps and the bootstrap, with scikit-learn as the oracle."""

import numpy as np
import pytest
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from logitlab.model.analysis import refits
from logitlab.model.analysis.sweep import LAMBDAS, SWEEPS, cross_validate_lambda, sweep
from logitlab.model.solve.path import Path
from logitlab.model.support.errors import InputError
from logitlab.model.support.tasks import Cancelled, Task
from logitlab.model.training.problem import Problem
from tests.model.making import KINDS, generated, given, oracle, overlapping


def fold_losses(experiment, **settings):
    settings = experiment.with_settings(**settings).settings
    model = make_pipeline(
        StandardScaler(),
        PolynomialFeatures(settings.degree, include_bias=False),
        StandardScaler(),
        oracle(settings),
    )
    x, y = (values[~experiment.held_out] for values in (experiment.data.x, experiment.data.y))
    splits = StratifiedKFold(5, shuffle=True, random_state=settings.seed)
    return -cross_val_score(model, x, y, cv=splits, scoring="neg_log_loss")


@pytest.mark.parametrize(
    ("kind", "more"), [("binary", {}), ("softmax", {}), ("binary", {"penalty": "l1"})]
)
def test_each_folds_loss_is_scikit_learns_on_the_training_rows(kind, more):
    experiment = overlapping(kind, scale="standard", test_fraction=0.2, seed=4, **more)
    by_lambda = cross_validate_lambda(Problem(experiment))
    for lam in (0.5, 20):
        wanted, at = fold_losses(experiment, lam=lam), LAMBDAS.index(lam)
        np.testing.assert_allclose(by_lambda.losses[:, at], wanted, atol=1e-4)
        assert by_lambda.error[at] == pytest.approx(wanted.std(ddof=1) / 5**0.5, abs=1e-4)
    assert by_lambda.mean[LAMBDAS.index(by_lambda.best_value)] == by_lambda.mean.min()
    by_degree = sweep(Problem(experiment), "degree").validation
    np.testing.assert_allclose(by_degree.losses[:, 2], fold_losses(experiment, degree=3), atol=1e-4)


@pytest.mark.parametrize("settings", [{}, {"scale": "none", "degree": 5}, {"intercept": False}])
@pytest.mark.parametrize("kind", KINDS)
def test_the_path_passes_through_each_optimum(kind, settings):
    problem = Problem(overlapping(kind, **settings))
    paths = [Path(fit) for fit in problem.cost.fits]
    for lam in LAMBDAS[::-1]:
        theta = np.vstack([path.optimum(problem.penalty(lam, 120)) for path in paths])
        exact = Problem(problem.experiment.with_settings(lam=lam), problem)
        assert exact.cost.value(theta) < exact.solve().loss + 1e-8


@pytest.mark.parametrize("balance", ["oversample", "easy-ensemble"])
def test_a_fold_is_resampled_after_its_validation_rows_are_taken_out(balance):
    problem = Problem(generated("imbalanced", balance=balance, degree=1))
    train, left_out = refits.folds(problem)[0]
    fold = refits.on_rows(problem, train, left_out)
    assert not fold.design.uses[fold.design.test].any()
    wanted = fold.test_loss(fold.solve().theta)
    found = cross_validate_lambda(problem).losses[0, LAMBDAS.index(0.1)]
    assert found == pytest.approx(wanted, abs=1e-5)


def test_a_lone_point_is_always_trained_on():
    problem = Problem(given([[0], [1], [2], [3]], [0, 0, 0, 1], degree=1))
    assert sorted(left_out.tolist() for _, left_out in refits.folds(problem)) == [[0], [1], [2]]
    assert np.isfinite(cross_validate_lambda(problem).error).all()
    assert all(3 in sample for sample in refits.bootstrap_samples(problem))
    pair = Problem(given([[0], [1]], [0, 1], degree=1))
    assert all(sweep(pair, over).validation is None for over in SWEEPS)
    with pytest.raises(InputError, match="two or more"):
        cross_validate_lambda(pair)


def test_the_learning_curve_closes_on_the_cross_validated_loss():
    experiment = generated(points=400, noise=0.3, degree=4, scale="standard")
    found = sweep(Problem(experiment), "rows")
    assert (found.values[0], found.values[-1]) == (16, 320)
    np.testing.assert_allclose(found.validation.losses[:, -1], fold_losses(experiment), atol=1e-5)
    gaps = found.validation.mean - found.train
    assert gaps[0] > 3 * abs(gaps[-1])


def test_bootstrap_refits_vary_with_the_degree_and_settle_as_lambda_rises():
    def spread(**settings):
        problem = Problem(generated(noise=0.3, **settings))
        z = [each.scores(problem.design.x)[0] for each in refits.bootstrap(problem)]
        return np.median(np.std(z, axis=0))

    assert spread(degree=10, lam=0.001) > 3 * spread(degree=1) > 0
    assert spread(degree=10, lam=0.001) > 10 * spread(degree=10, lam=10)


def test_results_are_remembered_while_the_cost_stays_and_not_once_cancelled():
    experiment = generated(degree=1)
    with pytest.raises(Cancelled):
        Task(cancelled=True).run(lambda: refits.bootstrap(Problem(experiment)))
    assert refits.bootstrap.known(Problem(experiment)) is None
    found = refits.bootstrap(Problem(experiment))
    assert refits.bootstrap(Problem(experiment.with_settings(rate=1, threshold=0.2))) is found
    assert refits.bootstrap.known(Problem(experiment.with_settings(lam=1))) is None
    assert refits.bootstrap.known(Problem(experiment.without(np.array([0])))) is None
