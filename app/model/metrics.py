"""How good the predictions are."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .support.arrays import Floats, Ints, Mask
from .support.limits import MAX_CLASSES


def confusion_matrix(y: Ints, predicted: Ints, classes: Sequence[int]) -> Ints:
    """Rows are true classes, columns predicted ones."""
    counts = np.bincount(y * MAX_CLASSES + predicted, minlength=MAX_CLASSES**2)
    return counts.reshape(MAX_CLASSES, MAX_CLASSES)[np.ix_(classes, classes)]


class Scores(NamedTuple):
    """Precision, recall and F1 are the positive class's, or the mean over three or more."""

    confusion: Ints

    @property
    def accuracy(self) -> float:
        return float(np.trace(self.confusion) / max(self.confusion.sum(), 1))

    @property
    def precision(self) -> float:
        return self._share_right(self.confusion.sum(axis=0))

    @property
    def recall(self) -> float:
        return self._share_right(self.confusion.sum(axis=1))

    @property
    def f1(self) -> float:
        return self._share_right((self.confusion.sum(axis=0) + self.confusion.sum(axis=1)) / 2)

    @property
    def false_positive_rate(self) -> float:
        return float(self.confusion[:1, 1:2].sum() / max(self.confusion[:1].sum(), 1))

    def _share_right(self, totals: Floats) -> float:
        shares = np.diagonal(self.confusion) / np.where(totals > 0, totals, 1)
        if len(shares) == 2:
            return float(shares[1])
        seen = self.confusion.sum(axis=0) + self.confusion.sum(axis=1) > 0
        return float(shares[seen].sum() / max(seen.sum(), 1))


class Roc(NamedTuple):
    false_positive_rate: Floats
    true_positive_rate: Floats

    @property
    def auc(self) -> float:
        return float(np.trapezoid(self.true_positive_rate, self.false_positive_rate))


def roc(positive: Mask, score: Floats) -> Roc | None:
    """None unless there are both positive and negative points."""
    if positive.all() or not positive.any():
        return None
    order = np.argsort(-score)
    # Tied scores pass the threshold together.
    ends = np.append(np.flatnonzero(np.diff(score[order])), len(score) - 1)
    hits = np.cumsum(positive[order])[ends]
    misses = ends + 1 - hits
    return Roc(np.append(0, misses / misses[-1]), np.append(0, hits / hits[-1]))


def mean_auc(curves: Sequence[Roc]) -> float:
    return sum(curve.auc for curve in curves) / len(curves) if curves else np.nan
