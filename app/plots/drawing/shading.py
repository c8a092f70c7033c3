"""Probability as colour: the likeliest class's own, deeper as its lead over the next grows."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...model.classifier import Classifier, winners
from ...model.support.arrays import Floats
from ..theme import Theme, channels_of

Pixels = NDArray[np.uint32]

LEVELS = 128
BAND_PLACES = 65_536  # the arrays for so many stay in the processor's cache
# With two classes colour depends on z alone, so it is looked up. Beyond ±7 it no longer changes.
TABLE_REACH, TABLE_SIZE = 7.0, 4096

_tables: dict[object, Pixels] = {}


def shade(classifier: Classifier, z: Floats, theme: Theme, *, opaque: bool) -> Pixels:
    """A premultiplied ARGB pixel for each place that `z` has scores for."""
    if not classifier.is_binary:
        bands = np.array_split(z, min(z[0].size // BAND_PLACES + 1, z.shape[1]), axis=1)
        return np.concatenate([_colours(classifier, band, theme, opaque) for band in bands])
    key = classifier.classes, classifier.loss, theme, opaque
    if key not in _tables:
        scores = np.linspace(-TABLE_REACH, TABLE_REACH, TABLE_SIZE)
        _tables[key] = _colours(classifier, scores[None], theme, opaque)
    with np.errstate(over="ignore"):
        place = z[0].astype(np.float32)
    place.clip(-TABLE_REACH, TABLE_REACH, out=place)
    place *= (TABLE_SIZE - 1) / (2 * TABLE_REACH)
    place += TABLE_SIZE / 2
    pixels: Pixels = _tables[key].take(place.astype(np.int32), mode="clip")
    return pixels


def lead_colours(theme: Theme, classes: tuple[int, ...], *, opaque: bool) -> Pixels:
    """A row for each class, from no lead over the next to certainty."""
    return _palette(theme, classes, opaque).reshape(len(classes), LEVELS)


def _colours(classifier: Classifier, z: Floats, theme: Theme, opaque: bool) -> Pixels:
    # Shifts that change no probability bring the scores within reach of single precision.
    shift: Floats | float = 0
    if not classifier.is_binary:
        top = z.max(axis=0)
        shift = top if classifier.loss.couples_rows else np.minimum(top + 15, 0)
    with np.errstate(over="ignore"):
        single = np.subtract(z, shift, out=np.empty(z.shape, np.float32))
    chances = classifier.probabilities(single.clip(-40, 40, out=single))
    best, second = np.maximum(chances[0], chances[1]), np.minimum(chances[0], chances[1])
    for chance in chances[2:]:
        np.maximum(second, np.minimum(best, chance), out=second)
        np.maximum(best, chance, out=best)
    level = ((best - second) * np.float32(LEVELS - 1) + np.float32(0.5)).astype(np.uint16)
    level += winners(chances) * np.uint16(LEVELS)
    pixels: Pixels = _palette(theme, classifier.classes, opaque).take(level, mode="clip")
    return pixels


@cache
def _palette(theme: Theme, classes: tuple[int, ...], opaque: bool) -> Pixels:
    share = np.linspace(0, theme.shading, LEVELS)[:, None]
    tints = np.concatenate([share * (255, *channels_of(theme.classes[k])) for k in classes])
    if opaque:
        tints += np.tile(1 - share, (len(classes), 1)) * (255, *channels_of(theme.paper))
    packed: Pixels = (np.rint(tints) @ (2**24, 2**16, 2**8, 1)).astype(np.uint32)
    return packed
