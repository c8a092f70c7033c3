import numpy as np
import pytest

from logitlab.model.training import run as run_module
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from tests.model.making import KINDS, given, oracle_weights, overlapping, solved

HOURS = np.linspace(0.5, 6, 12)
PASSED = [0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1]


def with_outlier(hours, **settings):
    settings = {"degree": 1, "lam": 0, "scale": "standard"} | settings
    return given(np.append(hours, HOURS)[:, None], [1, *PASSED], **settings)


def least_loss():
    """The outlier is far on its own side, so it costs nothing at the others' optimum."""
    problem = Problem(given(HOURS[:, None], PASSED, degree=1, lam=0))
    return problem.cost.value(oracle_weights(problem)) * 12 / 13


def played(experiment, steps):
    run = Run(Problem(experiment))
    run.advance(steps, until_finished=True)
    return run.frame()


@pytest.mark.parametrize("optimizer", ["newton", "lbfgs"])
@pytest.mark.parametrize(("hours", "scale"), [(1e5, "standard"), (1e7, "shared"), (1e12, "none")])
def test_play_crosses_an_outliers_plateau(optimizer, hours, scale):
    frame = played(with_outlier(hours, optimizer=optimizer, scale=scale), 200)
    assert frame.finished
    assert frame.status == "converged"
    assert frame.loss == pytest.approx(least_loss(), abs=1e-4)


def test_lbfgs_crosses_the_plateau_however_the_rounding_falls():
    for hours in np.linspace(1e12, 1.06e12, 61):
        frame = played(with_outlier(hours, optimizer="lbfgs", scale="none"), 200)
        assert frame.status == "converged"
        assert frame.loss == pytest.approx(least_loss(), abs=1e-4)


def test_descent_plays_on_along_the_plateau_and_asks_the_solver_once(monkeypatch):
    asked, go_on = [], run_module.go_on
    monkeypatch.setattr(run_module, "go_on", lambda *given: asked.append(1) or go_on(*given))
    frame = played(with_outlier(1e5, optimizer="gd", rate=3), 2000)
    assert frame.problem.cost.steepness(frame.state.theta, frame.evaluation.gradient) < 1e-4
    assert (frame.step, frame.finished, frame.status) == (2000, False, "stopped")
    assert len(asked) == 1


@pytest.mark.parametrize(("hours", "scale"), [(1e5, "standard"), (1e12, "none"), (1e15, "none")])
def test_solve_crosses_an_outliers_plateau(hours, scale):
    frame = solved(with_outlier(hours, scale=scale))
    assert frame.converged
    assert frame.loss == pytest.approx(least_loss(), abs=1e-7)


@pytest.mark.parametrize("hours", [1e9, 1e12])
def test_a_plateau_that_rounding_makes_impassable_is_not_called_converged(hours):
    for frame in solved(with_outlier(hours)), played(with_outlier(hours, optimizer="newton"), 50):
        assert frame.converged == (frame.loss < least_loss() + 1e-4)


@pytest.mark.parametrize(("hours", "degree"), [(1e9, 1), (1e5, 2), (1e3, 3)])
def test_solve_sees_through_terms_that_an_outlier_has_made_alike(hours, degree):
    frame = solved(with_outlier(hours, degree=degree))
    assert frame.status == "converged"
    unscaled = solved(with_outlier(hours, degree=degree, scale="none"))
    assert frame.loss == pytest.approx(unscaled.loss, abs=1e-6)


@pytest.mark.parametrize("degree", [1, 2, 3])
@pytest.mark.parametrize("hours", [1e3, 1e5, 1e7, 1e9, 1e12, 1e15])
def test_an_outlier_never_gives_a_false_status(hours, degree):
    # Where the outlier holds the highest power down, J is still no worse than at degree 1.
    others = Problem(given(HOURS[:, None], PASSED, degree=degree, lam=0))
    weights = oracle_weights(others)
    is_free = others.scaling.in_user_units(weights)[0, -1] > 0
    least = others.cost.value(weights) * 12 / 13 if is_free else least_loss()
    frames = [solved(with_outlier(hours, degree=degree))] + [
        played(with_outlier(hours, degree=degree, optimizer=name), 60).with_optimum()
        for name in ("newton", "lbfgs")
    ]
    for frame in frames:
        assert frame.status in ("stopped", "converged")
        assert frame.status == "stopped" or frame.loss < least + 1e-4


@pytest.mark.parametrize("seed", range(40))
def test_two_outliers_give_no_false_status_among_three_classes(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(120, 1))
    y = (x * [0.5, 0, -0.5] + rng.gumbel(size=(120, 3))).argmax(axis=1)
    x[:2, 0] = rng.choice([-1, 1], 2) * 10.0 ** rng.integers(4, 12, 2)
    frames = [
        solved(given(x, y, degree=1 + seed % 2, classes=3, lam=0, scale=scale))
        for scale in ("standard", "none")
    ]
    least = min(frame.loss for frame in frames)
    for frame in frames:
        assert frame.status in ("stopped", "converged")
        assert frame.status == "stopped" or frame.loss < least + 1e-4


@pytest.mark.parametrize("loss", ["log", "squared"])
@pytest.mark.parametrize("seed", range(4))
def test_a_year_s_unscaled_cube_reaches_the_optimum_of_the_scaled_one(seed, loss):
    rng = np.random.default_rng(seed)
    x = rng.normal([2010, 50], [6, 10], size=(150, 2))
    y = (x - [2010, 50]) @ [0.2, 0.1] + rng.logistic(size=150) > 0
    raw, scaled = (
        solved(given(x, y, degree=3, lam=0, loss=loss, scale=scale))
        for scale in ("none", "standard")
    )
    assert raw.status == "converged"
    assert raw.loss == pytest.approx(scaled.loss, abs=2e-6)


@pytest.mark.parametrize("seed", range(8))
def test_a_narrow_column_far_from_zero_converges(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(80, 2))
    y = x @ [1, -1] + rng.logistic(size=80) > 0
    frame = solved(given(x * [1, 0.01] + [0, 1000], y, degree=1, lam=0, scale="none"))
    assert frame.status == "converged"
    assert frame.loss == pytest.approx(solved(given(x, y, degree=1, lam=0)).loss, abs=1e-9)


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize("kind", KINDS)
def test_play_stops_near_the_optimum_and_is_converged_when_reopened(kind, penalty):
    experiment = overlapping(kind, optimizer="momentum", penalty=penalty)
    frame = played(experiment, 20_000)
    assert frame.finished
    assert frame.status == "converged"
    assert frame.loss == pytest.approx(solved(experiment).loss, abs=1e-4)
    assert Run(Problem(experiment), frame.state, frame.step).frame().converged
