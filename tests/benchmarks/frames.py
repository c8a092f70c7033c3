"""A training step and its painting, and the way from an edit to the solved boundary."""

import os
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context

import numpy as np
from PySide6.QtCore import QPoint

from logitlab.files.lessons import lessons
from logitlab.state.deck import go_to
from logitlab.state.warming import _loading

from . import peers
from .blitting import blitted
from .driver import FULL_HD, ULTRA_HD, experiment, window_on
from .timing import Effort, group, row, timed


def canvas_size(driver):
    """In the screen's pixels, and of all the sides of a comparison together."""
    body = driver.canvas.parent()
    return (body.size() * body.devicePixelRatio()).toTuple()


def frame_row(name, start, size=FULL_HD, *, on_stage=False):
    with window_on(start, size) as driver:
        if on_stage:
            driver.window.present()
            driver.settle()
        times = driver.timed_frames(driver.frame, 150)
        sides = [side.experiment for side in driver.store.frame.sides]
        pixels = canvas_size(driver)
        return row(name, times, blitted(sides, pixels), canvas="{}x{}".format(*pixels))


@group("frame")
def frames():
    yield frame_row("frame-200", experiment(200, 6))
    yield frame_row("frame-5000x4", experiment(5_000, 6, 4))
    yield frame_row("frame-5000x10", experiment(5_000, 10, 10))
    yield frame_row("frame-100000", experiment(100_000, 3))
    yield frame_row("frame-spirals-1500x3", experiment(1_500, 8, 3, "spirals", multiclass="ovr"))
    yield frame_row("frame-compare-4", experiment(200, 6).comparing("lam", (0.01, 0.1, 1, 10)))


@group("frame-4k")
def large_frames():
    yield frame_row("frame-4k", experiment(200, 6), ULTRA_HD)
    yield frame_row("frame-4k-stage", experiment(200, 6), ULTRA_HD, on_stage=True)
    yield frame_row("frame-4k-5000x4", experiment(5_000, 6, 4), ULTRA_HD)
    with window_on(experiment(200), ULTRA_HD) as driver:
        driver.store.look(board=("canvas", "loss", "surface", "probability-3d"))
        driver.settle()
        yield row("four-panes-4k", timed(driver.frame, 100))
    # Qt reads the scaling once, as it starts.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        yield process.submit(scaled_frame_row, Effort.quick).result()


@group("frame-4k-lessons")
def lessons_on_stage():
    with window_on(experiment(200), ULTRA_HD) as driver:
        driver.session.open(lessons())
        _loading().join()
        driver.window.present()
        medians = []
        for position in range(Effort.repeats(len(driver.store.document.deck))):
            go_to(driver.store, position)
            driver.player.pause()
            driver.settle()
            medians.append(float(np.median(timed(driver.frame, 25))))
        late = [number for number, ms in enumerate(medians, 1) if ms > 1000 / 60]
        yield row("lessons-4k-stage", medians, slowest_ms=round(max(medians), 1), under_60_fps=late)


def scaled_frame_row(quick):
    os.environ["QT_SCALE_FACTOR"], Effort.quick = "2", quick
    return frame_row("frame-4k-200%", experiment(200, 6), ULTRA_HD)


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

            times = driver.timed_frames(drag, 120)
            driver.release(grip)
            frame = driver.store.frame
            assert frame.solved and frame.converged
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
