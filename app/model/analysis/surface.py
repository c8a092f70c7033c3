"""J over a plane of weights through the optimum, and the paths of runs across it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ..optimisers import USES_RATE
from ..support.arrays import Floats, Ranges
from ..support.translation import tr
from ..training.frame import Frame
from ..training.scene import Pin
from ..training.settings import Settings
from ..training.transfer import starting_weights
from ..training.view import View
from .ball import OPEN_END, Ball, ball
from .describe import class_name, term_names
from .landscape import Landscape, Plane
from .planes import Choice, Plan, contains, plan, window_round
from .remembered import Remembered

GRID = 41
RAYS, RINGS = 72, 56
NEAREST_RING, FURTHEST_RING = 0.002, 8.0  # in sizes of the window, which a pane may widen
SQUARED_STEPS = 1_000
MOST_DOUBLINGS = 40
MOST_KEPT = 12  # four sides, each with a start of its own, and their neighbours in time

_landscape = Remembered(Landscape)


@dataclass(frozen=True, eq=False)
class Bowl:
    """All that holds still while a run plays: the same object serves every step.

    Heights are worked out when first asked for, which should be off the GUI thread.
    """

    land: Landscape
    plan: Plan
    window: Ranges
    squared: bool  # ½(h − y)² stands in for the cost, with h still through the sigmoid
    ball: Ball | None  # with one, the heights leave the penalty out
    _known: dict[bytes, float] = field(default_factory=dict)

    @property
    def plane(self) -> Plane:
        return self.plan.plane

    @property
    def optimum(self) -> Floats | None:
        """Its place in the plane. Separable classes have none."""
        return None if self.land.optimum is None else self.plan.centre

    def heights_at(self, places: Floats) -> Floats:
        return self.land.heights(self.plane, places, squared=self.squared, penalised=not self.ball)

    @cached_property
    def heights(self) -> Floats:
        """On a grid of GRID × GRID places, whose first row is the top of the window."""
        left, right, bottom, top = self.window
        grid = np.meshgrid(np.linspace(left, right, GRID), np.linspace(top, bottom, GRID))
        return self.heights_at(np.stack(grid, axis=-1))

    def heights_along(self, path: Floats) -> Floats:
        """J at each place of a path, which is the run's own J where the path is in the plane."""
        keys = [place.tobytes() for place in path]
        known = {key: self._known[key] for key in keys if key in self._known}
        new = [at for at, key in enumerate(keys) if key not in known]
        known.update(zip((keys[at] for at in new), self.heights_at(path[new]), strict=True))
        if len(self._known) > 20 * len(path) + 10_000:
            self._known.clear()
        self._known.update(known)
        return np.array([known[key] for key in keys])

    @cached_property
    def web(self) -> tuple[Floats, Floats]:
        """Places on rays from the bottom, rays × rings × 2, and the heights there.

        Contours traced on these are smooth in a valley too narrow for a square grid.
        """
        centre = self.plan.centre
        if self.ball and self.ball.unpenalised is not None:
            centre = self.ball.unpenalised
        size = max(self.window[1] - self.window[0], self.window[3] - self.window[2])
        even = np.linspace(-np.pi, np.pi, RAYS, endpoint=False)
        circle = np.column_stack([np.cos(even), np.sin(even)])
        # As many rays again crowd along the valley, where its contours turn sharply.
        rise = self.heights_at(centre + NEAREST_RING * size * circle) - self.heights_at(centre)
        curvature = np.linalg.lstsq(circle[:, [0, 0, 1, 1]] * circle[:, [0, 1, 0, 1]], rise)[0]
        steepness, axes = np.linalg.eigh(curvature.reshape(2, 2))
        steepness = np.maximum(steepness, 1e-4 * steepness.max() + 1e-300)
        crowded = circle / np.sqrt(steepness / steepness.max()) @ axes.T
        turns = np.sort(np.append(even, np.arctan2(crowded[:, 1], crowded[:, 0])))
        turns = np.append(turns, turns[0])
        rays = np.column_stack([np.cos(turns), np.sin(turns)])
        rings = size * np.append(0, np.geomspace(NEAREST_RING, FURTHEST_RING, RINGS))
        places = centre + rays[:, None] * rings[:, None]
        return places, self.heights_at(places)


class Surface(NamedTuple):
    """A path is places in the plane, ending with the current one."""

    bowl: Bowl
    axis_names: tuple[str, str]
    path: Floats
    others: tuple[Floats | None, ...]  # the rivals', then the pins'; None has other weights
    squared_path: Floats | None  # where descent on the squared error has got in as many steps


def chosen_terms(frame: Frame, view: View) -> tuple[int, int] | None:
    """The two weights that are the axes, or None for the plane that holds the path."""
    rows, count = frame.weights.shape
    pair = view.surface_terms
    if pair and pair[0] != pair[1] and max(pair) < count:
        return pair
    has_only_two = rows * (count - (not frame.settings.intercept)) <= 2
    if pair or has_only_two or view.surface_ball:
        return (1, 2) if count > 2 else (0, 1)
    return None


def surface(
    frame: Frame,
    view: View,
    pins: tuple[Pin, ...] = (),
    rivals: Sequence[Frame] = (),
    beside: Sequence[Frame] = (),
    ahead: Sequence[Frame] = (),
) -> Surface:
    """`rivals` race in this frame's bowl. Sides `beside` it have their own, with shared axes.

    The axes also make room for the frames `ahead` in an animation.
    """
    land, found = _planned(frame, view, pins, rivals)
    paths = [found.plane.places_of(_weights_along(each)) for each in (frame, *rivals)]
    window = _window(land, found, view)
    for side in beside:
        if found.plane.terms and side.design is frame.design:
            window = _joined(window, _window(*_planned(side, view, pins, ()), view))
    # With no optimum the weights grow for ever. After an edit they may begin anywhere.
    wanted = paths[0] if land.optimum is None and not frame.diverged else paths[0][:1]
    later = [
        each.weights for each in ahead if each.problem is frame.problem and land.optimum is None
    ]
    ends = [wanted[0], wanted[-1], *map(found.plane.places_of, later)]
    window = _doubled_to_hold(window, np.array(ends))
    has_ball = _has_ball(land, view)
    squared = view.surface_squared and land.loss.gives_probabilities and not has_ball
    pinned = (land.path_of(pin) for pin in pins)
    return Surface(
        _bowl(land, found, window, squared, has_ball),
        _axis_names(frame, view, found.plane, land.optimum is not None),
        paths[0],
        (*paths[1:], *(path if path is None else found.plane.places_of(path) for path in pinned)),
        found.plane.places_of(_squared_path(land, frame)) if squared else None,
    )


def _planned(
    frame: Frame, view: View, pins: tuple[Pin, ...], rivals: Sequence[Frame]
) -> tuple[Landscape, Plan]:
    problem, terms = frame.problem, chosen_terms(frame, view)
    land = _landscape(problem, frame.optimum, frame.state.theta)
    choice = terms and Choice(_row(frame, view), terms)
    runs = tuple(each.settings for each in (frame, *rivals))
    usual = _plan(land, runs, pins, np.zeros(land.shape).tobytes(), choice)
    start = problem.mean_weights(starting_weights(problem))
    place = usual.plane.places_of(start)
    # A start that was picked on the picture should not move the picture.
    in_plane = choice or np.allclose(usual.plane.weights_at(place), start, atol=1e-6)
    if not start.any() or (in_plane and contains(usual.window, place)):
        return land, usual
    return land, _plan(land, runs, pins, start.tobytes(), choice)


@lru_cache(maxsize=MOST_KEPT)
def _plan(
    land: Landscape,
    runs: tuple[Settings, ...],
    pins: tuple[Pin, ...],
    start: bytes,
    choice: Choice | None,
) -> Plan:
    return plan(land, runs, pins, np.frombuffer(start).reshape(land.shape), choice)


@lru_cache(maxsize=MOST_KEPT)
def _bowl(land: Landscape, found: Plan, window: Ranges, squared: bool, has_ball: bool) -> Bowl:
    return Bowl(land, found, window, squared, _ball(land, found) if has_ball else None)


@lru_cache(maxsize=MOST_KEPT)
def _ball(land: Landscape, found: Plan) -> Ball:
    return ball(land, found.plane, found.centre)


def _has_ball(land: Landscape, view: View) -> bool:
    return view.surface_ball and land.cost.penalty.is_active


def _window(land: Landscape, found: Plan, view: View) -> Ranges:
    if not _has_ball(land, view):
        return found.window
    outline, _, unpenalised = _ball(land, found)
    if found.plane.terms and 0 in found.plane.terms:
        outline = outline[np.linalg.norm(outline, axis=1) < OPEN_END / 2]
        outline = outline * (np.array(found.plane.terms) > 0)
    centre = found.centre if unpenalised is None else unpenalised
    return window_round(centre, np.vstack([outline, *found.routes]))


def _joined(one: Ranges, other: Ranges) -> Ranges:
    left, right, bottom, top = zip(one, other, strict=True)
    return min(left), max(right), min(bottom), max(top)


def _doubled_to_hold(window: Ranges, places: Floats) -> Ranges:
    for _ in range(MOST_DOUBLINGS):
        if contains(window, places):
            break
        left, right, bottom, top = window
        wider, higher = (right - left) / 2, (top - bottom) / 2
        window = left - wider, right + wider, bottom - higher, top + higher
    return window


def _weights_along(frame: Frame) -> Floats:
    thetas = np.array([*(each.state.theta for each in frame.path), frame.state.theta])
    weights: Floats = thetas.reshape(len(thetas), -1, *frame.weights.shape).mean(axis=1)
    return weights


def _squared_path(land: Landscape, frame: Frame) -> Floats:
    first = frame.path[0] if frame.path else frame
    start = frame.problem.mean_weights(first.state.theta)
    whole = _squared_descent(land, frame.settings, start.tobytes())
    return whole[: frame.step - frame.solved - first.step + 1 or 1]


@lru_cache(maxsize=4)
def _squared_descent(land: Landscape, settings: Settings, start: bytes) -> Floats:
    if settings.optimizer not in USES_RATE:
        settings = structs.replace(settings, optimizer="gd")
    weights = np.frombuffer(start).reshape(land.shape)
    return land.descent(settings, weights, SQUARED_STEPS, squared=True)


def _row(frame: Frame, view: View) -> int:
    return min(view.weight_row, len(frame.weights) - 1)


def _axis_names(frame: Frame, view: View, plane: Plane, has_optimum: bool) -> tuple[str, str]:
    if plane.terms is None:
        along = tr("θ, from start to optimum") if has_optimum else tr("θ, along the path")
        return along, tr("θ, sideways")
    names = term_names(frame)
    across, up = (tr("weight of {term}", term=names[k]) if k else names[0] for k in plane.terms)
    if len(frame.weights) == 1:
        return across, up
    owner = class_name(frame.experiment.data, frame.problem.row_classes[_row(frame, view)])
    return f"{across} ({owner})", f"{up} ({owner})"
