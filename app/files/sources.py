"""From the name of a data set, or the path of a file, to a Document."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from numpy.typing import NDArray

from ..model.analysis.first_view import first_view
from ..model.data.builtin import BUILTIN_NAMES, load_builtin
from ..model.data.dataset import Dataset
from ..model.data.recipe import Recipe
from ..model.support.declarations import changed, specs
from ..model.support.errors import InputError
from ..model.support.translation import tr
from ..model.training.experiment import Experiment, table_settings
from ..model.training.scene import Document, Scene
from ..model.training.settings import Settings
from . import png
from .document import DOCUMENT_ENDING, open_document
from .lessons import LESSONS, lessons

if TYPE_CHECKING:
    from .tables import Choice, Table

GENERATED_NAMES = specs(Recipe)["name"].choices
# For the Open dialog. A file's contents, not its ending, decide how it is read.
TABLE_ENDINGS = (
    *(".csv", ".tsv", ".txt", ".data", ".dat", ".xlsx", ".xls", ".ods"),
    *(".arff", ".libsvm", ".svm", ".mat", ".npy", ".npz", ".sav", ".zsav", ".dta"),
)
SourceKind = Literal["generated", "builtin", "lessons", "table", "document", "png"]


class Columns(NamedTuple):
    """A table that is already in memory."""

    names: list[str]
    values: list[NDArray[Any]]
    ends_with_label: bool = False  # and all the others are features
    categorical: frozenset[int] = frozenset()  # as a data frame's own types say


Source = str | Columns


class Selection(NamedTuple):
    """What to take from a table or a built-in set. Whatever is not given is guessed."""

    x: Sequence[str] = ()
    label: str | None = None
    positive: str | None = None
    keep: Sequence[str] = ()
    sheet: str | None = None
    encoding: str | None = None
    categorical: Sequence[str] = ()
    count: str | None = None  # type: ignore[assignment]  # hides tuple.count
    trials: str | None = None

    def of_columns(self) -> dict[str, Any]:
        return {key: v for key, v in self._asdict().items() if key not in ("sheet", "encoding")}


EVERYTHING = Selection()


@dataclass(frozen=True, eq=False)
class TableFile:
    """Where a data set was read from, and how. As its lineage, it lets a preview be reopened."""

    path: Path
    selection: Selection
    encoding_is_guess: bool

    def read(self) -> "tuple[Table, Choice]":
        from .tables import choose, read_table

        sheet, encoding = self.selection.sheet, self.selection.encoding
        table = read_table(self.path, sheet=sheet, encoding=encoding)
        return table, choose(table, **self.selection.of_columns())


def source_kind(source: Source) -> SourceKind:
    """A name wins over a file of that name, which can be given as ./name."""
    if isinstance(source, Columns):
        return "table"
    if source in GENERATED_NAMES:
        return "generated"
    if source in BUILTIN_NAMES:
        return "builtin"
    if source == LESSONS:
        return "lessons"
    if not os.path.lexists(source):
        raise InputError(
            tr(
                "“{source}” is neither a file nor a built-in set ({names}).",
                source=source,
                names=", ".join((*GENERATED_NAMES, *BUILTIN_NAMES, LESSONS)),
            )
        )
    path = Path(source)
    ending, start = path.suffix.lower(), _first_bytes(path)
    if ending == ".png" or start.startswith(png.SIGNATURE):
        return "png"
    if ending == DOCUMENT_ENDING or start.startswith(b'{"format":"logitlab"'):
        return "document"
    return "table"


def load_source(
    source: Source,
    *,
    settings: Mapping[str, Any] | None = None,
    recipe: Mapping[str, Any] | None = None,
    selection: Selection = EVERYTHING,
    tell: Callable[[str], None] = lambda summary: None,
) -> Document:
    """`settings` and `recipe` change the defaults for new data; saved work opens as it was.

    `tell` is given a summary of what was taken from a table.
    """
    kind = source_kind(source)
    if kind == "lessons":
        return lessons()
    if kind == "document" and isinstance(source, str):
        return open_document(Path(source))
    if kind == "png" and isinstance(source, str):
        return png.scene_in_png(Path(source))
    if kind == "generated":
        experiment = Experiment.generated(
            changed(Recipe(), name=source, **recipe or {}), changed(Settings(), **settings or {})
        )
    else:
        whole = kind == "builtin" and selection == EVERYTHING
        data = load_builtin(str(source)) if whole else _selected(source, selection, tell)
        experiment = Experiment.of(data, changed(table_settings(data), **settings or {}))
    return Document(Scene(experiment, view=first_view(experiment)))


def _selected(source: Source, selection: Selection, tell: Callable[[str], None]) -> Dataset:
    from .tables import choose, doubts, read_table, table_of, table_of_columns, to_dataset

    sheet, encoding = selection.sheet, selection.encoding
    if isinstance(source, Columns):
        table = table_of_columns(*source)
    elif source in BUILTIN_NAMES:
        table = table_of(load_builtin(source))
    else:
        table = read_table(Path(source), sheet=sheet, encoding=encoding)
    if sheet is not None and table.sheet is None:
        raise InputError(tr("Only a workbook has sheets to choose from."))
    if encoding is not None and table.encoding is None:
        raise InputError(tr("Only a text file has an encoding to choose."))
    choice = None
    try:
        choice = choose(table, **selection.of_columns())
        imported = to_dataset(table, choice)
    except InputError as error:
        # A wrong guess may well be the cause.
        causes = (f"{doubt}." for doubt in doubts(table, choice))
        raise InputError(" ".join([str(error), *causes])) from None
    tell("; ".join([imported.summary, *map(str, doubts(table, choice))]))
    if isinstance(source, Columns) or source in BUILTIN_NAMES:
        return imported.dataset
    file = TableFile(Path(source).absolute(), selection, table.encoding_is_guess)
    return replace(imported.dataset, lineage=file)


def _first_bytes(path: Path) -> bytes:
    with suppress(OSError):  # the reader will say what is wrong
        if path.is_file():  # a look at a pipe would use up its start
            with path.open("rb") as file:
                return file.read(32)
    return b""
