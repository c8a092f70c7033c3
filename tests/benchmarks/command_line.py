"""Each verb as a whole process, beside a script that does the same with scikit-learn."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from .driver import experiment
from .starting import ROOT
from .timing import Effort, group, row, timed

FIT = """
import sys, numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
table = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
x, y = table[:, :2], table[:, 2]
model = make_pipeline(PolynomialFeatures(3), StandardScaler(), LogisticRegression(C=10)).fit(x, y)
print(model.score(x, y))
"""
DRAW = """
from matplotlib.figure import Figure
from sklearn.inspection import DecisionBoundaryDisplay
axes = Figure(figsize=(19.2, 10.8)).add_subplot()
DecisionBoundaryDisplay.from_estimator(model, x, grid_resolution=300, ax=axes)
axes.scatter(*x.T, c=y, edgecolors="k")
axes.figure.savefig(sys.argv[2])
"""


def process_times(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return timed(
        lambda: subprocess.run(command, check=True, capture_output=True),
        3 - 2 * Effort.quick,
        warm_up=0,
    )


@group("cli")
def command_line():
    with tempfile.TemporaryDirectory() as folder:
        table, picture, main = Path(folder, "in.csv"), Path(folder, "out.png"), ROOT / "main.py"
        for points in (200,) if Effort.quick else (200, 300_000):
            data = experiment(points).data
            rows = np.column_stack([data.x, data.y])
            np.savetxt(table, rows, "%.8g", ",", header="x1,x2,label", comments="")
            fit = process_times(main, "fit", table, "--degree", 3)
            yield row(f"cli-fit-{points}", fit, process_times("-c", FIT, table))
            export = process_times(main, "export", table, "--degree", 3, "-o", picture)
            yield row(
                f"cli-export-{points}", export, process_times("-c", FIT + DRAW, table, picture)
            )
        study = ("--test-fraction", 0.2, "--lambda", 1, "--degree", 2, "--penalty", "l1")
        yield row("cli-fit-breast-cancer-l1", process_times(main, "fit", "breast-cancer", *study))
