"""Edits, the playhead and autosave, also where they race with a slow worker."""

import numpy as np
import pytest

from logitlab.files.document import open_document
from logitlab.model.data.dataset import Dataset
from logitlab.model.training.run import Run
from logitlab.state import deck, history
from tests.state.waiting import held_up, lagging, settle, wait_until


def add_point(session):
    session.store.edit(lambda experiment: experiment.with_points(np.zeros((1, 2)), 0))


def kept(home):
    paths = home.glob("*.logitlab")
    return sorted(len(open_document(path).current.experiment.data) for path in paths)


@pytest.fixture
def scrubbed(session):
    """A point was added at step 2, and the playhead has gone back to step 1."""
    step, back = session.player.step, lambda: session.player.seek(1)
    for action in (step, step, lambda: add_point(session), step, back):
        action()
        settle(session)
    assert len(session.store.experiment.data) == 60
    return session


def test_an_edit_goes_on_from_the_playhead_and_undo_has_what_it_dropped(scrubbed):
    store = scrubbed.store
    store.set(lam=1)
    settle(scrubbed)
    assert (store.frame.timeline.last, len(store.frame.design)) == (1, 60)
    store.undo()
    settle(scrubbed)
    assert (store.frame.settings.lam, len(store.frame.design)) == (0.1, 61)


def test_so_does_solve(scrubbed):
    store = scrubbed.store
    scrubbed.player.solve()
    settle(scrubbed)
    assert store.frame.solved
    assert store.whole_work().current.experiment is store.frame.experiment
    store.undo()
    settle(scrubbed)
    assert len(store.frame.design) == 61


def test_autosave_keeps_edits_that_lie_after_the_playhead(scrubbed, home):
    scrubbed.autosave.flush()
    assert kept(home) == [61]


def test_an_edit_overtakes_a_seek_that_has_not_begun(scrubbed):
    with lagging(scrubbed.player):
        scrubbed.player.step()
        scrubbed.player.seek(0)
        scrubbed.store.set(lam=1)
    settle(scrubbed)
    assert scrubbed.store.frame.settings.lam == 1


def test_edits_that_outrun_the_worker_are_all_kept_and_saved(session):
    with lagging(session.player):
        for _ in range(3):
            add_point(session)
        assert len(session.store.captured().current.experiment.data) == 63
    settle(session)
    assert len(session.store.frame.design) == 63


def test_the_old_frame_is_not_pinned_or_started_from_while_other_data_loads(session):
    wide = Dataset(np.eye(4), np.array([0, 1, 0, 1], np.int8), tuple("abcd"), origin="table")
    with lagging(session.player):
        session.open_table(wide)
        deck.pin(session.store)
        session.start_from(lambda problem: problem.classifier(np.ones(problem.shape)), pause=True)
    assert session.store.scene.pins == ()
    assert session.store.experiment.start is None


def test_an_edit_that_cannot_be_trained_is_taken_back_and_nothing_else(session, monkeypatch):
    def fail(*_, **__):
        raise MemoryError

    notices = []
    session.store.noticed.connect(notices.append)
    deck.capture(session.store)
    monkeypatch.setattr(Run, "planned_edit", fail)
    session.store.set(degree=9)
    settle(session)
    assert session.store.settings.degree == 3
    assert len(session.store.document.deck) == 1
    assert "MemoryError" in notices[-1].text


def test_undo_forgets_the_oldest_entries_when_their_points_fill_memory(session, monkeypatch):
    monkeypatch.setattr(history, "MAX_DATA_BYTES", 4 * session.store.experiment.data.nbytes)
    for _ in range(6):
        add_point(session)
    sizes = [len(each.document.current.experiment.data) for each in session.store.history.past]
    assert sizes == [63, 64, 65]


def test_a_control_that_keeps_failing_is_reported_once(session, monkeypatch):
    store, notices = session.store, []
    monkeypatch.setattr("sys.excepthook", lambda kind, error, trace: store.report(error))
    store.noticed.connect(notices.append)
    store.changed.connect(lambda: 1 / 0)
    store.take("move")
    settle(session)
    assert len(notices) == 1


def test_points_generated_slowly_keep_an_edit_made_meanwhile(session):
    with held_up(session.asked_for[-1]):
        session.change_recipe(points=500)
        session.store.set(lam=3)
    settle(session)
    assert (len(session.store.experiment.data), session.store.settings.lam) == (500, 3)


def test_listeners_run_after_a_change_and_never_inside_one_another(session):
    store, heard = session.store, []

    def listen():
        heard.append("in")
        store.set(lam=2)
        heard.append("out")

    store.changed.connect(listen)
    store.set(lam=1)
    assert heard == []
    settle(session)
    assert heard == ["in", "out"] * (len(heard) // 2) != []
    assert store.frame.settings.lam == 2


def test_the_optimum_arrives_as_a_new_frame(session):
    with held_up(session.player.optimum.worker):
        session.store.set(lam=5)
        wait_until(lambda: session.store.current_frame)
        first = session.store.frame
    settle(session)
    assert first.optimum is None
    assert session.store.frame.optimum.loss < first.loss == session.store.frame.loss
