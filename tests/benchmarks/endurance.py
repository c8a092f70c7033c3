"""A lecture's worth of training and edits, and many quits in mid-work.

Run it with `python -m tests.benchmarks.endurance [MINUTES [STARTS]]`, on a display.
"""

import os
import subprocess
import sys
import tempfile
from math import inf
from time import perf_counter

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
import psutil
from PySide6.QtCore import QEventLoop, QPoint, QTimer

from .driver import experiment, window_on
from .starting import ROOT
from .timing import timed

REPORTS = 10
QUIT_SOON = """
import runpy, sys
from PySide6.QtCore import QTimer
from app.ui import launch
from app.plots.figure_options import FigureOptions
delay, errand, folder = int(sys.argv.pop()), sys.argv.pop(), launch.home_folder()
def open_window(*arguments, real=launch.open_window):
    window = real(*arguments)
    {
        "play": lambda: window.session.player.set_speed(float("inf")),
        "solve": window.session.player.solve,
        "sweep": lambda: window.session.store.look(sweep="lambda"),
        "gif": lambda: window.exporting.write(folder / "x.gif", FigureOptions()),
        "check": window.session.check_with_sklearn,
        "lessons": window.files.open_lessons,
        "present": window.present,
    }[errand]()
    QTimer.singleShot(delay, window.close)
    return window
launch.open_window = open_window
runpy.run_path("main.py")
"""
SOURCES = ("", "moons --points 200000 --degree 8", "spirals --classes 10 --degree 10 --lambda 0")
ERRANDS = ("play", "solve", "sweep", "gif", "check", "lessons", "present")


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def edit(driver, random):
    store = driver.store
    place = driver.canvas.rect().center() + QPoint(*map(int, random.integers(-300, 300, 2)))
    store.pick_class(int(random.integers(2)))
    store.take("erase" if len(store.experiment.data) > 300 else "add")
    driver.press(place)
    driver.release(place)
    if random.random() < 0.3:
        store.set(lam=float(10 ** random.uniform(-3, 0)), degree=int(random.integers(4, 8)))


def lecture(minutes):
    random, process = np.random.default_rng(0), psutil.Process()
    # Mini-batches never converge, so training never rests.
    with window_on(experiment(200, 6, optimizer="sgd", rate=0.1)) as driver:
        driver.player.set_speed(inf)
        print("minutes      steps   edits   MiB   frame ms")
        began, edits = perf_counter(), 0
        for report in range(REPORTS + 1):
            driver.player.play()
            while perf_counter() - began < 60 * minutes * report / REPORTS:
                edit(driver, random)
                edits += 1
                wait(500)
            driver.store.set(degree=6)
            frame = np.median(timed(driver.frame, 100))
            memory, elapsed = process.memory_info().rss / 2**20, (perf_counter() - began) / 60
            step = driver.store.frame.step
            print(f"{elapsed:7.1f} {step:10,} {edits:7} {memory:5.0f} {frame:10.1f}", flush=True)


def quits(starts):
    random, failures = np.random.default_rng(0), 0
    with tempfile.TemporaryDirectory() as home:
        for start in range(starts):
            source, errand = SOURCES[start % len(SOURCES)], ERRANDS[start % len(ERRANDS)]
            delay = str(random.integers(0, 900))
            done = subprocess.run(
                [sys.executable, "-c", QUIT_SOON, *source.split(), errand, delay],
                cwd=ROOT,
                env=os.environ | {"LOGITLAB_HOME": home},
                capture_output=True,
                text=True,
                timeout=60,
            )
            if done.returncode or "Traceback" in done.stderr:
                failures += 1
                print(source, errand, delay, done.returncode, done.stderr)
    print(f"{starts - failures} of {starts} quits in mid-work exited 0")
    return failures


if __name__ == "__main__":
    minutes, starts = [*map(float, sys.argv[1:]), *(20, 50)[len(sys.argv) - 1 :]]
    failed = quits(int(starts))
    lecture(minutes)
    raise SystemExit(bool(failed))
