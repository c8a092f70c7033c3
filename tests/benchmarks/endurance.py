"""A lecture's worth of training and edits, and many kills and quits in mid-work.

Run a part with `python -m tests.benchmarks.endurance PART`, on a display.
"""

import os
from argparse import ArgumentParser
from math import inf
from time import perf_counter

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
import psutil
from PySide6.QtCore import QEventLoop, QPoint, QTimer

from .driver import experiment, window_on
from .interruptions import kills, quits
from .timing import timed

REPORTS = 10
BOARD = ("canvas", "loss", "weights", "probability-3d")


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def edit(driver, random):
    store, canvas = driver.store, driver.canvas
    across, down = random.uniform(0.2, 0.8, 2)
    place = QPoint(round(across * canvas.width()), round(down * canvas.height()))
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
        driver.store.look(board=BOARD)
        driver.settle()
        driver.player.set_speed(inf)
        print("minutes      steps   edits   MiB   frame ms")
        began, edits = perf_counter(), 0
        for report in range(REPORTS + 1):
            driver.player.play()
            until = perf_counter() + 60 * minutes / REPORTS * bool(report)
            while perf_counter() < until:
                edit(driver, random)
                edits += 1
                wait(500)
            driver.store.set(degree=6)
            frame = np.median(timed(driver.frame, 30))
            memory, elapsed = process.memory_info().rss / 2**20, (perf_counter() - began) / 60
            step = driver.store.frame.step
            print(f"{elapsed:7.1f} {step:10,} {edits:7} {memory:5.0f} {frame:10.1f}", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["lecture", "kills", "quits"])
    parser.add_argument("--minutes", type=float, default=20, help="of the lecture")
    parser.add_argument("--count", type=int, default=50, help="of kills or quits")
    options = parser.parse_args()
    if options.part == "lecture":
        lecture(options.minutes)
    else:
        raise SystemExit(bool({"kills": kills, "quits": quits}[options.part](options.count)))
