"""A far outlier can make J look flat a long way from its optimum.

It inflates a term's standard deviation, so that the slope in standardised terms is tiny. Here the
slope is measured against the spread of only those points that are still fitted with some error.
"""

import numpy as np

from ..features.scaling import ROUNDING_NOISE
from ..support.arrays import Floats, stretches
from .tuned import TunedObjective

LEVEL = 1e-4


def on_plateau(fit: TunedObjective, theta: Floats, gradient: Floats) -> bool:
    if not fit.loss.gives_probabilities:
        return False  # a parabola has none
    errors = abs(fit.loss.slope(theta @ fit.x, fit.y)).sum(axis=0) * fit.share
    if not fit.penalty.is_active:
        errors[fit.far_out] = 0
    errors /= errors.sum() or 1
    # Only an intercept can make up for centring. Without one, term 0 is all zeros.
    centre = fit.x @ errors * fit.x[0, 0]
    spread = np.zeros(len(fit.x))
    for part in stretches(fit.points, len(fit.x)):
        spread += abs(fit.x[:, part] - centre[:, None]) @ errors[part]
    slope = fit.penalty.slope(theta, gradient)
    steep = abs(slope - centre * slope[:, :1]) > LEVEL * spread
    return bool((steep & (spread > ROUNDING_NOISE * abs(centre))).any())
