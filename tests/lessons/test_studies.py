import numpy as np
import pytest

from logitlab.model.analysis.coefficients import coefficients
from tests.lessons.presenting import ORANGE, chances, held_out, of_lesson


@of_lesson("Odds ratios")
def test_each_hour_doubles_the_odds(lesson):
    frame = lesson.frame
    fail, passing = chances(frame, np.arange(1, 6)[:, None])
    odds = [f"{max(o, 1):.3g} : {max(1 / o, 1):.3g}" for o in passing / fail]
    assert [each.text.removeprefix("odds ") for each in lesson.view.annotations] == odds
    found = coefficients(frame).found
    weight, (low, high) = found.estimates[1], np.exp([found.low[1], found.high[1]])
    lesson.says(
        *odds,
        f"these {len(frame.design)} made-up",
        f"log 2 = {weight:.3f}, so the odds ratio is {np.exp(weight):.3g}",
        f"95% interval, {low:.1f} to {high:.1f}",
    )
    assert coefficients(lesson.press("W")).found.kind == "penalty"


@of_lesson("Diagnosing breast cancer")
def test_one_cancer_is_missed_and_recall_says_so(lesson):
    frame, design = lesson.frame, lesson.frame.design
    assert frame.experiment.class_names[ORANGE] == "malignant"
    scores, unsure = held_out(frame), frame.unsure(lesson.view.confidence)
    assert unsure.min() >= design.test.start and scores.recall < 1
    (missed,) = [k for k in unsure if frame.wrong[k] and design.y[k] == ORANGE]
    place = design.x[missed, lesson.view.columns[0]], frame.z[0, missed]
    assert lesson.view.annotations[0].places[-1] == pytest.approx(place, abs=1)
    cautious = held_out(lesson.set(threshold=0.4))
    assert cautious.recall == 1
    lesson.says(
        f"From {design.x.shape[1]} measurements",
        f"{scores.confusion[1, 1]} of the {scores.confusion[1].sum()} cancers",
        f"{len(design)} tumours, of which {scores.confusion.sum()}",
        f"under {lesson.view.confidence:.0%} sure of {len(unsure)} test",
        f"threshold to 0.4. Every cancer is found, with {cautious.confusion[0, 1]} false",
    )


@of_lesson("Which measurements matter?")
def test_l1_keeps_a_few_measurements(lesson):
    frame, squared = lesson.frame, lesson.press("D")
    sizes = [
        frame.experiment.data.columns.index(f"worst {n}") for n in ("radius", "perimeter", "area")
    ]
    assert np.corrcoef(frame.design.x[:, sizes].T).min() > 0.95
    assert np.count_nonzero(frame.weights[0, 1:][sizes]) == 1
    lesson.says(
        f"keeps {frame.nonzero} of the {frame.weights[0, 1:].size}",
        f"gets {held_out(frame).accuracy:.1%} of",
        f"degree {squared.settings.degree}. Of {squared.weights[0, 1:].size} terms",
        f"L1 again keeps {squared.nonzero}.",
    )
