import os
import subprocess
import sys

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression

from logitlab.api import training
from logitlab.api.arguments import parse
from logitlab.model.support.declarations import specs
from logitlab.model.training.settings import Settings


def run_python(code, *words, **environment):
    command = [sys.executable, "-c", f"import sys; from logitlab.cli import main; {code}", *words]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=True)


def test_json_holds_the_contract(fit):
    found = fit("moons")
    assert found["status"] == "converged"
    assert 1 < found["steps"] < 30
    assert (found["rows_used"], found["rows_skipped"], found["classes"]) == (200, 0, ["0", "1"])
    assert found["terms"][:4] == ["x1", "x2", "x1^2", "x1 x2"]
    assert np.shape(found["intercept"]) == (1,)
    assert np.shape(found["coefficients"]) == (1, found["nonzero"]) == (1, 9)
    assert np.trace(found["train"]["confusion"]) / 200 == found["train"]["accuracy"]
    assert found["test"] is None


def test_chosen_columns_and_class_agree_with_sklearn(fit):
    found = fit("iris", "--x", 4, "--x", 1, "--positive", "virginica", "--scale", "none")
    x, y = load_iris(return_X_y=True)
    model = LogisticRegression(C=10, solver="newton-cholesky", tol=1e-12).fit(x[:, [3, 0]], y == 2)
    np.testing.assert_allclose(found["coefficients"], model.coef_, rtol=1e-5)


def test_every_setting_has_an_option():
    words = ["fit", "moons", "--no-intercept", "--class-weights", "1,2"]
    for spec in specs(Settings).values():
        if spec.name not in ("intercept", "class_weights"):
            words += ["--" + spec.key.replace("_", "-"), str(spec.default)]
    assert parse(words)[1].keys() == {"source", *specs(Settings)}


def test_negative_values_are_not_taken_for_options(fit, table):
    found = fit("moons", "--degree", 1, "--start", "-3,1,1", "--steps", 0)
    assert found["intercept"] + found["coefficients"][0] == pytest.approx([-3, 1, 1])
    assert fit(table, "--keep", "-1", "--keep", "1")["classes"] == ["-1", "1"]


def test_steps_are_exact_even_past_convergence(fit):
    assert fit("moons", "--optimizer", "newton", "--steps", 40)["steps"] == 40


def test_an_optimiser_alone_runs_to_convergence_or_a_stated_limit(fit, logitlab, monkeypatch):
    assert fit("moons", "--optimizer", "momentum")["status"] == "converged"
    monkeypatch.setattr(training, "STEP_LIMIT", 20)
    printed = logitlab("fit", "moons", "--optimizer", "gd")
    assert "limit of 20 steps" in printed.err
    assert "stopped after 20 steps" in printed.out


def test_trouble_is_a_status_not_an_error(fit, logitlab):
    too_fast = ("moons", "--points", 12, "--lambda", 100, "--steps", 500)
    assert fit(*too_fast)["status"] == "diverged"
    assert "smaller --rate" in logitlab("fit", *too_fast).out
    assert fit("iris", "--lambda", 0)["status"] == "separable"
    assert fit("iris", "--lambda", 0, "--steps", 5)["status"] == "separable"


def test_squared_loss_gets_a_stable_rate_unless_one_is_given(fit):
    assert fit("moons", "--loss", "squared", "--steps", 300)["status"] != "diverged"
    assert fit("moons", "--loss", "squared", "--steps", 300, "--rate", 5)["status"] == "diverged"


def test_an_option_that_cannot_change_the_result_is_pointed_out(logitlab):
    assert "--rate does not change" in logitlab("fit", "moons", "--rate", 1).err


def test_breast_cancer_study(fit, logitlab):
    study = ("breast-cancer", "--test-fraction", 0.2, "--lambda", 1, "--degree", 2, "--penalty=l1")
    found, text = fit(*study), logitlab("fit", *study).out
    assert (found["train"]["rows"], found["test"]["rows"], len(found["terms"])) == (455, 114, 495)
    assert found["test"]["accuracy"] > 0.95
    assert 20 < len(found["survivors"]) == found["nonzero"] < 50
    assert found["survivors"][0] in text
    assert found["unsure"]
    assert all(case["confidence"] < 0.9 for case in found["unsure"])
    assert f"under 90% confidence: {len(found['unsure'])} of 114" in text


def test_the_guess_goes_to_standard_error(logitlab, table):
    printed = logitlab("fit", table, "--json")
    assert "grade" in printed.err
    assert printed.out.count("\n") == 1


def test_report_survives_an_ascii_console(table):
    code = "sys.stdout.isatty = lambda: True; sys.exit(main())"
    assert rb"\u5bc6" in run_python(code, "fit", str(table), PYTHONIOENCODING="ascii").stdout


def test_fit_imports_no_heavy_library():
    done = run_python("main(['fit', 'moons']); print(*sys.modules, file=sys.stderr)")
    assert not {b"PySide6", b"scipy", b"sklearn", b"clevercsv"} & set(done.stderr.split())


@pytest.mark.parametrize("words", ["--version", "--help", "fit --help", "export -h"])
def test_help_and_version(logitlab, words):
    assert "logitlab" in logitlab(*words.split()).out
