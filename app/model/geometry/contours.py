"""Lines of equal probability on the canvas."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..support.arrays import Floats
from .boundary import Field
from .tracing import trace

TWO_CLASS_LEVELS = (0.1, 0.25, 0.5, 0.75, 0.9)
# Of several classes, each has its contours only where it is the likeliest.
MANY_CLASS_LEVELS = (0.75, 0.9)


class Contour(NamedTuple):
    label: int  # the class whose probability it follows
    level: float
    lines: list[Floats]  # in pixels


def contours(field: Field) -> Iterator[Contour]:
    """All but one that is the boundary itself."""
    classifier = field.classifier
    if not classifier.loss.gives_probabilities:
        return
    if classifier.is_binary:
        for level in TWO_CLASS_LEVELS:
            if not np.isclose(_log_odds(level), classifier.cut):
                yield Contour(classifier.classes[1], level, _lines(field, field.z, level))
        return
    chances = classifier.probabilities(field.z).clip(1e-12, 1 - 1e-12)
    # Log-odds are nearly straight across a cell, where a probability is not.
    for label, z in zip(classifier.classes, np.log(chances / (1 - chances)), strict=True):
        for level in MANY_CLASS_LEVELS:
            yield Contour(label, level, _lines(field, z[None], level))


def _lines(field: Field, z: Floats, level: float) -> list[Floats]:
    """A contour is the boundary of a two-class model whose threshold is its level."""
    cut = replace(field.classifier.against_the_rest(0), offsets=(_log_odds(level), 0.0))
    above = (z[0] >= cut.cut).view(np.uint8)
    return trace(cut, field.across[None], field.down[None], z, above).lines()


def _log_odds(chance: float) -> float:
    return float(np.log(chance / (1 - chance)))
