"""What an Experiment asks the optimiser to minimise, and what its weights then mean."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..classifier import Classifier
from ..losses import LOSSES, Loss
from ..penalties import NO_PENALTY, Penalty
from ..solve.ensemble import Ensemble
from ..solve.solver import Optimum, solve
from ..solve.tuned import TunedObjective
from ..support.arrays import Floats, Ints
from ..support.errors import InputError
from ..support.limits import MAX_CLASSES
from ..support.translation import tr
from .design import Design
from .experiment import Experiment

_COST_SETTINGS = ("lam", "penalty", "l1_ratio", "multiclass", "loss", "class_weights")


class Problem:
    def __init__(self, experiment: Experiment, earlier: "Problem | None" = None) -> None:
        """`earlier` lends its design where that would come out the same."""
        self.experiment, self.settings = experiment, experiment.settings
        self.design: Design = (
            earlier.design if earlier and earlier.design.suits(experiment) else Design(experiment)
        )
        self.classes = self.design.classes
        self.scaling = self.design.scaling

    def has_same_cost(self, other: "Problem") -> bool:
        return self.design is other.design and all(
            getattr(self.settings, name) == getattr(other.settings, name) for name in _COST_SETTINGS
        )

    def solve(self, near: Floats | None = None) -> Optimum:
        optimum = solve(self.cost, near)
        if optimum.separable and self.design.has_merged_values:
            return optimum._replace(separable=False, converged=False)
        return optimum

    @property
    def trainable(self) -> bool:
        return len(self.classes) >= 2

    @property
    def loss(self) -> Loss:
        settings = self.settings
        return LOSSES[settings.multiclass] if len(self.classes) > 2 else settings.two_class_loss

    @property
    def row_classes(self) -> tuple[int, ...]:
        """The class that each row of weights speaks for."""
        return self.classes if len(self.classes) > 2 else self.classes[1:] or (1,)

    @property
    def members(self) -> int:
        return max(len(self.design.samples), 1)

    @property
    def shape(self) -> tuple[int, int]:
        """That of θ, with an ensemble's members stacked."""
        return self.members * len(self.row_classes), len(self.design.terms)

    @cached_property
    def cost(self) -> Ensemble:
        if not self.trainable:
            raise InputError(tr("There is nothing to fit until two classes have points."))
        design = self.design
        terms, y = design.terms[:, design.train], design.y[design.train]
        members = [
            self._objective(
                np.hstack([terms[:, sample.rows], self.scaling.design(sample.synthetic_x)]),
                np.concatenate([y[sample.rows], sample.synthetic_y]),
            )
            for sample in design.samples
        ]
        return Ensemble(tuple(members or [self._objective(terms, y)]))

    @cached_property
    def test_cost(self) -> TunedObjective | None:
        return self.plain_cost(self.design.test)

    def plain_cost(self, part: slice) -> TunedObjective | None:
        """The mean cost of some real points, with no penalty and no class weights."""
        design = self.design
        terms, y = design.terms[:, part], design.y[part]
        known = design.counts[y] > 0
        if not known.any():
            return None
        if not known.all():
            terms, y = terms[:, known], y[known]
        share = np.full(len(y), 1 / len(y))
        return TunedObjective(terms, self.targets(y), share, self.loss, NO_PENALTY)

    def test_loss(self, theta: Floats) -> float:
        """NaN where nothing is held out."""
        return self.test_cost.value(self.mean_weights(theta)) if self.test_cost else np.nan

    def mean_weights(self, theta: Floats) -> Floats:
        """An ensemble predicts with the mean of its members' weights."""
        return self.cost.unstack(theta).mean(axis=0) if self.members > 1 else theta

    def classifier(self, weights: Floats) -> Classifier:
        scores = self.scaling.polynomial(weights)
        return Classifier(scores, self.classes, self.loss, self._offsets)

    def targets(self, y: Ints) -> Floats:
        targets: Floats = (y == np.array(self.row_classes, np.int8)[:, None]).astype(float)
        return targets

    @cached_property
    def class_weights(self) -> Floats:
        """Up to a common factor."""
        if self.settings.balance != "weights":
            return np.ones(MAX_CLASSES)
        typed = self.settings.class_weights
        if typed:
            return np.pad(typed, (0, MAX_CLASSES - len(typed)), constant_values=1)
        return 1 / np.maximum(self.design.counts, 1)

    @cached_property
    def _offsets(self) -> tuple[float, ...]:
        threshold = self.settings.threshold
        offsets = np.zeros(len(self.classes))
        if self.settings.balance == "threshold":
            offsets -= np.log(self.design.counts[list(self.classes)])
        if threshold != 0.5 and self.trainable:
            offsets[0] += np.log(threshold / (1 - threshold))
        return tuple(offsets.tolist()) if offsets.any() else ()

    def penalty(self, lam: float, points: int) -> Penalty:
        strength = np.full(len(self.design.terms), lam / points)
        strength[0] = 0
        return self.settings.penalty_of(strength)

    def _objective(self, terms: Floats, y: Ints) -> TunedObjective:
        weights = self.class_weights.take(y)
        penalty = self.penalty(self.settings.lam, len(y))
        return TunedObjective(terms, self.targets(y), weights / weights.sum(), self.loss, penalty)


class Solution(NamedTuple):
    """An optimum, which also serves any other problem with the same cost."""

    problem: Problem
    optimum: Optimum


def optimum_among(known: Iterable[Solution], problem: Problem) -> Optimum | None:
    return next((each.optimum for each in known if problem.has_same_cost(each.problem)), None)
