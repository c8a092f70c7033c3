"""Probability as colour: the likeliest class's own, deeper as its lead over the next grows."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..model.boundary import Field
from ..model.classifier import winners
from .theme import Theme, channels_of

LEVELS = 128


def shade(field: Field, theme: Theme, *, opaque: bool) -> NDArray[np.uint32]:
    """A premultiplied ARGB pixel for each point of the field's grid."""
    classifier, z = field.classifier, field.z
    if len(z) > 1 and classifier.kind == "softmax":
        z = z - z.max(axis=0)  # so that single precision keeps the differences
    with np.errstate(over="ignore", invalid="ignore"):
        chances = classifier.probabilities(z.astype(np.float32).clip(-1e30, 80))
    best, second = np.maximum(chances[0], chances[1]), np.minimum(chances[0], chances[1])
    for chance in chances[2:]:
        np.maximum(second, np.minimum(best, chance), out=second)
        np.maximum(best, chance, out=best)
    # One-vs-rest chances can all round to 1, where the scores still differ.
    winner = winners(z if len(z) > 1 else chances)
    level = ((best - second) * np.float32(LEVELS - 1) + np.float32(0.5)).astype(np.uint16)
    level += winner * np.uint16(LEVELS)
    return np.take(_palette(theme, classifier.classes, opaque), level, mode="clip")


@cache
def _palette(theme: Theme, classes: tuple[int, ...], opaque: bool) -> NDArray[np.uint32]:
    share = np.linspace(0, theme.shading, LEVELS)[:, None]
    tints = np.concatenate([share * (255, *channels_of(theme.classes[k])) for k in classes])
    if opaque:
        tints += np.tile(1 - share, (len(classes), 1)) * (255, *channels_of(theme.paper))
    packed: NDArray[np.uint32] = (np.rint(tints) @ (2**24, 2**16, 2**8, 1)).astype(np.uint32)
    return packed
