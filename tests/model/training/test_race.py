"""Each side of a comparison is the run that would have been made alone."""

from dataclasses import replace

import numpy as np
import pytest

from logitlab.files.document import decode_document, encode_document
from logitlab.model.support.errors import InputError
from logitlab.model.training.race import Race
from logitlab.model.training.scene import Document, Pin, Scene
from tests.model.making import generated, overlapping

COMPARISONS = {
    "lam": [0, 1, 100],
    "degree": [1, 2, 3, 6],
    "rate": [0.01, 3],
    "optimizer": ["gd", "sgd", "newton", "lbfgs"],
    "penalty": ["l2", "l1", "elastic"],
    "scale": ["shared", "none"],
    "multiclass": ["softmax", "ovr"],
    "balance": ["none", "smote", "easy-ensemble"],
}


def reopened(scene):
    return decode_document(b"".join(encode_document(Document(scene)))).current


def story(experiment):
    race = Race.start(experiment)
    race.advance(12)
    race.edit(experiment.moved(np.array([0]), np.array([[4.0, 4.0]])))
    race.advance(9)
    yield race.frame()
    race.seek(5)
    yield race.frame()
    race.solve()
    yield race.frame()


@pytest.mark.parametrize("setting", COMPARISONS)
def test_each_side_equals_the_same_run_made_alone(setting):
    experiment, values = overlapping("softmax").without(np.arange(0, 60, 3)), COMPARISONS[setting]
    together = list(story(experiment.comparing(setting, values)))
    for side, value in enumerate(values):
        for ours, alone in zip(
            together, story(experiment.with_settings(**{setting: value})), strict=True
        ):
            assert ours.sides[side].step == alone.step
            np.testing.assert_array_equal(ours.sides[side].weights, alone.weights)


def test_a_side_that_diverges_waits_while_the_others_go_on():
    experiment = generated(loss="squared").comparing("rate", [100, 0.1])
    race = Race.start(experiment)
    race.advance(40)
    wild, calm = race.frame().sides
    assert (wild.diverged, calm.diverged, wild.step, calm.step) == (True, False, 40, 40)
    for again in (race, reopened(Scene(experiment).at(wild)).run()):
        again.seek(30)
        np.testing.assert_array_equal(again.frame().weights, wild.weights)


def test_play_ends_only_when_every_side_has():
    race = Race.start(overlapping("binary").comparing("optimizer", ["newton", "gd"]))
    race.advance(10_000, until_finished=True)
    assert 100 < race.step < 10_000
    assert all(side.converged for side in race.frame().sides)


@pytest.mark.parametrize(
    ("setting", "values", "cause"),
    [("lam", [1], "two to 4"), ("lam", [1, -1], "lambda"), ("optimizer", ["gd", "newton"], "L1")],
)
def test_a_comparison_with_no_meaning_is_refused(setting, values, cause):
    with pytest.raises(InputError, match=cause):
        generated(penalty="l1").comparing(setting, values)


@pytest.mark.parametrize("solved", [False, True])
@pytest.mark.parametrize("optimizer", ["momentum", "lbfgs"])
def test_a_captured_scene_replays_its_run_since_the_last_edit(optimizer, solved):
    experiment = generated(optimizer=optimizer).comparing("lam", [0.1, 5])
    race = Race.start(experiment)
    race.advance(7)
    race.edit(experiment.without(np.array([3])))
    race.advance(77)
    then = race.frame()
    race.advance(123)
    if solved:
        race.solve()
    frame = race.frame()
    scene = replace(Scene(experiment).at(frame), pins=(Pin.of(frame),))
    scene = reopened(scene.without_fiddling())
    np.testing.assert_allclose(scene.pins[0].path[-1], frame.classifier.scores.coefficients)
    again = scene.run()
    assert (again.earliest, again.step) == (0, 200 + solved)
    assert again.frame().timeline.curve.train[0] == frame.timeline.curve.train[7]
    assert len(again.frame().path) > 30
    again.seek(77)
    for ours, theirs in zip(again.frame().sides, then.sides, strict=True):
        np.testing.assert_array_equal(ours.weights, theirs.weights)
    again.edit(again.problem.experiment.without(np.array([0])))
    again.advance(2)
    assert again.frame().timeline.curve.steps[-3:].tolist() == [77, 78, 79]


def test_a_scene_that_cannot_be_trained_is_not_solved_whatever_its_document_says():
    race = Race.start(generated())
    race.solve()
    scene = Scene(race.problem.experiment).at(race.frame())
    one_class = scene.experiment.without(np.flatnonzero(scene.experiment.data.y))
    assert scene.run().frame().solved
    assert not replace(scene, experiment=one_class).run().frame().solved
