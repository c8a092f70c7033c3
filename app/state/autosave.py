"""Keeps the work on disk, so that the next start finds it after a crash or a quit."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QTimer

from ..files import autosaves
from ..files.atomic import reason_for, refusal
from ..files.autosaves import Note
from ..model.data.glossary import translated
from ..model.support.errors import InputError
from ..model.support.translation import tr
from ..model.training.scene import Document
from .announcer import Left
from .store import Store
from .work import Work, tables_in
from .worker import Job, Worker

DELAY_MS = 1_500
MOST_REPLACEABLE = 10  # unsaved work is never removed


class _Copy(NamedTuple):
    document: Document
    note: Note


class Autosave(QObject):
    """Each piece of work has a file of its own, locked while a window has it open."""

    def __init__(self, store: Store, folder: Path) -> None:
        super().__init__(store)
        self._store, self.folder = store, folder
        self.worker = Worker(self)
        self._locks: dict[Path, QLockFile] = {}
        self._owed: dict[Path, _Copy] = {}  # not on disk yet, perhaps because it is full
        self._seen, self._finished = store.document, False
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._save)
        store.shown.connect(self._notice_change)
        store.changed.connect(self._notice_change)
        store.left.connect(self._set_aside)

    def earlier(self) -> list[Path]:
        """Work that no open window holds, newest first."""
        return [path for path in autosaves.newest_first(self.folder) if not self._is_held(path)]

    def work_of(self, path: Path, document: Document, note: Note) -> Work:
        """Restored work, which goes on in the same file unless another window has just taken it."""
        return Work(
            safe=None if note.unsaved else document,
            path=Path(os.fsdecode(note.path)) if note.path else None,
            stamp=note.stamp,
            tables=set() if note.has_new_table else tables_in(document),
            autosave=path if self._lock(path) else None,
        )

    def note_progress(self) -> None:
        """Training has paused or ended, or the work was saved: bring its autosave up to date."""
        if self._store.work.autosave and not self._timer.isActive():
            self._timer.start()

    def flush(self) -> Exception | None:
        """Write all that is owed before returning. Gives the error if unsaved work is not safe."""
        self._store.announce()
        self._timer.stop()
        if self.worker.current:
            self.worker.current.finished.wait()
        if self._store.work.autosave or self._store.document is not self._seen:
            self._owe_open_work()
        failure = None
        for path, copy in list(self._owed.items()):
            try:
                self._write(path, copy)
                del self._owed[path]
            except (InputError, OSError) as error:
                failure = error if copy.note.unsaved else failure
        return failure

    def complaint(self, error: Exception) -> str:
        """It names the folder, since the file's name would mean nothing to anyone."""
        cause = error.__cause__ or error
        if isinstance(cause, OSError):
            error = refusal(str(self.folder), reason_for(cause))
        return tr("Autosave failed. {reason}", reason=error)

    def close(self) -> None:
        self._timer.stop()
        self.worker.stop(seconds=10)
        while self._locks:
            self._locks.popitem()[1].unlock()

    def _notice_change(self) -> None:
        store = self._store
        finished = bool(store.frame and store.frame.finished)
        if store.document is not self._seen and not self._timer.isActive():
            self._timer.start()
        elif finished and not self._finished:
            self.note_progress()
        self._finished = finished

    def _set_aside(self, left: Left) -> None:
        document, work = left.document, left.work
        if not left.replaced:
            copy = _copy_of(document, work)
            note = Note(copy.note.description, work.is_hand_made(document.current))
            self._owed[autosaves.new_path(self.folder)] = _Copy(document, note)
        elif work.is_unsaved(document):
            self._owed[self._path_of(work)] = _copy_of(document, work)
        elif (path := work.autosave) and work is not self._store.work and self._lock(path):
            self._owed.pop(path, None)
            self._locks.pop(path).unlock()
            work.autosave = None
            removal = Job(
                lambda: autosaves.remove(path), lambda _: self._write_next(), self._failed
            )
            self.worker.submit(removal)
        self._write_next()

    def _save(self) -> None:
        self._owe_open_work()
        self._write_next()

    def _owe_open_work(self) -> None:
        store, self._seen = self._store, self._store.document
        self._owed[self._path_of(store.work)] = _copy_of(store.whole_work(), store.work)

    def _write_next(self) -> None:
        if self.worker.busy or not self._owed:
            return
        path, copy = next(iter(self._owed.items()))

        def done(_: None) -> None:
            if self._owed.get(path) is copy:
                del self._owed[path]
                if path != self._store.work.autosave and path in self._locks:
                    self._locks.pop(path).unlock()
            self._write_next()

        def failed(error: Exception) -> None:
            if path in self._owed:  # to the back of the queue, which the next edit sets going
                self._owed[path] = self._owed.pop(path)
            self._failed(error)

        self.worker.submit(Job(lambda: self._write(path, copy), done, failed))

    def _write(self, path: Path, copy: _Copy) -> None:
        is_new = not path.exists()
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        autosaves.write(path, *copy)
        if is_new:
            replaceable = [old for old in self.earlier() if not autosaves.note_of(old).unsaved]
            for old in replaceable[MOST_REPLACEABLE:]:
                autosaves.remove(old)

    def _path_of(self, work: Work) -> Path:
        """Undo can lead back to work whose file another window has taken, or changed, since."""
        if work.autosave not in self._locks and work.autosave not in self._owed:
            work.autosave = autosaves.new_path(self.folder)
        assert work.autosave
        self._lock(work.autosave)
        return work.autosave

    def _lock(self, path: Path) -> bool:
        if path not in self._locks:
            with suppress(OSError):
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if lock := _locked(path):
                self._locks[path] = lock
        return path in self._locks

    def _is_held(self, path: Path) -> bool:
        if not path.with_suffix(".lock").exists() or _locked(path):
            return False
        # On a full or read-only disk no lock can be taken or cleared, so failing proves nothing.
        return path in self._locks or _locked(autosaves.new_path(self.folder)) is not None

    def _failed(self, error: Exception) -> None:
        if isinstance(error, InputError | OSError):
            error = InputError(self.complaint(error))
        self._store.report(error)


def _copy_of(document: Document, work: Work) -> _Copy:
    scene, data = document.current, document.current.experiment.data
    words = [work.path.stem if work.path else "", scene.title]
    label = translated(data, data.label)
    words += [label * (data.origin != "drawn"), tr("{count:,} points", count=len(data))]
    note = Note(
        ", ".join(word[:40] for word in words if word).encode(errors="replace").decode(),
        work.is_unsaved(document),
        os.fsencode(work.path) if work.path else None,
        work.stamp,
        work.has_new_table(document),
    )
    return _Copy(document, note)


def _locked(path: Path) -> QLockFile | None:
    """The lock lasts for as long as it is kept."""
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
    return lock if lock.tryLock(0) else None
