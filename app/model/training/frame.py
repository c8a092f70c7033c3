"""One experiment at one step. Screen, export and command line all read this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ..classifier import Classifier
from ..metrics import Roc, Scores, confusion_matrix, roc
from ..objective import Evaluation
from ..optimisers import OPTIMISERS, State, batch_points
from ..solve.solver import Optimum
from ..support.arrays import Floats, Ints, Mask
from .design import Design
from .experiment import Experiment
from .loss_log import Curve
from .problem import Problem, Solution, optimum_among
from .segments import Checkpoint
from .settings import Settings

Status = Literal["diverged", "separable", "converged", "stopped"]


class Timeline(NamedTuple):
    earliest: int  # the first step that can be replayed
    last: int
    edits: tuple[int, ...]
    curve: Curve


@dataclass(frozen=True, eq=False)
class Frame:
    """Arrays over points are in the design's order: training points, then test points."""

    problem: Problem
    step: int
    state: State
    evaluation: Evaluation
    solved: bool
    diverged: bool
    converged: bool  # J is known to be near the optimum's
    finished: bool
    has_waited: bool  # it diverged some steps ago, while its rivals went on
    check_due: bool  # one of the next steps may call the solver, to check for convergence
    timeline: Timeline
    recent: Floats  # the last few losses since the latest edit, ending with this step's
    path: Sequence[Checkpoint]  # earlier weights since the latest edit
    trail: tuple[Classifier, ...]
    optimum: Optimum | None = None  # slow to find, so a later frame may be the first to have it
    rivals: tuple["Frame", ...] = ()  # the other sides of a comparison, at the same step

    @property
    def sides(self) -> tuple["Frame", ...]:
        return self, *self.rivals

    def with_optimum(self, known: Sequence[Solution] | None = None) -> "Frame":
        """A frame that knows its optimum, and its rivals theirs: from `known`, or by solving."""
        optimum, rivals = self.optimum, tuple(each.with_optimum(known) for each in self.rivals)
        if optimum is None and known is not None:
            optimum = optimum_among(known, self.problem)
        elif optimum is None and self.problem.trainable:
            optimum = self.problem.solve(self.state.theta)
        if optimum is self.optimum and rivals == self.rivals:
            return self
        complete = replace(self, optimum=optimum, rivals=rivals)
        # What has been worked out so far does not depend on the optimum.
        vars(complete).update(vars(self) | vars(complete))
        return complete

    @property
    def experiment(self) -> Experiment:
        return self.problem.experiment

    @property
    def settings(self) -> Settings:
        return self.problem.settings

    @property
    def design(self) -> Design:
        return self.problem.design

    @property
    def loss(self) -> float:
        return self.evaluation.loss

    @property
    def status(self) -> Status:
        """`separable` shows once the optimum is known, which is what decides it."""
        if self.diverged:
            return "diverged"
        if self.optimum and self.optimum.separable:
            return "separable"
        return "converged" if self.converged else "stopped"

    @cached_property
    def weights(self) -> Floats:
        """Scaled, a row for each of the problem's `row_classes`."""
        return self.problem.mean_weights(self.state.theta)

    @cached_property
    def coefficients(self) -> Floats:
        """The weights in the user's units."""
        return self.problem.scaling.in_user_units(self.weights)

    @property
    def nonzero(self) -> int:
        return int(np.count_nonzero(self.weights[:, 1:]))

    @cached_property
    def classifier(self) -> Classifier:
        return self.problem.classifier(self.weights)

    @cached_property
    def members(self) -> tuple[Classifier, ...]:
        """An ensemble's own models."""
        if self.problem.members == 1:
            return ()
        return tuple(map(self.problem.classifier, self.problem.cost.unstack(self.state.theta)))

    @cached_property
    def z(self) -> Floats:
        return self.weights @ self.design.terms

    @cached_property
    def predicted(self) -> Ints:
        return self.classifier.predict(self.z) if self.problem.trainable else self.design.y

    @cached_property
    def wrong(self) -> Mask:
        wrong: Mask = self.predicted != self.design.y
        return wrong

    def accuracy(self, part: slice) -> float:
        wrong = self.wrong[part]
        return 1 - np.count_nonzero(wrong) / len(wrong) if len(wrong) else np.nan

    def scores(self, part: slice) -> Scores:
        y, predicted = self.design.y[part], self.predicted[part]
        return Scores(confusion_matrix(y, predicted, self.design.present))

    def roc_curves(self, part: slice) -> list[Roc]:
        """One, or with three or more classes one for each against the rest."""
        ranking = self.z if self.classifier.is_binary else self.probabilities
        rows = zip(self.problem.row_classes, ranking, strict=True)
        curves = (roc(self.design.y[part] == label, score[part]) for label, score in rows)
        return [curve for curve in curves if curve]

    @cached_property
    def probabilities(self) -> Floats:
        return self.classifier.probabilities(self.z)

    @cached_property
    def confidence(self) -> Floats:
        """The probability of the predicted class."""
        if not self.problem.trainable:
            return np.ones(len(self.design))
        row = np.searchsorted(self.problem.classes, self.predicted)
        return self.probabilities[row, np.arange(len(row))]

    def unsure(self, level: float) -> Ints:
        """Among the test points, if there are any. Squared loss has no probabilities."""
        unsure = (self.confidence < level) & self.problem.loss.gives_probabilities
        unsure[: self.design.judged.start] = False
        return np.flatnonzero(unsure)

    @cached_property
    def costs(self) -> Floats:
        total = self.problem.loss.cost(self.z, self.problem.targets(self.design.y))
        return total / (len(self.z) if self.problem.loss.is_one_vs_rest else 1)

    @property
    def log_likelihood(self) -> float:
        """−m times the mean cost in J: weighted and resampled as that is."""
        cost = self.problem.cost
        each = zip(cost.members, cost.unstack(self.state.theta), strict=True)
        penalty = sum(member.penalty.value(theta) / member.fit_count for member, theta in each)
        return -cost.members[0].points * (self.loss - penalty / len(cost.members))

    @cached_property
    def test_loss(self) -> float:
        return self.problem.test_loss(self.state.theta)

    @cached_property
    def pull(self) -> Floats:
        """The length of each point's term in the gradient, w·|h − y|·|x|, from 0 to 1."""
        design, problem = self.design, self.problem
        error = problem.loss.slope(self.z, problem.targets(design.y))
        pull: Floats = np.sqrt(np.einsum("km,km->m", error, error)) * design.lengths
        pull *= problem.class_weights[design.y] * design.uses
        return pull / (pull.max(initial=0) or 1)

    @cached_property
    def batch(self) -> Ints:
        """The real points in the batch of the coming step."""
        if self.settings.optimizer != "sgd" or not self.problem.trainable or self.solved:
            return np.empty(0, int)
        points = batch_points(self.problem.cost.members[0].points, self.settings, self.state.taken)
        if not self.design.samples:
            return points
        real = self.design.samples[0].rows
        return real[points[points < len(real)]]

    @cached_property
    def upcoming(self) -> State:
        """Where the next step leads."""
        if not self.problem.trainable:
            return self.state
        step = OPTIMISERS[self.settings.optimizer]
        with np.errstate(over="ignore", invalid="ignore"):
            return step(self.problem.cost, self.settings, self.state, self.evaluation.gradient)
