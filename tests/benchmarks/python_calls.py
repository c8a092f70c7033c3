"""Python's `fit` beside scikit-learn's, on arrays and on a file of each format."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.io import savemat
from sklearn.datasets import dump_svmlight_file
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import logitlab

from .studies import COLUMNS, table
from .timing import Effort, group, row, timed


def write_arff(path, frame):
    columns = "".join(f"@attribute {name} numeric\n" for name in frame.columns)
    path.write_text(f"@relation rows\n{columns}@data\n{frame.to_csv(index=False, header=False)}")


def arrays(frame):
    return {"X": frame.to_numpy()[:, :-1], "y": frame["label"].to_numpy()}


WRITERS = {
    "csv": lambda path, frame: frame.to_csv(path, index=False),
    "xlsx": lambda path, frame: frame.to_excel(path, index=False),
    "dta": lambda path, frame: frame.to_stata(path, write_index=False),
    "arff": write_arff,
    "libsvm": lambda path, frame: dump_svmlight_file(*arrays(frame).values(), str(path)),
    "npz": lambda path, frame: np.savez(path, **arrays(frame)),
    "mat": lambda path, frame: savemat(path, arrays(frame), oned_as="column"),
}


@group("python")
def python_calls():
    peer = make_pipeline(StandardScaler(), LogisticRegression(C=np.inf))
    for rows in (Effort.size(1_000), Effort.size(200_000)):
        x, y = table(rows)
        ours = timed(lambda x=x, y=y: logitlab.fit(x, y), 5)
        theirs = timed(lambda x=x, y=y: peer.fit(x, y), 5)
        yield row(f"python-fit {rows}x{COLUMNS}", ours, theirs, peer="lbfgs")

    x, y = table(Effort.size(10_000))
    frame = pd.DataFrame(x.round(5)).add_prefix("x").assign(label=y.astype(int))
    with tempfile.TemporaryDirectory() as folder:
        for ending, write in WRITERS.items():
            path = Path(folder, f"table.{ending}")
            write(path, frame)
            times = timed(lambda path=path: logitlab.fit(path), 3)
            yield row(f"python-fit-{ending} {len(x)}x{COLUMNS}", times)
