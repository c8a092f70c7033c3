"""What `fit` prints as the model gives the model's predictions."""

import re

import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures


@pytest.fixture
def years(tmp_path):
    random = np.random.default_rng(1)
    x = (random.normal(size=(120, 2)) * 5 + [2010, 50]).round(1)
    y = (x[:, 0] - 2010) ** 2 / 10 + (x[:, 1] - 50) / 3 + random.normal(size=120) > 2
    path = tmp_path / "years.csv"
    np.savetxt(path, np.column_stack([x, y]), "%g", ",", header="a,b,label", comments="")
    return path, x, y


@pytest.mark.parametrize(("degree", "precise"), [(1, True), (2, True), (6, False)])
def test_the_report_and_the_json_score_what_they_claim(logitlab, fit, years, degree, precise):
    path, x, y = years
    command = (path, "--degree", degree, "--lambda", 0.1)
    found, terms = fit(*command), PolynomialFeatures(degree, include_bias=False).fit_transform
    assert found["coefficients_precise"] == precise
    centred = found["centred"]
    forms = [(centred, (x - centred["origin"]) / centred["unit"])] + [(found, x)] * precise
    scores = [form["intercept"][0] + terms(u) @ form["coefficients"][0] for form, u in forms]

    lines = logitlab("fit", *command).out.split("\n\n")[1].splitlines()
    z = 0
    for line in lines[2 : 3 + len(found["terms"])]:
        term, weight, _ = re.split(r"\s{2,}", line.strip())
        product = re.sub(r"(?<!-) (?!-)", "*", term).replace("^", "**")
        z += float(weight) * eval(product, {"intercept": 1, "a": x[:, 0], "b": x[:, 1]})
    for written in (z, *scores):
        np.testing.assert_allclose(written, scores[0], atol=1e-3)
        assert np.mean((written >= 0) == y) == pytest.approx(found["train"]["accuracy"])


def test_l1_says_in_which_terms_it_is_sparse(logitlab, fit, years):
    command = (years[0], "--degree", 2, "--penalty", "l1", "--lambda", 5)
    found = fit(*command)
    assert np.count_nonzero(found["centred"]["coefficients"]) == found["nonzero"]
    assert np.count_nonzero(found["coefficients"]) == found["nonzero_coefficients"]
    assert found["nonzero"] < found["nonzero_coefficients"]
    assert "zeros are in these centred terms" in logitlab("fit", *command).out
