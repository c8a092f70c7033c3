"""Everything that a plot draws."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..model.arrays import Ints
from ..model.describe import differences
from ..model.frame import Frame
from ..model.reference import Reference
from ..model.scene import Pin
from ..model.view import View
from ..model.words import tr


@dataclass(frozen=True, eq=False)
class Picture:
    frame: Frame
    view: View = field(default_factory=View)
    pins: tuple[Pin, ...] = ()
    selection: Ints = field(default_factory=lambda: np.empty(0, int))  # rows of the data
    reference: Reference | None = None

    @cached_property
    def selected(self) -> Ints:
        """The selection as positions among the frame's points."""
        if not len(self.selection):
            return self.selection
        return np.flatnonzero(np.isin(self.frame.design.rows, self.selection, kind="table"))

    @property
    def row(self) -> int:
        """The row of weights that the tabs show."""
        return min(self.view.weight_row, len(self.frame.weights) - 1)

    def pin_label(self, pin: Pin) -> str:
        others = [self.frame.settings, *(other.settings for other in self.pins)]
        return differences(pin.settings, others) or tr(
            "pinned at step {step:,}", step=int(pin.curve.steps[-1])
        )
