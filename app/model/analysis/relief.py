"""A model as a landscape: its probability or its score, as a height over two columns."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec import structs

from ..classifier import Classifier
from ..features.polynomial import Plane
from ..geometry.boundary import Field
from ..geometry.camera import Space
from ..geometry.projection import Projection
from ..geometry.viewport import Viewport
from ..support.arrays import Floats, Ints, Mask, Ranges, even_sample
from ..support.numbers import round_up
from ..training.frame import Frame
from ..training.view import View

MOST_POINTS = 4_000
MOST_FORESEEN = 15.0  # descent may never reach a sharper optimum, and would look flat in its box
MOST_WHOLE_SHEETS = 4
FAR = 1e3  # in heights of the box
TRACE_PIXELS = 400


@dataclass(frozen=True, eq=False)
class Relief:
    """One sheet for two classes, else one for each. Heights and places are the box's own."""

    frame: Frame
    projection: Projection
    space: Space
    shown: Ints  # the points that are drawn
    as_probability: bool

    @classmethod
    def of(
        cls, frame: Frame, view: View, sides: tuple[Frame, ...], *, as_probability: bool
    ) -> "Relief":
        """The `sides` of a comparison share one box."""
        projection = Projection.of(frame, structs.replace(view, log_odds=False))
        # A window on the log-odds has z, and no column, up its side.
        kept = view.window if projection == Projection.of(frame, view) else None
        window: Ranges = kept or projection.home(frame)
        if projection.up is None:
            window = (*window[:2], -1, 1)
        sides = tuple(side for side in sides or (frame,) if side.problem.trainable)
        if not as_probability:
            low, high = _score_range(sides)
        elif all(side.problem.loss.gives_probabilities for side in sides):
            low, high = 0, 1
        else:
            low, high = -0.5, 1.5
        shown = even_sample(len(frame.design), MOST_POINTS)
        return cls(frame, projection, Space(window, low, high), shown, as_probability)

    @cached_property
    def cut(self) -> float | None:
        """With two classes, the value on the upright axis at which the decision changes."""
        classifier = self.frame.classifier
        if not classifier.is_binary:
            return None
        return float(self._values(np.array([[classifier.cut]]))[0, 0])

    @property
    def only_highest(self) -> bool:
        """The scores of many classes would be a thicket, in which only the winner's matters."""
        return not self.as_probability and len(self.frame.weights) > MOST_WHOLE_SHEETS

    def heights(self, u: Floats, v: Floats) -> Floats:
        return self._heights_of(self._scores(u, v))

    @cached_property
    def points(self) -> Floats:
        """At their labels under a probability, and otherwise at their scores."""
        x, y = self._floor
        if not self.as_probability:
            return self.space.place(x, y, _own(self._point_scores, self.frame, self.shown))
        classifier, labels = self.frame.classifier, self.frame.design.y[self.shown]
        is_one = (labels == classifier.classes[1]) | (not classifier.is_binary)
        return self.space.place(x, y, is_one.astype(float))

    @cached_property
    def feet(self) -> Floats:
        """The height to which each point's stem leads: its probability, or the cut."""
        if self.as_probability:
            return np.clip(
                _own(self._heights_of(self._point_scores), self.frame, self.shown), 0.0, 1.0
            )
        if self.cut is None:
            return self.points[2:].ravel()
        return np.full(len(self.shown), self.space.height(self.cut))

    @cached_property
    def wrong(self) -> Mask:
        predicted = self.frame.classifier.predict(self._point_scores)
        wrong: Mask = predicted != self.frame.design.y[self.shown]
        return wrong

    @cached_property
    def boundary(self) -> list[Floats]:
        return self.boundary_of(self.frame.classifier)

    def boundary_of(self, classifier: Classifier) -> list[Floats]:
        """On the plane of the cut, or else on the sheets that win. It may be another model's."""
        plane = self.projection.plane(self.frame, classifier)
        viewport = Viewport(*self.space.window, TRACE_PIXELS, TRACE_PIXELS)
        lines = []
        for line in Field(classifier, plane, viewport).boundary(refine=False):
            u, v = (line.T * (2 / TRACE_PIXELS) - 1) * [[1], [-1]]
            if self.cut is None:
                z = self._scores(u, v)
                w = self._heights_of(z)[self.frame.classifier.winner(z), np.arange(len(u))]
            else:
                w = np.full(len(u), self.space.height(self.cut))
            lines.append(np.array([u, v, w]))
        return lines

    @cached_property
    def _plane(self) -> Plane:
        return self.projection.plane(self.frame, self.frame.classifier)

    @property
    def _floor(self) -> tuple[Floats, Floats]:
        x, up = self.frame.design.x, self.projection.up
        across = x[self.shown, self.projection.across]
        return across, np.zeros(len(across)) if up is None else x[self.shown, up]

    @cached_property
    def _point_scores(self) -> Floats:
        return self.frame.weights @ self.frame.design.terms[:, self.shown]

    def _scores(self, u: Floats, v: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            z = self._plane.at(*self.space.floor_at(u, v))
        return z if np.isfinite(z).all() else np.nan_to_num(z).clip(-1e300, 1e300)

    def _values(self, z: Floats) -> Floats:
        if not self.as_probability:
            return z
        loss = self.frame.problem.loss
        return loss.hypothesis(z) if len(z) == 1 else loss.probabilities(z)

    def _heights_of(self, z: Floats) -> Floats:
        return self.space.height(self._values(z)).clip(-FAR, FAR)


def _own(rows: Floats, frame: Frame, points: Ints) -> Floats:
    """Each point's value in the row of its class. A class that is not trained has none."""
    if len(rows) == 1:
        return rows.ravel()
    is_own = frame.design.y[points] == np.array(frame.problem.classes)[:, None]
    return np.where(is_own.any(axis=0), (rows * is_own).sum(axis=0), np.nan)


def _score_range(sides: tuple[Frame, ...]) -> tuple[float, float]:
    """It has room for the optimum's scores from the start, and beyond that grows smoothly."""
    below = above = 0.5
    for side in sides:
        foreseen = np.full(2, MOST_FORESEEN)
        if side.optimum:
            best = _reach(side, side.problem.mean_weights(side.optimum.theta))
            foreseen = (1.1 * best).clip(0.5, foreseen)
        down, up = (round_up(each, (1, 1.5, 2, 3, 4, 6, 8)) for each in foreseen)
        now, cut = 1.02 * _reach(side, side.weights), 1.1 * side.classifier.cut
        below, above = max(below, down, now[0], -cut), max(above, up, now[1], cut)
    return -float(below), float(above)


def _reach(frame: Frame, weights: Floats) -> Floats:
    """How far below zero and above it the scores that are drawn go."""
    shown = even_sample(len(frame.design), MOST_POINTS)
    z = weights @ frame.design.terms[:, shown]
    z = np.nan_to_num(_own(z, frame, shown) if len(z) > MOST_WHOLE_SHEETS else z)
    return np.array([-z.min(), z.max()]).clip(0, 1e100)
