import numpy as np
import pytest

from logitlab.model.analysis.reference import Check, check_with_sklearn, refusal
from logitlab.model.training.problem import Problem
from tests.model.making import KINDS, oracle_weights, overlapping, solved, trained


@pytest.mark.parametrize("ratio", [0.2, 0.5, 0.9])
@pytest.mark.parametrize("kind", KINDS)
def test_the_elastic_net_matches_saga(kind, ratio):
    frame = solved(overlapping(kind, penalty="elastic", l1_ratio=ratio, lam=6))
    theirs = oracle_weights(frame.problem)
    assert frame.converged
    np.testing.assert_allclose(frame.weights[:, 1:], theirs[:, 1:], atol=1e-5)
    np.testing.assert_array_equal(frame.weights[:, 1:] == 0, theirs[:, 1:] == 0)


@pytest.mark.parametrize(("ratio", "pure"), [(0, "l2"), (1, "l1")])
def test_its_two_ends_are_l2_and_l1(ratio, pure):
    mixed = trained(overlapping("binary", penalty="elastic", l1_ratio=ratio), 20).frame()
    alone = trained(overlapping("binary", penalty=pure), 20).frame()
    np.testing.assert_array_equal(mixed.weights, alone.weights)


@pytest.mark.parametrize("optimizer", ["gd", "momentum", "lbfgs"])
def test_descent_reaches_its_optimum_with_exact_zeros(optimizer):
    frame = trained(
        overlapping("binary", penalty="elastic", lam=9, optimizer=optimizer), 2_000
    ).frame()
    best = frame.problem.solve()
    assert frame.loss == pytest.approx(best.loss, abs=1e-9)
    assert (best.theta == 0).any()
    np.testing.assert_array_equal(frame.weights == 0, best.theta == 0)


def test_only_saga_can_check_it():
    problem = Problem(overlapping("binary", penalty="elastic"))
    assert "saga" in refusal(problem, "liblinear")
    reference = check_with_sklearn(problem, Check("saga", 1e-9, 10_000))
    assert reference.loss == pytest.approx(problem.solve().loss, abs=1e-8)
