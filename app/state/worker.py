"""Work that may outlast a frame, done off the GUI thread."""

import gc
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Event, Thread
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ..model.support.tasks import Cancelled, Task, check_in

T = TypeVar("T")
QUICK_SECONDS = 0.002


@dataclass(eq=False)
class Job:
    work: Callable[[], Any]
    done: Callable[[Any], None]
    failed: Callable[[Exception], None]
    label: str = ""
    vital: bool = False  # it writes a file or the clipboard, so closing waits for it
    routine: object = None  # equal for jobs that take equally long, such as plain steps of one run
    seconds: float = 0.0
    task: Task = field(default_factory=Task)
    started: float = 0.0
    finished: Event = field(default_factory=Event)
    result: Any = None
    error: Exception | None = None


class Worker(QObject):
    """One thread that takes jobs in turn. Results arrive on the GUI thread."""

    changed = Signal()
    _ended = Signal()
    _asked = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.current: Job | None = None
        self.quick_routine: object = None
        self._waiting: list[Job] = []
        self._inbox: SimpleQueue[Job | None] = SimpleQueue()
        # Held until the thread has let go, since a job's closures may own Qt objects.
        self._lent: deque[Job] = deque()
        self._thread: Thread | None = None
        self._stopped = False
        self._ended.connect(self._take_back, Qt.ConnectionType.QueuedConnection)
        self._asked.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self.current is not None

    @property
    def jobs(self) -> list[Job]:
        return [self.current, *self._waiting] if self.current else list(self._waiting)

    @property
    def age(self) -> float:
        """How many seconds the current job has taken."""
        return perf_counter() - self.current.started if self.current else 0.0

    def submit(self, job: Job, patience: float = 0.0) -> None:
        """A job that ends within `patience` seconds is delivered before this returns.

        So small work shows in the same frame and large work never blocks, with no need to
        guess which is which.
        """
        if self._stopped:
            return
        if job.routine is not None and job.routine == self.quick_routine and not self.busy:
            # Waking the thread would cost as much as the work.
            self.current, job.started = job, perf_counter()
            _carry_out(job)
            self._deliver()
            return
        self._waiting.append(job)
        self._start_next()
        if patience and self.current is job and job.finished.wait(patience):
            self._deliver()

    def replace(self, job: Job, patience: float = 0.0) -> None:
        """Submit in place of any job that has not begun."""
        self._waiting.clear()
        self.submit(job, patience)

    def cancel(self) -> None:
        if self.current:
            self.current.task.cancelled = True

    def stop(self, seconds: float = 1.0) -> None:
        self._stopped = True
        self._waiting.clear()
        self.cancel()
        self._inbox.put(None)
        if self._thread:
            self._thread.join(seconds)

    def on_gui(self, work: Callable[[], T]) -> T:
        """From inside a job: have the GUI thread do something, and wait for it."""
        errand = Job(work, print, print)
        self._asked.emit(errand)
        while not errand.finished.wait(0.05):
            if self._stopped:
                raise Cancelled
        check_in()
        if errand.error:
            raise errand.error
        result: T = errand.result
        return result

    def _answer(self, errand: Job) -> None:
        if not self._stopped:
            _carry_out(errand)

    def _start_next(self) -> None:
        if self.current or not self._waiting:
            return
        if self._thread is None:
            self._thread = Thread(target=self._serve, name="logitlab-worker", daemon=True)
            self._thread.start()
        self.current = self._waiting.pop(0)
        self.current.started = perf_counter()
        self._lent.append(self.current)
        self._inbox.put(self.current)
        self.changed.emit()

    def _serve(self) -> None:
        while job := self._inbox.get():
            _carry_out(job)
            del job
            if not self._stopped:
                self._ended.emit()

    def _take_back(self) -> None:
        self._lent.popleft()
        self._deliver()

    def _deliver(self) -> None:
        job = self.current
        if job is None or not job.finished.is_set() or self._stopped:
            return
        self.current = None
        self.quick_routine = job.routine if job.seconds < QUICK_SECONDS else None
        try:
            if job.error is None and not job.task.cancelled:
                job.done(job.result)
            else:
                job.failed(job.error or Cancelled())
        finally:
            self._start_next()
            self.changed.emit()
            _collect_garbage()


def _carry_out(job: Job) -> None:
    began = perf_counter()
    try:
        job.result = job.task.run(job.work)
    except Exception as error:
        job.error = error
    job.seconds = perf_counter() - began
    job.finished.set()


def _collect_garbage() -> None:
    """The program turns automatic collection off: on a worker it would destroy Qt objects."""
    young, middle, old = gc.get_count()
    if not gc.isenabled() and young > 2_000:
        gc.collect(0 if middle < 10 else 1 if old < 20 else 2)
