from dataclasses import replace

import numpy as np
import pytest

from logitlab.model.analysis.first_view import first_view
from logitlab.model.data.builtin import load_builtin
from logitlab.model.training.experiment import Experiment, table_settings
from logitlab.model.training.view import View
from tests.model.making import given, solved


@pytest.mark.parametrize("origin", ["builtin", "table"])
def test_the_opening_slice_of_iris_has_a_region_for_each_species(origin):
    data = replace(load_builtin("iris"), origin=origin, columns=tuple("abcd"))
    experiment = Experiment.of(data, table_settings(data))
    pair, frame = first_view(experiment).columns, solved(experiment)
    z = frame.classifier.scores.plane(*pair, frame.design.means).at(*data.x[:, pair].T)
    assert np.mean(frame.classifier.predict(z) == data.y) > 0.9


def test_the_columns_that_decide_are_found_in_a_long_table():
    x = np.random.default_rng(0).normal(size=(50_000, 12))
    view = first_view(given(x, x[:, 4] > x[:, 9], degree=1), View(trail=False, log_odds=True))
    assert view == View(columns=(4, 9), trail=False)


def test_where_no_slice_is_faithful_two_classes_open_on_their_log_odds():
    x = np.random.default_rng(0).normal(size=(300, 10))
    assert first_view(given(x, x.sum(axis=1) > 0, degree=1)).log_odds


@pytest.mark.parametrize("y", [[0, 0, 0], [0, 1, 1]])
def test_a_table_with_nothing_to_learn_still_opens(y):
    assert len(set(first_view(given(np.ones((3, 4)), y, degree=1)).columns)) == 2
