import numpy as np
import pytest

from logitlab.model.classifier import Classifier
from logitlab.model.features.polynomial import Polynomial
from logitlab.model.losses import LOSSES
from tests.model.making import given, overlapping, trained


def test_at_zero_weights_every_point_is_called_positive():
    frame = trained(given([[1], [2], [3], [4], [5]], [0, 1, 0, 1, 1]), 0).frame()
    assert frame.predicted.tolist() == [1] * 5
    assert frame.accuracy(frame.design.train) == pytest.approx(0.6)


@pytest.mark.parametrize(
    ("kind", "offsets", "cut"), [("binary", (), 0), ("binary", (2, 0), 2), ("squared", (), 0.5)]
)
def test_a_score_on_the_threshold_is_positive(kind, offsets, cut):
    scores = Polynomial.in_user_units(1, 1, np.ones(2))
    classifier = Classifier(scores, (3, 7), LOSSES[kind], offsets)
    assert classifier.predict(np.array([[cut - 1e-12, cut, cut + 1e-12]])).tolist() == [3, 7, 7]


@pytest.mark.parametrize("kind", ["softmax", "ovr"])
def test_a_tie_among_more_classes_goes_to_the_first(kind):
    assert not trained(overlapping(kind), 0).frame().predicted.any()
