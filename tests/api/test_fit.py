import json
import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import polars as pl
import pytest
from PIL import Image
from sklearn.linear_model import LogisticRegression

import logitlab
from logitlab.cli import main

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(80, 2))
Y = (X @ [1, -1] + RANDOM.logistic(size=80) > 0).astype(int)
SOIL = np.array(["clay", "loam", "sand"])[RANDOM.integers(3, size=80)]
COLUMNS = {"a": X[:, 0], "soil": SOIL.tolist(), "grew": np.array(["no", "yes"])[Y].tolist()}


@pytest.mark.parametrize("make", [np.array, np.ndarray.tolist, pd.DataFrame, pl.DataFrame])
def test_any_kind_of_array_gives_scikit_learn_s_model(make):
    theirs = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-10).fit(X, Y)
    fit = logitlab.fit(make(X), Y)
    np.testing.assert_allclose(fit.predict_proba(make(X[:5])), theirs.predict_proba(X[:5]), 1e-6)
    np.testing.assert_array_equal(fit.predict(make(X)), theirs.predict(X), strict=True)
    np.testing.assert_array_equal(fit.x, X)


@pytest.mark.parametrize("values", [(False, True), (-1, 1), (0.5, 2.0), ("b", "a"), ("10", "9")])
def test_predictions_are_y_s_own_values(values):
    y = np.array(values)[Y]
    fit = logitlab.fit(X, y)
    np.testing.assert_array_equal(fit.y, y, strict=True)
    best = fit.classes[fit.predict_proba(X).argmax(axis=1)]
    np.testing.assert_array_equal(fit.predict(X), best, strict=True)


@pytest.mark.parametrize("make", [dict, pd.DataFrame, pl.DataFrame])
def test_a_frame_gives_what_its_file_gives(make, tmp_path, capsys):
    pd.DataFrame(COLUMNS).to_csv(tmp_path / "a.csv", index=False)
    options = ["--label", "grew", "--lambda", "2", "--test-fraction", "0.25", "--no-intercept"]
    main(["fit", str(tmp_path / "a.csv"), "--json", *options])
    fit = logitlab.fit(make(COLUMNS), label="grew", lam=2, test_fraction=0.25, intercept=False)
    assert fit.report == json.loads(capsys.readouterr().out)
    by_name = fit.predict_proba(make({"soil": ["sand"], "a": [1.0]}))
    np.testing.assert_array_equal(by_name, fit.predict_proba([[1.0, "sand"]]))
    z = np.dot(fit.report["coefficients"][0], [1, 0, 1])
    assert by_name[0, 1] == pytest.approx(1 / (1 + np.exp(-z)))


@pytest.mark.parametrize("make", [dict, pd.Series, lambda case: [case], pl.LazyFrame])
def test_one_case_can_be_given_by_name(make):
    fit = logitlab.fit(pl.LazyFrame(COLUMNS), label="grew")
    case = make({"soil": "sand", "unused": 3, "a": 1.0})
    np.testing.assert_array_equal(fit.predict_proba(case), fit.predict_proba([[1.0, "sand"]]))


def test_a_series_is_a_column_though_its_index_holds_the_feature_s_name():
    frame = pd.DataFrame(X[:, :1])
    assert len(logitlab.fit(frame, y=Y).predict(frame[0])) == 80


@pytest.mark.parametrize("levels", [(1, 2, 3), ("EU", "NA", "US")])
@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_categorical_column_is_one_whatever_its_values_look_like(levels, library):
    values = np.array(levels)[np.unique(SOIL, return_inverse=True)[1]]
    if library == "pandas":
        frame = pd.DataFrame({"a": X[:, 0], "c": pd.Categorical(values), "y": Y})
    else:
        column = pl.Series(values.astype(str), dtype=pl.Categorical)
        frame = pl.DataFrame({"a": X[:, 0], "c": column, "y": Y})
    expected = logitlab.fit(COLUMNS, label="grew").predict_proba(COLUMNS)
    for fit in logitlab.fit(frame, label="y"), logitlab.fit(frame[["a", "c"]], frame["y"]):
        assert fit.report["terms"] == ["a", f"c={levels[1]}", f"c={levels[2]}"]
        np.testing.assert_allclose(fit.predict_proba(frame), expected)


def test_true_and_false_can_stand_beside_numbers():
    frame = pd.DataFrame({"a": X[:, 0], "wet": X[:, 1] > 0})
    fit = logitlab.fit(frame, Y)
    np.testing.assert_array_equal(
        fit.predict_proba(frame.values.tolist()), fit.predict_proba(frame)
    )


DAYS = pd.Series(pd.date_range("2020", periods=80))


@pytest.mark.parametrize("when", [DAYS, DAYS.dt.date, DAYS.dt.tz_localize("UTC"), DAYS - DAYS[0]])
def test_dates_do_not_become_a_category_each(when):
    frame = pd.DataFrame({"a": X[:, 0], "when": when})
    with pytest.raises(logitlab.InputError, match='"when" holds dates'):
        logitlab.fit(frame, Y)
    with pytest.raises(logitlab.InputError, match='"when" holds dates'):
        logitlab.fit(frame.assign(y=Y), label="y", x=["when"])
    assert logitlab.fit(frame.assign(y=Y), label="y").report["terms"] == ["a"]


def test_a_missing_date_is_no_class():
    with pytest.warns(UserWarning, match="1 row skipped"):
        fit = logitlab.fit(X, pd.Series([pd.NaT, *DAYS[Y[1:]]]))
    assert len(fit.classes) == 2


@pytest.mark.parametrize(
    ("y", "options", "caution"),
    [
        (X[:, 0] > 0, {}, "separable"),
        (Y, {"penalty": "elastic"}, "no effect until lam is above 0"),
        (Y, {"loss": "squared", "rate": 10, "steps": 99}, "diverged"),
        (Y, {"optimizer": "sgd", "batch_size": 1}, "stopped"),
    ],
)
def test_a_model_that_is_not_what_was_asked_for_warns(y, options, caution):
    with pytest.warns(UserWarning, match=caution):
        logitlab.fit(X, y, **options)


def test_a_sound_model_does_not_warn():
    with warnings.catch_warnings(action="error"):
        assert logitlab.fit(X, Y, penalty="l1", lam=1, steps=3).report["status"] == "stopped"


def test_rows_with_gaps_are_skipped_with_a_warning():
    with pytest.warns(UserWarning, match="1 row skipped"):
        assert len(logitlab.fit(np.vstack([X, [np.nan, 0]]), [*Y, 1]).x) == 80


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: logitlab.fit(X), "labels"),
        (lambda: logitlab.fit(COLUMNS, "grew"), "label='grew'"),
        (lambda: logitlab.fit(X, Y).predict(X[:0]), "empty"),
        (lambda: logitlab.fit(X, Y, degree=4).predict([1e99, 0]), "too far"),
        (lambda: logitlab.fit(X, Y[1:]), "80 rows"),
        (lambda: logitlab.fit([[1, 2], [3]], [0, 1]), "equal length"),
        (lambda: logitlab.fit(X, Y, lambda_=1), "no option lambda_"),
        (lambda: logitlab.fit(X, Y, degree=11), "1 … 10"),
        (lambda: logitlab.fit(X, Y, batch_size=4), "^batch_size needs optimizer sgd"),
        (lambda: logitlab.fit(X, Y).predict([[1, 2, 3]]), "x1, x2"),
        (lambda: logitlab.fit(X, Y).predict([[1, np.nan]]), "needs a number"),
        (lambda: logitlab.fit(COLUMNS).predict([[1, "peat"]]), "clay, loam, sand"),
        (lambda: logitlab.fit(X, Y).export("a.gif", size=(8000, 8000)), "at most"),
        (lambda: logitlab.fit(X, Y).export("a.png", degree=2), "not degree"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(logitlab.InputError, match=cause):
        call()
    assert issubclass(logitlab.InputError, ValueError)


def test_a_picture_keeps_the_arrays_out_unless_asked(tmp_path):
    fit = logitlab.fit(X, Y, degree=2)
    fit.export(tmp_path / "a.png", size=(400, 300))
    fit.export(tmp_path / "b.png", size="400x300", embed_data=True)
    assert Image.open(tmp_path / "a.png").size == (400, 300)
    with pytest.raises(logitlab.InputError, match="left out"):
        logitlab.fit(tmp_path / "a.png")
    assert logitlab.fit(tmp_path / "b.png").report["loss"] == fit.report["loss"]


UNTOUCHED = """
import gc, os, sys, threading
state = lambda: (dict(os.environ), gc.isenabled(), threading.active_count())
before = state()
import logitlab
logitlab.fit("moons").export(sys.argv[1], size=(300, 200))
assert state() == before and "PySide6" not in sys.modules
"""


def test_the_caller_s_process_is_left_alone(tmp_path):
    subprocess.run([sys.executable, "-c", UNTOUCHED, tmp_path / "a.svg"], check=True)
    assert (tmp_path / "a.svg").stat().st_size


def test_it_runs_as_a_module():
    printed = subprocess.check_output([sys.executable, "-m", "logitlab", "fit", "xor", "--json"])
    assert json.loads(printed)["rows_used"] == 200
