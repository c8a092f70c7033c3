"""A training step and its painting, and the way from an edit to the solved boundary."""

from itertools import count

import numpy as np
from PySide6.QtCore import QPoint

from . import peers
from .driver import experiment, window_on
from .timing import group, row, timed


def canvas_size(driver):
    return driver.canvas.width(), driver.canvas.height()


@group("frame")
def frames():
    for name, start in (
        ("frame-200", experiment(200, 6)),
        ("frame-5000x4", experiment(5_000, 6, 4)),
        ("frame-5000x10", experiment(5_000, 10, 10)),
        ("frame-100000", experiment(100_000, 3)),
        ("frame-spirals-1500x3", experiment(1_500, 8, 3, "spirals", multiclass="ovr")),
    ):
        with window_on(start) as driver:
            times = timed(driver.frame, 300, warm_up=10)
            assert driver.store.frame.step > len(times)
            yield row(name, times, peers.redraws(start, canvas_size(driver)))


@group("drag-solve")
def drag_solve():
    for degree in (2, 5):
        start = experiment(200, degree)
        with window_on(start) as driver:
            driver.player.solve()
            driver.store.take("move")
            driver.settle()
            grip, angles = driver.pixel_of(start.data.x[0]), count(step=0.1)
            driver.press(grip)

            def drag(driver=driver, grip=grip, angles=angles):
                angle = next(angles)
                driver.move(grip + QPoint(round(150 * np.cos(angle)), round(150 * np.sin(angle))))
                driver.paint()

            times = timed(drag, 120, warm_up=3)
            driver.release(grip)
            frame = driver.store.frame
            assert frame.solved and frame.converged and frame.step > len(times)
            baseline = peers.redraws(start, canvas_size(driver), fit=True)
            yield row(f"drag-solve-200 degree {degree}", times, baseline)


@group("load-solve")
def load_solve():
    with window_on(experiment(200)) as driver:
        sets = (experiment(50_000, 2, seed=seed) for seed in count())
        coming = []

        def load():
            driver.session.open_experiment(coming[-1])
            driver.player.solve()
            driver.paint()
            assert driver.store.frame.experiment is coming[-1] and driver.store.frame.converged

        def make_ready():
            driver.settle()
            coming.append(next(sets))

        times = timed(load, 9, before=make_ready)
        baseline = peers.redraws(coming[-1], canvas_size(driver), fit=True, repeats=3)
        yield row("load-solve-50000", times, baseline)
