"""Newton's method: θ ← θ − H⁻¹∇J, with the step halved until J falls."""

import numpy as np

from .arrays import Floats
from .conjugate_gradients import block_inverse, conjugate_gradients
from .hessian import Hessian, equilibrated
from .objective import Evaluation, Objective

RIDGE = 1e-13
MAX_HALVINGS = 60
MAX_DIRECT_WEIGHTS = 2_001


def newton_step(fit: Objective, theta: Floats, now: Evaluation) -> tuple[Floats, Evaluation] | None:
    """One step, or None where no step lowers J."""
    return descend(fit, theta, now, newton_direction(fit, theta, now.gradient))


def newton_direction(fit: Objective, theta: Floats, gradient: Floats) -> Floats:
    """The d for which H·d = −∇J."""
    hessian = Hessian(fit, theta @ fit.x)
    if theta.size <= MAX_DIRECT_WEIGHTS:
        direction = eliminate(hessian, -gradient)
    else:
        direction, _ = conjugate_gradients(hessian, -gradient, block_inverse(hessian), 1e-4, 500)
    return fit.centred(theta + direction) - theta if len(theta) > 1 else direction


def eliminate(hessian: Hessian, target: Floats) -> Floats:
    """H⁻¹·target, by Gaussian elimination."""
    matrix, unit = equilibrated(hessian.matrix(), RIDGE)
    solution: Floats = unit * np.linalg.solve(matrix, unit * target.ravel())
    return hessian.fit.centred(solution.reshape(target.shape))


def descend(
    fit: Objective, theta: Floats, now: Evaluation, direction: Floats
) -> tuple[Floats, Evaluation] | None:
    for halvings in range(MAX_HALVINGS):
        trial = theta + direction / 2**halvings
        after = fit.evaluate(trial)
        if after.loss < now.loss:
            return trial, after
        # Close to the optimum J is flat to rounding, and only the slope shows progress.
        if after.loss <= now.loss * (1 + 1e-13):
            flatter = fit.steepness(trial, after.gradient) < fit.steepness(theta, now.gradient) / 2
            return (trial, after) if flatter else None
    return None
