"""Names for the kinds of array in use."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .tasks import check_in

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Ranges = tuple[float, float, float, float]  # of two axes: left, right, bottom, top

CACHE_CELLS = 250_000
MIN_STRETCH = 512


def stretches(count: int, cells_each: int, cells: int = CACHE_CELLS) -> Iterator[slice]:
    """Cut `count` points into pieces that stay in the cache. Work can be stopped between them."""
    size = max(MIN_STRETCH, cells // cells_each)
    for start in range(0, count, size):
        check_in()
        yield slice(start, start + size)


@lru_cache(maxsize=2)
def lottery(count: int) -> Floats:
    """A fixed ticket between 0 and 1 for each point, evenly spread over any run of them."""
    turns = np.arange(1, count + 1) * (5**0.5 - 1) / 2
    tickets: Floats = turns - np.floor(turns)
    return tickets


def even_sample(count: int, most: int) -> Ints:
    """At most `most` sorted positions out of `count`, the same ones every time."""
    if count <= most:
        return np.arange(count)
    return _one_from_each_stretch(count, most)


@lru_cache(maxsize=8)
def _one_from_each_stretch(count: int, most: int) -> Ints:
    # At random, since a fixed stride could fall in step with the labels.
    edges = np.linspace(0, count, most + 1).astype(np.intp)
    sample = np.random.default_rng(0).integers(edges[:-1], edges[1:])
    sample.flags.writeable = False
    return sample
