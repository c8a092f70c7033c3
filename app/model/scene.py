"""A moment worth keeping: what a document stores and a lesson shows."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .classifier import Classifier
from .experiment import Experiment
from .frame import Frame
from .loss_log import NO_CURVE, Curve
from .optimisers import State
from .problem import Problem
from .run import Run
from .settings import Settings
from .view import View
from .words import InputError, tr

MAX_PINS = 4


@dataclass(frozen=True, eq=False)
class Pin:
    """A run set aside to compare with."""

    settings: Settings
    classifier: Classifier
    curve: Curve

    @classmethod
    def of(cls, frame: Frame) -> "Pin":
        return cls(frame.settings, frame.classifier, frame.timeline.curve.before(frame.step + 1))


class Progress(NamedTuple):
    """How far training had got."""

    step: int
    state: State
    curve: Curve = NO_CURVE
    solved: bool = False
    diverged: bool = False

    @classmethod
    def of(cls, frame: Frame) -> "Progress":
        curve = frame.timeline.curve.before(frame.step)
        return cls(frame.step, frame.state, curve, frame.solved, frame.diverged)


@dataclass(frozen=True, eq=False)
class Scene:
    experiment: Experiment
    progress: Progress | None = None  # None is step 0
    view: View = field(default_factory=View)
    pins: tuple[Pin, ...] = ()
    title: str = ""
    caption: str = ""

    def at(self, frame: Frame) -> "Scene":
        return replace(self, experiment=frame.experiment, progress=Progress.of(frame))

    def run(self, earlier: Problem | None = None) -> Run:
        problem = Problem(self.experiment, earlier)
        if self.progress is None:
            return Run(problem)
        step, state, curve, solved, diverged = self.progress
        if any(array.shape != problem.shape for array in (state.theta, *state.memory)):
            raise InputError(tr("The saved weights do not fit the saved model."))
        return Run(problem, state, step, curve, solved=solved, diverged=diverged)


@dataclass(frozen=True, eq=False)
class Document:
    """The work on the canvas, and the deck of scenes captured from it."""

    current: Scene
    deck: tuple[Scene, ...] = ()
    position: int | None = None  # the deck's scene that `current` came from
