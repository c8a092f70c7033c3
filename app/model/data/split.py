"""Which rows are held out for testing."""

import numpy as np

from ..support.arrays import Ints, Mask


def stratified(y: Ints, fraction: float, seed: int) -> Mask:
    """Hold out `fraction` of each class. A larger fraction holds out the same rows and more."""
    held_out = np.zeros(len(y), bool)
    if fraction == 0 or not len(y):
        return held_out
    counts = np.bincount(y)
    exact = fraction * counts
    quota = exact.astype(int)
    # The largest remainders round up, so that the total is right as well.
    quota[np.argsort(quota - exact, kind="stable")[: round(exact.sum()) - quota.sum()]] += 1
    for k in np.flatnonzero(counts).tolist():
        order = np.random.default_rng([seed, k]).permutation(np.flatnonzero(y == k))
        held_out[order[: min(quota[k], counts[k] - 1)]] = True
    return held_out


def for_new_rows(y: Ints, held_out: Mask, label: int, count: int, fraction: float) -> Mask:
    """Place new rows of one class so that it keeps its share, moving no other row."""
    members = y == label
    size, held = int(members.sum()), int(held_out[members].sum())
    placed = np.zeros(count, bool)
    for row in range(count if fraction else 0):
        size += 1
        if held < min(round(fraction * size), size - 1):
            placed[row] = True
            held += 1
    return placed
