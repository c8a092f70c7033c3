"""Inference, predictions and `--lambda cv`, from the command line and Python."""

import numpy as np
import pytest
import statsmodels.api as sm

import logitlab as lab
from logitlab.cli import main
from logitlab.files.document import open_document

TOWNS = ["Ayr", "Bath, Avon", "Cork"]


@pytest.fixture
def study(tmp_path):
    """A table with a number and a category, and statsmodels' fit of it."""
    random = np.random.default_rng(1)
    dose, town = random.normal(0, 2, 150).round(2), random.integers(3, size=150)
    cured = (random.logistic(size=150) < 0.6 * dose + town - 1).astype(int)
    rows = [f'{d},"{TOWNS[t]}",{c}' for d, t, c in zip(dose, town, cured, strict=True)]
    (path := tmp_path / "study.csv").write_text("\n".join(["dose,town,cured", *rows]))
    terms = np.column_stack([np.ones(150), dose, town == 1, town == 2])
    return path, sm.GLM(cured, terms, sm.families.Binomial()).fit(tol=1e-13)


def test_json_and_the_report_hold_the_inference(fit, logitlab, study):
    path, wanted = study
    found = fit(path)["inference"]
    lists = [found[key] for key in ("standard_errors", "z", "p", "odds_ratios", "low", "high")]
    theirs = [wanted.bse, wanted.tvalues, wanted.pvalues, np.exp(wanted.params)]
    np.testing.assert_allclose(lists, [*theirs, *wanted.conf_int().T], rtol=1e-5)
    assert found["null_deviance"] == pytest.approx(wanted.null_deviance)
    text = logitlab("fit", path).out
    assert f"{wanted.bse[1]:.5g}" in text
    assert f"Deviance {wanted.deviance:.3f} on 146 degrees" in text
    assert f"AIC {wanted.aic:.3f}" in text


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        ("moons", "--lambda 0"),
        ("iris", "--positive"),
        ("iris --positive setosa --lambda 0", "separated"),
        ("moons --lambda 0 --steps 3", "--steps"),
        ("moons --lambda 0 --degree 1 --balance weights", "--balance none"),
        ("moons --loss squared", "--loss log"),
    ],
)
def test_invalid_inference_is_null_with_one_line_of_reason(fit, logitlab, words, remedy):
    assert fit(*words.split())["inference"] is None
    lines = logitlab("fit", *words.split()).out.splitlines()
    (reason,) = [line for line in lines if line.startswith("No standard errors")]
    assert remedy in reason


def test_the_report_gives_no_odds_ratio_as_infinite_or_zero():
    random = np.random.default_rng(2)
    years = random.integers(2000, 2021, 200)
    happened = random.logistic(size=200) < (years - 2010) ** 2 / 20 - 2
    text = str(lab.fit({"when": years}, happened, degree=2))
    assert ">1e+300" in text
    assert "inf" not in text.split()


def test_typed_cases_are_predicted_in_order(fit, logitlab, study):
    path, wanted = study
    words = (path, "--predict", '-1.5,"Bath, Avon"', "--predict", "3, Ayr")
    chances = wanted.predict([[1, -1.5, 1, 0], [1, 3, 0, 0]])
    found = fit(*words)["predictions"]
    assert [case["predicted"] for case in found] == ["0", "1"]
    for case, chance in zip(found, chances, strict=True):
        assert case["probabilities"] == pytest.approx([1 - chance, chance])
    assert f"{chances[0]:.4f}" in logitlab("fit", *words).out
    assert lab.fit(path, predict=[(-1.5, "Bath, Avon"), (3, "Ayr")]).report["predictions"] == found


def test_squared_loss_predicts_without_probabilities(fit, logitlab):
    words = ("moons", "--loss", "squared", "--predict", "0,0")
    assert fit(*words)["predictions"][0]["probabilities"] is None
    assert "P(" not in logitlab("fit", *words).out


@pytest.mark.parametrize("case", ["1", "", "1,2,3", "one,2", "nan,2", "1e99,1e99", "1\n2,3"])
def test_a_bad_case_gets_one_line(case, capsys):
    assert main(["fit", "moons", "--degree", "6", "--predict", case]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_lambda_cv_fits_at_the_value_that_it_names(fit, logitlab):
    words = ("moons", "--degree", 6, "--noise", 0.4, "--lambda")
    found = fit(*words, "cv")
    lam = found["settings"]["lambda"]
    assert 1e-4 < lam < 1000
    assert found == fit(*words, lam)
    assert f"chose lambda {lam:g}." in logitlab("fit", *words, "cv").err
    assert lab.fit("moons", degree=6, noise=0.4, lam="cv").report == found
    logitlab("export", *words, 7, "-o", "saved.logitlab")
    assert fit("saved.logitlab", "--lambda", "cv")["coefficients"] == found["coefficients"]


def test_an_export_holds_columns_and_keeps_the_switches(logitlab, study, tmp_path):
    words = ("--hold", 'dose=-2,"town=Bath, Avon"', "--band", "--sweep", "degree")
    logitlab("export", study[0], *words, "-o", "held.logitlab")
    view = open_document(tmp_path / "held.logitlab").current.view
    assert (view.case, view.band, view.sweep) == (((0, -2), (1, 1), (2, 0)), True, "degree")
    for bad in ("dose", "age=3", "town=Rome"):
        assert main(["export", str(study[0]), "--hold", bad, "-o", "bad.png"]) == 2
    assert main(["export", str(study[0]), "--band", "-o", "points.csv"]) == 2


def test_held_columns_leave_the_axes_of_the_slice(logitlab, tmp_path):
    logitlab("export", "breast-cancer", "-o", "plain.logitlab")
    plain = open_document(tmp_path / "plain.logitlab").current
    across = plain.view.columns[0]
    hold = f"{plain.experiment.data.columns[across]}=1"
    logitlab("export", "breast-cancer", "--hold", hold, "-o", "held.logitlab")
    view = open_document(tmp_path / "held.logitlab").current.view
    assert across not in view.columns
    assert not view.log_odds
