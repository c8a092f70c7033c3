"""The transport, Solve, and the status line's remedies."""

import numpy as np
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from logitlab.model.analysis.diagnosis import diagnose
from tests.state.waiting import wait_until
from tests.ui.user import LEFT, SHIFT, generated


def play_until(user, condition):
    user.player.set_speed(3000)
    user.player.play()
    wait_until(lambda: condition(user.store.frame))
    user.settle()


def test_it_opens_on_two_moons_already_training(start):
    user = start(None)
    wait_until(lambda: user.store.frame.step > 2)
    settings = user.store.settings
    assert user.store.experiment.recipe.name == "moons"
    assert (settings.degree, settings.rate, settings.lam) == (3, 0.5, 0.1)


def test_step_back_and_restart(user):
    user.press("One step")
    first = user.store.frame
    user.press("One step")
    user.press("One step back")
    assert (user.store.frame.step, user.store.frame.loss) == (1, first.loss)
    user.press("Restart")
    assert user.store.frame.timeline.last == 0


def test_space_plays_and_pauses_also_after_a_click_on_a_control(user):
    user.slide("degree-slider", 0.5)
    user.press("Fit")
    user.keys("Space")
    wait_until(lambda: user.store.frame.step > 0)
    user.keys("Space")
    assert not user.player.running


def test_the_timeline_and_the_loss_curve_replay_the_points_of_that_moment(user):
    user.keys(*"....")
    user.click(0, 4)
    user.keys(*"....")
    user.slide("Timeline", 0)
    assert (user.store.frame.step, len(user.data)) == (0, 60)
    loss = user.view("loss")
    user.drag_over(loss.viewport(), [loss.rect().center(), loss.rect().bottomRight()])
    assert (user.store.frame.step, len(user.data)) == (8, 61)


def test_solve_keeps_the_optimum_under_a_drag(user):
    user.keys("S", "M")
    canvas, losses = user.canvas.viewport(), set()
    QTest.mousePress(canvas, LEFT, pos=user.pixel(*user.data.x[0]))
    for x in (-4, 0, 4):
        QTest.mouseMove(canvas, user.pixel(x, 4))
        user.settle()
        assert user.store.frame.solved
        assert user.store.frame.converged
        losses.add(user.store.frame.loss)
    QTest.mouseRelease(canvas, LEFT)
    assert len(losses) == 3


def test_converged_it_idles_with_no_timer_and_an_edit_wakes_it(start):
    user = start(generated(degree=1, lam=10))
    play_until(user, lambda frame: frame.finished)
    timers = user.window.findChildren(QTimer) + user.store.findChildren(QTimer)
    wait_until(lambda: not any(timer.isActive() for timer in timers))
    step = user.store.frame.step
    user.click(0, 4)
    wait_until(lambda: user.store.frame.step > step)
    assert user.player.playing


def test_a_rate_that_blows_up_is_explained_and_the_remedy_works(start):
    user = start(generated(points=12, lam=100))
    play_until(user, lambda frame: frame.diverged)
    assert "blew up" in user.status.text
    assert np.isfinite(user.store.frame.loss)
    user.press(user.status.remedy)
    wait_until(lambda: user.store.frame.finished)
    assert diagnose(user.store.frame).kind == "converged"


def test_no_points_one_class_and_separable_each_have_a_remedy(drawer):
    assert "no points" in drawer.status.text
    drawer.click(-2, 0)
    drawer.press(drawer.status.remedy)
    assert drawer.store.pen == 1
    drawer.click(2, 0)
    drawer.type("lam-box", "0")
    drawer.keys(".")
    assert "separable" in drawer.status.text
    drawer.keys("Ctrl+Return")
    assert drawer.store.settings.lam > 0


def test_clearing_during_play_and_drawing_afresh(start):
    user = start(generated(), playing=True)
    user.keys("Ctrl+N")
    assert len(user.store.frame.design) == 0
    assert not user.player.running
    user.click(-2, 0)
    user.click(2, 0, modifier=SHIFT)
    wait_until(lambda: user.store.frame.step > 2)
    assert user.store.frame.accuracy(slice(None)) == 1


@pytest.mark.parametrize("key", ["Space", "S"])
def test_closing_in_mid_work_stops_the_timer_and_keeps_the_work(start, home, key):
    user = start(generated(points=20_000, degree=8))
    user.click(0, 4)
    QTest.keyClick(user.canvas, " " if key == "Space" else key.lower())
    user.window.close()
    user.window.close()
    assert not user.player.running
    assert len(list(home.glob("autosave/*.logitlab"))) == 1
