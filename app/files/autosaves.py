"""The folder of autosaved work: a document each, and beside it a note that a menu can read."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from ..model.training.scene import Document
from .atomic import Stamp, stamp_of, write_atomically
from .document import DOCUMENT_ENDING, save_document

# Written before a restore and removed after it, so a start that finds one knows of a crash.
RESTORING, FAILED = ".restoring", ".failed"


class Note(msgspec.Struct, frozen=True):
    description: str = ""
    unsaved: bool = True
    path: bytes | None = None  # of the file that the work belongs to; not always valid text
    stamp: Stamp | None = None
    has_new_table: bool = False
    describes: Stamp | None = None  # the autosave beside it, as it was when this was written


def new_path(folder: Path) -> Path:
    return folder / f"{os.urandom(16).hex()}{DOCUMENT_ENDING}"


def write(path: Path, document: Document, note: Note) -> None:
    # The note goes last, or a full disk could leave older work marked as what its file holds.
    save_document(path, document)
    note = msgspec.structs.replace(note, describes=stamp_of(path))
    write_atomically(path.with_suffix(".json"), msgspec.json.encode(note))


def note_of(path: Path) -> Note:
    with suppress(OSError, msgspec.DecodeError):
        note = msgspec.json.decode(path.with_suffix(".json").read_bytes(), type=Note)
        if note.describes == stamp_of(path):
            return note
        # The program was stopped between the two, so the work is newer than its note.
        return msgspec.structs.replace(note, unsaved=True, stamp=None, has_new_table=True)
    return Note()


def checked_note_of(path: Path) -> Note:
    """Saved work is unsaved again once its file has gone, or another window has written it."""
    note = note_of(path)
    if note.path and stamp_of(Path(os.fsdecode(note.path))) != note.stamp:
        return msgspec.structs.replace(note, unsaved=True)
    return note


def newest_first(folder: Path) -> list[Path]:
    def dated() -> Iterator[tuple[int, Path]]:
        for path in folder.glob(f"*{DOCUMENT_ENDING}"):
            with suppress(OSError):
                yield path.stat().st_mtime_ns, path

    return [path for _, path in sorted(dated(), reverse=True)]


def remove(path: Path) -> None:
    with suppress(OSError):
        for each in (path, *path.parent.glob(f"{path.stem}.*")):
            each.unlink(missing_ok=True)


def is_marked(path: Path, mark: str) -> bool:
    return path.with_suffix(mark).exists()


def set_mark(path: Path, mark: str | None) -> None:
    """A folder that cannot be written to takes no marks, and its work still opens."""
    with suppress(OSError):
        for each in {RESTORING, FAILED} - {mark}:
            path.with_suffix(each).unlink(missing_ok=True)
        if mark:
            path.with_suffix(mark).touch()
