"""An Experiment's points made ready for training: split, scaled, expanded and resampled."""

from functools import cached_property

import numpy as np

from ..data.dataset import column_bounds
from ..data.resampling import RESAMPLERS, Sample, resample
from ..features.scaling import fit_scaling
from ..support.arrays import Floats, Ints, even_sample
from ..support.errors import InputError
from ..support.limits import MAX_CLASSES
from ..support.translation import tr
from .experiment import Experiment

_SETTINGS_USED = ("degree", "classes", "scale", "intercept", "balance", "seed")


class Design:
    """Its points are the visible rows of the data: the training rows, then the test rows."""

    def __init__(self, experiment: Experiment) -> None:
        self._source = experiment
        train_rows = np.flatnonzero(experiment.visible & ~experiment.held_out)
        test_rows = np.flatnonzero(experiment.visible & experiment.held_out)
        self.rows = np.concatenate([train_rows, test_rows])
        self.train, self.test = slice(0, len(train_rows)), slice(len(train_rows), len(self.rows))
        self.x = experiment.data.x.take(self.rows, axis=0)
        self.y = experiment.data.y[self.rows]
        self.counts = np.bincount(self.y[self.train], minlength=MAX_CLASSES)
        # A class with no training point takes no part.
        self.classes = tuple(np.flatnonzero(self.counts).tolist())
        settings, groups = experiment.settings, experiment.data.groups
        with np.errstate(over="ignore", invalid="ignore"):
            self.scaling, self.terms = fit_scaling(
                self.x, len(train_rows), settings.degree, groups, settings.scale, settings.intercept
            )
            if not np.isfinite(np.vecdot(self.terms, self.terms)).all():
                raise InputError(tr("These values overflow at this degree. Try a lower one."))
        self.samples = self._resample()

    def __len__(self) -> int:
        return len(self.rows)

    def suits(self, other: Experiment) -> bool:
        """Whether `other` would give the same design, as after a change of α or λ."""
        ours = self._source
        return (
            ours.data.has_rows_of(other.data)
            and ours.held_out is other.held_out
            and all(getattr(ours.settings, n) == getattr(other.settings, n) for n in _SETTINGS_USED)
        )

    @property
    def has_test(self) -> bool:
        return self.train.stop < len(self)

    @property
    def judged(self) -> slice:
        """The points that a model is judged on: the test points, if there are any."""
        return self.test if self.has_test else self.train

    @cached_property
    def means(self) -> Floats:
        """Where the columns that are not on show are held."""
        total: Floats = np.einsum("ij->j", self.x[self.train])
        return total / max(self.train.stop, 1)

    @cached_property
    def bounds(self) -> Floats:
        return column_bounds(self.x)

    @cached_property
    def present(self) -> tuple[int, ...]:
        """The classes that have points, held out or not."""
        return tuple(np.flatnonzero(np.bincount(self.y)).tolist())

    @cached_property
    def uses(self) -> Ints:
        """How often each point is trained on: 0 if held out or dropped, more if repeated."""
        rows = [sample.rows for sample in self.samples] or [np.arange(self.train.stop)]
        return np.bincount(np.concatenate(rows), minlength=len(self))

    @cached_property
    def has_merged_values(self) -> bool:
        """Centring on a vast outlier rounds most of a column's other values into one."""
        x = self.x[even_sample(len(self), 2_000)]
        return any(
            2 * len(np.unique(column - origin)) < len(np.unique(column))
            for column, origin in zip(x.T, self.scaling.origin, strict=True)
        )

    @cached_property
    def lengths(self) -> Floats:
        lengths: Floats = np.sqrt(np.einsum("tm,tm->m", self.terms, self.terms))
        return lengths

    def _resample(self) -> list[Sample]:
        settings = self._source.settings
        if settings.balance not in RESAMPLERS or len(self.classes) < 2:
            return []
        origin, unit = self.scaling.origin, self.scaling.unit
        scaled = (self.x[self.train] - origin) / unit
        samples = resample(scaled, self.y[self.train], settings.balance, settings.seed)
        return [s._replace(synthetic_x=s.synthetic_x * unit + origin) for s in samples]
