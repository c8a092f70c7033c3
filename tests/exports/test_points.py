import csv
from dataclasses import replace

import numpy as np

from logitlab.exports.points import points_csv
from logitlab.files.sources import load_source
from logitlab.model.training.scene import Scene


def exported(experiment):
    run = Scene(experiment).run()
    run.solve()
    return run.frame(), b"".join(points_csv(run.frame()))


def rows_of(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def test_rows_keep_their_order_and_their_own_predictions():
    experiment = load_source("moons", settings={"test_fraction": 0.3}).current.experiment
    frame, content = exported(experiment)
    header, *rows = rows_of(content)
    assert header == ["x1", "x2", "label", "predicted", "p(0)", "p(1)", "split"]
    numbers = np.array([row[:-1] for row in rows], float)
    z = frame.classifier.scores(experiment.data.x)
    np.testing.assert_array_equal(numbers[:, :2], experiment.data.x)
    np.testing.assert_array_equal(numbers[:, 2], experiment.data.y)
    np.testing.assert_array_equal(numbers[:, 3], frame.classifier.predict(z))
    np.testing.assert_allclose(numbers[:, 4:].T, frame.classifier.probabilities(z), atol=1e-12)
    assert [row[-1] == "test" for row in rows] == experiment.held_out.tolist()


def test_awkward_names_stay_text_and_read_back(tmp_path):
    experiment = load_source("xor").current.experiment
    data = replace(experiment.data, columns=("=1+1", "a,b"), classes=("是", "<b>x</b>"))
    _, content = exported(replace(experiment, data=data))
    assert not rows_of(content)[0][0].startswith("=")
    (tmp_path / "a.csv").write_bytes(content)
    again = load_source(str(tmp_path / "a.csv")).current.experiment.data
    assert (again.columns, again.classes) == (data.columns, data.classes)
    np.testing.assert_array_equal(again.y, data.y)


def test_an_empty_canvas_has_only_a_header():
    _, content = exported(load_source("moons").current.experiment.cleared())
    assert rows_of(content) == [["x1", "x2", "label"]]


def test_squared_loss_gives_its_outputs_and_calls_none_a_probability(tmp_path):
    experiment = load_source("moons", settings={"loss": "squared"}).current.experiment
    data = replace(experiment.data, classes=("yes", "no"))
    frame, content = exported(replace(experiment, data=data))
    header, *rows = rows_of(content)
    assert header[-2:] == ["h(yes)", "h(no)"]
    assert [float(row[-1]) for row in rows] == frame.z[0].tolist() and frame.z.max() > 1
    (tmp_path / "a.csv").write_bytes(content)
    again = load_source(str(tmp_path / "a.csv")).current.experiment.data
    assert (again.columns, again.classes) == (data.columns, data.classes)
