import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from logitlab.exports.points import points_csv
from logitlab.exports.script import python_script
from logitlab.files.sources import load_source
from logitlab.model.support.declarations import specs
from logitlab.model.support.errors import InputError
from logitlab.model.training.scene import Scene
from logitlab.model.training.settings import Settings

BALANCES = specs(Settings)["balance"].choices
MODELS = [
    *(
        {"scale": s, "intercept": i}
        for s in specs(Settings)["scale"].choices
        for i in (True, False)
    ),
    *({"balance": balance, "threshold": 0.3} for balance in BALANCES),
    *({"balance": balance, "classes": 3} for balance in BALANCES),
    *({"balance": balance, "classes": 3, "multiclass": "ovr"} for balance in BALANCES),
    *({"balance": balance, "loss": "squared"} for balance in BALANCES if balance != "threshold"),
    {"balance": "weights", "class_weights": (5.0, 1.0)},
    {"balance": "easy-ensemble"},
    {"lam": 0},
    {"lam": 0, "loss": "squared"},
    {"penalty": "l1"},
    {"penalty": "elastic", "l1_ratio": 0.3, "lam": 5},
    {"penalty": "elastic", "loss": "squared", "lam": 5},
    {"penalty": "l1", "scale": "none"},
    {"penalty": "l1", "classes": 3},
    {"penalty": "l1", "classes": 3, "multiclass": "ovr", "intercept": False},
    {"penalty": "l1", "loss": "squared", "balance": "oversample"},
]


def solved(experiment):
    run = Scene(experiment).run()
    run.solve()
    return run.frame()


def accuracies(frame):
    parts = {"Training": frame.design.train, "Test": frame.design.test}
    return [f"{name} accuracy: {frame.accuracy(part):.6f}" for name, part in parts.items()]


def left_by(frame, **options):
    """The names that the script leaves behind."""
    names = {}
    exec(python_script(frame, **options), names)
    return names


def printed_by(frame, capsys):
    left_by(frame)
    return capsys.readouterr().out.split("\n\n")[0].splitlines()


def with_data(experiment, **changes):
    return replace(experiment, data=replace(experiment.data, **changes))


def uneven(kept=60, **changes):
    """Overlapping blobs off the origin, with only `kept` points of the first class."""
    settings = {"degree": 2, "lam": 3, "test_fraction": 0.3, "seed": 4} | changes
    source = load_source("blobs", recipe={"points": 600, "noise": 0.6}, settings=settings)
    experiment = source.current.experiment
    experiment = experiment.without((experiment.data.y == 0).nonzero()[0][kept:])
    return replace(experiment, data=replace(experiment.data, x=experiment.data.x * (1, 0.4) + 1))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("model", MODELS, ids=lambda model: "-".join(map(str, model.values())))
def test_the_script_scores_as_we_do(model, capsys):
    frame = solved(uneven(**model))
    left = left_by(frame)
    assert capsys.readouterr().out.splitlines()[:2] == accuracies(frame)
    np.testing.assert_array_equal(left["predict"](frame.design.x), frame.predicted)
    whole = np.column_stack([left["intercept"], left["coefficients"]])
    if frame.problem.loss.couples_rows:
        whole[:, 0] += (frame.coefficients - whole)[:, 0].mean()  # which changes no probability
    np.testing.assert_allclose(whole, frame.coefficients, atol=2e-3)


# SciPy 1.18 itself calls a function that numpy 2.6 deprecates. Scripts do not show that warning.
@pytest.mark.filterwarnings("error", "ignore:numpy.isfortran:DeprecationWarning")
@pytest.mark.parametrize("model", [{}, {"classes": 3}, {"classes": 3, "multiclass": "ovr"}])
@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("scale", ["standard", "none"])
@pytest.mark.parametrize("lam", [1, 1000])
def test_uneven_columns_and_heavy_penalties(model, penalty, intercept, scale, lam):
    experiment = uneven(190, lam=lam, penalty=penalty, scale=scale, intercept=intercept, **model)
    frame = solved(with_data(experiment, x=experiment.data.x * (1e4, 1)))
    left = left_by(frame)
    np.testing.assert_array_equal(left["predict"](frame.design.x), frame.predicted)
    chances = left["model"].predict_proba(frame.design.x)
    np.testing.assert_allclose(chances.T, frame.probabilities, atol=1e-4)


@pytest.mark.parametrize("nudge", range(4))
def test_the_script_s_l1_fit_settles_however_the_rounding_falls(nudge):
    experiment = uneven(190, lam=1, penalty="l1", scale="none", classes=3)
    frame = solved(with_data(experiment, x=experiment.data.x * (1e4 + nudge * 1e-5, 1)))
    chances = left_by(frame)["model"].predict_proba(frame.design.x)
    np.testing.assert_allclose(chances.T, frame.probabilities, atol=1e-5)


@pytest.mark.parametrize("degree", [1, 2, 5])
def test_what_is_printed_reproduces_the_scores(degree, capsys):
    experiment = uneven(degree=degree, scale="standard")
    frame = solved(with_data(experiment, x=experiment.data.x + 2000))
    left_by(frame)
    z, columns = 0, dict(zip(("x1", "x2"), frame.design.x.T, strict=True))
    for line in capsys.readouterr().out.splitlines()[4:]:
        value, term = line.split(maxsplit=1)
        product = term.replace(" - ", "-").replace(" ", "*").replace("^", "**")
        z = z + float(value) * eval(product, {"intercept": 1, **columns})
    np.testing.assert_allclose(z, frame.z[0], atol=1e-4)


@pytest.fixture
def given_csv(tmp_path, monkeypatch):
    """Names a frame's exported points on the command line."""

    def name(frame):
        (tmp_path / "points.csv").write_bytes(b"".join(points_csv(frame)))
        monkeypatch.setattr(sys, "argv", ["model.py", str(tmp_path / "points.csv")])

    return name


@pytest.mark.parametrize("shown", [2, 3])
@pytest.mark.parametrize(
    "names",
    [
        {"columns": ("=1+1", 'a,"b"\n密度'), "classes": ("z", "'-1", "-1"), "label": "@home"},
        {"columns": ("split", "predicted"), "classes": ("train", "test", "+x")},
        {"label": "split", "classes": ("test", "1.0", "1")},
    ],
)
def test_a_table_is_read_from_its_csv(names, shown, given_csv, capsys):
    table = with_data(uneven(classes=3, balance="smote"), origin="table", **names)
    frame = solved(table.with_settings(classes=shown))
    script = python_script(frame)
    assert not any(repr(value) in script for value in table.data.x.ravel().tolist())
    for exported in (frame, solved(table)):
        given_csv(exported)
        assert printed_by(frame, capsys) == accuracies(frame)


def test_a_table_is_listed_on_request():
    frame = solved(with_data(uneven(), origin="table"))
    np.testing.assert_array_equal(left_by(frame, embed_data=True)["X"], frame.design.x)


def test_a_script_says_what_it_lacks(given_csv, monkeypatch):
    table = with_data(uneven(), origin="table")
    monkeypatch.setattr(sys, "argv", ["model.py"])
    with pytest.raises(SystemExit, match="Name the file of points"):
        left_by(solved(table))
    given_csv(solved(table.with_settings(test_fraction=0)))
    with pytest.raises(SystemExit, match="no column 'split'"):
        left_by(solved(table))


@pytest.mark.parametrize("kept", [1, 3])
def test_smote_with_next_to_no_minority(kept, capsys):
    frame = solved(uneven(kept, balance="smote").with_settings(seed=5))
    assert printed_by(frame, capsys) == accuracies(frame)


def test_a_built_in_set_is_loaded_not_listed(capsys):
    frame = solved(load_source("breast-cancer", settings={"test_fraction": 0.2}).current.experiment)
    assert printed_by(frame, capsys) == accuracies(frame)
    assert len(python_script(frame).splitlines()) < 70


def test_stands_alone_whatever_the_names(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as when it is redirected on Windows
    experiment = uneven()
    names = ('"""\nraise SystemExit(9)', "密度 '\\")
    frame = solved(replace(experiment, data=replace(experiment.data, columns=names, classes=names)))
    script = tmp_path / "model.py"
    script.write_text(python_script(frame), encoding="utf-8")
    done = subprocess.run([sys.executable, script], capture_output=True, encoding="utf-8")
    assert (done.stdout.splitlines()[:2], done.stderr) == (accuracies(frame), "")
    assert "密度" in done.stdout


def test_needs_two_classes():
    with pytest.raises(InputError, match="two classes"):
        python_script(solved(uneven(kept=0)))


@pytest.mark.parametrize("scale", specs(Settings)["scale"].choices)
@pytest.mark.parametrize("intercept", [True, False])
def test_smote_picks_our_neighbours_among_those_equally_near(scale, intercept):
    experiment = uneven(balance="smote", scale=scale, intercept=intercept)
    frame = solved(with_data(experiment, x=experiment.data.x.round(1)))
    made = frame.design.samples[0].synthetic_x
    np.testing.assert_allclose(left_by(frame)["X_fit"][-len(made) :], made, atol=1e-12)
