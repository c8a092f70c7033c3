"""Each lesson is opened as shipped, and what its caption says is done and checked."""

import numpy as np
import pytest

from logitlab.files.lessons import lesson_titles, lessons
from logitlab.model.analysis.diagnosis import diagnose
from logitlab.state.deck import go_to
from logitlab.state.editing import nudge
from logitlab.state.engine import Engine, Goal
from logitlab.state.store import Store
from logitlab.ui.panels.main_controls import main_stops

pytestmark = pytest.mark.usefixtures("qapp")

BLUE, ORANGE = 0, 1
NUDGES = {"Q": "rate", "W": "lam", "D": "degree"}


class Lesson:
    """A scene in the hands of a presenter, with steps counted out in place of a clock."""

    def __init__(self, title):
        self.store, self._engine = Store(lessons()), Engine()
        go_to(self.store, lesson_titles().index(title))
        progress = self.store.scene.progress
        self.solving = bool(progress and progress.solved)
        self.pins = self.store.scene.pins

    def play(self, steps=0, seek=None):
        order = Goal(self.store.scene, self.store.generation, 0, self.solving, seek, 0, 0)
        self._engine.reach(order)
        self._engine.run.advance(steps, until_finished=True)
        return self._engine.run.frame()

    @property
    def frame(self):
        return self.play()

    def set(self, **settings):
        self.store.set(**settings)
        return self.frame

    def press(self, keys):
        for key in keys:
            nudge(self.store, NUDGES[key], main_stops()[NUDGES[key]], 1)
        return self.frame

    def click(self, place, label):
        self.store.edit(lambda experiment: experiment.with_points(np.array([place], float), label))
        return self.frame


def train(frame):
    return frame.scores(frame.design.train)


def held_out(frame):
    return frame.scores(frame.design.test)


def unsure_share(frame):
    return len(frame.unsure(0.9)) / len(frame.design)


def optimum(frame):
    return frame.problem.solve().loss


def test_the_menu_lists_the_deck():
    titles = lesson_titles()
    assert titles == [scene.title for scene in lessons().deck]
    assert len(set(titles)) == len(titles)
    assert lessons(3).current.title == titles[3]


def test_every_caption_fits_the_stage_and_ends_with_something_to_try():
    for scene in lessons().deck:
        point, to_try = scene.caption.splitlines()
        assert len(point) <= 190 and len(to_try) <= 95 and to_try.startswith("Try: "), scene.title


def test_scenes_saved_as_solved_are_at_the_optimum():
    frames = [s.run().frame() for s in lessons().deck if s.progress and s.progress.solved]
    assert frames and all(frame.converged for frame in frames)


def test_the_score_is_the_log_odds():
    frame = Lesson("The sigmoid and log-odds").frame
    fail, passing = frame.probabilities
    assert np.log(passing / fail) == pytest.approx(frame.z[0])
    assert passing.min() < 0.05 and passing.max() > 0.95


def test_the_straight_boundary_stays_while_the_weights_grow():
    lesson = Lesson("A straight boundary")
    assert lesson.frame.coefficients[0] == pytest.approx([-3, 1, 1])
    weights = lesson.play(5000).coefficients[0]
    assert weights[1] > 2
    assert weights / weights[1] == pytest.approx([-3, 1, 1], abs=0.01)


def test_no_line_can_replace_the_circle():
    lesson = Lesson("A circle from degree 2")
    assert lesson.frame.coefficients[0] == pytest.approx([-1, 0, 0, 1, 0, 1])
    assert train(lesson.frame).accuracy == 1
    lesson.solving = True
    assert train(lesson.set(degree=1)).accuracy < 0.7


def test_one_confident_mistake_costs_most():
    lesson = Lesson("Log-loss is likelihood")
    before = lesson.frame
    own = before.probabilities[before.design.y, np.arange(len(before.design))]
    assert before.costs == pytest.approx(-np.log(own))
    after = lesson.click((4.5, 0), BLUE)
    assert after.loss > 1.5 * before.loss
    assert after.design.x[after.costs.argmax()].tolist() == [4.5, 0]


def test_a_far_point_drags_linear_regression_and_not_logistic():
    lesson = Lesson("Why not linear regression?")
    before, logistic = lesson.frame, lesson.pins[0].classifier
    x, y = before.design.x, before.design.y
    assert before.wrong.sum() == 2
    assert (logistic.predict(logistic.scores(x)) == y).all()
    far = before.design.rows[[x.argmax()]]
    lesson.store.edit(lambda experiment: experiment.without(far))
    assert not lesson.frame.wrong.any()


def test_a_small_rate_creeps():
    lesson = Lesson("A learning rate too small")
    slow = lesson.play(150)
    assert slow.loss > 0.9 * np.log(2)
    assert lesson.pins[0].curve.train[-1] == pytest.approx(optimum(slow), rel=0.01)
    assert lesson.press("QQQQQ").settings.rate == 0.3
    assert lesson.play(150).loss == pytest.approx(optimum(slow), rel=0.01)


def test_a_large_rate_bounces():
    lesson = Lesson("A learning rate too large")
    assert (np.diff(lesson.frame.timeline.curve.train) > 0.02).sum() > 10
    assert (np.diff(lesson.pins[0].curve.train) < 0).all()
    assert diagnose(lesson.play(500)).kind in ("oscillating", "rising")
    lesson.set(rate=1)
    assert lesson.play(500).converged


def test_newton_needs_under_ten_steps():
    lesson = Lesson("Gradient descent against Newton")
    end, descent = lesson.play(9), lesson.pins[0].curve
    assert end.converged
    assert descent.steps[-1] == 60 and descent.train[-1] > 2 * end.loss
    assert lesson.play(seek=2).loss > end.loss


@pytest.mark.parametrize(
    "remedy", [lambda lesson: lesson.set(lam=1), lambda lesson: lesson.click((2.5, 0.8), BLUE)]
)
def test_separable_weights_grow_until_something_stops_them(remedy):
    lesson = Lesson("Separable data")
    sizes = [np.linalg.norm(lesson.play(steps).weights) for steps in (20, 200, 2000)]
    assert (np.diff(sizes) > 1).all()
    assert lesson.frame.problem.solve().separable
    remedy(lesson)
    end = lesson.play(2000)
    assert end.converged and not end.problem.solve().separable


def test_a_penalty_cures_overfitting():
    lesson = Lesson("Overfitting and λ")
    wild, calm = lesson.frame, lesson.set(lam=10)
    assert train(wild).accuracy > held_out(wild).accuracy + 0.25
    assert held_out(calm).accuracy > held_out(wild).accuracy + 0.15
    assert calm.test_loss < wild.test_loss / 5


def test_l2_keeps_every_weight():
    lesson = Lesson("L2 shrinks every weight")
    before, after = lesson.frame, lesson.press("W")
    assert before.nonzero == after.nonzero == 9
    assert np.linalg.norm(after.weights[:, 1:]) < 0.7 * np.linalg.norm(before.weights[:, 1:])


def test_l1_keeps_only_the_squares():
    lesson, l2 = Lesson("L1 chooses among them"), Lesson("L2 shrinks every weight").frame
    frame = lesson.frame
    assert np.array_equal(frame.experiment.data.x, l2.experiment.data.x)
    assert np.array_equal(frame.experiment.data.y, l2.experiment.data.y)
    assert frame.settings.lam == l2.settings.lam
    names = np.array(frame.problem.scaling.terms.names(("x1", "x2"), pretty=True))
    assert names[1:][frame.weights[0, 1:] != 0].tolist() == ["x1²", "x2²"]
    assert lesson.set(lam=0.01).nonzero > 3


def test_one_vs_rest_cannot_enclose_the_middle_class_with_a_line():
    def middle_claimed(frame):
        return (frame.z[ORANGE, frame.design.y == ORANGE] > 0).mean()

    lesson = Lesson("One-vs-rest")
    assert middle_claimed(lesson.frame) < 0.1 and unsure_share(lesson.frame) > 0.7
    assert middle_claimed(lesson.press("D")) > 0.9


def test_softmax_is_sure_and_takes_a_fourth_class():
    lesson = Lesson("Softmax")
    assert lesson.frame.settings.degree == 1 and unsure_share(lesson.frame) < 0.1
    lesson.store.pick_class(3)
    after = lesson.click((0, 3), lesson.store.pen)
    assert after.predicted[after.design.y == 3].tolist() == [3]


def test_accuracy_hides_the_rare_class():
    lesson = Lesson("Imbalance fools accuracy")
    assert train(lesson.frame).accuracy >= 0.95 and train(lesson.frame).recall < 0.2
    blind = lesson.set(lam=1000)
    assert (blind.predicted == BLUE).all() and train(blind).accuracy == 0.95


def test_class_weights_trade_false_alarms_for_recall():
    lesson = Lesson("Class weights find the rare class")
    weighted, plain = lesson.frame, Lesson("Imbalance fools accuracy").frame
    weights = weighted.problem.class_weights
    assert weights[ORANGE] / weights[BLUE] == pytest.approx(19)
    assert train(weighted).recall > 0.85
    assert train(weighted).false_positive_rate > train(plain).false_positive_rate + 0.1
    assert train(lesson.set(lam=1000)).recall > 0.85


def test_a_strong_penalty_puts_more_tumours_in_doubt():
    lesson = Lesson("Breast cancer")
    frame = lesson.frame
    assert frame.design.x.shape == (569, 30) and frame.settings.lam == 1
    assert held_out(frame).confusion.sum() == 114 and held_out(frame).accuracy > 0.95
    assert unsure_share(lesson.set(lam=100)) > 2 * unsure_share(frame)


def test_l1_keeps_few_of_495_terms():
    lesson = Lesson("Breast cancer: which terms matter?")
    frame = lesson.frame
    assert frame.weights[:, 1:].size == 495 > train(frame).confusion.sum()
    assert frame.nonzero < 49 and held_out(frame).accuracy > 0.95
    fewer = lesson.press("WW")
    assert fewer.settings.lam == 10 and fewer.nonzero <= 12
