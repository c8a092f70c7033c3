"""Newton directions, each by the cheapest means that has been working.

Few weights: elimination. Many: conjugate gradients, which buy a better preconditioner once they
have spent its price on products, and give way to elimination once one direction costs as much.
Until then, they learn from the products of the last few directions.
"""

from collections import deque

from ..newton import newton_direction
from ..support.arrays import Floats
from .conjugate_gradients import (
    Preconditioner,
    Products,
    block_inverse,
    conjugate_gradients,
    diagonal_inverse,
)
from .hessian import SampledHessian
from .tuned import TunedObjective

MAX_DIRECT_WEIGHTS = 2_001
# Forming H's diagonal blocks costs about one product H·v for each row and every so many terms.
TERMS_PER_PRODUCT = 12
# An elimination that costs fewer products than this is never worth avoiding.
CHEAP_PRODUCTS = 10
MAX_PRODUCTS = 500
REMEMBERED_STEPS = 3


def exact_direction(fit: TunedObjective, theta: Floats, gradient: Floats) -> Floats:
    """From every point, as a step of the optimiser called Newton must be."""
    hessian = SampledHessian(fit, fit.hypothesis(theta))
    if theta.size <= MAX_DIRECT_WEIGHTS:
        direction = newton_direction(hessian, gradient)
    else:
        precondition = block_inverse(hessian)
        direction, _ = conjugate_gradients(hessian, -gradient, precondition, 1e-4, MAX_PRODUCTS)
    return fit.centred(theta + direction) - theta if len(theta) > 1 else direction


class Directions:
    """Those of one Solve. Prices are counted in products: a clock would make results vary."""

    def __init__(self, fit: TunedObjective) -> None:
        rows, terms = fit.shape
        self._block_price = 2 + rows + terms // TERMS_PER_PRODUCT
        blocks_per_row = max(rows / 2, 1)
        factorising = 1 + rows * terms / fit.points
        self._elimination_price = round(self._block_price * blocks_per_row * factorising)
        self._eliminating = self._elimination_price <= CHEAP_PRODUCTS
        self._blocks: Preconditioner | None = None
        self._spent = 0.0
        # Softmax's H, and that of a few points, change too fast for earlier products to help.
        is_steady = rows == 1 and fit.points > terms
        self._recent: deque[Products] = deque(maxlen=REMEMBERED_STEPS * is_steady)

    def solve(self, hessian: SampledHessian, gradient: Floats, accuracy: float) -> Floats:
        if self._eliminating:
            return newton_direction(hessian, gradient)
        fresh = self._spent >= self._block_price
        if fresh:
            self._blocks, self._spent = block_inverse(hessian), 0
        most = min(self._elimination_price if fresh else self._block_price, MAX_PRODUCTS)
        precondition = self._blocks or diagonal_inverse(hessian)
        kept = None
        if self._recent.maxlen and not self._blocks:
            for earlier in self._recent:
                precondition = earlier.improve(precondition)
            self._recent.append(kept := Products([], []))
        direction, products = conjugate_gradients(
            hessian, -gradient, precondition, accuracy, most, kept
        )
        self._spent = 0.7 * self._spent + products
        self._eliminating = fresh and products == most and gradient.size <= MAX_DIRECT_WEIGHTS
        return direction
