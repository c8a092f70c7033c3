"""Which plane of weights to draw J over, and how much of it.

The runs are rehearsed first, so the plane suits the whole of a path before its first step is shown.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ..optimisers import USES_RATE
from ..support.arrays import Floats, Ranges
from ..support.numbers import round_down
from ..training.scene import Pin
from ..training.settings import Settings
from .landscape import Landscape, Plane

REHEARSED_STEPS, NEWTON_STEPS = 150, 15
MOST_NEWTON_WEIGHTS = 300
# A path that goes this many times further from the optimum than it began is let out of the picture.
FURTHEST = 3.0
FIRST_STEPS, FURTHEST_AT_FIRST = 4, 25.0  # but its first steps are kept, to show how it diverges
ROOM_ROUND_OPTIMUM, ROOM_ROUND_PATH = 0.28, 0.06


class Choice(NamedTuple):
    """Two weights of one row, to be the axes."""

    row: int
    terms: tuple[int, int]


@dataclass(frozen=True, eq=False)
class Plan:
    plane: Plane
    window: Ranges
    centre: Floats  # the optimum's place or, if there is none, where the rehearsal ended
    routes: list[Floats]  # where the paths will go


def plan(
    land: Landscape,
    runs: tuple[Settings, ...],
    pins: tuple[Pin, ...],
    start: Floats,
    choice: Choice | None,
) -> Plan:
    paths = [_rehearsal(land, settings, start) for settings in runs]
    anchor = land.optimum
    if anchor is None:
        anchor = paths[0][-1]
    paths += [path for pin in pins if (path := land.path_of(pin)) is not None]
    distance = max(float(np.linalg.norm(start - anchor)), float(np.linalg.norm(anchor)))
    paths = [_near(path, anchor, distance if distance > 1e-6 else 1) for path in paths]
    plane = _of_two_weights(anchor, choice) if choice else _holding(land, paths, start, anchor)
    routes, centre = [plane.places_of(path) for path in paths], plane.places_of(anchor)
    seen = np.vstack([*routes, plane.places_of(np.zeros(land.shape))])
    return Plan(plane, window_round(centre, seen), centre, routes)


def window_round(centre: Floats, places: Floats) -> Ranges:
    """With round limits, so that a small edit seldom moves them."""
    size = float(abs(places - centre).max())
    size = size if size > 1e-6 else 1
    low = np.minimum(
        places.min(axis=0) - ROOM_ROUND_PATH * size, centre - ROOM_ROUND_OPTIMUM * size
    )
    high = np.maximum(
        places.max(axis=0) + ROOM_ROUND_PATH * size, centre + ROOM_ROUND_OPTIMUM * size
    )
    unit = round_down(size / 8)
    (left, bottom), (right, top) = np.floor(low / unit) * unit, np.ceil(high / unit) * unit
    return float(left), float(right), float(bottom), float(top)


def contains(window: Ranges, places: Floats) -> bool:
    return bool(((places >= window[::2]) & (places <= window[1::2])).all())


def _near(path: Floats, anchor: Floats, distance: float) -> Floats:
    furthest = np.where(np.arange(len(path)) <= FIRST_STEPS, FURTHEST_AT_FIRST, FURTHEST)
    near: Floats = path[np.linalg.norm(path - anchor, axis=(1, 2)) <= furthest * distance]
    return near


def _rehearsal(land: Landscape, settings: Settings, start: Floats) -> Floats:
    if settings.optimizer in USES_RATE:
        return land.descent(settings, start, REHEARSED_STEPS)
    if start.size <= MOST_NEWTON_WEIGHTS:
        return land.descent(settings, start, NEWTON_STEPS)
    plain = structs.replace(settings, optimizer="gd", rate=Settings().rate)
    return land.descent(plain, start, REHEARSED_STEPS)


def _of_two_weights(held: Floats, choice: Choice) -> Plane:
    axes, origin = np.zeros((2, *held.shape)), held.copy()
    axes[[0, 1], choice.row, choice.terms] = 1
    origin[choice.row, list(choice.terms)] = 0
    return Plane(origin, axes, choice.terms)


def _holding(land: Landscape, paths: list[Floats], start: Floats, anchor: Floats) -> Plane:
    """Of the planes through the start and the anchor, the one that the paths stray least from."""
    # Any direction will do where the paths give none, as when they are straight.
    spare = _telling(land, np.random.default_rng(0).normal(size=(2, *land.shape)))
    across = _telling(land, (anchor - start)[None])[0]
    size = float(np.linalg.norm(across))
    across = across / size if size > 1e-9 else spare[0] / np.linalg.norm(spare[0])
    offsets = [1e-7 * max(size, 1e-3) * spare[1:]]
    for path in paths:
        if len(path) > 1:
            # Each place counts by the length of its step, or the slow end would outvote the rest.
            lengths = np.linalg.norm(np.diff(path, axis=0), axis=(1, 2))
            shares = lengths / (lengths.sum() or 1)
            offsets.append(_telling(land, path[1:] - anchor) * np.sqrt(shares)[:, None])
    aside = np.vstack(offsets)
    aside -= np.outer(aside @ across, across)
    up = np.linalg.svd(aside, full_matrices=False)[2][0]
    up *= np.sign((aside @ up).sum()) or 1
    return Plane(anchor, np.reshape([across, up], (2, *land.shape)))


def _telling(land: Landscape, moves: Floats) -> Floats:
    """Flattened, and without the part that changes nothing, such as a shift of all softmax rows."""
    if land.loss.couples_rows:
        moves = moves - moves.mean(axis=1, keepdims=True) * (land.cost.penalty.strength == 0)
    return (moves * land.free).reshape(len(moves), -1)
