import numpy as np
import pytest

from logitlab.model.analysis.surface import surface
from tests.lessons.presenting import BLUE, excess, of_lesson, train, turns


@of_lesson("Rolling downhill")
def test_the_steps_go_down_and_shorten(lesson):
    start, (path,) = lesson.frame, lesson.paths(80)
    assert (np.diff(np.linalg.norm(np.diff(path, axis=0), axis=1)) < 0).all()
    assert (np.diff(lesson.frame.timeline.curve.train) < 0).all()
    assert excess(start) > 1 and excess(lesson.frame) < 1e-3


@of_lesson("Errors make the gradient")
def test_mistakes_pull_hardest(lesson):
    start, end = lesson.frame, lesson.play()
    assert start.pull[start.wrong].mean() > 2 * start.pull[~start.wrong].mean()
    terms = (end.probabilities[1] - end.design.y) * end.design.terms
    assert end.evaluation.gradient[0] == pytest.approx(terms.mean(axis=1))
    assert (abs(terms.sum(axis=1)) < 0.3 * abs(terms).sum(axis=1)).all()
    assert end.pull[end.z[0] * (2 * end.design.y - 1) > 4].max() < 0.1
    added = lesson.click((3, 1), BLUE)
    assert added.design.x[added.pull.argmax()].tolist() == [3, 1]


@of_lesson("Why not squared error?")
def test_squared_error_stalls_where_log_loss_does_not(lesson):
    end = lesson.play()
    found = surface(end, lesson.view, ())
    left = [np.linalg.norm(p[-1] - found.bowl.optimum) for p in (found.path, found.squared_path)]
    assert left[0] < 0.1 and left[1] > 0.8 * np.linalg.norm(found.path[0] - found.bowl.optimum)


@of_lesson("The learning rate")
def test_one_rate_creeps_one_arrives_and_one_bounces(lesson):
    start = lesson.frame
    _, good, _ = lesson.play(20).sides
    assert excess(good) < 1e-3
    assert turns(lesson.paths(20)[2, :, 2]) == 19
    small, good, large = lesson.frame.sides
    assert 0.4 < excess(small) / excess(start) < 0.9 and excess(large) > 0.05
    assert excess(lesson.play(500).sides[2]) > 0.05
    lesson.says(
        f"α = {good.settings.rate:g} the run is at the bottom within 20 steps",
        f"α = {small.settings.rate:g} it is still",
        f"α = {large.settings.rate:g} every step",
    )


@of_lesson("Why scale the features?")
def test_scaling_ends_the_zigzag(lesson):
    narrow, wide = lesson.frame.design.x.std(axis=0)
    raw, scaled = lesson.paths(10)
    assert turns(raw[:, 2]) == 9 and turns(scaled[:, 2]) <= 2
    assert excess(lesson.frame) > 0.02 and excess(lesson.frame.sides[1]) < 1e-4
    lesson.says(f"over {int(wide / narrow)} times as wide", "within 10 steps")
    lesson.press("Q", shift=True)
    lesson.restart()
    assert turns(lesson.paths(20)[0, :, 2]) <= 2 and excess(lesson.frame) > 0.005


@of_lesson("Batch, stochastic and momentum")
def test_one_glides_one_jitters_and_one_overshoots(lesson):
    def jitter():
        return np.diff(lesson.paths(100)[1], axis=0).std()

    batch, stochastic, momentum = lesson.paths(100)[:, :, 1]
    frame = lesson.frame
    best = frame.problem.solve().theta[0, 1]
    assert not turns(batch) and turns(stochastic) > 20
    assert batch.max() < best < momentum.max() - 0.5 and excess(frame.sides[2]) < 1e-3
    lesson.says(
        f"all {len(frame.design)} points",
        f"reads only {len(frame.sides[1].batch)}",
        f"keeps {frame.settings.momentum:.0%}",
    )
    before = jitter()
    lesson.press("QQ", shift=True)
    assert jitter() < 0.6 * before


@of_lesson("Newton's method")
def test_newton_needs_ten_steps(lesson):
    newton, descent = lesson.play(10).sides
    assert newton.converged and train(newton).accuracy == 1
    assert descent.loss > 10 * newton.loss and train(descent).accuracy < 0.9
    lesson.says("within 10 steps")
