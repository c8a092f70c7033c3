"""The one copy of what the user is working on. Widgets show it and ask it to change."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Literal

import numpy as np

from ..files.atomic import Stamp
from ..model.analysis.first_view import first_view
from ..model.analysis.reference import Reference
from ..model.analysis.uncertainty import Uncertainty
from ..model.data.names import Names
from ..model.support.arrays import Ints
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.training.experiment import Experiment
from ..model.training.frame import Frame
from ..model.training.problem import Problem
from ..model.training.scene import Document, Scene
from ..model.training.settings import Settings, conflict
from ..model.training.view import View
from .announcer import Announcer, Left
from .history import History, Snapshot
from .work import Work

Tool = Literal["look", "add", "brush", "move", "erase", "line", "pen", "arrow", "text", "probe"]
NO_ROWS: Ints = np.empty(0, int)


class Store(Announcer):
    def __init__(self, document: Document, work: Work | None = None) -> None:
        super().__init__()
        self.document = document
        self._generations = count(1)
        self.generation = 0
        self.work = work or Work(document)
        self.on_stage = False  # where edits to a scene are improvised
        self.history = History()
        self.frame: Frame | None = None
        self._frame_generation = 0
        self._last_frame: Frame | None = None  # the latest at the end of the timeline
        self.tool: Tool = _first_tool(document.current, "add")
        self.enlarged: int | None = None  # the pane that has the board to itself for now
        self.pen = 0  # the class that new points get
        self.selection = NO_ROWS
        self.uncertainties: tuple[Uncertainty, ...] = ()
        self._checked: tuple[Problem, Reference] | None = None
        self._visited: Experiment | None = None
        self._sound = self._snapshot(document)

    @property
    def scene(self) -> Scene:
        return self.document.current

    @property
    def experiment(self) -> Experiment:
        """The latest, or that of the moment which the playhead has gone back to."""
        return self._visited or self.scene.experiment

    @property
    def settings(self) -> Settings:
        return self.experiment.settings

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def opened_frame(self) -> Frame | None:
        """The frame on show, unless it is left over from before other data was opened."""
        return self.frame if self._frame_generation == self.generation else None

    @property
    def current_frame(self) -> Frame | None:
        """The frame on show, unless it lags behind an edit."""
        frame = self.opened_frame
        return frame if frame and frame.experiment is self.experiment else None

    @property
    def reference(self) -> Reference | None:
        """scikit-learn's answer, for as long as it is to the question on show."""
        if not self._checked or not self.frame:
            return None
        (asked, answer), now = self._checked, self.frame.problem
        same = asked.has_same_cost(now) and asked.settings.threshold == now.settings.threshold
        return answer if same else None

    def captured(self) -> Document:
        """The moment that is on screen, for a picture or a new scene."""
        frame = self.current_frame
        return replace(self.document, current=self.scene.at(frame)) if frame else self.document

    def whole_work(self) -> Document:
        """With no edit left out, wherever the playhead is."""
        frame = self._last_frame if self._visited else self.current_frame
        if frame is None or frame.experiment is not self.scene.experiment:
            return self.document
        return replace(self.document, current=self.scene.at(frame))

    def with_edits_kept(self) -> Document:
        """On the desk a scene keeps its edits. On the stage they are improvised."""
        return self.whole_work() if self.on_stage else self.whole_work().with_edits_kept()

    def edit(self, change: Callable[[Experiment], Experiment], gesture: object = None) -> bool:
        """Gives whether the change could be made. If not, a notice says why."""
        before = self.experiment
        try:
            after = change(before)
        except InputError as error:
            self.report(error)
            return False
        if after is not before:
            self._go_on_with(after, gesture)
        return True

    def set(self, gesture: object = None, **changes: Any) -> None:
        before = self.settings
        if self.edit(lambda experiment: experiment.with_settings(**changes), gesture) and (
            found := conflict(changed(before, **changes))
        ):
            self.say(found.reason)

    def go_on_from_here(self) -> None:
        """Make the moment that the playhead has gone back to the latest. Undo takes it back."""
        if self._visited:
            self._go_on_with(self._visited, None)

    def rename(self, names: Names) -> None:
        """Training goes on undisturbed, wherever the playhead is."""
        try:
            experiment = self.scene.experiment.named(names)
        except InputError as error:
            self.report(error)
            return
        if experiment is not self.scene.experiment:
            self._record(None)
            self._adopt(replace(self.whole_work().current, experiment=experiment))

    def look(self, **changes: Any) -> None:
        if "window" in changes and changes["window"] is None:
            changes["exact_window"] = False
        try:
            view = changed(self.view, **changes)
        except InputError as error:
            self.report(error)
            return
        self.document = replace(self.document, current=replace(self.scene, view=view))
        if not changes.keys() <= {"window", "azimuth", "elevation"}:
            self._note("changed")
        self._note("shown")

    def revise(self, document: Document, gesture: object = None) -> None:
        """A change to pins, titles or the deck, which leaves training alone."""
        self._record(gesture)
        self.document = document
        if self.current_frame:
            self._sound = self._snapshot(document)
        self._note("changed", "shown")

    def open(self, document: Document, work: Work) -> None:
        """Another scene of this work, or other work."""
        before, work_before = self.whole_work(), self.work
        improvised = self.on_stage and before.has_loose_edits
        self.history.record(self._snapshot(before))
        self.document, self.generation, self.work = document, next(self._generations), work
        self.selection, self.pen, self.enlarged = NO_ROWS, 0, None
        self.tool = _first_tool(document.current, self.tool)
        self._adopt(document.current)
        self._leave(before, work_before, improvised=improvised)

    def open_experiment(self, experiment: Experiment, *, repeatable: bool = True) -> None:
        """Other data. The display options stay. So does a deck, with its file and its place.

        Data is `repeatable` if it came from a menu or a file, and so can be had again.
        """
        view = first_view(experiment, self.view)
        if self.document.deck:
            scene = replace(self.scene, experiment=experiment, progress=None, view=view, pins=())
            self.open(replace(self.document, current=scene), self.work)
        else:
            document = Document(Scene(experiment, view=view, staging=self.scene.staging))
            self.open(document, Work(document if repeatable else None))

    def present(self, on_stage: bool) -> None:
        """Edits that were made on the desk go into their scene before any are improvised."""
        if on_stage and self.document.has_loose_edits:
            self.document = replace(self.document, deck=self.with_edits_kept().deck)
        self.on_stage = on_stage
        self._note("changed")

    def reword_all(self, reworded: Callable[[Document], Document]) -> None:
        """Another language is no edit, so it also goes through all that Undo would restore."""
        self.history.rewrite(reworded)
        before, self.document = self.scene.experiment, reworded(self.document)
        self.work.safe = self.work.safe and reworded(self.work.safe)
        self._sound = self._sound._replace(document=reworded(self._sound.document))
        self._note("changed", "shown")
        if self.scene.experiment is not before:  # the run takes its new names
            self._note("edited")

    def mark_saved(self, work: Work, document: Document, path: Path, stamp: Stamp | None) -> None:
        work.was_saved(document, path, stamp)
        self._note("changed")

    def forget_history(self) -> None:
        self.history = History()
        self._note("changed")

    def undo(self) -> None:
        if self.history.past:
            self._restore(self.history.undo(self._leaving_for(self.history.past[-1])))

    def redo(self) -> None:
        if self.history.future:
            self._restore(self.history.redo(self._leaving_for(self.history.future[-1])))

    def fall_back(self) -> None:
        """The latest change cannot be trained: go back to the last one that could."""
        sound, past = self._sound, self.history.past
        if past and past[-1].document.current.experiment is sound.document.current.experiment:
            sound = past.pop()
        self._restore(sound)

    def show(self, frame: Frame, generation: int, latest: Experiment) -> None:
        """A new frame, from a run whose newest experiment is `latest`."""
        before, self.frame, self._frame_generation = self.frame, frame, generation
        if generation == self.generation and latest is self.scene.experiment:
            self._sound = self._snapshot(self.document)
            self._visited = None if frame.experiment is latest else frame.experiment
            if frame.step == frame.timeline.last:
                self._last_frame = frame
        if before is None or before.problem is not frame.problem:
            if before and len(before.experiment.data) != len(frame.experiment.data):
                self.selection = NO_ROWS
            self._note("changed")
        self._note("shown")

    def complete(self, frame: Frame) -> None:
        """The frame on show again, now with its optimum."""
        if frame is not self.frame:
            self.frame = frame
            self._note("shown")

    def select(self, rows: Ints) -> None:
        self.selection = rows
        self._note("changed", "shown")

    def enlarge(self, pane: int | None) -> None:
        self.enlarged = pane
        self._note("changed", "shown")

    def take(self, tool: Tool) -> None:
        self.tool = tool
        self._note("changed")

    def pick_class(self, label: int) -> None:
        """Picking a class past the last makes room for it."""
        if label >= self.settings.classes:
            self.set(classes=label + 1)
        self.pen = min(label, self.settings.classes - 1)
        self._note("changed")

    def keep_reference(self, problem: Problem, reference: Reference) -> None:
        self._checked = problem, reference
        self._note("changed", "shown")

    def keep_uncertainties(self, found: tuple[Uncertainty, ...]) -> None:
        self.uncertainties = found
        self._note("shown")

    def _go_on_with(self, experiment: Experiment, gesture: object) -> None:
        later = (
            self.whole_work() if self.experiment.data is not self.scene.experiment.data else None
        )
        self._record(gesture)
        self._adopt(replace(self.scene, experiment=experiment, progress=None))
        if later:
            self._leave(later, self.work)

    def _leave(self, before: Document, work: Work, *, improvised: bool = False) -> None:
        now, scene = self.document, before.current
        # The deck's own copy of the scene in hand does not count, since edits will replace it.
        holders = (now.current, *(s for place, s in enumerate(now.deck) if place != now.position))
        if work is not self.work or improvised or work.would_lose(scene, holders):
            self._queue(self.left, Left(before, work, replaced=work is not self.work))

    def _snapshot(self, document: Document) -> Snapshot:
        return Snapshot(document, self.generation, self.work)

    def _record(self, gesture: object) -> None:
        self.history.record(self._snapshot(self.document), gesture)
        self._queue(self.worked_on)

    def _leaving_for(self, other: Snapshot) -> Snapshot:
        same = other.generation == self.generation
        return self._snapshot(self.document if same else self.whole_work())

    def _restore(self, snapshot: Snapshot) -> None:
        scene = snapshot.document.current
        if snapshot.generation == self.generation:
            # Undo leaves the way of looking alone, but annotations are edits.
            view = changed(self.view, annotations=scene.view.annotations)
            scene = replace(scene, view=view, progress=None)
        else:
            self.tool = _first_tool(scene, self.tool)
        before, work = self.whole_work(), self.work
        self.document, self.generation, self.work = snapshot
        self.selection = NO_ROWS
        self._adopt(scene)
        if work is not self.work:
            self._leave(before, work)

    def _adopt(self, scene: Scene) -> None:
        before, after = self.experiment, scene.experiment
        if len(before.data) != len(after.data) or before.settings.classes > after.settings.classes:
            self.selection = NO_ROWS
        self.document, self._visited = replace(self.document, current=scene), None
        self.pen = min(self.pen, after.settings.classes - 1)
        self._note("edited", "changed", "shown")


def _first_tool(scene: Scene, in_hand: Tool) -> Tool:
    """A stray click must not add a row to real data, or move its coefficients."""
    data = scene.experiment.data
    if data.origin == "table" or len(data.columns) > 2:
        return "look"
    return "add" if in_hand == "look" else in_hand
