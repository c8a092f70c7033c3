"""Opening, pasting and saving work."""

import re
from collections.abc import Callable, Container
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ...files.atomic import Stamp, remove_abandoned_drafts, stamp_of
from ...files.document import DOCUMENT_ENDING, save_document
from ...files.lessons import lessons
from ...files.sources import TABLE_ENDINGS, TableFile, load_source, source_kind
from ...model.support.errors import InputError
from ...model.support.translation import tr
from ...model.training.scene import Document
from ...state.session import Session
from ...state.work import Work
from ..preferences import Preferences

if TYPE_CHECKING:
    from ...files.tables import Imported
    from ..dialogs.table_reading import Reading


def ask_for_path(
    parent: QWidget, title: str, suggestion: Path, kinds: str, use: Callable[[Path], object]
) -> None:
    """A `suggestion` with an ending asks where to save; a folder asks what to open."""
    dialog = QFileDialog(parent, title, str(suggestion), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    if suggestion.is_dir():
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suggestion.suffix)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    dialog.open()


def next_free_name(path: Path, promised: Container[Path] = ()) -> Path:
    """figure.png, then figure-2.png, figure-3.png and so on."""
    stem, number = re.sub(r"-\d{1,3}$", "", path.stem), 2
    while path in promised or path.exists():
        path, number = path.with_stem(f"{stem}-{number}"), number + 1
    return path


class FileCommands:
    def __init__(self, window: QWidget, session: Session, saved: Preferences) -> None:
        self._window, self._session, self._saved = window, session, saved
        self._store = session.store
        self._last_read: dict[object, Reading] = {}  # the newest table, by its data's lineage

    @property
    def path(self) -> Path | None:
        """Where Save writes."""
        return self._store.work.path

    @property
    def folder(self) -> Path:
        return self._saved.folder()

    def tidy_up(self) -> None:
        """Remove what a kill in mid-save has left in the folders that were last written to."""
        recent = (path.parent for path in self._saved.recent())
        folders = [self._session.autosave.folder, *{self.folder, *recent}]
        # A network drive that has gone may take minutes to say so.
        Thread(target=lambda: [*map(remove_abandoned_drafts, folders)], daemon=True).start()

    def ask_to_open(self) -> None:
        patterns = " ".join(f"*{ending}" for ending in (DOCUMENT_ENDING, *TABLE_ENDINGS, ".png"))
        kinds = f"{tr('Documents, tables and pictures')} ({patterns});;{tr('All files')} (*)"
        ask_for_path(self._window, tr("Open"), self.folder, kinds, self.open)

    def open(self, path: Path) -> None:
        path = path.absolute()
        label = tr("Opening {name}…", name=path.name)

        def look() -> tuple[Document, Work] | None:
            kind, stamp = source_kind(str(path)), stamp_of(path)
            if kind == "table":
                return None
            document = load_source(str(path))
            is_ours = kind == "document"
            return document, Work.of_file(document, path, stamp) if is_ours else Work(document)

        def take(found: tuple[Document, Work] | None) -> None:
            if found is None:
                self._import(path, label)
            else:
                self._session.open(*found)
                self.remember(path)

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

    def choose_columns(self) -> None:
        """Reopen the preview on the table as it was read, or else on the data as it is now."""
        from ...files.tables import table_of
        from ..dialogs.table import TableDialog
        from ..dialogs.table_reading import Reading, attempt, guessed

        data = self._store.experiment.data
        file, known = data.lineage, self._last_read.get(data.lineage)

        def read() -> Reading:
            if isinstance(file, TableFile) and file.path.is_file():
                return attempt(file.path, *file.read())
            return known or guessed(None, table_of(data))

        def ask(reading: Reading) -> None:
            caution = tr("Your edits to the points are not in this table. Undo brings them back.")
            is_earlier = data.edited and (known or reading.source)
            use = partial(self._use_table, again=True)
            TableDialog(
                self._window, self._session, reading, use, caution if is_earlier else ""
            ).open()

        self._session.start(tr("Reading the table…"), read, ask)

    def check_encoding(self) -> None:
        """A table named on the command line has had no preview, where garbled text would show."""
        file = self._store.experiment.data.lineage
        if isinstance(file, TableFile) and file.encoding_is_guess:
            self.choose_columns()

    def open_lessons(self, position: int = 0) -> None:
        self._session.start(tr("Loading…"), lambda: lessons(position), self._session.open)

    def save(self) -> None:
        """Where writing the file again could do harm, it asks for a name instead."""
        work = self._store.work
        if work.path is None:
            self.ask_to_save()
        elif work.has_new_table(self._store.document):
            reason = tr(
                "{name} does not hold this table. Choose where to save it.", name=work.path.name
            )
            self._ask_where(next_free_name(work.path), reason)
        else:
            self.save_to(work.path, unless_changed=True)

    def ask_to_save(self) -> None:
        self._ask_where(self.path or self.folder / (tr("untitled") + DOCUMENT_ENDING))

    def save_to(self, path: Path, *, unless_changed: bool = False) -> None:
        store, work = self._store, self._store.work
        document = store.with_edits_kept()
        self.keep_folder(path)

        def write() -> Stamp | None:
            if unless_changed and stamp_of(path) not in (work.stamp, None):
                return None
            save_document(path, document)
            return stamp_of(path)

        def done(stamp: Stamp | None) -> None:
            if stamp:
                store.mark_saved(work, document, path, stamp)
                self._session.autosave.note_progress()
                self.remember(path)
                store.say(tr("Saved {name}.", name=path.name))
            else:
                reason = tr(
                    "{name} was changed by another window or program. Choose where to save yours.",
                    name=path.name,
                )
                self._ask_where(next_free_name(path), reason)

        self._session.start(tr("Saving…"), write, done, vital=True)

    def remember(self, path: Path) -> None:
        self._saved.add_recent(path)
        self.keep_folder(path)

    def keep_folder(self, path: Path) -> None:
        self._saved.keep("folder", str(path.absolute().parent))

    def _ask_where(self, suggestion: Path, reason: str = "") -> None:
        if reason:
            self._store.report(InputError(reason))
        kinds = f"{tr('Logit Lab documents')} (*{DOCUMENT_ENDING})"
        ask_for_path(self._window, reason or tr("Save as"), suggestion, kinds, self.save_to)

    def _import(self, source: Path | bytes, label: str) -> None:
        from ..dialogs.table import import_table

        import_table(self._window, self._session, source, label, self._use_table)

    def _use_table(self, reading: "Reading", imported: "Imported", *, again: bool = False) -> None:
        self._last_read = {imported.dataset.lineage: reading}
        pasted = not isinstance(reading.source, Path)
        self._session.open_table(imported.dataset, pasted=pasted, again=again)
        self._store.say(imported.summary)
        if isinstance(reading.source, Path):
            self.remember(reading.source)
