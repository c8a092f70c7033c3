"""The points on show with the model's verdict on each, as a table that opens again."""

from collections.abc import Iterator

import numpy as np

from ..files.tables import write_csv
from ..files.tables.writing import Values
from ..model.training.frame import Frame


def points_csv(frame: Frame) -> Iterator[bytes]:
    data, design = frame.experiment.data, frame.design
    # The design has the test points last.
    order = np.argsort(design.rows, kind="stable")
    names = np.array(data.class_names, object)
    columns: list[tuple[str, Values]] = list(zip(data.columns, design.x[order].T, strict=True))
    columns.append((data.label, names[design.y[order]]))
    if frame.problem.trainable:
        columns.append(("predicted", names[frame.predicted[order]]))
        symbol, outputs = "p", frame.probabilities
        if not frame.problem.loss.gives_probabilities:
            # A regression's outputs are no probabilities: they can leave 0…1.
            symbol, outputs = "h", np.vstack([1 - frame.z, frame.z])
        for label, output in zip(frame.problem.classes, outputs, strict=True):
            columns.append((f"{symbol}({names[label]})", output[order]))
    if design.has_test:
        parts = np.array(["train", "test"], object)
        columns.append(("split", parts[(order >= design.test.start).astype(int)]))
    yield from write_csv(columns)
