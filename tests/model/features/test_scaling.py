import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures

from logitlab.model.features.monomials import monomials
from logitlab.model.support.errors import InputError
from logitlab.model.training.problem import Problem
from tests.model.making import generated, given, solved, trained

MOONS = generated().data


def test_terms_are_in_polynomial_features_order():
    x, names = np.random.default_rng(0).normal(size=(5, 3)), ("a", "b", "c")
    theirs = PolynomialFeatures(4).fit(x)
    np.testing.assert_allclose(monomials(3, 4).expand(x.T).T, theirs.transform(x))
    assert monomials(3, 4).names(names) == theirs.get_feature_names_out(names).tolist()


def test_shared_scaling_divides_each_degree_by_its_common_root_mean_square():
    expand = PolynomialFeatures(3, include_bias=False)
    terms = expand.fit_transform(MOONS.x - MOONS.x.mean(axis=0))
    for degree in (1, 2, 3):
        same = expand.powers_.sum(axis=1) == degree
        terms[:, same] /= np.sqrt(np.mean(terms[:, same] ** 2))
    ours = Problem(generated()).design.terms[1:].T
    np.testing.assert_allclose(ours, terms - terms.mean(axis=0), atol=1e-12)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("scale", ["shared", "standard", "none"])
def test_coefficients_are_in_the_users_units(scale, intercept):
    x = MOONS.x * (2, 0.5) + (3, -1)
    frame = solved(given(x, MOONS.y, scale=scale, intercept=intercept))
    z = frame.coefficients @ PolynomialFeatures(3).fit_transform(x).T
    np.testing.assert_allclose(z, frame.z, atol=1e-8)
    np.testing.assert_allclose(frame.classifier.scores(x), frame.z, atol=1e-8)
    assert (frame.coefficients[0, 0] != 0) == intercept


def test_two_clicks_side_by_side_give_an_upright_boundary():
    for degree in (1, 3):
        frame = trained(given([[-2, 0.05], [2, -0.05]], [0, 1], degree=degree), 200).frame()
        across, up = frame.coefficients[0, 1:3]
        assert abs(np.degrees(np.arctan2(up, across))) < 2


@pytest.mark.parametrize("scale", ["shared", "standard"])
@pytest.mark.parametrize(("factor", "offset"), [(1e9, 0), (1e-9, 0), (0.25, 1e6), (1e3, 1e9)])
def test_units_do_not_change_the_picture(factor, offset, scale):
    plain = solved(given(MOONS.x, MOONS.y, degree=6, scale=scale))
    x = MOONS.x * factor + offset
    frame = solved(given(x, MOONS.y, degree=6, scale=scale))
    assert frame.status == "converged"
    plane = frame.classifier.scores.plane(0, 1, frame.design.means)
    np.testing.assert_allclose(plane.at(*x.T), plain.z, atol=1e-4)


@pytest.mark.parametrize("value", [0, 0.1, 1e9 + 0.1])
@pytest.mark.parametrize("scale", ["shared", "standard"])
def test_a_constant_column_gets_no_weight(scale, value):
    x = np.column_stack([MOONS.x, np.full(200, value)])
    frame = solved(given(x, MOONS.y, degree=2, scale=scale, lam=0))
    plain = solved(given(MOONS.x, MOONS.y, degree=2, scale=scale, lam=0))
    assert frame.status == "converged"
    assert not frame.weights[0, frame.problem.scaling.terms.powers[:, 2] > 0].any()
    plane = frame.classifier.scores.plane(0, 1, frame.design.means)
    np.testing.assert_allclose(plane.at(*MOONS.x.T), plain.z, atol=1e-5)


@pytest.mark.parametrize("lam", [0, 1])
def test_twin_columns_share_their_weight(lam):
    frame = solved(given(MOONS.x[:, [0, 0, 1]], MOONS.y, degree=1, scale="standard", lam=lam))
    assert frame.status == "converged"
    assert frame.weights[0, 1] == pytest.approx(frame.weights[0, 2], rel=1e-3)


@pytest.mark.parametrize(("factor", "offset"), [(1e9, 0), (1e-9, 0), (1, 1e4)])
def test_unscaled_extremes_still_solve(factor, offset):
    frame = solved(given(MOONS.x * factor + offset, MOONS.y, degree=1, scale="none", lam=0))
    assert frame.status == "converged"
    assert frame.loss == pytest.approx(solved(generated(degree=1, lam=0)).loss)


def test_a_slice_holds_the_other_columns_at_their_means():
    x = np.random.default_rng(0).normal(3, 2, (80, 4))
    frame = solved(given(x, x[:, 0] * x[:, 2] > 9, degree=3, scale="standard"))
    held = np.tile(x.mean(axis=0), (80, 1))
    held[:, [3, 1]] = x[:, [3, 1]]
    plane = frame.classifier.scores.plane(3, 1, frame.design.means)
    np.testing.assert_allclose(plane.at(x[:, 3], x[:, 1]), frame.classifier.scores(held))
    np.testing.assert_allclose(
        plane.grid(x[:, 3], x[:, 1])[0].diagonal(), plane.at(*x.T[[3, 1]])[0]
    )


def test_values_that_overflow_unscaled_are_refused():
    with pytest.raises(InputError, match="overflow"):
        given(MOONS.x * 1e50, MOONS.y, degree=10, scale="none")
