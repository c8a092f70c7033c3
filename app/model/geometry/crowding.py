"""How close points lie to each other, and which lie on the very same place."""

from typing import NamedTuple

import numpy as np

from ..support.arrays import Floats, Ints, even_sample
from ..support.limits import MAX_CLASSES

MOST_PLACES = 400  # among more, nobody could tell which number belongs to which
MOST_RUNS = 150_000  # sorting more would hold up the window
SAMPLE, NEIGHBOUR_SAMPLE = 2_000, 48


class Stacks(NamedTuple):
    """Each place that has points, and how many of each class."""

    x: Floats
    y: Floats
    counts: Ints  # places × classes


def stacks(x: Floats, y: Floats, labels: Ints) -> Stacks | None:
    """None where no points coincide, or where there are too many to number quickly and legibly."""
    sample = even_sample(len(x), SAMPLE)
    seen = len(set((x[sample] + 1j * y[sample]).tolist()))
    if seen == len(x) or seen > MOST_PLACES:
        return None
    # The rows of a counted table come in runs, which saves sorting a million of them.
    differs = (x[1:] != x[:-1]) | (y[1:] != y[:-1]) | (labels[1:] != labels[:-1])
    starts = np.concatenate([[0], np.flatnonzero(differs) + 1])
    if len(starts) > MOST_RUNS:
        return None
    x, y, labels, lengths = x[starts], y[starts], labels[starts], np.diff(starts, append=len(x))
    xs, ys = np.unique(x), np.unique(y)
    if max(len(xs), len(ys)) > MOST_PLACES:
        return None
    cells = np.searchsorted(xs, x) * len(ys) + np.searchsorted(ys, y)
    used = np.bincount(cells) > 0
    places = np.flatnonzero(used)
    if len(places) > MOST_PLACES:
        return None
    slots = (np.cumsum(used) - 1)[cells] * MAX_CLASSES + labels
    counts = np.bincount(slots, lengths, len(places) * MAX_CLASSES).astype(int)
    return Stacks(xs[places // len(ys)], ys[places % len(ys)], counts.reshape(-1, MAX_CLASSES))


def count_runs(rows: Floats) -> int:
    """About how many rows differ from the one before. A counted table's cases mostly do not."""
    if len(rows) < 2:
        return len(rows)
    pairs = even_sample(len(rows) - 1, SAMPLE)
    differs = (rows[pairs] != rows[pairs + 1]).any(axis=1)
    return 1 + round(float(differs.mean()) * (len(rows) - 1))


def typical_gap(across: Floats, down: Floats) -> float:
    """The median distance from a point to the nearest one that is elsewhere."""
    sample = even_sample(len(across), NEIGHBOUR_SAMPLE)
    with np.errstate(over="ignore", invalid="ignore"):
        squares = (across[sample, None] - across) ** 2 + (down[sample, None] - down) ** 2
    squares[~(squares > 0)] = np.inf
    return float(np.sort(squares.min(axis=1))[len(squares) // 2] ** 0.5)
