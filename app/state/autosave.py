"""Keeps the work on disk, so that the next start finds it after a crash or a quit."""

from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QTimer

from ..files.builtin_name import builtin_name
from ..files.document import save_document
from ..model.scene import Document
from ..model.words import InputError, tr
from .store import Store
from .worker import Job, Worker

DELAY_MS = 1_500
KEPT = 30


class Autosave(QObject):
    """Each window writes a file of its own, which it holds a lock on."""

    def __init__(self, store: Store, folder: Path) -> None:
        super().__init__(store)
        self._store, self._folder = store, folder
        self.worker = Worker(self)
        self._path: Path | None = None
        self._lock: QLockFile | None = None
        self._seen, self._finished = store.document, False
        self._worth_keeping = False
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._save)
        store.shown.connect(self._notice_change)
        store.changed.connect(self._notice_change)
        store.worked_on.connect(self.keep_this_work)
        store.leaving.connect(self.set_aside)

    def earlier(self) -> list[Path]:
        """Work that no open window holds, newest first."""
        found = []
        for path in self._folder.glob("*.logitlab"):
            with suppress(OSError):
                if path != self._path and (lock := _locked(path)):
                    lock.unlock()
                    found.append((path.stat().st_mtime, path))
        return [path for _, path in sorted(found, reverse=True)]

    def adopt(self, path: Path) -> bool:
        """Go on writing to an earlier file, unless another window has just taken it."""
        lock = _locked(path)
        if lock:
            self.release()
            self._path, self._lock, self._worth_keeping = path, lock, True
        return lock is not None

    def release(self) -> None:
        """Leave the file as it is, and write to a new one from now on."""
        if self._lock:
            self._lock.unlock()
        self._path = self._lock = None
        self._worth_keeping = False

    def set_aside(self) -> None:
        """Before other work is opened: this work stays under Recent."""
        document, experiment = self._store.document, self._store.scene.experiment
        ready_made = experiment.recipe or builtin_name(experiment.data) or not len(experiment.data)
        if self._worth_keeping and (document.deck or document.current.pins or not ready_made):
            self._save(queue=True)
            self.release()

    def note_progress(self) -> None:
        """Training has paused or ended: keep its step as well, if there is work to keep."""
        if self._path and not self._timer.isActive():
            self._timer.start()

    def keep_this_work(self) -> None:
        self._worth_keeping = True

    def close(self) -> None:
        self._timer.stop()
        self.worker.stop(seconds=10)
        if self._path or self._store.document is not self._seen or self._worth_keeping:
            try:
                _write(self._own_path(), self._store.captured(latest=True))
            except (InputError, OSError) as error:
                self._failed(error)
        self._seen = self._store.document
        self.release()

    def _notice_change(self) -> None:
        store = self._store
        finished = bool(store.frame and store.frame.finished)
        if store.document is not self._seen and not self._timer.isActive():
            self._timer.start()
        elif finished and not self._finished:
            self.note_progress()
        self._finished = finished

    def _save(self, *, queue: bool = False) -> None:
        if self.worker.busy and not queue:
            self._timer.start()
            return
        document: Document = self._store.captured(latest=True)
        self._seen = self._store.document
        try:
            path = self._own_path()
        except OSError as error:
            self._failed(error)
            return
        job = Job(lambda: _write(path, document), lambda _: None, self._failed, vital=queue)
        self.worker.submit(job)

    def _own_path(self) -> Path:
        if self._path is None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for old in self.earlier()[KEPT:]:
                old.unlink(missing_ok=True)
                old.with_suffix(".txt").unlink(missing_ok=True)
            self._path = self._folder / f"{uuid4().hex}.logitlab"
            self._lock = _locked(self._path)
        return self._path

    def _failed(self, error: Exception) -> None:
        if isinstance(error, InputError | OSError):
            error = InputError(tr("Autosave failed. {reason}", reason=error))
        self._store.report(error)


def description(path: Path) -> str:
    """A few words on an autosave, kept beside it so that a menu need not open it."""
    with suppress(OSError):
        return path.with_suffix(".txt").read_text(encoding="utf-8", errors="replace")
    return ""


def _write(path: Path, document: Document) -> None:
    save_document(path, document)
    data = document.current.experiment.data
    words = [document.current.title, "" if data.origin == "drawn" else data.label]
    words.append(tr("{count:,} points", count=len(data)))
    text = ", ".join(word[:40] for word in words if word)
    path.with_suffix(".txt").write_text(text, encoding="utf-8", errors="replace")


def _locked(path: Path) -> QLockFile | None:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
    return lock if lock.tryLock(0) else None
