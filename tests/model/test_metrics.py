import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.metrics import average_precision_score, brier_score_loss, precision_recall_curve
from statsmodels.stats.proportion import proportion_confint

from logitlab.model.metrics import Scores, calibration, precision_recall, roc
from tests.model.making import KINDS, generated, overlapping, trained


@pytest.mark.parametrize("steps", [0, 30])
@pytest.mark.parametrize("kind", KINDS)
def test_scores_agree_with_scikit_learn(kind, steps):
    frame = trained(overlapping(kind, test_fraction=0.3), steps).frame()
    for part in (frame.design.train, frame.design.test):
        y, predicted, ours = frame.design.y[part], frame.predicted[part], frame.scores(part)
        theirs = metrics.precision_recall_fscore_support(
            y, predicted, average="binary" if kind == "binary" else "macro", zero_division=0
        )
        np.testing.assert_array_equal(ours.confusion, metrics.confusion_matrix(y, predicted))
        assert (ours.precision, ours.recall, ours.f1) == pytest.approx(theirs[:3])
        accuracy = metrics.accuracy_score(y, predicted)
        assert (ours.accuracy, frame.accuracy(part)) == pytest.approx((accuracy, accuracy))


def test_roc_agrees_with_scikit_learn_where_scores_tie():
    rng = np.random.default_rng(0)
    positive = rng.random(300) < 0.3
    score = rng.normal(positive).round(1)
    curve = roc(positive, score)
    np.testing.assert_allclose(
        curve, metrics.roc_curve(positive, score, drop_intermediate=False)[:2]
    )
    assert curve.auc == pytest.approx(metrics.roc_auc_score(positive, score))
    assert roc(positive[positive], score[positive]) is None


def test_unsure_points_are_those_under_the_confidence_level():
    frame = trained(overlapping("softmax"), 30).frame()
    expected = np.flatnonzero(frame.probabilities.max(axis=0) < 0.9)
    assert 0 < len(expected) < 120
    np.testing.assert_array_equal(frame.unsure(0.9), expected)


def test_pull_is_the_length_of_each_training_points_gradient():
    frame = trained(generated(test_fraction=0.2), 30).frame()
    design = frame.design
    pull = np.linalg.norm((frame.probabilities[1] - design.y) * design.terms, axis=0)
    pull[design.test] = 0
    np.testing.assert_allclose(frame.pull, pull / pull.max())


def test_specificity_is_the_recall_of_the_others():
    assert Scores(np.array([[8, 2], [1, 4]])).specificity == 0.8
    three = Scores(np.array([[3, 1, 0], [0, 4, 0], [2, 0, 2]]))
    assert three.specificity == pytest.approx((6 / 8 + 7 / 8 + 1) / 3)


def test_precision_recall_and_calibration_agree_with_the_libraries():
    random = np.random.default_rng(0)
    chance = random.beta(1, 3, 400).round(2)  # with ties, and values on the bins' edges
    positive = random.random(400) < chance
    curve = precision_recall(positive, chance)
    precision, recall, _ = precision_recall_curve(positive, chance)
    np.testing.assert_allclose(curve, [recall[-2::-1], precision[-2::-1]])
    assert curve.average_precision == pytest.approx(average_precision_score(positive, chance))
    assert precision_recall(chance > 1, chance) is None

    found = calibration(positive, chance)
    wanted = calibration_curve(positive, chance, n_bins=10, strategy="quantile")
    np.testing.assert_allclose([found.observed, found.predicted], wanted)
    assert found.brier == pytest.approx(brier_score_loss(positive, chance))
    assert calibration(positive[:80], np.linspace(0, 1, 80)).counts.tolist() == [20] * 4
    wilson = proportion_confint(found.observed * found.counts, found.counts, method="wilson")
    np.testing.assert_allclose(found.interval(1.959964), wilson, atol=1e-6)
