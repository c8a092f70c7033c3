"""Opening, pasting and saving work."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ..files.document import DOCUMENT_ENDING, open_document, save_document
from ..files.lessons import lessons
from ..files.sources import load_source, source_kind
from ..model.dataset import Dataset
from ..model.scene import Document
from ..model.words import InputError, tr
from ..state.session import Session
from .preferences import Preferences


def ask_for_path(
    parent: QWidget, title: str, suggestion: Path, kinds: str, use: Callable[[Path], object]
) -> None:
    """A `suggestion` with an ending asks where to save; a folder asks what to open."""
    dialog = QFileDialog(parent, title, str(suggestion), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if suggestion.is_dir():
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suggestion.suffix)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.open()


def _read_autosave(path: Path) -> Document:
    try:
        return open_document(path)
    except InputError as error:
        raise InputError(
            tr("The autosaved work cannot be restored. {reason}", reason=error)
        ) from None


class Filing:
    def __init__(self, window: QWidget, session: Session, saved: Preferences) -> None:
        self._window, self._session, self._saved = window, session, saved
        self._store = session.store
        self._lessons: tuple[object, ...] = ()

    @property
    def path(self) -> Path | None:
        """Where Save writes."""
        return self._store.work.path

    @property
    def folder(self) -> Path:
        remembered = Path(self._saved.text("folder") or Path.cwd())
        return remembered if remembered.is_dir() else Path.cwd()

    def belongs_to(self, path: Path | None) -> None:
        self._store.work.path = path
        self._store.changed.emit()
        if path:
            self._remember(path)

    def ask_to_open(self) -> None:
        patterns = "*.logitlab *.csv *.tsv *.txt *.data *.dat *.xlsx *.xls *.ods *.png"
        kinds = f"{tr('Documents, tables and pictures')} ({patterns});;{tr('All files')} (*)"
        ask_for_path(self._window, tr("Open"), self.folder, kinds, self.open)

    def open(self, path: Path) -> None:
        path = path.absolute()
        label = tr("Opening {name}…", name=path.name)

        def look() -> tuple[str, Document | None]:
            kind = source_kind(str(path))
            return kind, None if kind == "table" else load_source(str(path))

        def take(found: tuple[str, Document | None]) -> None:
            kind, document = found
            if document is None:
                self._import(path, label)
            else:
                self._session.open(document, path if kind == "document" else None)
                self._remember(path)

        self._session.start(label, look, take)

    def take(self, offer: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or the text of a table."""
        offer = offer or QMimeData()
        files = [url.toLocalFile() for url in offer.urls() if url.isLocalFile()]
        if files:
            self.open(Path(files[0]))
        elif offer.hasText():
            self._import(offer.text().encode(errors="replace"), tr("Reading the table…"))
        else:
            self._store.say(tr("There is no table or file to paste."))

    def resume(self) -> None:
        """At start-up, take up the newest work that no other window has."""
        autosave, store = self._session.autosave, self._store
        path = next(iter(autosave.earlier()), None)
        if path is None:
            return

        def take(document: Document) -> None:
            untouched = not store.history.past
            self._session.open(document)
            autosave.adopt(path)
            store.say(tr("Your work is as you left it."))
            if untouched:
                store.history.past.clear()
                store.changed.emit()

        self._session.start(tr("Restoring your work…"), lambda: _read_autosave(path), take)

    def restore(self, path: Path) -> None:
        """Open a copy of autosaved work."""
        label = tr("Restoring your work…")
        self._session.start(label, lambda: _read_autosave(path), self._session.open)

    def open_lessons(self, position: int = 0) -> None:
        def take(document: Document) -> None:
            self._session.open(document)
            self._lessons = document.deck

        self._session.start(tr("Loading…"), lambda: lessons(position), take)

    def retranslate(self) -> None:
        """The lessons, if they are open and unchanged, follow the language."""
        document = self._store.document
        if document.deck and document.deck is self._lessons and document.position is not None:
            self.open_lessons(document.position)

    def save(self) -> None:
        if self.path:
            self.save_to(self.path)
        else:
            self.ask_to_save()

    def ask_to_save(self) -> None:
        suggestion = self.path or self.folder / (tr("untitled") + DOCUMENT_ENDING)
        kinds = f"{tr('Logit Lab documents')} (*{DOCUMENT_ENDING})"
        ask_for_path(self._window, tr("Save as"), suggestion, kinds, self.save_to)

    def save_to(self, path: Path) -> None:
        document, work = self._store.captured(), self._store.work

        def done(_: None) -> None:
            work.path = path
            self._remember(path)
            self._store.changed.emit()
            self._store.say(tr("Saved {name}.", name=path.name))

        self._session.start(tr("Saving…"), lambda: save_document(path, document), done, vital=True)

    def _import(self, source: Path | bytes, label: str) -> None:
        from .dialogs.table import import_table

        def use(data: Dataset, summary: str) -> None:
            self._session.open_table(data)
            self._store.say(summary)
            if isinstance(source, Path):
                self._remember(source)

        import_table(self._window, self._session, source, label, use)

    def _remember(self, path: Path) -> None:
        self._saved.add_recent(path)
        self._saved.keep("folder", str(path.absolute().parent))
