import numpy as np
import pytest

from logitlab.model.data.recipe import Recipe
from logitlab.model.support.numbers import chance, percent
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from logitlab.model.training.scene import Pin, Progress, Scene
from logitlab.model.training.settings import Settings


def trained(steps, **settings):
    run = Run(Problem(Experiment.generated(Recipe("imbalanced"), Settings(**settings))))
    run.advance(steps)
    return run


def reopened(run):
    """As from format 1, which kept no path."""
    return Scene(run.problem.experiment, Progress.of(run.frame())._replace(path=())).run()


@pytest.mark.parametrize("optimizer", ["gd", "sgd", "adam"])
@pytest.mark.parametrize("solved", [False, True])
def test_a_reopened_run_recalls_its_earlier_steps(optimizer, solved):
    run = trained(1_300, optimizer=optimizer, test_fraction=0.2)
    if solved:
        run.solve()
    again = reopened(run)
    again.advance(3)
    assert again.earliest == run.step
    again.recall()
    assert (again.earliest, again.last) == (0, run.step + 3)
    for step in (run.step, 777, 0):
        run.seek(step)
        again.seek(step)
        np.testing.assert_array_equal(again.frame().weights, run.frame().weights)


def test_steps_before_an_edit_are_not_invented():
    run = trained(20)
    run.edit(run.problem.experiment.with_settings(rate=0.1))
    run.advance(20)
    again = reopened(run)
    again.recall()
    assert again.earliest == 40


@pytest.mark.parametrize("balance", ["weights", "smote", "easy-ensemble"])
def test_the_log_likelihood_is_that_of_the_loss_beside_it(balance):
    frame = trained(30, balance=balance, lam=0).frame()
    points = frame.problem.cost.members[0].points
    assert frame.log_likelihood == pytest.approx(-points * frame.loss)


def test_the_tails_are_not_rounded_to_a_wrong_number():
    assert [chance(p) for p in (0, 4.5e-5, 0.25, 1 - 4.5e-5, 1)] == [
        "<0.1%",
        "<0.1%",
        "25.0%",
        ">99.9%",
        ">99.9%",
    ]
    assert [percent(share) for share in (0, 0.99999, 1)] == ["0%", ">99.9%", "100%"]


def test_a_pin_ends_on_its_own_step_though_the_curve_is_an_outline():
    run = trained(5_000)
    for step in range(2_500, 2_505):
        run.seek(step)
        curve = Pin.of(run.frame()).curve
        assert (curve.steps[-1], curve.train[-1]) == (step, pytest.approx(run.frame().loss))
