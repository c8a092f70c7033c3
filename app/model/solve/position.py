"""One value of θ, with all that the solver needs to know there, from one pass over the points."""

from functools import cached_property

import numpy as np

from ..objective import Evaluation
from ..support.arrays import Floats
from ..support.tasks import check_in
from .tuned import TunedObjective


class Position:
    """Of a single fit. J costs as much again as its gradient, so it waits until it is asked for."""

    def __init__(self, fit: TunedObjective, theta: Floats, z: Floats | None = None) -> None:
        """`z` saves working out θ·x, where that is known."""
        self.fit, self.theta = fit, theta
        self.z = np.empty(fit.y.shape, fit.x.dtype) if z is None else z
        self.h = np.empty(fit.y.shape, fit.x.dtype)
        self.gradient = fit.penalty.gradient(theta)
        theta_like_x = theta.astype(fit.x.dtype, copy=False)
        for part in fit.parts:
            check_in()
            x = fit.x[:, part]
            if z is None:
                self.z[:, part] = theta_like_x @ x
            self.h[:, part] = h = fit.loss.hypothesis(self.z[:, part])
            self.gradient += (h - fit.y[:, part]) * fit.share[part] @ x.T
        self.slope = fit.penalty.slope(theta, self.gradient)
        self.steepness = fit.steepest(self.slope)

    @cached_property
    def loss(self) -> float:
        fit, total = self.fit, self.fit.penalty.value(self.theta)
        for part in fit.parts:
            total += float(fit.loss.cost(self.z[:, part], fit.y[:, part]) @ fit.share[part])
        return total

    @property
    def evaluation(self) -> Evaluation:
        return Evaluation(self.loss, self.gradient)
