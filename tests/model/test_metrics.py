import numpy as np
import pytest
from sklearn import metrics

from logitlab.model.metrics import roc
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
