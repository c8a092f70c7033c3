"""Remedies for imbalance that change which points are trained on."""

from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .settings import Balance

RESAMPLERS = ("undersample", "oversample", "smote", "easy-ensemble")
ENSEMBLE_SIZE = 10
SMOTE_NEIGHBOURS = 5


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
    from imblearn.over_sampling import SMOTE, RandomOverSampler
    from imblearn.under_sampling import RandomUnderSampler

    def drawn(sampler: RandomOverSampler | RandomUnderSampler) -> Sample:
        rows, _ = sampler.fit_resample(np.arange(len(y))[:, None], y)
        return Sample(rows[:, 0], x[:0], y[:0])

    if balance == "oversample":
        return [drawn(RandomOverSampler(random_state=seed))]
    if balance != "smote":
        members = ENSEMBLE_SIZE if balance == "easy-ensemble" else 1
        return [drawn(RandomUnderSampler(random_state=seed + i)) for i in range(members)]

    counts = np.bincount(y)
    made, labels = [x[:0]], [y[:0]]
    for label in np.flatnonzero((counts > 0) & (counts < counts.max())):
        missing = counts.max() - counts[label]
        if counts[label] == 1:
            # Every point between a lone point and itself is that point.
            made.append(np.repeat(x[y == label], missing, axis=0))
        else:
            smote = SMOTE(
                sampling_strategy={label: counts.max()},
                k_neighbors=min(SMOTE_NEIGHBOURS, int(counts[label]) - 1),
                random_state=seed,
            )
            made.append(smote.fit_resample(x, y)[0][len(y) :])
        labels.append(np.full(missing, label, y.dtype))
    return [Sample(np.arange(len(y)), np.vstack(made), np.concatenate(labels))]
