"""Everything that decides a result, and the edits that lead from one Experiment to the next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..classifier import Classifier
from ..data import split
from ..data.dataset import Dataset
from ..data.generators import FOLLOW_CLASSES, generate
from ..data.names import NO_NAMES, Names
from ..data.recipe import Recipe
from ..data.resampling import sample_size
from ..features.size import check_size
from ..support.arrays import Floats, Ints, Mask
from ..support.declarations import changed
from ..support.errors import InputError
from ..support.limits import MAX_CLASSES, MAX_ROWS
from ..support.translation import tr
from .comparison import COMPARABLE, MOST_SIDES, Comparison, Value
from .settings import Settings, conflict, reconciled

MAX_UNSCALED_DIGITS = 70


@dataclass(frozen=True, eq=False)
class Experiment:
    data: Dataset
    held_out: Mask
    settings: Settings = field(default_factory=Settings)
    recipe: Recipe | None = None  # while the points are just as they were generated
    start: Classifier | None = None  # None starts from θ = 0
    comparison: Comparison | None = None

    def __post_init__(self) -> None:
        data, settings = self.data, self.settings
        if found := conflict(settings):
            raise InputError(found.reason)
        check_size(len(data), len(data.columns), settings.degree, data.groups)
        if (resampled := sample_size(data.counts, settings.balance)) > len(data):
            check_size(min(resampled, MAX_ROWS), len(data.columns), settings.degree, data.groups)
        if settings.scale == "none":
            digits = np.log10(max(abs(data.bounds).max(), 1)) * settings.degree
            if digits > MAX_UNSCALED_DIGITS:
                raise InputError(tr("These values overflow at this degree unless they are scaled."))
        _ = self.rivals  # which are checked in turn

    @classmethod
    def of(cls, data: Dataset, settings: Settings, recipe: Recipe | None = None) -> "Experiment":
        return cls(
            data, split.stratified(data.y, settings.test_fraction, settings.seed), settings, recipe
        )

    @classmethod
    def generated(cls, recipe: Recipe, settings: Settings) -> "Experiment":
        return cls.of(generate(recipe, settings.classes, settings.seed), settings, recipe)

    @cached_property
    def rivals(self) -> tuple["Experiment", ...]:
        """The other sides of the comparison."""
        if (compared := self.comparison) is None:
            return ()
        return tuple(
            replace(
                self, settings=changed(self.settings, **{compared.setting: value}), comparison=None
            )
            for value in compared.others
        )

    def comparing(self, setting: str, values: Sequence[Value]) -> "Experiment":
        if setting not in COMPARABLE or not 2 <= len(values) <= MOST_SIDES:
            raise InputError(tr("Compare one setting at two to {most} values.", most=MOST_SIDES))
        first, *others = (changed(self.settings, **{setting: value}) for value in values)
        comparison = Comparison(setting, tuple(getattr(each, setting) for each in others))  # type: ignore[arg-type]
        return replace(self, settings=first, comparison=comparison)

    @cached_property
    def visible(self) -> Mask:
        """Lowering the number of classes hides points and loses none."""
        return self.data.y < self.settings.classes

    @property
    def hidden_count(self) -> int:
        return int(self.data.counts[self.settings.classes :].sum())

    @property
    def class_names(self) -> tuple[str, ...]:
        return self.data.class_names[: self.settings.classes]

    def with_settings(self, **changes: Any) -> "Experiment":
        """Where the result would have no meaning, the dependent setting gives way."""
        old, new = self.settings, reconciled(changed(self.settings, **changes))
        if new == old:
            return self
        reseeded = new.seed != old.seed
        if self.recipe and (
            reseeded or (new.classes != old.classes and self.recipe.name in FOLLOW_CLASSES)
        ):
            fresh = Experiment.generated(self.recipe, new).named(self.data.names)
            return replace(fresh, start=self.start, comparison=self.comparison)
        held_out = self.held_out
        if reseeded or new.test_fraction != old.test_fraction:
            held_out = split.stratified(self.data.y, new.test_fraction, new.seed)
        return replace(self, settings=new, held_out=held_out)

    def with_recipe(self, recipe: Recipe) -> "Experiment":
        settings = self._drawing_settings
        if recipe.name not in FOLLOW_CLASSES:
            settings = changed(settings, classes=2)
        names = self.data.names if self.recipe and self.recipe.name == recipe.name else NO_NAMES
        return self._still_comparing(Experiment.generated(recipe, settings).named(names))

    def named(self, names: Names) -> "Experiment":
        return self if names == self.data.names else replace(self, data=self.data.named(names))

    def is_renamed(self, other: "Experiment") -> bool:
        """Whether this is `other` under other names, which is no edit to training."""
        return (
            self.data.names != other.data.names
            and self.data.has_rows_of(other.data)
            and self.held_out is other.held_out
            and self.start is other.start
            and (self.settings, self.comparison) == (other.settings, other.comparison)
        )

    def with_points(self, x: Floats, label: int) -> "Experiment":
        data = self.data
        placed = split.for_new_rows(
            data.y, self.held_out, label, len(x), self.settings.test_fraction
        )
        return self._with_rows(
            np.concatenate([data.x, x]),
            np.concatenate([data.y, np.full(len(x), label, np.int8)]),
            np.concatenate([self.held_out, placed]),
        )

    def without(self, rows: Ints) -> "Experiment":
        if not len(rows):
            return self
        kept = np.ones(len(self.data), bool)
        kept[rows] = False
        x = self.data.x.compress(kept, axis=0)
        return self._with_rows(x, self.data.y[kept], self.held_out[kept])

    def moved(self, rows: Ints, to: Floats) -> "Experiment":
        x = self.data.x.copy()
        x[rows] = to
        return self._with_rows(x, self.data.y, self.held_out)

    def relabelled(self, rows: Ints, label: int) -> "Experiment":
        if (self.data.y[rows] == label).all():
            return self
        y = self.data.y.copy()
        y[rows] = label
        return self._with_rows(self.data.x, y, self.held_out)

    def with_columns(self, data: Dataset) -> "Experiment":
        """Another choice from the same table. The settings stay, as far as they still can."""
        classes = table_settings(data).classes
        weights = self.settings.class_weights if data.classes == self.data.classes else ()
        settings = reconciled(changed(self.settings, classes=classes, class_weights=weights))
        with suppress(InputError):  # a rival's value may not suit the new classes
            return replace(Experiment.of(data, settings), comparison=self.comparison)
        with suppress(InputError):  # more columns may make too many terms at this degree
            return Experiment.of(data, settings)
        return Experiment.of(data, changed(settings, degree=1, scale="standard"))

    def cleared(self) -> "Experiment":
        """An empty canvas to draw on."""
        return self._still_comparing(Experiment.of(Dataset.empty(), self._drawing_settings))

    def _still_comparing(self, drawing: "Experiment") -> "Experiment":
        return (
            replace(drawing, comparison=self.comparison) if self.data.origin == "drawn" else drawing
        )

    @property
    def _drawing_settings(self) -> Settings:
        """Settings carry over from one drawing to the next, but not from real data."""
        return self.settings if self.data.origin == "drawn" else Settings()

    def _with_rows(self, x: Floats, y: Ints, held_out: Mask) -> "Experiment":
        data = replace(self.data, x=x, y=y, edited=True)
        return replace(self, data=data, held_out=held_out, recipe=None)


def table_settings(data: Dataset) -> Settings:
    """The defaults for real data: standard scaling, a straight boundary, and every class.

    A user's table has no penalty, so that it gives the textbooks' coefficients. The built-in sets
    keep one, because their classes can be separated and would have no optimum without it.
    """
    return Settings(
        lam=0.0 if data.origin == "table" else Settings().lam,
        degree=1,
        classes=min(max(len(data.classes), 2), MAX_CLASSES),
        scale="standard",
    )
