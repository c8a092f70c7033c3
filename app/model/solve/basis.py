"""Other terms for the same functions, where ours are too alike for Newton's method.

Without a penalty, J does not care which terms express z. A year's square and cube are all but
collinear, and so are any terms once a far outlier has squeezed the other points into a speck.
Forming H loses twice as many digits as the terms themselves do, so the terms are made uncorrelated
first. That is done over the points that still have an error, since they decide the optimum.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from ..support.arrays import Floats, Ints, even_sample, stretches
from .tuned import TunedObjective

SMALL_ERROR = 1e-4
# The spread of a mixture of terms, as a share of their size.
SQUEEZED, NARROW, NOISE = 1e-3, 1e-5, 1e-11
BLOCK_CELLS = 4_000_000
FIRST_POINTS_PER_TERM = 4


class Basis:
    def __init__(self, fit: TunedObjective, theta: Floats) -> None:
        errors = abs(fit.loss.slope(theta @ fit.x, fit.y)).sum(axis=0)
        self._x = fit.x
        erring = (errors > SMALL_ERROR) | (not fit.loss.gives_probabilities)
        self._erring, self._has_outlier = np.flatnonzero(erring & ~fit.far_out), fit.far_out.any()
        self._used = np.flatnonzero(fit.x.any(axis=1))

    @property
    def is_needed(self) -> bool:
        """Whether H hides a direction in which J may still fall."""
        return not self._is_plainly_sound and bool((self._axes[1] < NARROW).any())

    @property
    def has_lost_digits(self) -> bool:
        """Whether rounding has wiped out such a direction, so that no terms can bring it back."""
        most = min(len(self._used), len(self._erring))
        if self._is_plainly_sound or len(self._axes[1]) == most:
            return False
        # Powers fade by degrees, whereas a column that repeats others vanishes all at once.
        if (self._axes[1] < (SQUEEZED if self._has_outlier else NARROW)).any():
            return True
        return any(0 < np.ptp(term[self._erring]) < 100 * NOISE * np.ptp(term) for term in self._x)

    @property
    def mixtures(self) -> Floats:
        """The new terms are these rows times x. The first is term 0, the intercept, as it was."""
        return np.vstack([np.eye(1, len(self._x)), self._seen, self._unseen])

    def terms(self) -> Floats:
        x = self.mixtures @ self._x
        x[1 + len(self._seen) :, self._erring] = 0  # or the solver would fit the rounding noise
        return x

    @cached_property
    def _seen(self) -> Floats:
        """The mixtures that vary among the erring points."""
        axes, spreads = self._axes
        seen = axes[: len(spreads)] / spreads[:, None]
        if self._x[0, 0] and len(seen):
            # The intercept is among them already, as their mean: keep what is at right angles.
            mean = seen @ self._x[:, self._erring].mean(axis=1)
            seen = np.linalg.svd(mean[None])[2][1:] @ seen
        # Turned so that a far point lies along one term alone, which scaling H copes with.
        turned: Floats = self._over_all_points(seen)[0] @ seen
        return turned

    @cached_property
    def _unseen(self) -> Floats:
        """Those that vary only among the other points, as where one class separates."""
        axes, spreads = self._axes
        unseen = axes[len(spreads) :]
        turn, lengths = self._over_all_points(unseen)
        spreads = lengths / self._x.shape[1] ** 0.5
        spreads = spreads[spreads > NOISE * spreads.max(initial=1)]
        scaled: Floats = turn[: len(spreads)] / spreads[:, None] @ unseen
        return scaled

    def _over_all_points(self, mixtures: Floats) -> tuple[Floats, Floats]:
        parts = stretches(self._x.shape[1], len(self._x), BLOCK_CELLS)
        return _principal_axes((mixtures @ self._x[:, part] for part in parts), len(mixtures))

    @cached_property
    def _is_plainly_sound(self) -> bool:
        """A quick test that nearly all data passes."""
        if not len(self._erring):
            return True
        # More points only widen each spread, so a few are often proof enough.
        few = even_sample(len(self._erring), max(FIRST_POINTS_PER_TERM * len(self._x), 2_000))
        if 2 * len(few) < len(self._erring) and self._is_wide_over(self._erring[few]):
            return True
        return self._is_wide_over(self._erring)

    def _is_wide_over(self, points: Ints) -> bool:
        products = sum(block @ block.T for block in self._blocks(points))
        try:
            np.linalg.cholesky(products - NARROW**2 * np.eye(len(self._used)))
        except np.linalg.LinAlgError:
            return False
        return True

    @cached_property
    def _axes(self) -> tuple[Floats, Floats]:
        """Uncorrelated mixtures, widest first, and the spread of each that is more than noise."""
        turn, spreads = _principal_axes(self._blocks(self._erring), len(self._used))
        axes = np.zeros((len(turn), len(self._x)))
        axes[:, self._used] = turn / self._sizes
        return axes, spreads[spreads > NOISE]

    def _blocks(self, points: Ints) -> Iterator[Floats]:
        """Some erring points' terms, in units that give each a length of 1 over all of them."""
        for part in stretches(len(points), len(self._x), BLOCK_CELLS):
            block = self._x.take(points[part], axis=1)[self._used]
            block /= self._sizes[:, None] * len(self._erring) ** 0.5
            yield block

    @cached_property
    def _sizes(self) -> Floats:
        share = np.zeros(self._x.shape[1])
        share[self._erring] = 1 / max(len(self._erring), 1)
        parts = stretches(len(share), len(self._x))
        sizes = np.sqrt(sum(self._x[:, part] ** 2 @ share[part] for part in parts))[self._used]
        return np.where(sizes > 0, sizes, 1)


def _principal_axes(blocks: Iterable[Floats], terms: int) -> tuple[Floats, Floats]:
    """The axes and singular values of blocks of terms × points, with no square ever formed."""
    triangle = np.zeros((0, terms))
    for block in blocks:
        triangle = np.asarray(np.linalg.qr(np.vstack([triangle, block.T]), mode="r"))
    _, values, axes = np.linalg.svd(triangle)
    return axes, values
