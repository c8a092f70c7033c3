"""Standard errors, tests and intervals, with statsmodels as the oracle."""

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.preprocessing import PolynomialFeatures

from logitlab.model.analysis.inference import Inference, infer
from tests.model.making import given, overlapping, solved, trained


def table(rows=300):
    random = np.random.default_rng(3)
    x = random.normal([50, 0.2], [12, 0.05], (rows, 2))
    return x, random.logistic(size=rows) < (x[:, 0] - 48) / 10 - 14 * (x[:, 1] - 0.2)


def glm(terms, y):
    return sm.GLM(y, terms, sm.families.Binomial()).fit(tol=1e-13)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("scale", ["standard", "shared", "none"])
@pytest.mark.parametrize("degree", [1, 2])
def test_everything_agrees_with_statsmodels(degree, scale, intercept):
    x, y = table()
    settings = {"degree": degree, "scale": scale, "intercept": intercept}
    experiment = given(x, y, lam=0, test_fraction=0.2, **settings)
    found, train = infer(solved(experiment)), ~experiment.held_out
    expand = PolynomialFeatures(degree, include_bias=intercept).fit_transform
    wanted = glm(expand(x[train]), y[train])
    ours = [found.estimates, found.standard_errors, found.z, found.p, found.low, found.high]
    theirs = [wanted.params, wanted.bse, wanted.tvalues, wanted.pvalues, *wanted.conf_int().T]
    np.testing.assert_allclose(np.array(ours)[:, 1 - intercept :], theirs, rtol=1e-4)
    np.testing.assert_allclose(found.odds_ratios[1 - intercept :], np.exp(wanted.params), 1e-4)
    assert np.isnan(found.standard_errors[0]) == np.isnan(found.odds_ratios[0]) == (not intercept)
    assert [found.deviance, found.null_deviance, found.aic] == pytest.approx(
        [wanted.deviance, wanted.null_deviance, wanted.aic]
    )
    band = wanted.get_prediction(expand(x[:9]), which="linear").conf_int()
    np.testing.assert_allclose(found.score_interval(x[:9]), band.T, atol=1e-5)


def test_a_column_far_from_zero_loses_no_digits():
    x, y = table()
    near, far = (
        infer(solved(given(x + shift, y, lam=0, degree=1, scale="standard"))) for shift in (0, 1e6)
    )
    np.testing.assert_allclose(far.standard_errors[1:], near.standard_errors[1:], rtol=1e-6)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("penalty", {"lam": 0.001}),
        ("loss", {"loss": "squared"}),
        ("balance", {"balance": "weights"}),
        ("balance", {"balance": "undersample"}),
    ],
)
def test_a_remedy_removes_its_obstacle(kind, settings):
    experiment = given(*table(), **{"lam": 0, "degree": 1} | settings)
    found = infer(solved(experiment))
    assert found.kind == kind
    assert isinstance(infer(solved(experiment.with_settings(**found.remedy))), Inference)


def test_moving_the_threshold_leaves_the_likelihood_alone():
    plain, moved = (
        infer(solved(given(*table(), lam=0, degree=1, **more)))
        for more in ({}, {"balance": "threshold", "threshold": 0.3})
    )
    np.testing.assert_allclose(moved.standard_errors, plain.standard_errors)


def test_three_classes_have_no_inference():
    assert infer(solved(overlapping("softmax", lam=0))).kind == "classes"


def test_separation_has_none_even_where_only_one_category_is_pure():
    x, y = table()
    assert infer(solved(given(x, x[:, 0] > 50, lam=0, degree=1))).kind == "separable"
    pure = np.column_stack([x, y & (np.arange(len(y)) < 20)])
    assert infer(solved(given(pure, y, lam=0, degree=1))).kind == "separable"


@pytest.mark.parametrize("scale", ["standard", "none"])
@pytest.mark.parametrize("weights", [(2, -3, 1), (0, 0, 7)])
def test_a_determined_column_is_named(weights, scale):
    x, y = table()
    x = np.column_stack([x, x @ weights[:2] + weights[2]])
    found = infer(solved(given(x, y, lam=0, degree=1, scale=scale)))
    assert (found.kind, found.term) == ("collinear", 3)


@pytest.mark.parametrize("shift", [0, 2000])
@pytest.mark.parametrize("scale", ["standard", "shared"])
def test_a_far_outlier_does_not_make_powers_collinear(scale, shift):
    hours = np.linspace(0, 6, 40)
    y = np.random.default_rng(1).logistic(size=40) < (hours - 3) ** 2 / 2 - 2
    wanted = glm(np.vander(hours, 3, increasing=True), y)
    assert wanted.params[2] > 0  # so the outlier lies on its own side, and changes nothing
    x = np.append(hours, 99_999)[:, None] + shift
    found = infer(solved(given(x, np.append(y, True), lam=0, degree=2, scale=scale)))
    assert found.estimates[2] == pytest.approx(wanted.params[2], rel=1e-3)
    assert found.standard_errors[2] == pytest.approx(wanted.bse[2], rel=1e-3)
    assert found.deviance == pytest.approx(wanted.deviance)


def test_a_term_that_separates_by_itself_is_named():
    x, y = table()
    rare_category, giveaway = y & (np.arange(len(y)) < 9), x[:, 0] + 200 * y
    for extra, term in (rare_category, 3), (giveaway, 3), (x[:, 0] + y, 0):
        found = infer(solved(given(np.column_stack([x, extra]), y, lam=0, degree=1)))
        assert (found.kind, found.term) == ("separable", term)


def test_unscaled_powers_are_not_called_collinear():
    x, y = table()
    found = infer(solved(given(x[:, :1] + 1e5, y, lam=0, degree=3, scale="none")))
    assert (found.kind, found.remedy) == ("unscaled", {"scale": "standard"})


def test_a_run_has_inference_only_once_it_is_at_the_optimum():
    experiment = given(*table(), lam=0, degree=1, scale="standard")
    assert infer(trained(experiment, 5).frame()).kind == "unfinished"
    assert infer(trained(experiment, 500).frame()) is infer(solved(experiment))
