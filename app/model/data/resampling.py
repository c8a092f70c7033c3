"""Remedies for imbalance that change which points are trained on."""

from typing import Literal, NamedTuple

import numpy as np

from ..support.arrays import Floats, Ints
from ..support.tasks import check_in

Balance = Literal[
    "none", "weights", "undersample", "oversample", "smote", "easy-ensemble", "threshold"
]
RESAMPLERS = ("undersample", "oversample", "smote", "easy-ensemble")
ENSEMBLE_SIZE = 10
SMOTE_NEIGHBOURS = 5
# A larger class is dealt into groups: building its search tree would freeze every thread.
SMOTE_GROUP = 50_000


class Sample(NamedTuple):
    rows: Ints  # real points, perhaps repeated
    synthetic_x: Floats
    synthetic_y: Ints


def sample_size(counts: Ints, balance: Balance) -> int:
    """How many points training will hold, all members together."""
    present = counts[counts > 0]
    if balance in ("oversample", "smote") and len(present):
        return int(present.max() * len(present))
    if balance == "easy-ensemble" and len(present):
        return int(present.min() * len(present) * ENSEMBLE_SIZE)
    return int(counts.sum())


def resample(x: Floats, y: Ints, balance: Balance, seed: int) -> list[Sample]:
    """One sample for each model to be trained. SMOTE measures distances in x."""
    from imblearn.over_sampling import RandomOverSampler
    from imblearn.under_sampling import RandomUnderSampler

    def drawn(sampler: RandomOverSampler | RandomUnderSampler) -> Sample:
        check_in()
        rows, _ = sampler.fit_resample(np.arange(len(y))[:, None], y)
        return Sample(rows[:, 0], x[:0], y[:0])

    if balance == "oversample":
        return [drawn(RandomOverSampler(random_state=seed))]
    if balance != "smote":
        members = ENSEMBLE_SIZE if balance == "easy-ensemble" else 1
        return [drawn(RandomUnderSampler(random_state=seed + i)) for i in range(members)]

    counts = np.bincount(y)
    missing = np.where(counts > 0, counts.max() - counts, 0)
    made = [_smote(x[y == k], int(missing[k]), seed) for k in np.flatnonzero(missing)]
    labels = np.repeat(np.arange(len(counts), dtype=y.dtype), missing)
    return [Sample(np.arange(len(y)), np.vstack([x[:0], *made]), labels)]


def _smote(points: Floats, count: int, seed: int) -> Floats:
    """`count` new points, each between one of `points` and a near neighbour."""
    from imblearn.over_sampling import SMOTE

    if len(points) == 1:
        # Every point between a lone point and itself is that point.
        return np.repeat(points, count, axis=0)
    groups = -(-len(points) // SMOTE_GROUP)
    made = []
    for first in range(min(groups, count)):
        check_in()
        group, share = points[first::groups], len(range(first, count, groups))
        smote = SMOTE(
            sampling_strategy={1: len(group) + share},
            k_neighbors=min(SMOTE_NEIGHBOURS, len(group) - 1),
            random_state=seed,
        )
        # It insists on a second class, though it never looks at it.
        x, y = np.vstack([group[:1], group]), np.arange(len(group) + 1).clip(0, 1)
        made.append(smote.fit_resample(x, y)[0][len(x) :])
    return np.vstack(made)
