"""How good the predictions are."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .support.arrays import Floats, Ints, Mask
from .support.limits import MAX_CLASSES

MOST_BINS, FEWEST_BINS, POINTS_PER_BIN = 10, 3, 20


def confusion_matrix(y: Ints, predicted: Ints, classes: Sequence[int]) -> Ints:
    """Rows are true classes, columns predicted ones."""
    counts = np.bincount(y * MAX_CLASSES + predicted, minlength=MAX_CLASSES**2)
    return counts.reshape(MAX_CLASSES, MAX_CLASSES)[np.ix_(classes, classes)]


class Scores(NamedTuple):
    """All but accuracy are the positive class's, or the mean over three or more."""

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
    def specificity(self) -> float:
        """The share of the points outside a class that are predicted to be outside it."""
        outside = self.confusion.sum() - self.confusion.sum(axis=1)
        taken_in = self.confusion.sum(axis=0) - np.diagonal(self.confusion)
        return self._share(outside - taken_in, outside)

    @property
    def f1(self) -> float:
        return self._share_right((self.confusion.sum(axis=0) + self.confusion.sum(axis=1)) / 2)

    @property
    def false_positive_rate(self) -> float:
        return float(self.confusion[:1, 1:2].sum() / max(self.confusion[:1].sum(), 1))

    def _share_right(self, totals: Floats) -> float:
        return self._share(np.diagonal(self.confusion), totals)

    def _share(self, counts: Ints, totals: Floats) -> float:
        shares = counts / np.where(totals > 0, totals, 1)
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
    hits, misses = _passing(positive, score)
    return Roc(np.append(0, misses / misses[-1]), np.append(0, hits / hits[-1]))


def mean_auc(curves: Sequence[Roc]) -> float:
    return sum(curve.auc for curve in curves) / len(curves) if curves else np.nan


class PrecisionRecall(NamedTuple):
    """From the highest threshold to the lowest. Each precision holds back to the recall before."""

    recall: Floats
    precision: Floats

    @property
    def average_precision(self) -> float:
        return float(np.diff(self.recall, prepend=0) @ self.precision)


def precision_recall(positive: Mask, score: Floats) -> PrecisionRecall | None:
    """None unless there are positive points."""
    if not positive.any():
        return None
    hits, misses = _passing(positive, score)
    return PrecisionRecall(hits / hits[-1], hits / (hits + misses))


class Calibration(NamedTuple):
    """An entry for each of some equally large groups of points, in order of their probability."""

    predicted: Floats  # their mean probability
    observed: Floats  # the share of them that are positive
    counts: Ints
    brier: float  # the mean of (probability − label)², over all points

    def interval(self, z: float) -> tuple[Floats, Floats]:
        """Wilson's, for each observed share, at z standard errors."""
        share, pull = self.observed, z**2 / self.counts
        reach = np.sqrt(pull * share * (1 - share) + pull**2 / 4)
        return (share + pull / 2 - reach) / (1 + pull), (share + pull / 2 + reach) / (1 + pull)


def calibration(positive: Mask, probability: Floats) -> Calibration:
    """Few points get few groups, since the share among two or three of them is only noise."""
    count = min(max(len(probability) // POINTS_PER_BIN, FEWEST_BINS), MOST_BINS)
    edges = np.percentile(probability, np.linspace(0, 1, count + 1) * 100)
    bins = np.searchsorted(edges[1:-1], probability)
    counts = np.bincount(bins)
    used = counts > 0
    predicted, observed = (
        np.bincount(bins, v)[used] / counts[used] for v in (probability, positive)
    )
    brier = float(np.mean((probability - positive) ** 2))
    return Calibration(predicted, observed, counts[used], brier)


def _passing(positive: Mask, score: Floats) -> tuple[Ints, Ints]:
    """How many positive and negative points pass each threshold, from the highest down."""
    order = np.argsort(-score)
    # Tied scores pass the threshold together.
    ends = np.append(np.flatnonzero(np.diff(score[order])), len(score) - 1)
    hits = np.cumsum(positive[order])[ends]
    return hits, ends + 1 - hits
