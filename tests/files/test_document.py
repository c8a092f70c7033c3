import copy
import json
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logitlab.files.document import decode_document, encode_document, encoding, open_document
from logitlab.files.sources import GENERATED_NAMES, load_source
from logitlab.model.data.recipe import Recipe
from logitlab.model.support.declarations import specs
from logitlab.model.support.errors import InputError
from logitlab.model.support.tasks import Cancelled, Task
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.loss_log import Curve
from logitlab.model.training.scene import Document, Pin, Scene
from logitlab.model.training.settings import Settings, reconciled
from logitlab.model.training.staging import Staging
from logitlab.model.training.view import View

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.logitlab"
SAVED = json.loads(VERSION_1.read_bytes())
RELEASED_SCORES = json.loads(VERSION_1.with_name("version-1-scores.json").read_bytes())
quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def encoded(document):
    return b"".join(encode_document(document))


def assert_same(ours, theirs):
    if is_dataclass(ours):
        for field in fields(ours):
            if field.compare:
                assert_same(getattr(ours, field.name), getattr(theirs, field.name))
    elif isinstance(ours, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    elif isinstance(ours, np.ndarray):
        np.testing.assert_array_equal(ours, theirs, strict=True)
    else:
        assert ours == theirs


def reopened(document):
    again = decode_document(encoded(document))
    assert_same(document, again)
    return again


any_settings = st.builds(
    Settings,
    degree=st.integers(1, 3),
    classes=st.integers(2, 4),
    intercept=st.booleans(),
    test_fraction=st.sampled_from([0.0, 0.3]),
    threshold=st.sampled_from([0.5, 0.2]),
    **{name: st.sampled_from(s.choices) for name, s in specs(Settings).items() if s.choices},
).map(reconciled)


@quick
@given(any_settings, st.sampled_from(GENERATED_NAMES), st.integers(2, 30), st.text(max_size=9))
def test_any_experiment_reopens_and_trains_on_identically(chosen, name, points, title):
    scene = Scene(Experiment.generated(Recipe(name, points), chosen), title=title)
    run = scene.run()
    run.advance(3)
    frame = run.frame()
    scene = replace(scene.at(frame), pins=(Pin.of(frame),) if frame.problem.trainable else ())
    resumed = reopened(Document(scene)).current.run()
    run.advance(2)
    resumed.advance(2)
    assert_same(run.frame().state, resumed.frame().state)


def test_zero_points_and_numpy_numbers_reopen():
    scene = Scene(load_source("moons").current.experiment.cleared())
    scene = replace(scene.at(scene.run().frame()), view=View(window=tuple(np.arange(4.0))))
    assert len(reopened(Document(scene)).current.experiment.data) == 0


def test_a_curve_keeps_its_gaps_and_overflows():
    scene = open_document(VERSION_1).current
    curve = Curve(np.arange(3), np.array([np.nan, np.inf, 1]), np.array([np.nan, 0.5, np.nan]))
    again = reopened(Document(replace(scene, progress=scene.progress._replace(curve=curve))))
    assert again.current.progress.curve.train[1] == np.inf


def test_a_shared_data_set_is_stored_once():
    scene = load_source("moons").current
    document = Document(scene, (scene, replace(scene, title="Again")), position=1)
    again = reopened(document)
    assert again.current.experiment.data is again.deck[1].experiment.data
    assert len(json.loads(encoded(document))["datasets"]) == 1


def test_only_an_untouched_built_in_set_is_stored_by_name():
    whole = load_source("iris")
    assert json.loads(encoded(reopened(whole)))["datasets"] == ["iris"]
    edited = Document(Scene(whole.current.experiment.without(np.array([0]))))
    assert len(reopened(edited).current.experiment.data) == 149


def test_large_data_goes_in_pieces_that_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(encoding, "BLOCK_BYTES", 30_000)
    document = load_source("moons", recipe={"points": 30_000}, settings={"test_fraction": 0.5})
    assert max(map(len, encode_document(reopened(document)))) < 41_000
    data = encoded(document)
    for work in (lambda: encoded(document), lambda: decode_document(data)):
        with pytest.raises(Cancelled):
            Task(cancelled=True).run(work)
    for change in (list.pop, lambda blocks: blocks.append("AAAA"), lambda b: b.insert(0, "?")):
        tree = json.loads(data)
        change(tree["packed"][0])
        with pytest.raises(InputError, match="damaged"):
            decode_document(json.dumps(tree).encode())


def test_version_1_always_opens():
    document = open_document(VERSION_1)
    frame = document.current.run().frame()
    assert (frame.step, frame.settings.optimizer, len(frame.state.memory)) == (3, "adam", 2)
    assert frame.loss == pytest.approx(document.current.pins[0].curve.train[-1])
    assert (document.position, document.deck[0].title) == (0, "鸢尾花")
    assert len(document.deck[0].experiment.data) == 150
    assert document.current.experiment.start.scores.coefficients.tolist() == [[-3, 1, 1]]


@pytest.mark.parametrize("name", RELEASED_SCORES)
def test_what_was_saved_in_format_1_scores_as_it_did(name):
    document = reopened(load_source(str(VERSION_1.with_name(name))))
    for scene, then in zip((document.current, *document.deck), RELEASED_SCORES[name], strict=True):
        frame = scene.run().frame()
        assert (frame.step, frame.loss) == (then["step"], pytest.approx(then["loss"]))
        np.testing.assert_allclose(frame.z[:, :12], then["z"], atol=1e-8)


def test_the_tabs_of_format_1_become_panes():
    deck = open_document(VERSION_1.with_name("version-1-deck.logitlab")).deck
    assert [" ".join(scene.view.board) for scene in deck] == [
        "canvas loss",
        "canvas weights",
        "canvas loss surface",
        "canvas sigmoid",
        "canvas loss scores",
    ]
    assert (deck[1].view.sweep, deck[4].view.confidence) == ("lambda", 0.8)
    # Only the scene that showed Surface keeps two weights as its axes.
    assert [scene.view.surface_terms is not None for scene in deck] == [0, 0, 1, 0, 0]


def test_format_1_keeps_the_read_outs_and_controls_of_its_stage():
    for scene in open_document(VERSION_1.with_name("version-1-deck.logitlab")).scenes():
        assert scene.staging == Staging(
            ("step", "loss", "accuracy"), ("play", "rate", "lam", "degree", "classes")
        )


def test_notes_chapter_and_staging_reopen():
    staging = Staging(("recall",), ("threshold",), waits=True, speed=2)
    scene = replace(load_source("moons").current, notes="Ask", chapter="One", staging=staging)
    assert reopened(Document(scene)).current.staging == staging


def test_an_edited_scene_reopens_with_its_way_back():
    scene = load_source("moons").current
    edited = replace(scene, experiment=scene.experiment.without(np.array([0])))
    again = reopened(Document(edited, (scene,), 0).with_edits_kept())
    assert not again.has_loose_edits
    assert [len(each.experiment.data) for each in again.scenes()] == [199, 199, 200]


def altered(place, value):
    tree = parent = copy.deepcopy(SAVED)
    *way, last = (int(key) if key.isdigit() else key for key in place.split(" "))
    for key in way:
        parent = parent[key]
    parent[last] = value
    return json.dumps(tree).encode()


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("version", 3, "newer"),
        ("format", "notebook", "not a Logit Lab"),
        ("position", 1, "position"),
        ("scenes", [], "scenes"),
        ("datasets 1", "titanic", "datasets"),
        ("datasets 0 x values 0", None, "“x”"),
        ("datasets 0 x values 0", 1e200, "“x”"),
        ("datasets 0 x shape", [2, 6], "“x”"),
        ("datasets 0 y values 0", 10, "“y”"),
        ("datasets 0 y values 0", 0.5, "“y”"),
        ("datasets 0 y shape", [10**9], "1,000,000"),
        ("scenes 0 dataset", 2, "dataset"),
        ("scenes 0 held_out values 0", 6, "held_out"),
        ("scenes 0 settings degree", 2, "memory|theta"),
        ("scenes 0 settings lambda", -1, "lambda"),
        ("scenes 0 settings two\nlines", 1, "unknown field"),
        ("scenes 0 settings optimizer", "momentum", "memory"),
        ("scenes 0 view window", [1, 1, 0, 1], "window"),
        ("scenes 0 staging", {"controls": ["volume"]}, "controls"),
        ("scenes 0 staging", {"speed": 0}, "speed"),
        ("scenes 0 progress theta values 0", None, "theta"),
        ("scenes 0 progress taken", 2**53, "taken"),
        ("scenes 0 progress curve steps values 0", 9, "steps"),
        ("scenes 0 start unit values 0", 0, "unit"),
        ("scenes 0 pins 0 classifier kind", "softmax", "kind"),
        ("scenes 0 pins 0 curve", None, "curve"),
        ("scenes 1 settings threshold", 0.3, "two classes"),
    ],
)
def test_damage_is_named_in_one_line(place, value, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        decode_document(altered(place, value))
    assert "\n" not in str(refusal.value)


def places(tree, way=""):
    if isinstance(tree, dict | list):
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield f"{way}{key}"
            yield from places(branch, f"{way}{key} ")


@settings(quick, max_examples=400)
@given(
    st.sampled_from(list(places(SAVED))),
    st.sampled_from([None, True, -1, 0, 2, 7, 2**53, 10**30, 0.5, 1e308, "", [], [0], {}]),
)
def test_an_altered_document_is_refused_or_works(place, value):
    try:
        run = decode_document(altered(place, value)).current.run()
    except InputError as refusal:
        assert str(refusal)
    else:
        run.advance(2)
        assert np.isfinite(run.frame().weights).all()


@quick
@given(st.binary(max_size=30), st.integers(0, 3000))
def test_any_bytes_are_refused(junk, kept):
    with pytest.raises(InputError):
        decode_document(json.dumps(SAVED).encode()[:-10][:kept] + junk)
