"""Everything that a plot draws."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..model.analysis.describe import differences, phrase
from ..model.analysis.reference import Reference
from ..model.analysis.uncertainty import Uncertainty
from ..model.geometry.projection import Projection
from ..model.support.arrays import Ints
from ..model.support.translation import tr
from ..model.training.frame import Frame
from ..model.training.loss_log import Curve
from ..model.training.scene import Pin, Scene
from ..model.training.view import View


@dataclass(frozen=True, eq=False)
class Picture:
    frame: Frame
    view: View = field(default_factory=View)
    pins: tuple[Pin, ...] = ()
    selection: Ints = field(default_factory=lambda: np.empty(0, int))  # rows of the data
    reference: Reference | None = None
    uncertainties: tuple[Uncertainty, ...] = ()  # the latest that were found, for any frame
    # In a comparison: every side, for axes that they share, and what sets this one apart.
    sides: tuple[Frame, ...] = ()
    label: str = ""
    is_apart: bool = False  # each side has a plot of its own
    # In an animation, the axes hold still by making room for its furthest frames and other runs.
    peers: tuple[Frame, ...] = ()
    peer_curves: tuple[Curve, ...] = ()

    @classmethod
    def of(cls, scene: Scene, frame: Frame) -> "Picture":
        return cls(frame, scene.view, scene.pins)

    @cached_property
    def projection(self) -> Projection:
        return Projection.of(self.frame, self.view)

    @cached_property
    def selected(self) -> Ints:
        """The selection as positions among the frame's points."""
        if not len(self.selection):
            return self.selection
        return np.flatnonzero(np.isin(self.frame.design.rows, self.selection, kind="table"))

    @property
    def uncertainty(self) -> Uncertainty | None:
        same_cost = self.frame.problem.has_same_cost
        return next((each for each in self.uncertainties if same_cost(each.problem)), None)

    @property
    def row(self) -> int:
        """The row of weights that the views show."""
        return min(self.view.weight_row, len(self.frame.weights) - 1)

    def pin_label(self, pin: Pin) -> str:
        """In a comparison a pin says that it is one, since a side may have the same settings."""
        comparison = self.sides[0].experiment.comparison if self.sides else None
        rivals = 0 if self.is_apart else sum(side.problem.trainable for side in self.sides[1:])
        if comparison and pin in self.pins[:rivals]:
            return phrase(pin.settings, comparison.setting)
        others = [run.settings for run in (self.frame, *self.sides)]
        if apart := differences(pin.settings, others + [each.settings for each in self.pins]):
            return tr("{settings}, pinned", settings=apart) if comparison else apart
        step = int(pin.curve.steps.max(initial=0))
        return tr("pinned when solved") if pin.solved else tr("pinned at step {step:,}", step=step)
