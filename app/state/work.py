"""What "the work" is, and when it is safe.

The work is the whole document: the canvas with its latest edit, wherever the playhead is, and the
deck. It is safe when all of it can be had again, from its file or from the program's own menus.
Anything else is unsaved: autosave keeps it for good, and the window does not close on it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..files.atomic import Stamp
from ..files.builtin_name import builtin_name
from ..model.training.scene import Document, Scene


@dataclass(eq=False)
class Work:
    """One document through all its edits and scenes."""

    safe: Document | None = None  # what its source would give again; a pasted table has none
    path: Path | None = None  # where Save writes
    stamp: Stamp | None = None  # of that file, when we last read or wrote it
    tables: set[object] = field(default_factory=set)  # the lineages that the file was saved with
    autosave: Path | None = None

    @classmethod
    def of_file(cls, document: Document, path: Path, stamp: Stamp | None) -> "Work":
        return cls(document, path, stamp, tables_in(document))

    def was_saved(self, document: Document, path: Path, stamp: Stamp | None) -> None:
        self.safe, self.path, self.stamp, self.tables = document, path, stamp, tables_in(document)

    def is_unsaved(self, document: Document) -> bool:
        safe, scene = self.safe, document.current
        if self.has_unsaved_points(scene):
            return True
        if safe is None:
            return bool(self.path or document.deck or scene.has_additions)
        if not any(_same_deck(each, safe) for each in (document, document.with_edits_kept())):
            return True
        if document.position is None and self.path and scene.script != safe.current.script:
            return True
        if document.position is not None:
            return document.has_loose_edits and not scene.is_like(safe.current)
        # Other settings for a set from the menu are a few clicks away. For a file they are work.
        return bool(self.path or scene.has_additions) and not scene.is_like(safe.current)

    def has_unsaved_points(self, scene: Scene) -> bool:
        experiment, data = scene.experiment, scene.experiment.data
        if experiment.recipe or not len(data):
            return False
        return not (self.safe and holds_points(self.safe.scenes(), scene)) and (
            data.edited or not builtin_name(data)
        )

    def is_hand_made(self, scene: Scene) -> bool:
        return self.would_lose(scene, ())

    def would_lose(self, scene: Scene, kept: Sequence[Scene]) -> bool:
        """Whether it has points or annotations that were made by hand, and that `kept` lack.

        Even those that are in the file count, since the next save may write over them.
        """
        data = scene.experiment.data
        has_own_points = (data.edited and len(data) > 0) or self.has_unsaved_points(scene)
        from_menu = self.safe.scenes() if self.safe and not self.path else ()
        held = (each.view.annotations for each in (*kept, *from_menu))
        lost_annotations = set(scene.view.annotations).difference(*held)
        return bool(lost_annotations) or (has_own_points and not holds_points(kept, scene))

    def has_new_table(self, document: Document) -> bool:
        """Whether Save would put a table into a file that was not saved as its document."""
        return not tables_in(document) <= self.tables


def holds_points(scenes: Iterable[Scene], scene: Scene) -> bool:
    return any(each.experiment.data.has_rows_of(scene.experiment.data) for each in scenes)


def tables_in(document: Document) -> set[object]:
    sets = (scene.experiment.data for scene in document.scenes())
    return {data.lineage for data in sets if data.origin == "table"}


def _same_deck(one: Document, other: Document) -> bool:
    return one.deck is other.deck or (
        len(one.deck) == len(other.deck)
        and all(
            ours.is_like(theirs) and ours.script == theirs.script and _same_step(ours, theirs)
            for ours, theirs in zip(one.deck, other.deck, strict=True)
        )
    )


def _same_step(one: Scene, other: Scene) -> bool:
    """An edited scene goes on training. Otherwise only Update changes a scene's step."""
    return one.progress is other.progress or bool(one.original and other.original)
