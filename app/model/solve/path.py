"""The optimum at one λ after another, each found from the last.

Only the penalty changes, so the data's gradient carries over, and its Hessian does too for as long
as the steps keep shrinking fast. Most values of λ then cost one or two passes over the points.
"""

from dataclasses import replace

import numpy as np

from ..newton import RIDGE, equilibrated
from ..penalties import NO_PENALTY, Penalty
from ..support.arrays import Floats
from ..support.tasks import check_in
from .ensemble import Ensemble
from .hessian import SampledHessian
from .solver import solve
from .tuned import TunedObjective

MAX_WEIGHTS = 150  # beyond this, forming H costs more than it saves
MAX_STEPS = 15
LAST_STEP = 2e-5  # in standardised terms; one this short is taken without a look at the result
SHRINKING = 0.1
DETAIL = 500


class Path:
    """That of one fit, whose own penalty is ignored."""

    def __init__(self, fit: TunedObjective) -> None:
        self._fit = replace(fit, penalty=NO_PENALTY)
        self._move_to(np.zeros(fit.shape))

    def optimum(self, penalty: Penalty) -> Floats:
        followable = penalty.is_active and not penalty.is_sparse and self._theta.size <= MAX_WEIGHTS
        with np.errstate(over="ignore", invalid="ignore"):
            theta = self._follow(penalty) if followable else None
        if theta is None:
            cost = Ensemble((replace(self._fit, penalty=penalty),))
            theta = solve(cost, self._theta, decide_separable=False).theta
            self._move_to(theta)
        return theta

    def _move_to(self, theta: Floats) -> None:
        self._theta, self._now = theta, self._fit.evaluate(theta)
        self._hessian: Floats | None = None

    def _follow(self, penalty: Penalty) -> Floats | None:
        """Newton's full steps, or None where they need the solver's care."""
        fit, last = self._fit, np.inf
        for _ in range(MAX_STEPS):
            check_in()
            step, length = self._step(penalty)
            if length > max(SHRINKING * last, LAST_STEP):
                self._hessian = None
                step, length = self._step(penalty)
            trial = self._theta + step
            if length < LAST_STEP:
                return trial
            after = fit.evaluate(trial)
            if not after.loss + penalty.value(trial) <= self._now.loss + penalty.value(self._theta):
                return None
            self._theta, self._now, last = trial, after, length
        return None

    def _step(self, penalty: Penalty) -> tuple[Floats, float]:
        fit, theta = self._fit, self._theta
        if self._hessian is None:
            self._hessian = SampledHessian(fit, fit.hypothesis(theta), DETAIL).matrix()
        ridge = np.diag(np.tile(penalty.curvature, len(theta)))
        matrix, unit = equilibrated(self._hessian + ridge, RIDGE)
        gradient = (self._now.gradient + penalty.gradient(theta)).ravel()
        step = fit.centred((unit * np.linalg.solve(matrix, -unit * gradient)).reshape(theta.shape))
        return step, float(np.sqrt((step**2 * fit.mean_squares).max()))
