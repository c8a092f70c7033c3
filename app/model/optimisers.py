"""Each optimiser is a step from one state to the next.

Gradient descent:  θ ← θ − α·∇J
The penalty's proximal step follows, which is how L1 sets weights to exactly zero.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from .newton import descend
from .solve.directions import exact_direction
from .solve.ensemble import Ensemble
from .solve.lbfgs import PLAN_STEPS, plan
from .support.arrays import Floats, Ints

ADAM_BETA1, ADAM_BETA2, ADAM_EPSILON = 0.9, 0.999, 1e-8
USES_RATE = ("gd", "sgd", "momentum", "adam")


class StepSettings(Protocol):
    @property
    def rate(self) -> float: ...
    @property
    def momentum(self) -> float: ...
    @property
    def batch_size(self) -> int: ...
    @property
    def seed(self) -> int: ...


class State(NamedTuple):
    theta: Floats
    taken: int = 0  # steps since the optimiser started
    memory: tuple[Floats, ...] = ()  # what the optimiser carries between steps


def gradient_descent(
    cost: Ensemble, settings: StepSettings, state: State, gradient: Floats
) -> State:
    theta = state.theta - settings.rate * gradient
    return State(cost.penalty.proximal(theta, settings.rate), state.taken + 1)


def stochastic(cost: Ensemble, settings: StepSettings, state: State, gradient: Floats) -> State:
    """The same step, with the gradient of one small batch."""
    return gradient_descent(cost, settings, state, batch_gradient(cost, settings, state))


def momentum(cost: Ensemble, settings: StepSettings, state: State, gradient: Floats) -> State:
    """v ← β·v − α·∇J, θ ← θ + v."""
    (velocity,) = state.memory or (np.zeros_like(gradient),)
    theta = state.theta + settings.momentum * velocity - settings.rate * gradient
    theta = cost.penalty.proximal(theta, settings.rate)
    return State(theta, state.taken + 1, (theta - state.theta,))


def adam(cost: Ensemble, settings: StepSettings, state: State, gradient: Floats) -> State:
    """θ ← θ − α·m̂ / (√v̂ + ε), where m and v are running means of ∇J and of its square."""
    mean, square = state.memory or (np.zeros_like(gradient),) * 2
    count = state.taken + 1
    mean = ADAM_BETA1 * mean + (1 - ADAM_BETA1) * gradient
    square = ADAM_BETA2 * square + (1 - ADAM_BETA2) * gradient**2
    rate = settings.rate / (np.sqrt(square / (1 - ADAM_BETA2**count)) + ADAM_EPSILON)
    theta = state.theta - rate * mean / (1 - ADAM_BETA1**count)
    return State(cost.penalty.proximal(theta, rate), count, (mean, square))


def newton(cost: Ensemble, settings: StepSettings, state: State, gradient: Floats) -> State:
    rows = []
    for fit, theta in cost.by_fit(state.theta):
        now = fit.evaluate(theta)
        moved = descend(fit, theta, now, exact_direction(fit, theta, now.gradient))
        rows.append(theta if moved is None else moved[0])
    return State(np.vstack(rows), state.taken + 1)


def lbfgs(cost: Ensemble, settings: StepSettings, state: State, gradient: Floats) -> State:
    """Replay SciPy's steps. The state remembers only where the current plan began."""
    position = state.taken % PLAN_STEPS
    origin = state.memory[0] if position and state.memory else state.theta
    return State(plan(cost, origin)[position], state.taken + 1, (origin,))


OPTIMISERS: dict[str, Callable[[Ensemble, StepSettings, State, Floats], State]] = {
    "gd": gradient_descent,
    "sgd": stochastic,
    "momentum": momentum,
    "adam": adam,
    "newton": newton,
    "lbfgs": lbfgs,
}
MEMORY_SIZES = {"momentum": 1, "adam": 2, "lbfgs": 1}


def batch_gradient(cost: Ensemble, settings: StepSettings, state: State) -> Floats:
    batches = [m.batch(batch_points(m.points, settings, state.taken)) for m in cost.members]
    return Ensemble(tuple(batches)).evaluate(state.theta).gradient


def batch_points(points: int, settings: StepSettings, count: int) -> Ints:
    """The batch for one step. It depends on the seed and the step alone, so it replays."""
    size = settings.batch_size
    epoch, position = divmod(count, -(-points // size))
    order = _shuffled(points, settings.seed, epoch)
    # The last batch wraps round: a batch of one or two would make the loss jump.
    return order.take(range(position * size, position * size + min(size, points)), mode="wrap")


@lru_cache(maxsize=2)
def _shuffled(points: int, seed: int, epoch: int) -> Ints:
    return np.random.default_rng([seed, epoch]).permutation(points)
