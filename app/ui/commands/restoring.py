"""Bringing autosaved work back, so that work which cannot be shown never stops a start."""

from pathlib import Path

from PySide6.QtCore import QTimer

from ...files import autosaves
from ...files.autosaves import FAILED, RESTORING, Note
from ...files.document import open_document
from ...model.support.errors import InputError
from ...model.support.tasks import Cancelled
from ...model.support.translation import tr
from ...model.training.scene import Document
from ...state.session import PATIENCE, Session
from ...state.worker import Job

PAINTED_AFTER_MS = 100


def resume(session: Session) -> None:
    """At start-up, take up the newest work that no other window has."""
    sound = (path for path in session.autosave.earlier() if not autosaves.is_marked(path, FAILED))
    path = next(sound, None)
    if path and autosaves.is_marked(path, RESTORING):
        autosaves.set_mark(path, FAILED)
        trouble = tr("Your last work could not be restored, and is set aside under File ▸ Recent.")
        session.store.report(InputError(trouble))
    elif path:
        restore(session, path, at_start=True)


def restore(session: Session, path: Path, *, at_start: bool = False) -> None:
    store = session.store

    def read() -> tuple[Document, Note]:
        return open_document(path), autosaves.checked_note_of(path)

    def take(found: tuple[Document, Note]) -> None:
        document, note = found
        untouched = at_start and not store.history.past
        work = session.autosave.work_of(path, document, note)
        autosaves.set_mark(path, RESTORING)
        session.open(document, work)
        store.say(tr("Your work is as you left it."))
        if untouched:
            store.forget_history()
        _unmark_once_painted(session, path)

    def failed(error: Exception) -> None:
        if not isinstance(error, Cancelled):
            autosaves.set_mark(path, FAILED)
            error = InputError(tr("The autosaved work cannot be restored. {reason}", reason=error))
        store.report(error)

    job = Job(read, take, failed, tr("Restoring your work…"))
    session.errands.submit(job, PATIENCE)


def _unmark_once_painted(session: Session, path: Path) -> None:
    timer = QTimer(session.store, interval=PAINTED_AFTER_MS)
    generation, shown = session.store.generation, False

    def look() -> None:
        nonlocal shown
        if shown:
            unmark()
        shown = session.store.opened_frame is not None or session.store.generation != generation

    def unmark() -> None:
        timer.stop()
        autosaves.set_mark(path, None)

    timer.timeout.connect(look)
    timer.start()
    session.on_close.append(unmark)
