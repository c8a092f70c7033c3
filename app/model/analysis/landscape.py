"""J at many weights at once, quickly, however many points there are."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..losses import Loss
from ..optimisers import OPTIMISERS, State
from ..solve.ensemble import Ensemble
from ..solve.solver import Optimum
from ..solve.tuned import TunedObjective
from ..support.arrays import Floats, Mask, even_sample
from ..support.tasks import check_in
from ..training.problem import Problem
from ..training.scene import Pin
from ..training.settings import Settings

MAX_SCORES = 2_000  # rows × points; more points than that are sampled
FEWEST_POINTS = 100
BLOCK_SCORES = 30_000  # stays in the cache


class Plane(NamedTuple):
    """The weights `origin + a·axes[0] + b·axes[1]`. The axes are orthonormal."""

    origin: Floats  # rows × terms
    axes: Floats  # 2 × rows × terms
    terms: tuple[int, int] | None = None  # where the axes are two of the weights

    def weights_at(self, places: Floats) -> Floats:
        weights: Floats = self.origin + np.tensordot(places, self.axes, 1)
        return weights

    def places_of(self, weights: Floats) -> Floats:
        """The nearest places in the plane."""
        return np.tensordot(weights - self.origin, self.axes, ((-2, -1), (1, 2)))


class SquaredError(Loss):
    """½(h − y)², with h still through the sigmoid or softmax of another loss."""

    def __init__(self, through: Loss) -> None:
        self._through = through
        vars(self)["couples_rows"] = through.couples_rows

    def cost(self, z: Floats, y: Floats) -> Floats:
        cost: Floats = 0.5 * ((self._through.hypothesis(z) - y) ** 2).sum(axis=0)
        return cost

    def slope(self, z: Floats, y: Floats) -> Floats:
        h = self._through.hypothesis(z)
        if self.couples_rows:
            slope: Floats = h * (h - y - (h * (h - y)).sum(axis=0))
            return slope
        return (h - y) * self._through.curvature(h)


class Landscape:
    """One cost. An ensemble's members move together, as far apart as they are at the optimum."""

    def __init__(self, problem: Problem, optimum: Optimum | None, guess: Floats) -> None:
        best, whole = optimum or problem.solve(guess), problem.cost
        self.scaling, self.classes, self.loss = problem.scaling, problem.classes, problem.loss
        self.shape = whole.members[0].shape
        most = max(MAX_SCORES // problem.shape[0], FEWEST_POINTS)
        self.cost = Ensemble(tuple(_sample(member, most) for member in whole.members))
        is_sampled = self.cost.members[0].points < whole.members[0].points
        self.sampled = sum(member.points for member in self.cost.members) * is_sampled
        self.optimum = None if best.separable else problem.mean_weights(best.theta)
        self._apart = np.zeros((problem.members, *self.shape))
        # Lifted and tilted by these, a sample has the whole cost's value and slope at the optimum.
        self._lift = 0.0
        self._tilt: Floats = np.zeros(self.shape)
        if self.optimum is not None:
            self._apart = whole.unstack(best.theta) - self.optimum
        if self.optimum is not None and is_sampled:
            exact, rough = whole.evaluate(best.theta), self.cost.evaluate(best.theta)
            self._tilt = problem.mean_weights(exact.gradient - rough.gradient)
            self._tilt /= whole.members[0].fit_count
            self._lift = exact.loss - rough.loss - float(np.vdot(self._tilt, self.optimum))

    @property
    def free(self) -> Mask:
        """The terms whose weights can move."""
        return np.arange(self.shape[1]) >= (not self.scaling.intercept)

    def heights(
        self, plane: Plane, places: Floats, *, squared: bool = False, penalised: bool = True
    ) -> Floats:
        flat = places.reshape(-1, 2)
        total = np.zeros(len(flat))
        for member, apart in zip(self.cost.members, self._apart, strict=True):
            loss, own = SquaredError(self.loss) if squared else self.loss, plane.origin + apart
            held, along = own @ member.x, (plane.axes @ member.x).swapaxes(0, 1)
            size = 1 + BLOCK_SCORES // (held.size + own.size)
            for part in (slice(first, first + size) for first in range(0, len(flat), size)):
                check_in()
                z = held[:, None] + flat[part] @ along
                total[part] += loss.cost(z, member.y[:, None]) @ member.share
                if penalised and member.penalty.is_active:
                    weights = plane.weights_at(flat[part]) + apart
                    total[part] += member.penalty.each(weights).sum(axis=(1, 2))
        total /= len(self._apart) * self.cost.members[0].fit_count
        if not squared:
            total += self._lift + np.vdot(self._tilt, plane.origin)
            total += flat @ np.tensordot(plane.axes, self._tilt)
        return total.reshape(places.shape[:-1])

    def descent(
        self, settings: Settings, start: Floats, steps: int, *, squared: bool = False
    ) -> Floats:
        """The weights that the optimiser will pass through: steps × rows × terms."""
        cost = self.cost
        if squared:
            cost = Ensemble(tuple(replace(m, loss=SquaredError(m.loss)) for m in cost.members))
        step, state = OPTIMISERS[settings.optimizer], State(np.tile(start, (len(self._apart), 1)))
        path = [state.theta]
        with np.errstate(over="ignore", invalid="ignore"):
            for _ in range(steps):
                check_in()
                state = step(cost, settings, state, cost.evaluate(state.theta).gradient)
                if not abs(state.theta).max() < 1e100:
                    break
                path.append(state.theta)
        means: Floats = np.reshape(path, (len(path), -1, *self.shape)).mean(axis=1)
        return means

    def path_of(self, pin: Pin) -> Floats | None:
        """In our weights, or None if they cannot express its model."""
        model, scores = pin.classifier, pin.classifier.scores
        alike = (model.classes, model.loss) == (self.classes, self.loss)
        if not alike or not self.scaling.terms.begins_with(scores.terms):
            return None
        rows = scores.coefficients if pin.path is None else np.vstack(list(pin.path))
        with np.errstate(over="ignore", invalid="ignore"):
            weights = self.scaling.weights(replace(scores, coefficients=rows))
        return weights.reshape(-1, *self.shape) if np.isfinite(weights).all() else None


def _sample(member: TunedObjective, most: int) -> TunedObjective:
    """As many points from a rare class as from a common one, each class keeping its share."""
    if member.points <= most:
        return member
    classes = member.y > 0 if len(member.y) > 1 else (member.y[0] == 0, member.y[0] > 0)
    points, shares = [], []
    for own in map(np.flatnonzero, classes):
        points.append(own[even_sample(len(own), most // len(classes))])
        shares.append(np.full(len(points[-1]), member.share[own].sum() / len(points[-1])))
    return replace(member.batch(np.concatenate(points)), share=np.concatenate(shares))
