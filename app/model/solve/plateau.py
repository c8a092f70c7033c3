"""A far outlier can make J look flat a long way from its optimum.

It inflates a term's standard deviation, so that the slope in standardised terms is tiny. Here the
slope is measured against the spread of only those points that are still fitted with some error.
"""

import numpy as np

from ..features.scaling import ROUNDING_NOISE
from ..support.arrays import stretches
from .position import Position

LEVEL = 1e-4


def on_plateau(at: Position) -> bool:
    fit = at.fit
    if not fit.loss.gives_probabilities:
        return False  # a parabola has none
    errors = abs(at.h - fit.y).sum(axis=0) * fit.share
    if not fit.penalty.is_active:
        errors[fit.far_out] = 0
    errors /= errors.sum() or 1
    # Only an intercept can make up for centring. Without one, term 0 is all zeros.
    centre = fit.x @ errors * fit.x[0, 0]
    slope, spread = abs(at.slope - centre * at.slope[:, :1]), np.zeros(len(fit.x))
    for part in stretches(fit.points, len(fit.x)):
        spread += abs(fit.x[:, part] - centre[:, None]) @ errors[part]
        if not (steep := slope > LEVEL * spread).any():
            return False  # more points could only add to the spread
    return bool((steep & (spread > ROUNDING_NOISE * abs(centre))).any())
