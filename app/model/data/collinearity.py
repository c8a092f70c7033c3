"""Columns that others determine, so that the data cannot tell their weights apart."""

import numpy as np

from ..features.scaling import ROUNDING_NOISE
from ..support.arrays import Floats, even_sample, stretches
from ..support.tasks import check_in

SAMPLE_ROWS = 2_000
# A column is determined if the earlier ones leave less than this share of its variance.
UNEXPLAINED = 1e-12
NEGLIGIBLE_WEIGHT = 1e-5


def determined_columns(x: Floats) -> dict[int, tuple[int, ...]]:
    """Each column that is a constant plus multiples of earlier ones, and which those are."""
    if len(x) <= x.shape[1] + 1:
        return {}  # so few rows are bound to have such columns
    found = _determined(x[even_sample(len(x), SAMPLE_ROWS)])
    if not found or len(x) <= SAMPLE_ROWS:
        return found
    # What holds in every row holds in the sample, so only its suspects need a second look.
    suspects = sorted(set(found).union(*found.values()))
    return {
        suspects[k]: tuple(suspects[other] for other in others)
        for k, others in _determined(x[:, suspects]).items()
    }


def _determined(x: Floats) -> dict[int, tuple[int, ...]]:
    """Gram–Schmidt, carried out on the correlations."""
    correlations = _correlations(x)
    # Each row mixes standardised columns into one that is uncorrelated with the rows above.
    basis = np.zeros_like(correlations)
    found = {}
    for k in range(len(basis)):
        check_in()
        earlier = basis[:k, :k]
        overlaps = earlier @ correlations[k, :k]
        weights, unexplained = overlaps @ earlier, correlations[k, k] - overlaps @ overlaps
        if unexplained < UNEXPLAINED:
            found[k] = tuple(np.flatnonzero(abs(weights) > NEGLIGIBLE_WEIGHT).tolist())
        else:
            basis[k, : k + 1] = np.append(-weights, 1) / np.sqrt(unexplained)
    return found


def _correlations(x: Floats) -> Floats:
    """A constant column has none, even with itself."""
    parts = len(x), x.shape[1]
    # Measured from the first row, a constant column is exactly zero.
    mean = x[0] + sum((x[part] - x[0]).sum(axis=0) for part in stretches(*parts)) / len(x)
    products = np.zeros((x.shape[1], x.shape[1]))
    for part in stretches(*parts):
        centred = x[part] - mean
        products += centred.T @ centred / len(x)
    deviation = np.sqrt(products.diagonal())
    deviation[deviation <= ROUNDING_NOISE * abs(mean)] = np.inf
    correlations: Floats = products / deviation / deviation[:, None]
    return correlations
