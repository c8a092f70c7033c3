"""SciPy's L-BFGS cannot be paused, so it runs ahead and its steps are kept."""

from weakref import WeakKeyDictionary

import numpy as np

from ..support.arrays import Floats
from ..support.tasks import check_in
from .ensemble import Ensemble
from .tuned import TunedObjective

PLAN_STEPS = 100

_latest: WeakKeyDictionary[Ensemble, tuple[Floats, Floats]] = WeakKeyDictionary()


def plan(cost: Ensemble, origin: Floats) -> Floats:
    """The next PLAN_STEPS values of θ after `origin`."""
    known = _latest.get(cost)
    if known is None or known[0] is not origin:
        steps = np.concatenate([_steps(fit, theta) for fit, theta in cost.by_fit(origin)], axis=1)
        known = _latest[cost] = origin, steps
    return known[1]


def _steps(fit: TunedObjective, start: Floats) -> Floats:
    from scipy.optimize import Bounds, minimize

    # L1 is smooth in θ⁺ and θ⁻, where θ = θ⁺ − θ⁻ and both are at least 0.
    signs = np.array([1.0, -1.0] if fit.penalty.is_sparse else [1.0])[:, None, None]

    def weights(parts: Floats) -> Floats:
        theta: Floats = (signs * parts.reshape(-1, *start.shape)).sum(axis=0)
        return theta

    def value_and_gradient(parts: Floats) -> tuple[float, Floats]:
        check_in()
        theta = weights(parts)
        loss, gradient = fit.evaluate(theta)
        overlap = parts.reshape(-1, *start.shape).sum(axis=0) - abs(theta)
        return loss + float((overlap @ fit.penalty.corner).sum()), (
            signs * gradient + fit.penalty.corner
        ).ravel()

    steps = [start]
    minimize(
        value_and_gradient,
        (np.maximum(signs * start, 0) if fit.penalty.is_sparse else start).ravel(),
        jac=True,
        method="L-BFGS-B",
        bounds=Bounds(0, np.inf) if fit.penalty.is_sparse else None,
        callback=lambda parts: steps.append(weights(parts)),
        options={"maxiter": PLAN_STEPS, "ftol": 0, "gtol": 1e-12, "maxls": 50},
    )
    return np.array((steps + steps[-1:] * PLAN_STEPS)[1 : PLAN_STEPS + 1])
