"""Newton directions for Solve, each by the cheapest means that has been working.

Few weights: elimination. Many: conjugate gradients, which buy a better preconditioner once they
have spent its price on products, and give way to elimination once one direction costs as much.
"""

from .arrays import Floats
from .conjugate_gradients import (
    Preconditioner,
    block_inverse,
    conjugate_gradients,
    diagonal_inverse,
)
from .hessian import Hessian
from .newton import MAX_DIRECT_WEIGHTS, eliminate
from .objective import Objective

# An elimination that costs fewer products than this is never worth avoiding.
CHEAP_PRODUCTS = 10
MAX_PRODUCTS = 500


class Directions:
    def __init__(self, fit: Objective) -> None:
        self._block_price, self._elimination_price = _prices(fit)
        self._eliminating = self._elimination_price <= CHEAP_PRODUCTS
        self._blocks: Preconditioner | None = None
        self._spent = 0.0

    def solve(self, hessian: Hessian, target: Floats, accuracy: float) -> Floats:
        if self._eliminating:
            return eliminate(hessian, target)
        fresh = self._spent >= self._block_price
        if fresh:
            self._blocks, self._spent = block_inverse(hessian), 0
        most = min(self._elimination_price if fresh else self._block_price, MAX_PRODUCTS)
        precondition = self._blocks or diagonal_inverse(hessian)
        direction, products = conjugate_gradients(hessian, target, precondition, accuracy, most)
        self._spent = 0.7 * self._spent + products
        self._eliminating = fresh and products == most and target.size <= MAX_DIRECT_WEIGHTS
        return direction


def _prices(fit: Objective) -> tuple[int, int]:
    """What the block inverse and an elimination cost, in products H·v.

    The figures are rough nanoseconds. A clock would make the result depend on the machine's load.
    """
    (rows, terms), cells = fit.shape, fit.x.size
    product = 15_000 + cells * (0.25 + 0.06 * rows)
    gram = 15_000 + cells * (0.5 + 0.02 * terms)
    blocks = rows * (gram + 15 * terms**2 + 0.06 * terms**3)
    pairs, weights = max(rows * (rows - 1) / 2, 1), rows * terms
    elimination = pairs * gram + 8 * weights**2 + 0.016 * weights**3
    return round(blocks / product) + 1, round(elimination / product) + 1
