"""The loss at every step, and an outline of it that is small enough to draw and to save."""

from typing import NamedTuple

import numpy as np

from ..support.arrays import Floats, Ints

MAX_STEPS = 1_000_000
MAX_BUCKETS = 512


class Curve(NamedTuple):
    steps: Ints
    train: Floats
    test: Floats  # NaN where nothing was held out

    def part(self, which: Ints | slice) -> "Curve":
        return Curve(self.steps[which], self.train[which], self.test[which])

    def before(self, step: int) -> "Curve":
        return self.part(slice(int(np.searchsorted(self.steps, step))))

    def then(self, later: "Curve") -> "Curve":
        if not len(self.steps):
            return later
        return Curve._make(map(np.concatenate, zip(self, later, strict=True)))


NO_CURVE = Curve(np.empty(0, int), np.empty(0), np.empty(0))


class LossLog:
    """Holds the newest MAX_STEPS in full, and the outline of what came before `first`."""

    _summarised: int
    _peaks: Ints

    def __init__(self, first: int = 0, earlier: Curve = NO_CURVE) -> None:
        self.first, self._earlier = first, earlier.before(first)
        self._values = np.empty((2, 1024))
        self._size = 0
        self._forget_peaks()

    def record(self, step: int, train: float, test: float) -> None:
        """Set the loss at `step`, and forget any later ones."""
        index = step - self.first
        if index < self._summarised:
            self._summarised = index - index % self._bucket
            self._peaks = self._peaks[self._peaks < self._summarised]
            if index < self._size // 2:
                self._forget_peaks()
        if index == MAX_STEPS:
            self._drop_older_half()
            index = step - self.first
        if index == self._values.shape[1]:
            self._values = np.pad(self._values, ((0, 0), (0, min(index, MAX_STEPS - index))))
        self._values[0, index] = train
        self._values[1, index] = test
        self._size = index + 1

    def extend(self, later: "LossLog") -> None:
        for step, (train, test) in enumerate(later._values[:, : later._size].T, later.first):
            self.record(step, train, test)

    def between(self, start: int, last: int) -> Floats:
        """Training losses from `start` to `last`, inclusive."""
        return self._values[0, max(start - self.first, 0) : max(last - self.first + 1, 0)].copy()

    def outline(self) -> Curve:
        """Each stretch's lowest and highest step, so that an oscillation keeps its envelope."""
        while self._size > MAX_BUCKETS * self._bucket:
            self._forget_peaks(self._bucket * 2)
        if self._bucket == 1:
            kept = np.arange(self._size)
        else:
            whole = self._size - self._size % self._bucket
            if whole > self._summarised:
                fresh = self._extremes(self._summarised, whole, self._bucket)
                self._peaks, self._summarised = np.concatenate([self._peaks, fresh]), whole
            rest = self._extremes(whole, self._size, max(self._size - whole, 1))
            kept = np.concatenate([[0], self._peaks, rest, [self._size - 1]])
            kept = kept[np.diff(kept, prepend=-1) > 0]
        return self._earlier.then(Curve(kept + self.first, *self._values[:, kept]))

    def _extremes(self, start: int, stop: int, bucket: int) -> Ints:
        buckets = self._values[0, start:stop].reshape(-1, bucket)
        pairs = np.sort(np.column_stack([buckets.argmin(axis=1), buckets.argmax(axis=1)]))
        extremes: Ints = (pairs + np.arange(start, stop, bucket)[:, None]).ravel()
        return extremes

    def _forget_peaks(self, bucket: int = 1) -> None:
        self._bucket, self._summarised = bucket, 0
        self._peaks = np.empty(0, int)

    def _drop_older_half(self) -> None:
        half = self._size // 2
        earlier = self.outline().before(self.first + half)
        spaced = np.linspace(earlier.steps[0], earlier.steps[-1], MAX_BUCKETS)
        self._earlier = earlier.part(np.unique(np.searchsorted(earlier.steps, spaced)))
        self._values[:, : self._size - half] = self._values[:, half : self._size]
        self.first, self._size = self.first + half, self._size - half
        self._forget_peaks()
