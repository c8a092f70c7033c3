"""Counting coincident points, and measuring the gaps between points."""

from collections import Counter

import numpy as np
import pytest

from logitlab.model.geometry.crowding import stacks, typical_gap


@pytest.mark.parametrize("order", ["shuffled", "in runs"])
@pytest.mark.parametrize("rows", [23, 30_000])
def test_every_row_is_counted_at_its_place_and_class(rows, order):
    table = np.random.default_rng(0).integers(0, 3, (rows, 3))
    table = np.vstack([table, [7, 7, 1]])
    if order == "in runs":
        table = table[np.lexsort(table.T)]
    found = stacks(table[:, 0] / 2, table[:, 1] / 2, table[:, 2].astype(np.int8))
    counted = {
        (2 * found.x[place], 2 * found.y[place], label): found.counts[place, label]
        for place, label in np.argwhere(found.counts)
    }
    assert counted == Counter(map(tuple, table.tolist()))


@pytest.mark.parametrize("places", [0, 1, 50])
def test_points_that_are_apart_get_no_numbers(places):
    x = np.arange(float(places))
    assert stacks(x, x, np.zeros(places, np.int8)) is None


def test_too_many_places_get_no_numbers():
    x = np.repeat(np.arange(1_000.0), 2)
    assert stacks(x, x, np.zeros(len(x), np.int8)) is None


def test_the_gap_ignores_points_on_the_same_place():
    across = np.repeat(7.0 * np.arange(100), 3)
    assert typical_gap(across, 0 * across) == 7
