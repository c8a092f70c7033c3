"""A table as read, before anyone has said which column is the label."""

from collections.abc import Container
from dataclasses import dataclass, replace

import numpy as np

from ...model.data.dataset import Dataset, Origin
from ...model.support.arrays import Ints
from ...model.support.translation import tr
from .cells import number_text
from .column import Column

PREVIEW_ROWS = 100
LINES_NAMED = 5


@dataclass(frozen=True)
class Skipped:
    """Rows that were left out for one reason."""

    reason: str
    count: int
    lines: tuple[int, ...]  # the first few, counted from 1 as in an editor or a spreadsheet

    def __str__(self) -> str:
        lines = ", ".join(map(str, self.lines)) + (", …" if self.count > len(self.lines) else "")
        if self.count == 1:
            return tr("1 row skipped: {reason} (line {lines})", reason=self.reason, lines=lines)
        return tr(
            "{count:,} rows skipped: {reason} (lines {lines})",
            count=self.count,
            reason=self.reason,
            lines=lines,
        )


@dataclass(frozen=True, eq=False)
class Table:
    names: tuple[str, ...]  # all different
    columns: tuple[Column, ...]
    lines: Ints  # where each row is in the file
    preview: tuple[tuple[str, ...], ...]  # the first rows, as read
    has_header: bool = True
    unnamed: frozenset[int] = frozenset()  # columns whose header cell is empty
    skipped: tuple[Skipped, ...] = ()  # rows that no choice of columns can use
    notes: tuple[str, ...] = ()  # decisions of the reader that the user should know of
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None  # None unless the file is text
    encoding_is_guess: bool = False  # the file is not Unicode, and nobody said what it is
    known_count: int | None = None  # a column that surely counts cases
    likely_label: int | None = None  # where the format usually has it
    origin: Origin = "table"
    # Known for a data set and for our own exports: features come first, then this label.
    known_label: int | None = None
    known_classes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.lines)

    def with_categories(self, chosen: Container[int]) -> "Table":
        columns = (
            each.as_categories() if k in chosen else each for k, each in enumerate(self.columns)
        )
        return replace(self, columns=tuple(columns))

    def names_for(self, label: int) -> tuple[str, ...]:
        """The names once the label is chosen, which without a header are x1, x2, … and label."""
        if self.has_header:
            return self.names
        return (*self.names[:label], "label", *self.names[label:-1])


def table_of(dataset: Dataset) -> Table:
    """A data set as a table, so that its columns and classes can be chosen in the same way."""
    classes = dataset.class_names[: max(len(dataset.classes), int(dataset.y.max(initial=0)) + 1)]
    label = Column(np.full(len(dataset), np.nan), dataset.y.astype(np.int16), classes)
    first_rows = zip(dataset.x[:PREVIEW_ROWS].tolist(), dataset.y, strict=False)
    return Table(
        names=(*dataset.columns, dataset.label),
        columns=(*map(Column, dataset.x.T), label),
        lines=np.arange(1, len(dataset) + 1),
        preview=tuple((*map(number_text, x), classes[y]) for x, y in first_rows),
        origin=dataset.origin,
        known_label=len(dataset.columns),
        known_classes=classes,
    )
