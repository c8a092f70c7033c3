import numpy as np
import pytest

from logitlab.model.analysis.diagnosis import diagnose, stable_rate
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from tests.model.making import KINDS, generated, given, overlapping, solved, trained

MOONS = generated().data
TROUBLE = ("diverged", "rising", "oscillating")
TROUBLED = {
    "few points, strong penalty": generated(points=12, lam=100),
    "huge rate": generated(rate=100),
    "squared loss": generated(loss="squared"),
    "softmax": overlapping("softmax", rate=30),
    "one-vs-rest": overlapping("ovr", rate=30),
    "L1": generated(rate=100, penalty="l1", lam=3),
    "unscaled": generated(degree=6, scale="none"),
    "unscaled, large": given(MOONS.x * 1e3, MOONS.y, scale="none", degree=10, loss="squared"),
    "unscaled, vast": given(MOONS.x * 1e22, MOONS.y, scale="none"),
    "two points, strongest penalty": generated(points=2, lam=1000),
    "momentum": generated(optimizer="momentum", rate=100, lam=10),
    "sgd": generated(optimizer="sgd", rate=100, lam=10),
    "sgd, squared": generated(optimizer="sgd", loss="squared", degree=8),
    "adam": generated(optimizer="adam", rate=100, lam=10),
}


@pytest.mark.parametrize("experiment", TROUBLED.values(), ids=TROUBLED)
def test_one_click_on_the_remedy_ends_the_trouble(experiment):
    run = trained(experiment, 20)
    diagnosis = diagnose(run.frame())
    assert diagnosis.kind in TROUBLE
    run.edit(experiment.with_settings(**diagnosis.remedy))
    start = run.frame().loss
    for _ in range(30):
        run.advance(10)
        assert diagnose(run.frame()).kind not in TROUBLE
    assert run.frame().loss < start


def test_the_remedy_for_separable_classes_gives_an_optimum():
    frame = solved(generated("blobs", noise=0.05, lam=0))
    diagnosis = diagnose(frame)
    assert diagnosis.kind == "separable"
    assert diagnose(solved(frame.experiment.with_settings(**diagnosis.remedy))).kind == "converged"


@pytest.mark.parametrize("optimizer", ["gd", "sgd", "momentum", "adam", "newton", "lbfgs"])
def test_the_default_scene_raises_no_alarm(optimizer):
    run = Run(Problem(generated(optimizer=optimizer)))
    assert diagnose(run.frame()).kind == "untrained"
    for _ in range(150):
        run.advance(1, until_finished=True)
        assert diagnose(run.frame()).kind in ("training", "converged")


@pytest.mark.parametrize("kind", KINDS)
def test_the_stable_rate_is_just_under_one_over_the_curvature(kind):
    problem = Problem(overlapping(kind, degree=5, lam=30))
    terms = problem.design.terms
    bound = problem.loss.max_curvature * np.linalg.eigvalsh(terms @ terms.T / 120)[-1] + 30 / 120
    assert 0.39 < stable_rate(problem) * bound <= 1.01
