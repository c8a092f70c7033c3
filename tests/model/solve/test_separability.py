import numpy as np
import pytest

from logitlab.model.data.builtin import load_builtin
from logitlab.model.solve import separability, solver
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.settings import Settings
from tests.model.making import generated, given, solved


def iris(**settings):
    settings = {"degree": 1, "classes": 3, "lam": 0, "scale": "standard"} | settings
    return Experiment.of(load_builtin("iris"), Settings(**settings))


@pytest.mark.parametrize("scale", ["standard", "none"])
@pytest.mark.parametrize("multiclass", ["softmax", "ovr"])
def test_iris_is_separable_though_only_setosa_separates(multiclass, scale):
    frame = solved(iris(multiclass=multiclass, scale=scale))
    assert frame.status == "separable"
    assert frame.wrong.any()


def test_the_other_two_irises_have_a_finite_optimum():
    assert solved(iris().without(np.arange(50))).status == "converged"


def test_a_penalty_or_squared_loss_always_has_an_optimum():
    assert solved(iris(lam=1e-4)).status == "converged"
    assert solved(given([[0], [1]], [0, 1], lam=0, loss="squared")).status == "converged"


@pytest.mark.parametrize(
    ("x", "y", "status"),
    [
        ([0, 1], [0, 1], "separable"),
        ([0, 1, 1, 2], [0, 0, 1, 1], "separable"),  # two points sit on the boundary itself
        ([0, 1.001, 1, 2], [0, 0, 1, 1], "converged"),
        ([1, 1], [0, 1], "converged"),
    ],
)
def test_points_on_a_line(x, y, status):
    assert solved(given(np.c_[x], y, degree=1, lam=0)).status == status


def test_a_rare_indicator_that_is_always_positive():
    rng = np.random.default_rng(0)
    x = np.column_stack([rng.normal(size=3_000), np.arange(3_000) < 4])
    y = (rng.random(3_000) < 0.5) | (x[:, 1] == 1)
    assert solved(given(x, y, degree=1, lam=0, scale="standard")).status == "separable"


@pytest.mark.parametrize("classes", [2, 5])
@pytest.mark.parametrize("lacking", [0, 7])  # category 0 has no column of its own
def test_a_category_that_lacks_a_class_needs_no_linear_program(classes, lacking, monkeypatch):
    monkeypatch.delattr(separability, "_has_separating_direction")
    rng = np.random.default_rng(0)
    category, y = rng.integers(20, size=2_000), rng.integers(classes, size=2_000)
    x = np.column_stack([rng.normal(size=(2_000, 3)), category[:, None] == np.arange(1, 20)])
    x[:, 0] = np.exp(3 * x[:, 0])  # a long tail, as incomes have
    settings = {"degree": 1, "lam": 0, "scale": "standard"}
    assert solved(given(x, y, **settings)).status == "converged"
    y[(category == lacking) & (y == 1)] = 0
    assert solved(given(x, y, **settings)).status == "separable"


def test_a_class_that_separates_alone_needs_no_linear_program(monkeypatch):
    monkeypatch.delattr(solver, "is_separable")
    monkeypatch.setattr(solver, "MAX_STEPS", 5)  # as in a large fit, which gives up
    assert solved(iris()).status == "separable"


@pytest.mark.parametrize(("first", "status"), [(0, "separable"), (50, "converged")])
def test_the_linear_program_decides_where_newton_s_step_does_not(first, status, monkeypatch):
    monkeypatch.setattr(separability, "MOVING", 0)
    monkeypatch.setattr(separability, "_is_squeezed", lambda *_: True)
    assert solved(iris().without(np.arange(first))).status == status


def test_what_cannot_be_decided_in_time_is_not_called_converged(monkeypatch):
    monkeypatch.setattr(separability, "MAX_ROUNDS", 0)
    monkeypatch.setattr(separability, "_is_squeezed", lambda *_: True)
    assert solved(given([[0], [1], [1], [2]], [0, 0, 1, 1], degree=1, lam=0)).status == "stopped"


@pytest.mark.parametrize("seed", range(4))
def test_degree_ten_separates_noisy_moons(seed):
    frame = solved(generated(degree=10, lam=0, seed=seed))
    assert frame.status == "separable"
    assert not frame.wrong.any()


def test_degree_ten_does_not_separate_thousands_of_overlapping_points():
    assert solved(generated(points=3_000, noise=0.5, degree=10, lam=0)).status == "converged"


def test_an_outlier_that_rounds_the_other_points_together_is_not_called_separable():
    x, y = [[1], [2], [3], [4], [5], [6], [1e20]], [0, 0, 1, 0, 1, 1, 1]
    assert solved(given(x, y, degree=1, lam=0, scale="standard")).status == "stopped"
