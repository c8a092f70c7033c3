"""Labelled points and their names."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, islice
from typing import Literal

import numpy as np

from ..features.monomials import Groups
from ..features.size import term_count
from ..support.arrays import Floats, Ints
from ..support.errors import InputError
from ..support.limits import MAX_CLASSES
from ..support.translation import tr
from .category import Category
from .names import NO_NAMES, Names, overlaid

# "drawn" covers generated points too. Only "table" rows are the user's private data.
Origin = Literal["drawn", "builtin", "table"]


@dataclass(frozen=True, eq=False)
class Dataset:
    x: Floats  # rows × columns, float64, all finite
    y: Ints  # each row's position in `classes`, int8
    columns: tuple[str, ...] = ("x1", "x2")
    classes: tuple[str, ...] = ("0", "1")  # of two, the second is positive
    label: str = "label"
    origin: Origin = "drawn"
    rows_skipped: int = 0
    edited: bool = False  # rows have been added, moved, relabelled or removed since it was read
    # These three are settled when a table is read, so that no edit changes the model's terms.
    categories: tuple[Category, ...] = ()
    two_valued: tuple[int, ...] = ()  # other columns with no more than two values
    # Two-valued columns or indicators that never show one of their four combinations of values.
    # Their product is then zero, or repeats what the two say alone.
    tied_pairs: tuple[tuple[int, int], ...] = ()
    # Shared by a table and its edited versions, and by nothing else.
    lineage: object = field(default_factory=object, compare=False, repr=False)
    # `columns` and `classes` have the user's names in them. The data's own are kept to go back to.
    names: Names = NO_NAMES
    own_names: Names | None = None

    def __len__(self) -> int:
        return len(self.y)

    @classmethod
    def empty(cls) -> "Dataset":
        return cls(np.empty((0, 2)), np.empty(0, np.int8))

    def named(self, names: Names) -> "Dataset":
        """The same rows under other names."""
        if names == self.names:
            return self
        own = self.own_names or Names(self.classes, self.columns)
        plain = replace(
            self, columns=own.columns, classes=own.classes, names=NO_NAMES, own_names=None
        )
        if names == NO_NAMES:
            return plain
        classes = plain.class_names[: max(len(own.classes), len(names.classes))]
        classes, columns = overlaid(classes, names.classes), overlaid(own.columns, names.columns)
        for given, shown in ((names.classes, classes), (names.columns, (*columns, self.label))):
            if taken := next((name for name in given if name and shown.count(name) > 1), None):
                raise InputError(tr("The name “{name}” is taken.", name=taken))
        return replace(plain, columns=columns, classes=classes, names=names, own_names=own)

    def has_rows_of(self, other: "Dataset") -> bool:
        """Whether only names can set the two apart."""
        return self.x is other.x and self.y is other.y and self.lineage is other.lineage

    @cached_property
    def class_names(self) -> tuple[str, ...]:
        """A name for every class there could be, so that points of a new one can be drawn."""
        spare = (str(k) for k in count(len(self.classes)) if str(k) not in self.classes)
        return (*self.classes, *islice(spare, MAX_CLASSES - len(self.classes)))

    @cached_property
    def groups(self) -> Groups:
        """A term takes at most one factor from each of these groups of columns."""
        alone = ((k,) for k in self.two_valued)
        return (*(each.columns for each in self.categories), *alone, *self.tied_pairs)

    def term_count(self, degree: int) -> int:
        return term_count(len(self.columns), degree, self.groups)

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.y, minlength=MAX_CLASSES)

    @cached_property
    def bounds(self) -> Floats:
        return column_bounds(self.x)

    @property
    def nbytes(self) -> int:
        return self.x.nbytes + self.y.nbytes


def column_bounds(x: Floats) -> Floats:
    """The least and greatest value of each column, as columns × 2."""
    if not len(x):
        return np.zeros((x.shape[1], 2))
    if x.shape[1] > 8:
        return np.column_stack([x.min(axis=0), x.max(axis=0)])
    # numpy is slow to reduce a few long columns together.
    return np.array([(column.min(), column.max()) for column in x.T])
