from dataclasses import replace

import numpy as np
import pytest

from logitlab.model.support.errors import InputError
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from logitlab.model.training.transfer import line_start, typed_start
from tests.model.making import KINDS, generated, given, overlapping, solved, trained

PLACES = np.random.default_rng(0).uniform(-5, 5, (400, 2))
EDITS = {
    "add": lambda e: e.with_points(np.array([[4.0, -4.0]]), 0),
    "remove": lambda e: e.without(np.arange(20)),
    "move": lambda e: e.moved([0], [3, 3]),
    "raise the degree": lambda e: e.with_settings(degree=6),
    "standard scaling": lambda e: e.with_settings(scale="standard"),
    "no scaling": lambda e: e.with_settings(scale="none"),
    "hold out": lambda e: e.with_settings(test_fraction=0.3),
    "ensemble": lambda e: e.with_settings(balance="easy-ensemble"),
    "L1": lambda e: e.with_settings(penalty="l1"),
}


def scores(run):
    return run.frame().classifier.scores(PLACES)


def regions(run):
    return run.frame().classifier.predict(scores(run))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edit_keeps_the_same_function(edit, kind):
    run = trained(overlapping(kind), 50)
    before = scores(run)
    run.edit(edit(run.problem.experiment))
    np.testing.assert_allclose(scores(run), before, atol=1e-9)


def test_an_edit_keeps_the_function_a_million_from_the_origin():
    data = generated().data
    run = trained(given(data.x / 4 + 1e6, data.y, degree=6, scale="standard"), 50)
    before = run.frame().z
    run.edit(run.problem.experiment.without(np.arange(150, 200)))
    np.testing.assert_allclose(run.frame().z, before[:, :150], atol=1e-7)


@pytest.mark.parametrize(
    ("edit", "ceiling"),
    [
        (lambda e: e.with_settings(lam=1000), np.log(2)),
        (lambda e: e.with_points(np.array([[-40.0, -40.0], [40.0, 40.0]]), 0), 2 * np.log(2)),
        (lambda e: given(e.data.x, 1 - e.data.y), 2 * np.log(2)),
    ],
    ids=["penalty", "far points", "labels swapped"],
)
def test_weights_worse_than_zero_shrink_with_the_boundary_in_place(edit, ceiling):
    run = trained(generated(), 500)
    before, size = regions(run), abs(scores(run)).max()
    run.edit(edit(run.problem.experiment))
    assert run.frame().loss <= ceiling + 1e-8
    assert 1e-4 * size < abs(scores(run)).max() < 0.6 * size
    np.testing.assert_array_equal(regions(run), before)


@pytest.mark.parametrize("degree", [1, 3, 6])
def test_one_badly_placed_point_leaves_shading_to_see(degree):
    x = np.array([[-1.0, 0.0], [-0.5, 0.5], [0.5, -0.5], [1.0, 0.0]])
    run = trained(given(x, np.array([0, 0, 1, 1]), degree=degree), 200)
    run.edit(run.problem.experiment.with_points(np.array([[4.5, -4.5]]), 0))
    assert run.frame().loss <= 2 * np.log(2) + 1e-8
    assert abs(run.frame().z).max() > 0.5


@pytest.mark.parametrize("name", ["moons", "imbalanced"])
def test_switching_the_loss_keeps_the_boundary(name):
    run = trained(generated(name), 300)
    before = regions(run)
    for loss in ("squared", "log"):
        run.edit(run.problem.experiment.with_settings(loss=loss))
        np.testing.assert_array_equal(regions(run), before)


def test_a_new_class_or_method_leaves_the_regions_as_they_were():
    run = trained(generated(), 100)
    before = regions(run)
    run.edit(run.problem.experiment.with_settings(classes=3).with_points(np.zeros((1, 2)), 2))
    np.testing.assert_array_equal(regions(run), before)
    for changes in ({"multiclass": "ovr"}, {"classes": 2}):
        run.edit(run.problem.experiment.with_settings(**changes))
        np.testing.assert_array_equal(regions(run), before)


def test_lowering_the_degree_fits_the_old_scores_by_least_squares():
    run = trained(generated(), 100)
    old = run.frame()
    run.edit(old.experiment.with_settings(degree=1))
    terms = np.column_stack([np.ones(200), old.design.x])
    np.testing.assert_allclose(run.frame().coefficients[0], np.linalg.lstsq(terms, old.z[0])[0])


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize("kind", KINDS)
def test_solving_after_an_edit_finds_the_same_optimum_as_from_scratch(kind, penalty):
    run = trained(overlapping(kind, penalty=penalty), 5)
    for edit in EDITS.values():
        run.edit(edit(run.problem.experiment), solving=True)
        assert run.frame().status == "converged"
        assert run.frame().loss == pytest.approx(solved(run.problem.experiment).loss, abs=1e-9)


def starting(experiment, start):
    return Run(Problem(replace(experiment, start=start))).frame()


@pytest.mark.parametrize("scale", ["shared", "standard", "none"])
@pytest.mark.parametrize("kind", KINDS)
def test_typed_weights_are_in_the_users_units(kind, scale):
    problem = Problem(overlapping(kind, scale=scale))
    values = np.random.default_rng(0).normal(size=problem.shape)
    frame = starting(problem.experiment, typed_start(problem, values.ravel().tolist()))
    np.testing.assert_allclose(frame.coefficients, values)


def test_without_an_intercept_its_zero_may_be_left_out():
    problem = Problem(generated(degree=1, intercept=False))
    frame = starting(problem.experiment, typed_start(problem, [2, 3]))
    np.testing.assert_allclose(frame.coefficients, [[0, 2, 3]])


@pytest.mark.parametrize(
    ("values", "cause"), [([1], "needs 3"), ([0, np.nan, 1], "finite"), ([1, 1, 1], "intercept")]
)
def test_wrong_starting_weights_are_refused(values, cause):
    with pytest.raises(InputError, match=cause):
        typed_start(Problem(generated(degree=1, intercept=False)), values)


@pytest.mark.parametrize("loss", ["log", "squared"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_drawn_line_becomes_the_boundary_with_the_better_side_positive(order, loss):
    problem, ends = Problem(generated(loss=loss)), np.array([[-3.0, -0.5], [3.0, 1.0]])[::order]
    frame = starting(problem.experiment, line_start(problem, (0, 1), ends))
    np.testing.assert_allclose(frame.classifier.scores(ends), frame.classifier.cut, atol=1e-9)
    assert frame.accuracy(frame.design.train) > 0.75
    assert problem.solve().loss < frame.loss < problem.cost.value(np.zeros(problem.shape))


def test_a_drawn_line_is_the_boundary_at_any_threshold():
    problem, ends = Problem(generated(threshold=0.8)), np.array([[-3.0, -0.5], [3.0, 1.0]])
    classifier = starting(problem.experiment, line_start(problem, (0, 1), ends)).classifier
    np.testing.assert_allclose(classifier.scores(ends), classifier.cut)


def test_a_drawn_line_needs_two_classes():
    with pytest.raises(InputError, match="two classes"):
        line_start(Problem(overlapping("softmax")), (0, 1), np.eye(2))
