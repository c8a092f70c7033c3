import numpy as np
import pytest

from tests.lessons.presenting import BLUE, ORANGE, excess, of_lesson


@of_lesson("Why not linear regression?")
def test_far_points_drag_the_line_and_not_the_sigmoid(lesson):
    line, sigmoid = lesson.frame.sides
    assert (line.design.y[line.wrong] == ORANGE).all() and not sigmoid.wrong.any()
    far = line.design.x[:, 0] > 10
    lesson.says(f"{line.wrong.sum()} malignant ones", f"the {far.sum()} largest")
    assert not lesson.remove(far).wrong.any()


@of_lesson("Maximum likelihood")
def test_the_likelihood_climbs_to_its_maximum(lesson):
    start, end = lesson.frame, lesson.play(1_000)
    own = end.probabilities[end.design.y, np.arange(len(end.design))]
    assert end.log_likelihood == pytest.approx(np.log(own.prod())) and excess(end) < 1e-4
    lesson.says(
        f"each of the {len(own)} students",
        f"log L = {start.log_likelihood:.2f}",
        f"climbs to {end.log_likelihood:.2f}",
    )


@of_lesson("Confident mistakes cost most")
def test_one_confident_mistake_costs_most(lesson):
    before = lesson.frame
    own, worst = (
        before.probabilities[before.design.y, range(len(before.design))],
        before.costs.argmax(),
    )
    assert before.costs == pytest.approx(-np.log(own)) and before.design.y[worst] == BLUE
    assert before.loss == pytest.approx(before.costs.mean())
    lesson.says(
        f"boundary costs {np.log(2):.2f}",
        f"ones costs {before.costs[worst]:.1f}",
        f"from {before.loss:.2f} to {lesson.remove([worst]).loss:.2f}",
    )
