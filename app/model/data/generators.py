"""Generated sets, sized for a canvas from −5 to 5."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from ..support.arrays import Floats, Ints
from .dataset import Dataset
from .recipe import Recipe

FOLLOW_CLASSES = ("blobs", "circles", "spirals")
MINORITY_SHARE = 0.05


def _polar(radius: Floats | float, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _moons(y: Ints, classes: int, noise: float, rng: Generator) -> Floats:
    upper = _polar(1.0, rng.uniform(0, np.pi, len(y))) - (0.5, 0.25)
    return 2.5 * rng.normal(np.where(y[:, None] == 0, upper, -upper), noise)


def _circles(y: Ints, classes: int, noise: float, rng: Generator) -> Floats:
    gap = 4.2 / classes
    rings = _polar(gap * (y + 0.7), rng.uniform(0, 2 * np.pi, len(y)))
    return rng.normal(rings, noise * gap)


def _blobs(y: Ints, classes: int, noise: float, rng: Generator) -> Floats:
    radius = min(1.6 + 0.3 * classes, 3.7)
    centres = _polar(radius, np.pi * (1.2 + 2 * y / classes))
    return rng.normal(centres, noise * 2.4 * radius * np.sin(np.pi / classes))


def _xor(y: Ints, classes: int, noise: float, rng: Generator) -> Floats:
    side = rng.choice([-1, 1], len(y))
    signs = np.column_stack([side, np.where(y == 1, -side, side)])
    corners: Floats = signs * rng.uniform(0.3, 4, (len(y), 2))
    return rng.normal(corners, 2 * noise)


def _spirals(y: Ints, classes: int, noise: float, rng: Generator) -> Floats:
    along = np.sqrt(rng.uniform(0.02, 1, len(y)))
    arms = _polar(4.3 * along, 2 * np.pi * (y + 2.2 * along) / classes)
    return rng.normal(arms, noise * 1.7 / np.sqrt(classes))


def _imbalanced(y: Ints, classes: int, noise: float, rng: Generator) -> Floats:
    rare = y[:, None] == 1
    return rng.normal(np.where(rare, (1.3, 1.1), (-0.7, -0.5)), noise * np.where(rare, 5, 7))


_SHAPES: dict[str, Callable[[Ints, int, float, Generator], Floats]] = {
    "moons": _moons,
    "circles": _circles,
    "blobs": _blobs,
    "xor": _xor,
    "spirals": _spirals,
    "imbalanced": _imbalanced,
}


def generate(recipe: Recipe, classes: int, seed: int) -> Dataset:
    if recipe.name not in FOLLOW_CLASSES:
        classes = 2
    row = np.arange(recipe.points)
    if recipe.name == "imbalanced":
        y = (row < max(1, round(MINORITY_SHARE * recipe.points))).astype(np.int8)
    else:
        y = (row % classes).astype(np.int8)
    x = _SHAPES[recipe.name](y, classes, recipe.noise, np.random.default_rng(seed))
    return Dataset(x, y, classes=tuple(map(str, range(classes))))
