import gc
import subprocess
import sys
import tracemalloc
from contextlib import suppress

import numpy as np
import pytest

from logitlab.model.analysis.diagnosis import diagnose
from logitlab.model.optimisers import OPTIMISERS
from logitlab.model.support.errors import InputError
from logitlab.model.support.tasks import Cancelled, Task
from logitlab.model.training import loss_log, segments
from logitlab.model.training.loss_log import LossLog
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from tests.model.making import generated, given, trained


def snapshot(run):
    frame = run.frame()
    return frame.step, frame.experiment, frame.loss, frame.state.theta.tobytes()


def whole_state(run):
    timeline = run.frame().timeline
    return snapshot(run), timeline[:3], [array.tobytes() for array in timeline.curve]


@pytest.mark.parametrize("optimizer", OPTIMISERS)
def test_every_step_replays_exactly_across_edits(optimizer, monkeypatch):
    monkeypatch.setattr(segments, "OPEN_CHECKPOINTS", 8)
    experiment = generated("blobs", 60, classes=3, optimizer=optimizer, rate=0.1, test_fraction=0.2)
    run, seen = Run(Problem(experiment)), {}
    for edit in (
        lambda e: e,
        lambda e: e.with_settings(rate=0.05),
        lambda e: e.with_points(np.array([[1.0, 2.0]]), 0),
        lambda e: e.with_settings(degree=2, lam=1, multiclass="ovr"),
    ):
        run.edit(edit(run.problem.experiment))
        for _ in range(110 if len(seen) < 100 else 20):
            seen[run.step] = snapshot(run)
            run.advance(1)
    for step in np.random.default_rng(0).choice(len(seen), 12).tolist():
        run.seek(step)
        assert snapshot(run) == seen[step]
    run.seek(95)
    for step in range(96, len(seen)):
        run.advance(1)
        assert snapshot(run) == seen[step]
    assert run.frame().timeline.edits == (110, 130, 150)


def test_the_seed_decides_the_stochastic_run():
    data = generated().data
    one, again, other = (
        trained(given(data.x, data.y, optimizer="sgd", seed=seed), 30).frame().loss
        for seed in (1, 1, 2)
    )
    assert one == again != other


def test_an_edit_in_the_past_drops_the_later_steps():
    run = trained(generated(), 3_000)
    run.frame()
    run.seek(1_700)
    run.edit(run.problem.experiment.with_settings(lam=5))
    run.advance(10)
    frame = run.frame()
    curve = frame.timeline.curve
    assert (frame.timeline.last, curve.steps[-1], curve.train[-1]) == (1_710, 1_710, frame.loss)
    assert (np.diff(curve.steps) > 0).all()


def test_a_copy_keeps_its_past_while_the_original_is_rewritten():
    run = trained(generated(), 40)
    twin, before = run.copy(), whole_state(run)
    run.seek(10)
    run.edit(run.problem.experiment.with_settings(lam=5))
    run.advance(50)
    twin.seek(20)
    twin.advance(20)
    assert whole_state(twin) == before


def test_changing_only_the_rate_keeps_the_momentum():
    run = trained(generated(optimizer="momentum"), 5)
    run.edit(run.problem.experiment.with_settings(rate=0.1))
    assert run.frame().state.memory[0].any()


def test_solve_is_one_step_that_can_be_stepped_back_over():
    run = trained(generated(), 5)
    before = snapshot(run)
    run.solve()
    run.solve()
    assert (run.step, run.frame().status, run.finished) == (6, "converged", True)
    run.seek(5)
    assert snapshot(run) == before


def test_training_stops_when_converged_and_wakes_on_an_edit():
    run = Run(Problem(generated(degree=1, lam=10)))
    run.advance(10_000, until_finished=True)
    assert run.step < 10_000
    assert run.frame().status == "converged"
    run.edit(run.problem.experiment.with_settings(lam=1))
    assert not run.finished


def test_divergence_keeps_the_last_finite_step():
    run = trained(generated(points=12, lam=100), 1_000)
    frame = run.frame()
    assert (frame.status, frame.finished) == ("diverged", True)
    assert np.isfinite(frame.timeline.curve.train).all()
    run.seek(1)
    assert run.frame().status == "stopped"


class Impatient(Task):
    """Cancelled at the n-th time of asking."""

    def __init__(self, patience):
        self.patience = patience

    @property
    def cancelled(self):
        self.patience -= 1
        return self.patience < 0


ACTIONS = {
    "advance": lambda run, edited: run.advance(1),
    "seek": lambda run, edited: run.seek(3),
    "edit": lambda run, edited: run.edit(edited),
    "edit and solve": lambda run, edited: run.edit(edited, solving=True),
    "solve": lambda run, edited: run.solve(),
    "frame": lambda run, edited: run.frame(),
}


@pytest.mark.parametrize("action", ACTIONS.values(), ids=ACTIONS)
@pytest.mark.parametrize("optimizer", ["adam", "newton", "lbfgs"])
def test_a_cancelled_call_changes_nothing(optimizer, action):
    first = generated(points=40, optimizer=optimizer, test_fraction=0.2)
    second, edited = first.with_settings(degree=2), first.with_settings(degree=4)
    run, undisturbed = trained(first, 5), trained(first, 5)
    for one in (run, undisturbed):
        one.edit(second)
        one.advance(2)
    before = whole_state(run)
    for patience in [*range(60), 100_000]:
        with suppress(Cancelled):
            Impatient(patience).run(lambda: action(run, edited))
            break
        assert whole_state(run) == before
    action(undisturbed, edited)
    assert whole_state(run) == whole_state(undisturbed)


def test_a_refused_edit_changes_nothing():
    # The held-out point is so far away that its tenth power overflows.
    experiment = given([[0, 0], [1, 1], [2, 0], [3, 3]], [0, 1, 0, 1], degree=1, test_fraction=0.5)
    experiment = experiment.moved(np.flatnonzero(experiment.held_out)[:1], [1e60, 0])
    run = trained(experiment, 5)
    before = whole_state(run)
    with pytest.raises(InputError):
        run.edit(experiment.with_settings(degree=10))
    assert whole_state(run) == before


@pytest.mark.parametrize("optimizer", OPTIMISERS)
@pytest.mark.parametrize(
    ("labels", "kind"), [([], "empty"), ([1], "one-class"), ([0, 0], "one-class")]
)
def test_with_nothing_to_learn_everything_still_answers(labels, kind, optimizer):
    x = np.arange(2.0 * len(labels)).reshape(-1, 2)
    run = trained(generated(optimizer=optimizer), 3)
    run.edit(given(x, labels, optimizer=optimizer), solving=True)
    run.advance(5)
    run.solve()
    frame = run.frame()
    assert (frame.step, frame.finished, frame.status) == (3, True, "stopped")
    assert diagnose(frame).kind == kind
    assert not (frame.wrong.any() or frame.coefficients.any() or frame.upcoming.theta.any())
    assert (len(frame.pull), len(frame.unsure(0.9)), len(frame.batch)) == (len(labels), 0, 0)
    assert frame.scores(frame.design.test).f1 == 0
    with pytest.raises(InputError, match="two classes"):
        frame.problem.solve()
    run.seek(2)
    assert len(run.frame().design) == 200


@pytest.mark.parametrize("optimizer", OPTIMISERS)
@pytest.mark.parametrize("classes", [2, 3])
def test_one_point_of_each_class_is_learnt(classes, optimizer):
    x = [[-2, 0], [2, 1], [0, 3]][:classes]
    frame = trained(given(x, range(classes), optimizer=optimizer, test_fraction=0.5), 30).frame()
    assert frame.predicted.tolist() == list(range(classes))


def peak_growth(work):
    """The most memory that stayed in use at any yield."""
    gc.collect()
    tracemalloc.start()
    try:
        return max(tracemalloc.get_traced_memory()[0] for _ in work)
    finally:
        tracemalloc.stop()


HISTORY_BYTES = 100_000_000 - 16 * loss_log.MAX_STEPS


def test_history_is_bounded_while_many_points_are_edited():
    run = Run(Problem(generated(points=200_000, degree=1)))

    def work():
        for edit in range(30):
            run.edit(run.problem.experiment.moved([edit], [0, 0]))
            run.advance(1)
            yield

    assert peak_growth(work()) < HISTORY_BYTES
    run.seek(0)
    assert 0 < run.step == run.earliest < 25
    assert run.frame().timeline.curve.steps[0] == 0


def test_history_is_bounded_when_weights_are_many():
    x = np.random.default_rng(0).normal(size=(10, 61))
    run = Run(Problem(given(x, range(10), degree=2, optimizer="adam", rate=0.001)))

    def work():
        for edit in range(9):
            run.edit(run.problem.experiment.with_settings(lam=edit + 1))
            for _ in range(3):
                run.advance(10)
                yield

    assert peak_growth(work()) < HISTORY_BYTES
    last = snapshot(run)
    run.seek(run.earliest)
    run.seek(270)
    assert snapshot(run) == last


def test_endless_edits_and_steps_keep_only_the_newest(monkeypatch):
    monkeypatch.setattr(loss_log, "MAX_STEPS", 2_048)
    monkeypatch.setattr(segments, "MAX_SEGMENTS", 20)
    run = Run(Problem(generated(points=20, degree=1)))
    for edit in range(60):
        run.edit(run.problem.experiment.with_settings(lam=1 + edit % 2))
        run.advance(100 if edit < 59 else 4_000)
        assert len(run.frame().timeline.edits) < 20
    curve = run.frame().timeline.curve
    assert run.last - run.earliest <= 2_048
    assert (curve.steps[0], curve.steps[-1]) == (0, 9_900)
    assert len(curve.steps) < 2_000 and (np.diff(curve.steps) > 0).all()
    run.seek(0)
    assert run.frame().loss == run.frame().recent[-1]


def test_the_outline_keeps_every_spike_through_rewinds():
    log, values, rng = LossLog(), [], np.random.default_rng(0)
    for _ in range(30):
        del values[max(len(values) - rng.integers(600), 0) :]
        for value in rng.random(rng.integers(1, 1_000)):
            log.record(len(values), value, np.nan)
            values.append(value)
        curve = log.outline()
        np.testing.assert_array_equal(curve.train, np.array(values)[curve.steps])
        assert (curve.train.min(), curve.train.max()) == (min(values), max(values))
        assert len(curve.steps) < 1_100


def test_the_default_scene_imports_neither_scipy_nor_scikit_learn():
    script = """
import sys
from logitlab.model.analysis import diagnosis, reference, surface, sweep
from logitlab.model.geometry import boundary
from logitlab.model.training.experiment import Experiment, Recipe, Settings
from logitlab.model.training.scene import Scene
run = Scene(Experiment.generated(Recipe(), Settings())).run()
run.advance(5)
run.solve()
diagnosis.diagnose(run.frame())
print({"scipy", "sklearn"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
