"""The sweep and the check against scikit-learn."""

import numpy as np
import pytest

from logitlab.model.analysis.reference import Check, check_with_sklearn, refusal
from logitlab.model.analysis.sweep import sweep
from logitlab.model.support.declarations import specs
from logitlab.model.support.errors import InputError
from logitlab.model.support.tasks import Cancelled, Task
from logitlab.model.training.problem import Problem
from tests.model.making import KINDS, generated, given, overlapping, solved


@pytest.mark.parametrize("over", ["lambda", "degree"])
@pytest.mark.parametrize("penalty", ["l2", "l1"])
def test_each_point_of_a_sweep_is_that_settings_optimum(penalty, over):
    experiment, task = generated(penalty=penalty, test_fraction=0.3, noise=0.3), Task()
    found = task.run(lambda: sweep(Problem(experiment), over))
    assert task.progress > 0.8
    assert (np.diff(found.values) > 0).all()
    for at in (0, 4, -1):
        frame = solved(experiment.with_settings(**{found.setting: found.values[at].item()}))
        terms = frame.weights.shape[1]
        np.testing.assert_allclose(found.weights[at, :, :terms], frame.weights, atol=1e-3)
        assert not found.weights[at, :, terms:].any()
        assert found.train[at] == pytest.approx(-frame.log_likelihood / 140, abs=1e-6)
        assert found.test[at] == pytest.approx(frame.test_loss, abs=1e-4)


def test_a_sweep_of_degrees_stops_at_the_limit_on_terms():
    x = np.random.default_rng(0).normal(size=(30, 25))
    assert sweep(Problem(given(x, x[:, 0] > 0, degree=1)), "degree").values.tolist() == [1, 2]


def test_a_sweep_can_be_cancelled_and_needs_two_classes():
    with pytest.raises(Cancelled):
        Task(cancelled=True).run(lambda: sweep(Problem(generated()), "lambda"))
    with pytest.raises(InputError, match="two classes"):
        sweep(Problem(generated().cleared()), "degree")


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("solver", specs(Check)["solver"].choices)
def test_each_solver_agrees_with_ours_or_is_refused(solver, kind, penalty):
    problem = Problem(overlapping(kind, penalty=penalty, balance="weights", class_weights=(1, 2)))
    check = Check(solver, tol=1e-6, max_iter=5_000)
    if refusal(problem, solver):
        with pytest.raises(InputError):
            check_with_sklearn(problem, check)
        return
    reference = check_with_sklearn(problem, check)
    assert reference.converged
    assert reference.loss == pytest.approx(problem.solve().loss, abs=1e-5)
    assert f"solver='{solver}'" in reference.call


def test_running_out_of_iterations_is_reported():
    reference = check_with_sklearn(Problem(generated(lam=0)), Check(max_iter=2))
    assert (reference.converged, reference.iterations) == (False, 2)
    assert "C=np.inf" in reference.call


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("solver", ["liblinear", "saga"])
def test_the_check_finds_the_intercept_when_l1_leaves_no_weight(solver, kind):
    experiment = overlapping(kind, penalty="l1", lam=1000, multiclass="ovr")
    if solver == "saga":
        experiment = overlapping(kind, penalty="l1", lam=1000)
    problem = Problem(experiment.without((experiment.data.y == 0).nonzero()[0][:4]))
    reference = check_with_sklearn(problem, Check(solver, max_iter=1000))
    assert reference.loss == pytest.approx(problem.solve().loss, abs=1e-7)
