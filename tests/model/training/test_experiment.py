import numpy as np
import pytest

from logitlab.model.data.dataset import Dataset
from logitlab.model.data.generators import FOLLOW_CLASSES
from logitlab.model.data.recipe import Recipe
from logitlab.model.data.split import stratified
from logitlab.model.features.size import check_size
from logitlab.model.support.declarations import specs
from logitlab.model.support.errors import InputError
from logitlab.model.training.experiment import Experiment, table_settings
from logitlab.model.training.problem import Problem
from logitlab.model.training.settings import Settings
from tests.model.making import generated


@pytest.mark.parametrize("name", specs(Recipe)["name"].choices)
def test_generated_sets_follow_their_size_seed_and_classes(name):
    one, again, other = (generated(name, 101, classes=5, seed=seed).data for seed in (1, 1, 2))
    assert len(one) == 101
    assert np.count_nonzero(one.counts) == (5 if name in FOLLOW_CLASSES else 2)
    assert np.array_equal(one.x, again.x) and not np.array_equal(one.x, other.x)


def test_the_split_is_stratified_seeded_and_nested():
    y = np.repeat([0, 1, 3], [100, 30, 10])
    held = stratified(y, 0.2, 0)
    assert np.bincount(y[held]).tolist() == [20, 6, 0, 2]
    assert np.array_equal(held, stratified(y, 0.2, 0))
    assert not np.array_equal(held, stratified(y, 0.2, 1))
    assert stratified(y, 0.5, 0)[held].all()


def test_the_split_leaves_every_class_a_training_point():
    y = np.array([0, 1, 1, 2, 2, 2])
    assert set(y[~stratified(y, 0.9, 0)]) == {0, 1, 2}


def test_adding_points_keeps_the_share_and_moves_no_other_point():
    experiment = generated(test_fraction=0.25)
    for _ in range(40):
        before, experiment = experiment.held_out, experiment.with_points(np.zeros((1, 2)), 1)
        np.testing.assert_array_equal(experiment.held_out[:-1], before)
    assert experiment.held_out[200:].sum() == 10


@pytest.mark.parametrize("balance", ["none", "smote"])
@pytest.mark.parametrize("scale", ["shared", "standard"])
def test_held_out_points_have_no_say_in_training(scale, balance):
    experiment = generated("imbalanced", test_fraction=0.3, scale=scale, balance=balance)
    moved = experiment.moved(np.flatnonzero(experiment.held_out), [50, -70])
    np.testing.assert_array_equal(Problem(moved).solve().theta, Problem(experiment).solve().theta)


def test_fewer_classes_hides_drawn_points_and_loses_none():
    drawn = generated("blobs", 40, classes=4).moved([0], [0, 0])
    fewer = drawn.with_settings(classes=2)
    assert (fewer.hidden_count, Problem(fewer).classes) == (20, (0, 1))
    assert len(Problem(fewer.with_settings(classes=4)).design) == 40
    assert len(fewer.cleared().data) == 0


@pytest.mark.parametrize(
    ("settings", "gives_way"),
    [
        ({"loss": "squared", "classes": 3}, "loss"),
        ({"loss": "squared", "threshold": 0.7}, "threshold"),
        ({"loss": "squared", "balance": "threshold"}, "balance"),
        ({"threshold": 0.7, "classes": 3}, "threshold"),
        ({"optimizer": "newton", "penalty": "l1"}, "optimizer"),
    ],
)
def test_meaningless_settings_are_refused_or_give_way_in_an_edit(settings, gives_way):
    with pytest.raises(InputError):
        generated(**settings)
    plain = generated()
    edited = plain.with_settings(**settings).settings
    assert [name for name in settings if getattr(edited, name) != settings[name]] == [gives_way]


@pytest.mark.parametrize("change", [{"degree": 11}, {"lam": np.nan}, {"scale": "other"}])
def test_values_out_of_range_are_refused(change):
    with pytest.raises(InputError, match="cannot be"):
        generated().with_settings(**change)


@pytest.mark.parametrize(
    ("size", "limit"),
    [((1_000_001, 2, 1), "1,000,000"), ((9, 62, 2), "2,000"), ((10**6, 101, 1), "100,000,000")],
)
def test_a_refused_size_names_its_limit(size, limit):
    with pytest.raises(InputError, match=limit):
        check_size(*size)


@pytest.mark.parametrize(("origin", "lam"), [("table", 0), ("builtin", 0.1)])
def test_real_data_has_its_own_defaults_and_passes_none_on_to_a_drawing(origin, lam):
    data = Dataset(np.eye(3), np.arange(3, dtype=np.int8), tuple("abc"), tuple("pqr"), "y", origin)
    experiment = Experiment.of(data, table_settings(data))
    assert experiment.settings == Settings(lam=lam, degree=1, classes=3, scale="standard")
    assert experiment.with_recipe(Recipe("moons")).settings == Settings()
    assert experiment.cleared().settings == Settings()
