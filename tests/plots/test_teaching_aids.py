"""The ROC view, what stands over and beside the sides of a comparison, and other aids to a talk."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene
from scipy.special import expit
from sklearn.metrics import recall_score, roc_auc_score

from logitlab.exports.storyboard import played
from logitlab.model.geometry.projection import Projection
from logitlab.model.training.race import Race
from logitlab.model.training.view import View
from logitlab.plots.board import pictures_in
from logitlab.plots.picture import Picture
from logitlab.plots.surround import side_heading
from logitlab.plots.theme import LIGHT
from logitlab.plots.views.canvas import CanvasPlot
from logitlab.plots.views.canvas_card import probe_card
from logitlab.plots.views.roc import RocPlot
from logitlab.plots.views.step import StepPlot
from logitlab.plots.views.weights import WeightsPlot
from tests.model.making import generated

pytestmark = pytest.mark.usefixtures("qapp")


def solved(experiment, **view):
    race = Race.start(experiment)
    race.solve()
    return Picture(race.frame(), View(**view))


def test_overlaid_thresholds_are_markers_on_the_test_points_roc_curve():
    sides = generated(degree=1, test_fraction=0.5).comparing("threshold", [0.2, 0.8])
    (picture,) = pictures_in("roc", solved(sides, overlaid=True))
    for found, side in zip(RocPlot.prepare(picture), picture.sides, strict=True):
        test = side.design.test
        y, called = side.design.y[test], side.predicted[test]
        assert found.auc == pytest.approx(roc_auc_score(y, side.z[0, test]))
        rates = 1 - recall_score(y, called, pos_label=0), recall_score(y, called)
        assert found.now == pytest.approx(rates)


def test_the_score_over_each_side_can_be_chosen():
    sides = generated(degree=1, test_fraction=0.5).comparing("threshold", [0.2, 0.8])
    for picture in pictures_in("canvas", solved(sides, side_score="recall")):
        frame, test = picture.frame, picture.frame.design.test
        name, value = side_heading(picture)[1].rsplit(" ", 1)
        recall = recall_score(frame.design.y[test], frame.predicted[test])
        assert (name, float(value[:-1])) == ("test recall", pytest.approx(100 * recall, abs=0.05))
    assert side_heading(solved(sides, side_score="none"))[1] == ""


def test_a_shared_legend_has_the_marks_of_every_side():
    sides = generated("imbalanced").comparing("balance", ["undersample", "smote", "none"])
    last = pictures_in("canvas", solved(sides))[-1]
    texts = [entry.text for entry in CanvasPlot.shared_legend(last, LIGHT)]
    assert {"left out", "synthetic"} < set(texts) and len(set(texts)) == len(texts)


def test_a_probe_can_give_each_class_its_own_probability():
    picture = solved(generated("blobs", classes=3, degree=1, multiclass="ovr"))
    frame, projection = picture.frame, Projection.of(picture.frame, picture.view)
    own = expit(frame.classifier.scores(np.zeros((1, 2))))[:, 0]
    for wanted, expected in ((True, [*own, own.sum()]), (False, own / own.sum())):
        _, *rows = probe_card(frame, projection, LIGHT, 0, 0, own=wanted)
        assert [value for *_, value in rows] == [f"{each:.1%}" for each in expected]


def test_the_equation_alone_is_given_for_every_class_while_they_are_short():
    for degree, count in ((1, 3), (4, 1)):
        picture = solved(generated("blobs", classes=3, degree=degree), step_shows="equation")
        assert len({parts[0] for parts in StepPlot.prepare(picture).equations}) == count


def test_only_test_points_are_unsure_where_there_are_any():
    frame = solved(generated(degree=1, test_fraction=0.5)).frame
    under = np.flatnonzero(frame.confidence < 0.9)
    assert under.min() < frame.design.test.start
    assert frame.unsure(0.9).tolist() == under[under >= frame.design.test.start].tolist()


@pytest.mark.parametrize("paths", [True, False])
def test_a_sweep_is_clicked_with_or_without_its_paths(paths):
    picture, scene = solved(generated(), sweep="lambda", sweep_paths=paths), QGraphicsScene()
    plot = WeightsPlot(LIGHT)
    scene.addItem(plot)
    plot.present(picture, plot.prepare(picture))
    plot.fit(700, 400)
    area = plot._sweep._losses.chart.area
    assert (area.height() > 300) != paths
    assert plot.setting_at(QPointF(area.right() - 2, area.center().y())) == {"lam": 1000}


@pytest.mark.parametrize(("speed", "steps"), [(None, 300), (1.5, 15)])
def test_a_still_of_a_scene_shows_what_its_speed_reaches(speed, steps):
    assert played(Race.start(generated()).frame(), speed).step == steps
