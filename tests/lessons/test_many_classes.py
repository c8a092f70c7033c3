import numpy as np
import pytest
from scipy.special import expit

from tests.lessons.presenting import of_lesson, train


@of_lesson("One classifier for each class")
def test_none_says_yes_at_one_probe_and_two_do_at_the_other(lesson):
    own = expit(lesson.frame.classifier.scores(lesson.probes))
    assert (own > 0.5).sum(axis=0).tolist() == [0, 2] and lesson.view.class_boundaries
    assert own[:, 0].sum() < 0.7 and own[:, 1].sum() > 1.5


@of_lesson("Softmax trains the classes together")
def test_softmax_finds_the_inner_classes(lesson):
    alone, together = lesson.play().sides
    slopes = np.linalg.norm(alone.weights[:, 1:], axis=1)
    assert slopes[1:-1].max() < 0.2 * slopes[[0, -1]].min()
    lesson.says(
        f"gets {train(alone).accuracy:.0%} right", f"it gets {train(together).accuracy:.0%}"
    )
    curved = lesson.press("D")
    lesson.says(f"degree {curved.settings.degree}")
    assert train(lesson.play()).accuracy == 1


@of_lesson("Softmax has weights to spare")
def test_the_weights_move_together_and_the_probabilities_stay(lesson):
    start = lesson.frame
    lesson.says(f"has {start.weights[:, 1].mean():.0f} added")
    free, penalised = lesson.play().sides
    assert free.weights == pytest.approx(start.weights, abs=1e-3)
    assert (free.weights - penalised.weights)[:, 1] == pytest.approx([9.6] * 3, abs=0.3)
    assert penalised.probabilities == pytest.approx(free.probabilities, abs=0.005)
