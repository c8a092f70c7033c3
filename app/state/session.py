"""The store, the player and the workers of one window, and the commands that need several."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from ..model.analysis.diagnosis import safe_rate
from ..model.analysis.reference import Check, Reference, check_with_sklearn
from ..model.analysis.sweep import CROSS_VALIDATED, Validation, cross_validate_lambda
from ..model.classifier import Classifier
from ..model.data.builtin import BUILTIN_NAMES, load_builtin
from ..model.data.dataset import Dataset
from ..model.data.recipe import Recipe
from ..model.losses import TWO_CLASS_LOSSES
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.support.numbers import short, steady
from ..model.support.translation import tr
from ..model.training.comparison import Value
from ..model.training.experiment import Experiment, table_settings
from ..model.training.problem import Problem
from ..model.training.scene import Document
from ..model.training.view import MOST_PANES
from .autosave import Autosave
from .player import Player
from .store import Store
from .uncertainty import UncertaintyFinder
from .warming import warm_up_for
from .work import Work
from .worker import Job, Worker

T = TypeVar("T")
PATIENCE = 0.03
QUICKLY_GENERATED = 100_000


class Session:
    def __init__(self, document: Document, autosave_folder: Path, work: Work | None = None) -> None:
        self.store = Store(document, work)
        self.player = Player(self.store)
        self.autosave = Autosave(self.store, autosave_folder)
        # What the user asks for and may cancel. Saving must not wait for a long export or fit.
        self.asked_for = tuple(Worker(self.store) for _ in range(5))
        self.errands, self.exports, self.copies, self.checks, self._generating = self.asked_for
        # One for each pane of the desk and of the stage, so that a slow view holds up no other.
        panes = [Worker(self.store) for _ in range(2 * MOST_PANES)]
        self._uncertainty = UncertaintyFinder(self.store)
        self.views = (*panes, self._uncertainty.worker)
        self.ahead = Worker(self.store)  # prepares scenes that are still to come
        self.thumbnails = Worker(self.store)
        self.previews = Worker(self.store)  # for the export dialog, while an export may be running
        self._unasked = (*self.views, self.ahead, self.thumbnails, self.previews)
        self.player.changed.connect(self.autosave.note_progress)
        self.on_close: list[Callable[[], None]] = []
        self.check = Check()
        self._checking: Job | None = None
        self._regenerating: Job | None = None
        self.store.edited.connect(self._cancel_check)
        warm_up_for(document)

    @property
    def settled(self) -> bool:
        busy = any(worker.busy for worker in (*self.asked_for, *self._unasked))
        return self.player.settled and not busy and not self.store.has_news

    @property
    def writing(self) -> Job | None:
        """A save, export or copy that is not done yet. The window waits for it before closing."""
        workers = (self.errands, self.exports, self.copies, self.player.worker)
        return next((job for worker in workers for job in worker.jobs if job.vital), None)

    def start(
        self, label: str, work: Callable[[], T], done: Callable[[T], None], *, vital: bool = False
    ) -> None:
        self.errands.submit(Job(work, done, self.store.report, label, vital), PATIENCE)

    def close(self) -> None:
        others = (*self._unasked, self.exports, self.checks, self._generating)
        for worker in others:
            worker.cancel()
        self.player.stop()
        for worker in (*others, self.errands):
            worker.stop()
        self.autosave.close()
        while self.on_close:
            self.on_close.pop()()

    def choose_data(self, name: str) -> None:
        if name in BUILTIN_NAMES:
            self.start(tr("Loading…"), lambda: _builtin_experiment(name), self.open_experiment)
            return
        before = self.store.experiment
        recipe = changed(before.recipe or Recipe(), name=name)
        self.start(tr("Loading…"), lambda: before.with_recipe(recipe), self.open_experiment)

    def open_table(self, data: Dataset, *, pasted: bool = False, again: bool = False) -> None:
        """`again` is for other columns of the table that is open, whose settings stay."""
        before = self.store.experiment
        opened = before.with_columns(data) if again else Experiment.of(data, table_settings(data))
        self.store.open_experiment(opened, repeatable=not pasted)

    def open_experiment(self, experiment: Experiment) -> None:
        self.store.open_experiment(experiment)

    def open(self, document: Document, work: Work | None = None) -> None:
        self.store.open(document, work or Work(document))
        warm_up_for(document)

    def clear(self) -> None:
        playing, solving = self.player.playing, self.player.solving
        self.open_experiment(self.store.experiment.cleared())
        self.store.take("add")
        self.player.play(playing)
        if solving:
            self.player.solve()

    def change_recipe(self, gesture: object = None, **changes: Any) -> None:
        def regenerated(experiment: Experiment) -> Experiment:
            if experiment.recipe is None:
                return experiment
            recipe = changed(experiment.recipe, **changes)
            return replace(experiment.with_recipe(recipe), start=experiment.start)

        self._regenerate(regenerated, gesture)

    def change_setting(self, name: str, value: object, gesture: object = None) -> None:
        recipe = self.store.experiment.recipe
        if name == "loss":
            self.choose_loss(str(value))
        elif name == "lam" and str(value).strip().lower() == CROSS_VALIDATED:
            self.cross_validate()
        elif name in ("seed", "classes") and recipe and recipe.points > QUICKLY_GENERATED:
            self._regenerate(lambda experiment: experiment.with_settings(**{name: value}), gesture)
        else:
            self.store.set(gesture, **{name: value})

    def compare(self, setting: str | None, values: Sequence[Value] = (), **others: Any) -> None:
        """All sides start again from step 0. With no setting, the comparison ends."""

        def change(before: Experiment) -> Experiment:
            alone = replace(before, comparison=None) if before.comparison else before
            return alone.with_settings(**others).comparing(setting, values) if setting else alone

        self.store.edit(change)

    def _regenerate(self, change: Callable[[Experiment], Experiment], gesture: object) -> None:
        """A million points take long enough to be made off the GUI thread."""
        store = self.store
        before, generation = store.experiment, store.generation

        def done(after: Experiment) -> None:
            if store.generation != generation or self._regenerating is not job:
                return
            if store.experiment is before:
                store.edit(lambda _: after, gesture)
            else:
                self._regenerate(change, gesture)

        self._regenerating = job = Job(lambda: change(before), done, store.report, tr("Loading…"))
        self._generating.replace(job, PATIENCE)

    def choose_loss(self, loss: str) -> None:
        """Squared loss is far steeper than log-loss, so it comes with a rate that is stable."""
        store, frame = self.store, self.store.current_frame
        if TWO_CLASS_LOSSES[loss].gives_probabilities or not frame or not frame.problem.trainable:
            store.set(loss=loss)
            return

        def rate() -> float:
            return safe_rate(Problem(frame.experiment.with_settings(loss=loss), frame.problem))

        def choose(stable: float) -> None:
            stable = min(stable, store.settings.rate)
            store.set(loss=loss, rate=stable)
            store.say(tr("Linear regression, with a stable rate: α = {rate}.", rate=short(stable)))

        self.start(tr("Finding a stable rate…"), rate, choose)

    def start_from(
        self, make: Callable[[Problem], Classifier | None], *, pause: bool, gesture: object = None
    ) -> None:
        """Set the starting weights, which restarts the run. A pause leaves time to read J."""
        frame = self.store.opened_frame
        if frame is None:
            return
        try:
            start = make(frame.problem)
        except InputError as error:
            self.store.report(error)
            return
        self.player.pause()
        self.store.edit(lambda experiment: replace(experiment, start=start), gesture)
        self.player.play(not pause)

    def check_with_sklearn(self) -> None:
        if frame := self.store.opened_frame:
            problem, check = frame.problem, self.check

            def done(found: Reference) -> None:
                self.store.keep_reference(problem, found)
                words = [tr("scikit-learn: J = {loss}", loss=steady(found.loss, 6))]
                words.append(tr("Iterations: {count:,}", count=found.iterations))
                self.store.say("   ".join(words))

            label = tr("Fitting with scikit-learn…")
            self._check(label, lambda: check_with_sklearn(problem, check), done)

    def cross_validate(self) -> None:
        """Set λ to the value with the least cross-validated loss."""
        store, experiment = self.store, self.store.experiment

        def done(found: Validation) -> None:
            if store.experiment is experiment:
                store.set(lam=found.best_value)
                store.say(tr("Cross-validation chose λ = {value}.", value=short(found.best_value)))

        self._check(
            tr("Cross-validating…"), lambda: cross_validate_lambda(Problem(experiment)), done
        )

    def _check(self, label: str, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Work on the experiment as it stands, which an edit cancels."""
        self._cancel_check()
        self._checking = Job(work, done, self.store.report, label)
        self.checks.replace(self._checking, PATIENCE)

    def _cancel_check(self) -> None:
        if self._checking:
            self._checking.task.cancelled, self._checking = True, None


def _builtin_experiment(name: str) -> Experiment:
    data = load_builtin(name)
    return Experiment.of(data, table_settings(data))
