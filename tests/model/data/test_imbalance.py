import numpy as np
import pytest
from imblearn.over_sampling import SMOTE

from logitlab.model.data import resampling
from logitlab.model.data.resampling import RESAMPLERS
from logitlab.model.training.problem import Problem
from tests.model.making import generated, given, overlapping, solved

REMEDIES = ("weights", *RESAMPLERS, "threshold")


def recall(frame):
    return frame.scores(frame.design.train).recall


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("degree", [1, 3])
@pytest.mark.parametrize("balance", REMEDIES)
def test_every_remedy_raises_minority_recall(balance, degree, seed):
    experiment = generated("imbalanced", degree=degree, seed=seed)
    assert experiment.data.counts[:2].tolist() == [190, 10]
    assert recall(solved(experiment.with_settings(balance=balance))) > recall(solved(experiment))


@pytest.mark.parametrize("minority", [1, 2])
@pytest.mark.parametrize("balance", REMEDIES)
def test_one_or_two_minority_points_give_a_result(balance, minority):
    x = np.random.default_rng(0).normal(size=(30, 2))
    x[:minority] += 4
    frame = solved(given(x, np.arange(30) < minority, balance=balance, degree=1))
    assert (frame.status, recall(frame)) == ("converged", 1)


@pytest.mark.parametrize("balance", RESAMPLERS)
def test_resampling_balances_the_training_rows_and_scores_stay_on_real_points(balance):
    experiment = overlapping("softmax", balance=balance, test_fraction=0.25)
    frame = solved(experiment.without(np.flatnonzero(experiment.data.y == 1)[:30]))
    design = frame.design
    for member in frame.problem.cost.members:
        assert len(set(member.y.sum(axis=1))) == 1
    assert not design.uses[design.test].any()
    assert frame.scores(design.train).confusion.sum() == design.train.stop
    assert Problem(frame.experiment).solve().loss == frame.loss


def test_smote_points_lie_between_minority_points():
    x = [[0, 0], [4, 2], *np.random.default_rng(0).normal(size=(20, 2))]
    (sample,) = Problem(given(x, [1, 1] + [0] * 20, balance="smote")).design.samples
    across, up = sample.synthetic_x.T
    assert len(set(across)) == 18
    assert 0 <= across.min() < across.max() <= 4
    np.testing.assert_allclose(across, 2 * up)


def test_smote_is_imbalanced_learns_and_fills_the_gap_in_groups_too(monkeypatch):
    experiment = generated("imbalanced", balance="smote", scale="none")
    x, y = experiment.data.x, experiment.data.y
    (sample,) = Problem(experiment).design.samples
    np.testing.assert_allclose(
        sample.synthetic_x, SMOTE(random_state=0).fit_resample(x, y)[0][200:]
    )
    monkeypatch.setattr(resampling, "SMOTE_GROUP", 4)
    (sample,) = Problem(experiment).design.samples
    assert len(sample.synthetic_x) == len(sample.synthetic_y) == 180


def test_an_ensemble_shows_its_members_mean():
    frame = solved(generated("imbalanced", balance="easy-ensemble"))
    x, cost = frame.design.x, frame.problem.cost
    np.testing.assert_allclose(np.mean([m.scores(x) for m in frame.members], axis=0), frame.z)
    losses = [fit.value(theta) for fit, theta in cost.by_fit(frame.state.theta)]
    assert len(set(losses)) == 10
    assert frame.loss == pytest.approx(np.mean(losses))


@pytest.mark.parametrize("threshold", [0.1, 0.5, 0.8])
def test_the_threshold_cuts_the_probability_and_leaves_the_fit_alone(threshold):
    frame = solved(generated(noise=0.4, threshold=threshold))
    np.testing.assert_array_equal(frame.predicted, frame.probabilities[1] > threshold)
    assert frame.loss == solved(generated(noise=0.4)).loss


def test_threshold_moving_multiplies_the_odds():
    frame = solved(generated("imbalanced", balance="threshold"))
    np.testing.assert_array_equal(frame.predicted, np.exp(frame.z[0]) * 190 / 10 > 1)


@pytest.mark.parametrize("kind", ["softmax", "ovr"])
def test_threshold_moving_divides_each_probability_by_its_class_size(kind):
    experiment = overlapping(kind, balance="threshold")
    frame = solved(experiment.without(np.flatnonzero(experiment.data.y == 1)[:30]))
    expected = (frame.probabilities / [[40], [10], [40]]).argmax(axis=0)
    np.testing.assert_array_equal(frame.predicted, expected)
    assert (expected != frame.probabilities.argmax(axis=0)).any()
