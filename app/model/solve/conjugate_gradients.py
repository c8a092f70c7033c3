"""Solving H·d = target with products H·v alone, for when H is too large to eliminate."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..newton import equilibrated
from ..support.arrays import Floats
from ..support.tasks import check_in
from .hessian import SampledHessian

# A cheap stand-in for H⁻¹. The closer it is, the fewer products are needed.
Preconditioner = Callable[[Floats], Floats]


def diagonal_inverse(hessian: SampledHessian) -> Preconditioner:
    diagonal, fit = hessian.rough_diagonal(), hessian.fit
    inverse = 1 / np.where(diagonal > 1e-200, diagonal, 1)
    return lambda residual: fit.centred(inverse * residual)


def block_inverse(hessian: SampledHessian) -> Preconditioner:
    (blocks, unit), fit = equilibrated(hessian.blocks(), ridge=1e-11), hessian.fit
    inverses = np.linalg.inv(blocks)
    return lambda residual: fit.centred(unit * np.matvec(inverses, unit * residual))


class Products(NamedTuple):
    """Conjugate headings v, flattened and scaled so that v·H·v = 1, and H·v for each."""

    headings: list[Floats]
    bent: list[Floats]

    def improve(self, precondition: Preconditioner) -> Preconditioner:
        """Makes it exact along these headings, as BFGS would."""
        headings, bent = np.array(self)

        def improved(residual: Floats) -> Floats:
            along = headings @ residual.ravel()
            rest = precondition(residual - (along @ bent).reshape(residual.shape))
            eased: Floats = rest + ((along - bent @ rest.ravel()) @ headings).reshape(rest.shape)
            return eased

        return improved if self.headings else precondition


def conjugate_gradients(
    hessian: SampledHessian,
    target: Floats,
    precondition: Preconditioner,
    accuracy: float,
    most: int,
    kept: Products | None = None,
) -> tuple[Floats, int]:
    """The solution, and how many products it took. They are added to `kept`."""
    # SciPy's version costs 0.3 s to import and judges the residual in unscaled terms.
    solution, residual = np.zeros_like(target), target
    heading = precondition(residual)
    size = first = float(np.vdot(residual, heading))
    for products in range(1, most + 1):
        check_in()
        bent = hessian.times(heading)
        curvature = float(np.vdot(heading, bent))
        if not curvature > 0 or not size > 0:
            break
        if kept:
            kept.headings.append(heading.ravel() / curvature**0.5)
            kept.bent.append(bent.ravel() / curvature**0.5)
        solution += size / curvature * heading
        residual = residual - size / curvature * bent
        eased = precondition(residual)
        size, previous = float(np.vdot(residual, eased)), size
        if size <= accuracy**2 * first:
            return solution, products
        heading = eased + size / previous * heading
    return solution, most
