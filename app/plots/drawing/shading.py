"""Probability as colour: the likeliest class's own, deeper as its lead over the next grows."""

from collections.abc import Callable
from functools import cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRegion, QTransform

from ...model.classifier import Classifier, winners
from ...model.support.arrays import Floats
from ...model.support.cores import in_bands
from ..theme import Theme, channels_of
from .sketch import Sketch

Pixels = NDArray[np.uint32]

LEVELS = 128
BLOCKS_DOWN = 14
LEAST_TO_SEARCH = 2_000_000  # of the screen's pixels; in fewer, plain blocks save nothing
# With two classes colour depends on z alone, so it is looked up. Beyond ±7 it no longer changes.
TABLE_REACH, TABLE_SIZE = 7.0, 4096

_tables: dict[object, Pixels] = {}


def shade(classifier: Classifier, z: Floats, theme: Theme, *, opaque: bool) -> Pixels:
    """A premultiplied ARGB pixel for each place that `z` has scores for."""
    if not classifier.is_binary:
        colours = np.empty(z.shape[1:], np.uint32)

        def fill(band: slice) -> None:
            colours[band] = _colours(classifier, z[:, band], theme, opaque)

        in_bands(fill, len(colours), z.size)
        return colours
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


def draw_shading(sketch: Sketch, pixels: Pixels, cell: float, *, opaque: bool) -> None:
    """The pixels are on a grid that overhangs the area by half a cell.

    On a large screen blending takes most of a frame, so what needs none is filled instead.
    """
    painter, rect = sketch.painter, QRectF(-cell, -cell, *(cell * n for n in pixels.shape[::-1]))
    is_large = pixels.size * (cell * sketch.density) ** 2 > LEAST_TO_SEARCH
    if not opaque or not is_large or sketch.is_vector:
        sketch.image(rect, pixels, opaque=opaque)
        return
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if (pixels == pixels[0]).all():  # as with one feature
        painter.fillRect(rect, stripes(pixels[:1], rect.left(), rect.right(), sketch.density)(0))
    else:
        rest = QRegion(rect.toAlignedRect())
        for row, column, rows, columns in _plain_blocks(pixels):
            block = QRectF((column - 0.5) * cell, (row - 0.5) * cell, columns * cell, rows * cell)
            painter.fillRect(block, QColor(int(pixels[row, column])))
            rest -= block.toRect().adjusted(1, 1, -1, -1)
        painter.setClipRegion(rest, Qt.ClipOperation.IntersectClip)
        sketch.image(rect, pixels, opaque=True)
    painter.restore()


def stripes(colours: Pixels, left: float, right: float, density: float) -> Callable[[int], QBrush]:
    """For each row of colours, a gradient in the device's own pixels, which Qt need only copy."""
    (lines, columns), width = colours.shape, ceil((right - left) * density)
    image = QImage(colours.data, columns, lines, QImage.Format.Format_RGB32)
    image = image.scaled(width, lines, mode=Qt.TransformationMode.SmoothTransformation)
    placement = QTransform(1 / density, 0, 0, 1 / density, left, 0)

    def brush(line: int) -> QBrush:
        made = QBrush(image.copy(0, line, width, 1))
        made.setTransform(placement)
        return made

    return brush


def _plain_blocks(pixels: Pixels) -> list[tuple[int, int, int, int]]:
    """The top left pixel of each block of one colour, and how much further it reaches."""
    rows, width = len(pixels) // BLOCKS_DOWN + 1, pixels.shape[1]
    edges = pixels[::rows]
    bands = pixels[: rows * (len(edges) - 1)].reshape(-1, rows, width)
    even = (bands == edges[1:, None]).all(axis=1)
    plain = np.zeros((len(bands), width + 1), bool)
    plain[:, 1:-1] = even[:, 1:] & even[:, :-1] & (edges[1:, 1:] == edges[1:, :-1])
    band, ends = np.divmod(np.flatnonzero(plain[:, 1:] != plain[:, :-1]), width)
    runs = zip(band[::2].tolist(), ends[::2].tolist(), ends[1::2].tolist(), strict=True)
    return [(k * rows, left, rows, right - left) for k, left, right in runs if right - left > rows]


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
