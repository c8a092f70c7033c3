"""SciPy's L-BFGS cannot be paused, so it runs ahead and its steps are kept."""

from weakref import WeakKeyDictionary

import numpy as np

from ..support.arrays import Floats
from ..support.tasks import check_in
from .ensemble import Ensemble
from .hessian import SampledHessian
from .tuned import TunedObjective

PLAN_STEPS = 100
WORTH_A_RESTART = 1e-10  # a fall in J that is more than rounding

_latest: WeakKeyDictionary[Ensemble, tuple[Floats, Floats]] = WeakKeyDictionary()


def plan(cost: Ensemble, origin: Floats) -> Floats:
    """The next PLAN_STEPS values of θ after `origin`."""
    known = _latest.get(cost)
    if known is None or known[0] is not origin:
        steps = np.concatenate([_steps(fit, theta) for fit, theta in cost.by_fit(origin)], axis=1)
        known = _latest[cost] = origin, steps
    return known[1]


def _steps(fit: TunedObjective, start: Floats) -> Floats:
    steps = [start, *_descent(fit, start, np.ones_like(start), PLAN_STEPS)]
    # Its line search fails where the terms differ vastly in size, so it goes on in even units.
    while (left := PLAN_STEPS + 1 - len(steps)) > 0:
        curvature = SampledHessian(fit, fit.hypothesis(steps[-1])).diagonal()
        more = _descent(fit, steps[-1], np.where(curvature > 1e-200, curvature, 1) ** -0.5, left)
        if not (more and fit.value(more[-1]) < fit.value(steps[-1]) - WORTH_A_RESTART):
            break
        steps += more
    return np.array((steps + steps[-1:] * PLAN_STEPS)[1 : PLAN_STEPS + 1])


def _descent(fit: TunedObjective, start: Floats, unit: Floats, most: int) -> list[Floats]:
    """SciPy's steps, until it can go no further. It sees each weight in its own `unit`."""
    from scipy.optimize import Bounds, minimize

    # L1 is smooth in θ⁺ and θ⁻, where θ = θ⁺ − θ⁻ and both are at least 0.
    signs = np.array([1.0, -1.0] if fit.penalty.is_sparse else [1.0])[:, None, None]

    def weights(parts: Floats) -> Floats:
        theta: Floats = unit * (signs * parts.reshape(-1, *start.shape)).sum(axis=0)
        return theta

    def value_and_gradient(parts: Floats) -> tuple[float, Floats]:
        check_in()
        theta = weights(parts)
        loss, gradient = fit.evaluate(theta)
        overlap = unit * parts.reshape(-1, *start.shape).sum(axis=0) - abs(theta)
        slopes = unit * (signs * gradient + fit.penalty.corner)
        return loss + float((overlap @ fit.penalty.corner).sum()), slopes.ravel()

    steps: list[Floats] = []
    minimize(
        value_and_gradient,
        ((np.maximum(signs * start, 0) if fit.penalty.is_sparse else start) / unit).ravel(),
        jac=True,
        method="L-BFGS-B",
        bounds=Bounds(0, np.inf) if fit.penalty.is_sparse else None,
        callback=lambda parts: steps.append(weights(parts)),
        options={"maxiter": most, "ftol": 0, "gtol": 1e-12, "maxls": 50},
    )
    return steps
