"""Newton's method: θ ← θ − H⁻¹∇J, with the step halved until J falls."""

from collections.abc import Callable

import numpy as np

from .arrays import Floats
from .losses import SOFTMAX
from .objective import Evaluation, Objective
from .task import check_in

# Added to the equilibrated diagonal, so that a singular Hessian still gives a direction.
RIDGE = 1e-13
MAX_HALVINGS = 60
MAX_DIRECT_WEIGHTS = 2_001
DIRECT_SOFTMAX_WORK = 3e6
MAX_GRAM_WORK = 2e10


def newton_step(fit: Objective, theta: Floats, now: Evaluation) -> tuple[Floats, Evaluation] | None:
    """One step, or None where no step lowers J."""
    return descend(fit, theta, now, newton_direction(fit, theta, now.gradient))


def descend(
    fit: Objective, theta: Floats, now: Evaluation, direction: Floats
) -> tuple[Floats, Evaluation] | None:
    for halvings in range(MAX_HALVINGS):
        check_in()
        trial = theta + direction / 2**halvings
        after = fit.evaluate(trial)
        if after.loss < now.loss:
            return trial, after
        # Close to the optimum J is flat to rounding, and only the slope shows progress.
        if after.loss <= now.loss * (1 + 1e-13):
            flatter = fit.steepness(trial, after.gradient) < fit.steepness(theta, now.gradient) / 2
            return (trial, after) if flatter else None
    return None


def newton_direction(
    fit: Objective, theta: Floats, gradient: Floats, *, exact: bool = True
) -> Floats:
    """Solve H·d = −∇J: by elimination while that is cheap, else by conjugate gradients."""
    work = theta.size**2 * (fit.points + theta.size)
    if exact:
        direct = theta.size <= MAX_DIRECT_WEIGHTS
    else:
        direct = work <= (DIRECT_SOFTMAX_WORK if fit.loss is SOFTMAX else MAX_GRAM_WORK)
    if direct:
        hessian, unit = equilibrated(fit.hessian(theta))
        direction = (unit * np.linalg.solve(hessian, -unit * gradient.ravel())).reshape(theta.shape)
    else:
        accuracy = 1e-4 if exact else min(0.3, fit.steepness(theta, gradient) ** 0.25)
        direction = _conjugate_gradients(
            fit.hessian_product(theta), -gradient, _preconditioner(fit, theta), accuracy
        )
    # Adding one vector to every softmax row changes no probability, so leave that part out.
    return _centred(fit, direction) - (theta - _centred(fit, theta))


def equilibrated(hessian: Floats, ridge: float = RIDGE) -> tuple[Floats, Floats]:
    """H scaled to a unit diagonal, and the scale: terms may differ by many powers of ten."""
    diagonal = np.diagonal(hessian, axis1=-2, axis2=-1)
    unit = 1 / np.sqrt(np.where(diagonal > 1e-200, diagonal, 1))
    scaled = hessian * unit[..., :, None] * unit[..., None, :]
    index = np.arange(unit.shape[-1])
    scaled[..., index, index] = 1 + ridge
    return scaled, unit


def _centred(fit: Objective, rows: Floats) -> Floats:
    return rows - rows.sum(axis=0) / len(rows) if fit.loss is SOFTMAX else rows


def _preconditioner(fit: Objective, theta: Floats) -> Callable[[Floats], Floats]:
    """A cheap stand-in for H⁻¹: each row's own block, or just the diagonal if those are huge."""
    if theta.size * theta.shape[1] * fit.points > MAX_GRAM_WORK:
        weight = fit.loss.curvature(fit.loss.hypothesis(theta @ fit.x)) * fit.share
        diagonal = np.array([weight @ term**2 for term in fit.x]).T + fit.l2
        diagonal[diagonal <= 0] = 1
        return lambda residual: _centred(fit, residual / diagonal)
    blocks, unit = equilibrated(fit.hessian_blocks(theta), ridge=1e-11)
    inverses = np.linalg.inv(blocks) * unit[:, :, None] * unit[:, None, :]
    return lambda residual: _centred(fit, np.matvec(inverses, residual))


def _conjugate_gradients(
    times: Callable[[Floats], Floats],
    target: Floats,
    precondition: Callable[[Floats], Floats],
    accuracy: float,
) -> Floats:
    # SciPy's version costs 0.3 s to import and judges the residual in unscaled terms.
    solution, residual = np.zeros_like(target), target
    heading = precondition(residual)
    size = first = float(np.vdot(residual, heading))
    for _ in range(min(2 * target.size, 500)):
        check_in()
        bent = times(heading)
        curvature = float(np.vdot(heading, bent))
        if not curvature > 0 or not size > 0:
            break
        solution += size / curvature * heading
        residual = residual - size / curvature * bent
        eased = precondition(residual)
        size, previous = float(np.vdot(residual, eased)), size
        if size <= accuracy**2 * first:
            break
        heading = eased + size / previous * heading
    return solution
