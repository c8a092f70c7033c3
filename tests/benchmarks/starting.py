"""From starting the process to the first painted frame, and the memory then in use."""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import psutil

from .timing import Effort, group, row

ROOT = Path(__file__).parents[2]
TRAINING_SECONDS = 4

# Each prints a line once its plot has been painted and the event loop is free again.
ANNOUNCE = """
import pyqtgraph as pg
from PySide6.QtCore import QTimer
paint = pg.GraphicsView.paintEvent
def announce(view, event):
    paint(view, event)
    plot = getattr(view, "plot", None)
    if getattr(plot, "ready", True):
        pg.GraphicsView.paintEvent = paint
        QTimer.singleShot(0, lambda: print("painted", flush=True))
pg.GraphicsView.paintEvent = announce
"""
OURS = ANNOUNCE + "import runpy; runpy.run_path('main.py')"
EMPTY = ANNOUNCE + "a = pg.mkQApp(); w = pg.PlotWidget(); w.resize(1440, 860); w.show(); a.exec()"


def start(program, linger=0):
    """Milliseconds to the first frame, and MiB resident `linger` seconds later."""
    with tempfile.TemporaryDirectory() as home:
        began = perf_counter()
        with subprocess.Popen(
            [sys.executable, "-c", program],
            cwd=ROOT,
            env=os.environ | {"LOGITLAB_HOME": home},
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                assert process.stdout.readline() == "painted\n"
                took = 1000 * (perf_counter() - began)
                psutil.wait_procs([psutil.Process(process.pid)], timeout=linger)
                return took, psutil.Process(process.pid).memory_info().rss / 2**20
            finally:
                process.kill()


@group("start")
def starting():
    compileall.compile_dir(ROOT / "app", quiet=1)  # as ./run and pip both do
    pairs = [(start(OURS)[0], start(EMPTY)[0]) for _ in range(Effort.repeats(9))]
    ours, empty = zip(*pairs, strict=True)
    linger = 0 if Effort.quick else TRAINING_SECONDS
    memory, floor = start(OURS, linger)[1], start(EMPTY, linger / 4)[1]
    yield row("start", ours, empty, memory_mib=round(memory), baseline_mib=round(floor))
