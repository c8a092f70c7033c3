"""Names for the kinds of array in use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def even_sample(count: int, most: int) -> Ints:
    """At most `most` sorted positions out of `count`, the same ones every time."""
    if count <= most:
        return np.arange(count)
    # One from each stretch, at random: a fixed stride could fall in step with the labels.
    edges = np.linspace(0, count, most + 1).astype(np.intp)
    return np.random.default_rng(0).integers(edges[:-1], edges[1:])
