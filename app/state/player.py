"""Play, pause, step and solve: one timer asks for steps and shows the newest."""

from collections.abc import Callable
from math import inf
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ..model.support.tasks import Cancelled
from ..model.support.translation import tr
from ..model.training.experiment import Experiment
from ..model.training.frame import Frame
from ..model.training.race import Race
from .engine import Engine, Goal
from .optimum import OptimumFinder
from .store import Store
from .worker import Job, Worker

FRAME_MS = 16
PATIENCE = 0.014
# A job younger than this may finish, or a drag would cancel every frame that it asks for.
OBSOLETE_AFTER = 0.3
SPEEDS = (1, 2, 5, 10, 20, 30, 60, 120, 300, 1000, 3000, inf)


class Player(QObject):
    changed = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._store, self._engine = store, Engine()
        self.worker = Worker(self)
        self.optimum = OptimumFinder(self, self._show_optimum, store.report)
        self.playing = True  # stays on at convergence, so that an edit wakes training
        self.solving = False
        self.waiting = False  # the scene waits to be played, and has not been touched
        self.speed: float = 60
        self._desk_speed: float = self.speed  # for scenes that have none of their own
        self._scene_speed: float | None = None
        self._generation = -1
        self._restarts = self._single_steps = self._play_steps = 0
        self._seek: int | None = None
        self._wanted = self._resuming = False
        self._followed: Experiment | None = None
        self._owed, self._ticked = 0.0, 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        store.edited.connect(self.follow)
        store.changed.connect(self._follow_speed)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def settled(self) -> bool:
        """Whether the frame on show answers everything that has been asked."""
        return not (self._wanted or self.worker.busy or self.optimum.worker.busy)

    def follow(self) -> None:
        """Train what the store now holds."""
        self._catch_up()
        self._ask(interrupt=True)

    def play(self, playing: bool = True) -> None:
        self._catch_up()
        frame, self._resuming = self._store.opened_frame, False
        if playing and frame and frame.solved and frame.step == frame.timeline.last:
            self.restart()
        self._set_mode(playing=playing, solving=self.solving and not playing)

    def play_if_waiting(self) -> bool:
        self._catch_up()
        waited = self.waiting
        if waited:
            self.play()
        return waited

    def pause(self) -> None:
        """Neither play nor solve."""
        self._catch_up()
        self._resuming = False
        self._set_mode(playing=False, solving=False)

    def solve(self, solving: bool = True) -> None:
        self._catch_up()
        self._resuming = False
        self._set_mode(playing=not solving, solving=solving)
        if solving:
            self._seek = None
            self._store.go_on_from_here()  # solving drops the later steps, and their edits
        else:
            self.worker.cancel()
        self._ask()

    def restart(self) -> None:
        self._catch_up()
        self._restarts += 1
        self._seek = None
        self._set_mode(playing=self.playing or self.solving, solving=False, waiting=self.waiting)
        self._ask(interrupt=True)

    def step(self) -> None:
        self._catch_up()
        self._single_steps += 1
        self._set_mode(playing=False, solving=False)
        self._ask()

    def step_back(self) -> None:
        if frame := self._store.frame:
            self.seek((frame.step if self._seek is None else self._seek) - 1)

    def seek(self, step: int) -> None:
        self._catch_up()
        self._seek, self._single_steps = step, 0
        self._set_mode(playing=False, solving=False)
        self._ask(interrupt=True)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if self._scene_speed is None:
            self._desk_speed = speed
        self.changed.emit()

    def lend_run(self, use: Callable[[Race | None], None]) -> None:
        """Hand over a copy of the run, for an export to replay while this one goes on."""

        def done(run: Race | None) -> None:
            use(run)
            self._pump()

        def copied() -> Race | None:
            return self._engine.run and self._engine.run.copy()

        self.worker.submit(Job(copied, done, lambda _: done(None), vital=True), PATIENCE)

    def stop(self) -> None:
        self._timer.stop()
        self.optimum.worker.cancel()
        self.worker.stop()
        self.optimum.worker.stop()

    def _catch_up(self) -> None:
        """Each command begins here, since it may come before the store has announced an edit."""
        store = self._store
        if store.scene.experiment is not self._followed or store.generation != self._generation:
            self._followed = store.scene.experiment
            self._seek = None  # an edit was made to what is on show, and must not be scrubbed away
        if store.generation != self._generation:
            progress, waits = store.scene.as_opened().progress, store.scene.staging.waits
            self._generation, self._resuming = store.generation, progress is not None
            self._single_steps = 0
            self.worker.cancel()
            self._follow_speed(arriving=True)
            solving = bool(progress and progress.solved)
            self._set_mode(playing=not (progress or waits), solving=solving, waiting=waits)

    def _follow_speed(self, *, arriving: bool = False) -> None:
        wanted = self._store.scene.staging.speed
        if wanted != self._scene_speed or (arriving and wanted):
            self._scene_speed = wanted
            self.set_speed(wanted or self._desk_speed)

    def _set_mode(self, *, playing: bool, solving: bool, waiting: bool = False) -> None:
        if (playing, solving, waiting) != (self.playing, self.solving, self.waiting):
            self.playing, self.solving, self.waiting = playing, solving, waiting
            self._play_steps = 0
            self.changed.emit()
        self._update_timer()

    def _update_timer(self) -> None:
        frame = self._store.frame
        wanted = self.playing and frame is not None and not frame.finished
        if wanted and not self.running:
            self._owed, self._ticked = 0.5, perf_counter()
            self._timer.start()
        elif not wanted:
            self._timer.stop()

    def _tick(self) -> None:
        now = perf_counter()
        # Time lost to a slow frame is not made up, or one hitch would bring another.
        self._owed += min(self.speed, 1e7) * min(now - self._ticked, 0.05)
        self._ticked = now
        if self._owed >= 1:
            self._play_steps, self._owed = int(self._owed), self._owed % 1
            self._ask()

    def _ask(self, *, interrupt: bool = False) -> None:
        self._wanted = True
        if interrupt and self.worker.age > OBSOLETE_AFTER:
            self.worker.cancel()
        self._pump()

    def _pump(self, patience: float = PATIENCE) -> None:
        if not self._wanted or self.worker.busy:
            return
        self._catch_up()
        store = self._store
        goal = Goal(
            store.scene.as_opened(),
            store.generation,
            self._restarts,
            self.solving,
            self._seek,
            self._single_steps,
            self._play_steps,
            self.optimum.solutions,
        )
        self._wanted, self._seek, self._single_steps, self._play_steps = False, None, 0, 0
        job = Job(
            lambda: self._engine.reach(goal),
            lambda frame: self._arrived(goal, frame),
            self._failed,
            routine=self._routine(goal),
        )
        self.worker.submit(job, patience)

    def _routine(self, goal: Goal) -> object:
        """Plain new steps all cost the same, but for L-BFGS's plans and the convergence check."""
        frame = self._store.current_frame
        if not frame or goal.solve or goal.seek is not None or frame.step < frame.timeline.last:
            return None
        steps = goal.single_steps + goal.play_steps
        uneven = any(side.settings.optimizer == "lbfgs" for side in frame.sides) or frame.check_due
        return None if uneven else (frame.problem, goal.restarts, steps)

    def _arrived(self, goal: Goal, frame: Frame) -> None:
        if goal.generation == self._store.generation:
            frame = frame.with_optimum(self.optimum.solutions)
            self._store.show(frame, goal.generation, goal.scene.experiment)
            self.optimum.look_for(frame)
            if goal.seek is not None and max(goal.seek, 0) < frame.timeline.earliest:
                self._store.say(tr("The steps before this one were not kept. Restart runs afresh."))
            if self._resuming and frame.finished and not self.solving:
                self._set_mode(playing=True, solving=False)
            self._resuming = False
            self._update_timer()
        # A follow-up job is not waited for, so that input is handled between two slow ones.
        self._pump(patience=0)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self._set_mode(playing=False, solving=False)
            if self._store.frame and not self._store.current_frame:
                self._store.fall_back()
            self._store.report(error)
        self._pump(patience=0)

    def _show_optimum(self) -> None:
        if frame := self._store.frame:
            self._store.complete(frame.with_optimum(self.optimum.solutions))
