"""What a model says of a case that was typed in."""

import numpy as np

from ..classifier import Classifier
from ..support.arrays import Floats
from ..support.errors import InputError
from ..support.translation import tr


def case_scores(classifier: Classifier, x: Floats) -> Floats:
    """Typed values can be far larger than the data's, and their powers can overflow."""
    with np.errstate(over="ignore", invalid="ignore"):
        z = classifier.scores(x)
    if not np.isfinite(z).all():
        raise InputError(tr("This case is too far from the data for the model to score."))
    return z
