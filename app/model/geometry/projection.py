"""How any number of features is laid on a flat canvas."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..classifier import Classifier
from ..features.polynomial import Plane, Polynomial
from ..support.arrays import Floats, Ints, Ranges
from ..support.numbers import round_up
from ..training.annotation import Axes
from ..training.frame import Frame
from ..training.view import Case, View
from .viewport import padded

DRAWING_WINDOW = (-5.0, 5.0, -5.0, 5.0)


def case_row(frame: Frame, case: Case) -> Floats:
    """A whole point, with the training mean of each column that the case does not give."""
    row = frame.design.means.copy()
    for column, value in case:
        row[column : column + 1] = value  # a case may be left over from data with more columns
    return row


@dataclass(frozen=True)
class Projection:
    """`plane` shows two columns, `curve` the only one against h, `log-odds` one against z."""

    mode: Literal["plane", "curve", "log-odds"]
    across: int
    up: int | None
    held: Case = ()  # hidden columns that are not at their means

    @classmethod
    def of(cls, frame: Frame, view: View) -> "Projection":
        return cls.of_shape(len(frame.experiment.data.columns), len(frame.problem.classes), view)

    @classmethod
    def of_shape(cls, count: int, classes: int, view: View) -> "Projection":
        """For data with `count` columns."""
        if count == 1:
            return cls("curve", 0, None)
        across, up = view.columns
        if across == up or max(across, up) >= count:
            across, up = 0, 1
        if view.log_odds and count > 2 and classes == 2:
            return cls("log-odds", across, None)
        held = (pair for pair in view.case if pair[0] < count and pair[0] not in (across, up))
        return cls("plane", across, up, tuple(held))

    @property
    def axes(self) -> Axes:
        return self.across, self.up

    def is_slice(self, frame: Frame) -> bool:
        return self.mode == "plane" and len(frame.experiment.data.columns) > 2

    def positions(self, frame: Frame) -> tuple[Floats, Floats]:
        if self.mode == "log-odds":
            return frame.design.x[:, self.across], frame.z[0]
        return self.place(frame, frame.design.x, frame.design.y)

    def place(self, frame: Frame, x: Floats, labels: Floats | Ints) -> tuple[Floats, Floats]:
        if self.mode == "log-odds":
            return x[:, self.across], frame.classifier.scores(x)[0]
        if self.up is not None:
            return x[:, self.across], x[:, self.up]
        present = frame.design.present
        levels = present if len(present) > 1 else range(frame.settings.classes)
        return x[:, 0], np.interp(labels, levels, np.linspace(0, 1, len(levels)))

    def rows_at(self, frame: Frame, xs: Floats, ys: Floats) -> Floats:
        """Whole points for places on the canvas, with hidden columns where they are held."""
        rows = np.tile(case_row(frame, self.held), (len(xs), 1))
        rows[:, self.across] = xs
        if self.up is not None:
            rows[:, self.up] = ys
        return rows

    def plane(self, frame: Frame, classifier: Classifier) -> Plane:
        """The scores over the canvas."""
        if self.mode == "log-odds":
            return Plane(np.zeros(2), np.ones(2), np.array([[[0.0, 0.0], [1.0, 0.0]]]))
        return self.slice_of(frame, classifier.scores)

    def slice_of(self, frame: Frame, scores: Polynomial) -> Plane:
        with np.errstate(over="ignore", invalid="ignore"):
            return scores.plane(self.across, self.up, case_row(frame, self.held))

    def home(self, frame: Frame) -> Ranges:
        return DRAWING_WINDOW if frame.experiment.data.origin == "drawn" else self.fitted(frame)

    def fitted(self, frame: Frame) -> Ranges:
        """A window that shows every point."""
        if not len(frame.design):
            return DRAWING_WINDOW
        bounds = frame.design.bounds
        if self.up is not None:
            return *padded(*bounds[self.across]), *padded(*bounds[self.up])
        if self.mode == "curve":
            return *padded(*bounds[self.across]), -0.12, 1.12
        # Round limits, so that the axis holds still while z grows.
        low, high = (-round_up(max(-frame.z.min(), 1)), round_up(max(frame.z.max(), 1)))
        return *padded(*bounds[self.across]), *padded(low, high, 0.03)
