"""What counts as unsaved, and that none of it is ever dropped."""

import errno
import os

import numpy as np
import pytest

from logitlab.files import autosaves
from logitlab.files.document import open_document
from logitlab.model.data.dataset import Dataset
from logitlab.model.training.annotation import Annotation
from logitlab.state import autosave, deck, labelling
from logitlab.state.session import Session
from tests.state.waiting import settle, wait_until
from tests.ui.user import generated

TABLE = Dataset(np.eye(4)[:, :2], np.array([0, 1, 0, 1], np.int8), ("a", "b"), origin="table")


def add_point(session):
    session.store.edit(lambda experiment: experiment.with_points(np.zeros((1, 2)), 0))
    settle(session)


def kept(session, home):
    """How many points each autosave has on its canvas."""
    assert session.autosave.flush() is None
    wait_until(lambda: not session.autosave.worker.busy)
    paths = home.glob("*.logitlab")
    return sorted(len(open_document(path).current.experiment.data) for path in paths)


def sizes(session):
    return [len(scene.experiment.data) for scene in session.store.document.deck]


@pytest.fixture
def two_scenes(session):
    deck.capture(session.store)
    deck.capture(session.store)
    return session


def test_untouched_work_is_not_kept(session, home):
    session.player.step()
    settle(session)
    assert kept(session, home) == []


def test_nothing_pushes_out_unsaved_work(session, home, monkeypatch):
    monkeypatch.setattr(autosave, "MOST_REPLACEABLE", 2)
    for _ in range(4):
        add_point(session)
        session.clear()
    for _ in range(6):
        other = Session(generated(points=10), home)
        other.store.set(lam=3)
        other.autosave.flush()
        other.close()
    assert [size for size in kept(session, home) if size not in (0, 10)] == [1, 1, 1, 61]
    assert kept(session, home).count(10) <= 3


@pytest.mark.parametrize(("pasted", "expected"), [(True, [4, 200]), (False, [200])])
def test_a_pasted_table_is_unsaved_work_and_one_from_a_file_is_not(session, home, pasted, expected):
    session.open_table(TABLE, pasted=pasted)
    assert kept(session, home) == [4]
    session.choose_data("moons")
    settle(session)
    assert kept(session, home) == expected


def test_undo_and_redo_across_an_opening_make_no_second_copy(session, home):
    add_point(session)
    session.clear()
    session.store.undo()
    session.store.redo()
    assert kept(session, home) == [0, 61]


def test_points_that_an_edit_in_the_past_drops_are_set_aside(session, home):
    session.player.step()
    settle(session)
    add_point(session)
    session.player.seek(0)
    settle(session)
    session.store.set(lam=1)
    assert kept(session, home) == [60, 61]


def test_on_the_desk_a_scene_keeps_its_edits_until_it_is_reverted(two_scenes):
    store = two_scenes.store
    add_point(two_scenes)
    deck.turn(store, -1)
    assert sizes(two_scenes) == [60, 61]
    assert [deck.is_edited(store.document, place) for place in (0, 1)] == [False, True]
    deck.turn(store, 1)
    assert len(store.experiment.data) == 61
    deck.revert(store)
    assert (sizes(two_scenes), len(store.experiment.data)) == ([60, 60], 60)
    assert not deck.can_revert(store)


def test_capturing_puts_the_edits_into_the_new_scene_alone(two_scenes):
    add_point(two_scenes)
    deck.capture(two_scenes.store)
    deck.turn(two_scenes.store, -1)
    assert sizes(two_scenes) == [60, 60, 61]


def test_training_is_no_edit(two_scenes):
    two_scenes.player.step()
    settle(two_scenes)
    deck.turn(two_scenes.store, -1)
    assert two_scenes.store.document.deck[1].progress.step == 0
    assert not deck.is_edited(two_scenes.store.document, 1)


def test_on_the_stage_edits_are_dropped_and_undo_and_recent_have_them(two_scenes, home):
    store = two_scenes.store
    add_point(two_scenes)
    store.present(True)
    add_point(two_scenes)
    deck.turn(store, -1)
    assert sizes(two_scenes) == [60, 61]
    assert kept(two_scenes, home) == [60, 62]
    store.undo()
    assert len(store.experiment.data) == 62


def test_other_data_in_a_scene_sets_its_points_aside(two_scenes, home):
    add_point(two_scenes)
    deck.turn(two_scenes.store, -1)
    deck.turn(two_scenes.store, 1)
    two_scenes.clear()
    deck.turn(two_scenes.store, -1)
    assert sizes(two_scenes) == [60, 0]
    assert 61 in kept(two_scenes, home)


def fill_the_disk(patch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", fail)


def test_what_a_full_disk_refused_is_written_once_there_is_room(session, home, monkeypatch):
    notices = []
    session.store.noticed.connect(notices.append)
    add_point(session)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        session.clear()
        wait_until(lambda: notices)
        assert notices[0].text.startswith("Autosave failed")
        assert "disk is full" in str(session.autosave.flush())
    assert kept(session, home) == [0, 61]


def test_work_is_found_where_no_lock_can_be_taken(session, home, monkeypatch):
    path = autosaves.new_path(home)
    autosaves.write(path, generated(points=7), autosaves.Note())
    path.with_suffix(".lock").write_text("left by a crash")
    monkeypatch.setattr(autosave, "_locked", lambda path: None)
    assert session.autosave.earlier() == [path]


@pytest.mark.parametrize("failing", ["save_document", "write_atomically"])
def test_half_an_autosave_is_never_taken_for_what_its_file_holds(home, monkeypatch, failing):
    path = autosaves.new_path(home)
    autosaves.write(path, generated(points=7), autosaves.Note(unsaved=False, stamp=(1, 1, 1)))
    monkeypatch.setattr(autosaves, failing, lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        autosaves.write(path, generated(points=9), autosaves.Note(unsaved=False, stamp=(2, 2, 2)))
    note, points = autosaves.note_of(path), len(open_document(path).current.experiment.data)
    assert (points, note.unsaved, note.stamp) in [(7, False, (1, 1, 1)), (9, True, None)]


@pytest.mark.parametrize("how", ["other data", "revert", "turning the page on the stage"])
def test_annotations_that_a_scene_drops_are_kept_for_good(how, two_scenes, home):
    store, arrow = two_scenes.store, Annotation("arrow", (0, 1), ((0, 0), (1, 1)))
    store.present(how.endswith("stage"))
    labelling.annotate(store, arrow)
    {"other data": two_scenes.clear, "revert": lambda: deck.revert(store)}.get(
        how, lambda: deck.turn(store, -1)
    )()
    assert not store.view.annotations
    kept(two_scenes, home)
    unsaved = [path for path in home.glob("*.logitlab") if autosaves.note_of(path).unsaved]
    assert (arrow,) in [open_document(path).current.view.annotations for path in unsaved]
