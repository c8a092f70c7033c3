"""A moment worth keeping: what a document stores and a lesson shows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from ..classifier import Classifier
from ..data.names import NO_NAMES
from ..optimisers import State
from ..support.arrays import Floats
from ..support.errors import InputError
from ..support.translation import tr
from .experiment import Experiment
from .frame import Frame
from .loss_log import NO_CURVE, Curve
from .problem import Problem
from .race import Race, problems_of
from .run import Run
from .segments import Checkpoint, thinned
from .settings import Settings
from .staging import Staging
from .view import View

MAX_PINS = 4
WORDS = ("title", "caption", "notes", "chapter")


@dataclass(frozen=True, eq=False)
class Pin:
    """A run set aside to compare with."""

    settings: Settings
    classifier: Classifier
    curve: Curve
    # The scores' coefficients at some steps since the last edit, ending with the pinned ones.
    path: Floats | None = None  # steps × rows × terms
    solved: bool = False

    @classmethod
    def of(cls, frame: Frame, *, with_path: bool = True) -> "Pin":
        problem, curve = frame.problem, frame.timeline.curve.before(frame.step + 1)
        if not with_path:
            return cls(frame.settings, frame.classifier, curve, None, frame.solved)
        if frame.step not in curve.steps[-1:]:  # a long run's curve is only an outline
            here = frame.step, frame.loss, frame.test_loss
            curve = curve.then(Curve._make(np.array([each]) for each in here))
        earlier = [problem.mean_weights(each.state.theta) for each in thinned(frame.path)]
        path = problem.scaling.polynomial(np.vstack([*earlier, frame.weights])).coefficients
        path = path.reshape(-1, *frame.weights.shape)
        return cls(frame.settings, frame.classifier, curve, path, frame.solved)


class Progress(NamedTuple):
    """How far training had got."""

    step: int
    state: State
    curve: Curve = NO_CURVE
    solved: bool = False
    diverged: bool = False
    path: tuple[Checkpoint, ...] = ()  # from which the steps since the last edit are replayed
    rivals: tuple["Progress", ...] = ()

    @classmethod
    def of(cls, frame: Frame) -> "Progress":
        curve, rivals = frame.timeline.curve.before(frame.step), tuple(map(cls.of, frame.rivals))
        # Replaying a run that has diverged and waited would take it further than it went.
        path = () if frame.has_waited else thinned(frame.path)
        return cls(frame.step, frame.state, curve, frame.solved, frame.diverged, path, rivals)

    def since_last_edit(self) -> "Progress":
        """Without the fiddling that came before, and with its steps counted from there."""
        starts = [side.path[0].step for side in (self, *self.rivals) if side.path]
        return self._from(min(starts, default=max(self.step - self.solved, 0)), bool(starts))

    def _from(self, first: int, keeps_curve: bool) -> "Progress":
        curve = self.curve.part(np.flatnonzero((self.curve.steps >= first) & keeps_curve))
        return self._replace(
            step=self.step - first,
            curve=curve._replace(steps=curve.steps - first),
            path=tuple(each._replace(step=each.step - first) for each in self.path),
            rivals=tuple(rival._from(first, keeps_curve) for rival in self.rivals),
        )

    def resumed(self, problem: Problem) -> Run:
        if any(array.shape != problem.shape for array in (self.state.theta, *self.state.memory)):
            raise InputError(tr("The saved weights do not fit the saved model."))
        step, state, curve, solved, diverged, path, _ = self
        solved = solved and problem.trainable
        return Run(problem, state, step, curve, solved=solved, diverged=diverged, path=path)


@dataclass(frozen=True, eq=False)
class Scene:
    experiment: Experiment
    progress: Progress | None = None  # None is step 0
    view: View = field(default_factory=View)
    pins: tuple[Pin, ...] = ()
    title: str = ""
    caption: str = ""
    original: "Scene | None" = None  # as it was captured, if it has been edited since
    notes: str = ""  # for the speaker, or for someone learning alone
    chapter: str = ""  # the name of the chapter that begins with this scene
    staging: Staging = field(default_factory=Staging)

    @property
    def text(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in WORDS}

    @property
    def script(self) -> dict[str, Any]:
        """The words and the staging: what the speaker decides, and Revert leaves alone."""
        return self.text | {"staging": self.staging}

    def reworded(self, change: Callable[[str], str]) -> "Scene":
        words: dict[str, Any] = {name: change(text) for name, text in self.text.items()}
        return replace(self, **words)

    def as_opened(self) -> "Scene":
        """One that waits to be played begins again from its starting weights."""
        return replace(self, progress=None) if self.staging.waits else self

    @property
    def has_additions(self) -> bool:
        """Whether it has pins, names or annotations, which no menu would give again."""
        return bool(self.pins or self.view.annotations) or self.experiment.data.names != NO_NAMES

    def at(self, frame: Frame) -> "Scene":
        return replace(self, experiment=frame.experiment, progress=Progress.of(frame))

    def is_like(self, other: "Scene") -> bool:
        """Whether no edit sets the two apart. Training is no edit, and nor is the script."""
        return (
            _same_experiment(self.experiment, other.experiment)
            and self.experiment.data.names == other.experiment.data.names
            and self.view == other.view
            and len(self.pins) == len(other.pins)
            and all(
                _same_model(ours.classifier, theirs.classifier)
                for ours, theirs in zip(self.pins, other.pins, strict=True)
            )
        )

    def edited_to(self, edited: "Scene") -> "Scene":
        """This scene with the edits in it, and a way back."""
        if edited.is_like(self):
            return self
        original = self.original or self
        if edited.is_like(original):
            return replace(original, **self.script)
        # A scene that has not started stays so.
        keeps_step = self.progress is None or _same_experiment(self.experiment, edited.experiment)
        progress = self.progress if keeps_step else edited.without_fiddling().progress
        return replace(edited, progress=progress, original=original)

    def without_fiddling(self) -> "Scene":
        return replace(self, progress=self.progress and self.progress.since_last_edit())

    def run(self, earlier: Problem | None = None) -> Race:
        if self.progress is None:
            return Race.start(self.experiment, earlier)
        sides = self.progress, *self.progress.rivals
        each = zip(sides, problems_of(self.experiment, [earlier]), strict=True)
        return Race([progress.resumed(problem) for progress, problem in each])


@dataclass(frozen=True, eq=False)
class Document:
    """The work on the canvas, and the deck of scenes captured from it."""

    current: Scene
    deck: tuple[Scene, ...] = ()
    position: int | None = None  # the deck's scene that `current` came from

    def scenes(self) -> Iterator[Scene]:
        """Every one that it holds, those to revert to included."""
        for scene in (self.current, *self.deck):
            yield scene
            if scene.original:
                yield scene.original

    @property
    def has_loose_edits(self) -> bool:
        """Whether the canvas differs from the deck's scene that it came from."""
        return self.position is not None and not self.current.is_like(self.deck[self.position])

    def with_scene(self, position: int, scene: Scene) -> "Document":
        return replace(self, deck=(*self.deck[:position], scene, *self.deck[position + 1 :]))

    def with_edits_kept(self) -> "Document":
        """The edits on the canvas put into the deck's scene, as a slide keeps its own."""
        if self.position is None or not self.has_loose_edits:
            return self
        return self.with_scene(self.position, self.deck[self.position].edited_to(self.current))

    def turned_to(self, position: int) -> "Document":
        return Document(replace(self.deck[position], original=None), self.deck, position)


def _same_experiment(one: Experiment, other: Experiment) -> bool:
    return one is other or (
        one.data.has_rows_of(other.data)
        and one.settings == other.settings
        and one.comparison == other.comparison
        and np.array_equal(one.held_out, other.held_out)
        and _same_model(one.start, other.start)
    )


def _same_model(one: Classifier | None, other: Classifier | None) -> bool:
    if one is None or other is None:
        return one is other
    return np.array_equal(one.scores.coefficients, other.scores.coefficients)
