import subprocess
import sys
from dataclasses import replace

import pytest

from logitlab.files.script import python_script
from logitlab.files.sources import load_source
from logitlab.model.scene import Scene
from logitlab.model.settings import Settings, specs
from logitlab.model.words import InputError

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


def printed_by(frame, capsys):
    exec(python_script(frame), {"__name__": "__main__"})
    return capsys.readouterr().out.splitlines()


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
    assert printed_by(frame, capsys) == accuracies(frame)


@pytest.mark.parametrize("kept", [1, 3])
def test_smote_with_next_to_no_minority(kept, capsys):
    frame = solved(uneven(kept, balance="smote").with_settings(seed=5))
    assert printed_by(frame, capsys) == accuracies(frame)


def test_a_built_in_set_is_loaded_not_listed(capsys):
    frame = solved(load_source("breast-cancer", settings={"test_fraction": 0.2}).current.experiment)
    assert printed_by(frame, capsys) == accuracies(frame)
    assert len(python_script(frame).splitlines()) < 60


def test_stands_alone_whatever_the_names(tmp_path):
    experiment = uneven()
    names = ('"""\nraise SystemExit(9)', "密度 '\\")
    frame = solved(replace(experiment, data=replace(experiment.data, columns=names, classes=names)))
    script = tmp_path / "model.py"
    script.write_text(python_script(frame), encoding="utf-8")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (done.stdout.splitlines(), done.stderr) == (accuracies(frame), "")


def test_needs_two_classes():
    with pytest.raises(InputError, match="two classes"):
        python_script(solved(uneven(kept=0)))
