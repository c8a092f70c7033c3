"""Which terms a table's columns make, and which columns others determine."""

import json
from dataclasses import replace

import numpy as np
import pytest

from logitlab.exports.script import python_script
from logitlab.files.document import decode_document, encode_document
from logitlab.files.tables import choose, read_table, to_dataset, write_csv
from logitlab.model.analysis.sweep import sweep
from logitlab.model.data.category import Category
from logitlab.model.data.collinearity import determined_columns
from logitlab.model.support.errors import InputError
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.problem import Problem
from logitlab.model.training.scene import Document, Pin, Scene
from logitlab.model.training.settings import Settings
from logitlab.model.training.transfer import expressed, typed_start
from tests.model.making import solved

RANDOM = np.random.default_rng(0)
SIZE, OTHER = RANDOM.normal(5, 1, (2, 120))
KIND, DOSE = RANDOM.choice(["a", "b", "c"], 120), RANDOM.choice([10, 20], 120)
LABEL = (SIZE + (KIND == "b") + RANDOM.logistic(size=120) > 5).astype(int)
TERMS = ["1", "size", "dose", "kind=b", "kind=c", "size^2", "size dose", "size kind=b"]
TERMS += ["size kind=c", "dose kind=b", "dose kind=c"]


@pytest.fixture
def imported(tmp_path):
    def read(**columns):
        path = tmp_path / "table.csv"
        path.write_bytes(b"".join(write_csv([*columns.items(), ("label", LABEL)])))
        table = read_table(path)
        return to_dataset(table, choose(table, x=list(columns)))

    return read


@pytest.fixture
def experiment(imported):
    data = imported(size=SIZE, dose=DOSE, kind=KIND).dataset
    return Experiment.of(data, Settings(degree=2, lam=0, scale="standard"))


def names(experiment):
    return Problem(experiment).scaling.terms.names(experiment.data.columns)


def test_only_terms_that_add_something_are_made(experiment):
    assert experiment.data.categories == (Category("kind", "a", ("b", "c"), (2, 3)),)
    assert names(experiment) == TERMS
    assert np.linalg.matrix_rank(Problem(experiment).design.terms) == len(TERMS)
    assert names(experiment.with_points(np.array([[5, 15, 0.5, 0.5]]), 0)) == TERMS


@pytest.mark.parametrize("scale", ["standard", "shared", "none"])
def test_coefficients_in_own_units_give_the_scores(experiment, scale):
    frame = solved(experiment.with_settings(scale=scale, degree=3, lam=1))
    powers = frame.problem.scaling.terms.powers
    raw = (frame.design.x[:, None] ** powers).prod(axis=2)
    np.testing.assert_allclose(frame.coefficients @ raw.T, frame.z, atol=1e-8)
    typed = typed_start(frame.problem, frame.coefficients[0])
    np.testing.assert_allclose(expressed(typed, frame.problem), frame.weights, atol=1e-8)
    plane = frame.classifier.scores.plane(0, 2, frame.design.x[0])
    assert plane.at(*frame.design.x[:1, [0, 2]].T) == pytest.approx(frame.z[0, 0])


@pytest.mark.parametrize("scale", ["standard", "shared", "none"])
def test_the_exported_script_has_the_same_terms(experiment, scale):
    frame, left = solved(experiment.with_settings(scale=scale, lam=1)), {}
    exec(python_script(frame, embed_data=True), left)
    assert left["names"].tolist() == TERMS[1:]
    whole = np.column_stack([left["intercept"], left["coefficients"]])
    np.testing.assert_allclose(whole, frame.coefficients, atol=1e-4)
    np.testing.assert_array_equal(left["predict"](frame.design.x), frame.predicted)


def test_counts_limits_and_sweeps_agree_with_the_terms(experiment, imported):
    for degree in range(1, 11):
        listed = names(experiment.with_settings(degree=degree))
        assert experiment.data.term_count(degree) == len(listed) - 1
    swept = sweep(Problem(experiment.with_settings(lam=1)), "degree")
    assert len(swept.names) == swept.weights.shape[2] == len(listed)
    towns = imported(size=SIZE, town=[f"t{row % 100}" for row in range(120)]).dataset
    assert len(names(Experiment.of(towns, Settings(degree=2)))) == 1 + 100 + 100
    flags = imported(**{f"f{k}": RANDOM.integers(2, size=120) for k in range(70)}).dataset
    with pytest.raises(InputError, match="more terms than the limit"):
        Experiment.of(flags, Settings(degree=10))


def test_weights_carry_over_from_a_model_with_every_monomial(experiment):
    plain = replace(experiment.data, categories=(), two_valued=())
    old = solved(replace(experiment, data=plain).with_settings(lam=1))
    problem = Problem(experiment)
    carried = expressed(old.classifier, problem) @ problem.design.terms
    np.testing.assert_allclose(carried, old.z, atol=1e-8)


def test_our_own_indicators_are_known_again(experiment, imported):
    again = imported(**dict(zip(experiment.data.columns, experiment.data.x.T, strict=True))).dataset
    assert again.categories == (Category("kind", None, ("b", "c"), (2, 3)),)
    assert names(replace(experiment, data=again)) == TERMS
    overlapping = imported(**{"tag=b": (KIND != "a") * 1, "tag=c": (DOSE > 10) * 1}).dataset
    assert names(replace(experiment, data=overlapping)) == ["1", "tag=b", "tag=c", "tag=b tag=c"]


def test_categories_that_never_or_always_meet_are_not_multiplied(imported):
    island = np.where(KIND == "a", RANDOM.choice(["x", "y", "z"], 120), "x")
    island[KIND == "b"] = "y"
    data = imported(kind=KIND, island=island, dose=DOSE).dataset
    experiment = Experiment.of(data, Settings(degree=3))
    products = [name for name in names(experiment) if " " in name]
    assert products == [f"{name} dose" for name in data.columns[:4]]
    assert np.linalg.matrix_rank(Problem(experiment).design.terms) == 10
    saved = b"".join(encode_document(Document(Scene(experiment))))
    assert names(decode_document(saved).current.experiment) == names(experiment)


def test_a_document_keeps_the_choice_of_terms(experiment):
    frame = solved(experiment)
    saved = b"".join(encode_document(Document(Scene(experiment, pins=(Pin.of(frame),)).at(frame))))
    scene = decode_document(saved).current
    assert scene.experiment.data.categories == experiment.data.categories
    np.testing.assert_array_equal(scene.run().frame().z, frame.z)
    np.testing.assert_allclose(scene.pins[0].classifier.scores(frame.design.x), frame.z)
    for wrong in ([4], [-1], [1] * 5):
        record = json.loads(saved)
        record["datasets"][0]["two_valued"] = wrong
        with pytest.raises(InputError, match="damaged"):
            decode_document(json.dumps(record).encode())


def test_the_summary_names_a_column_that_others_determine(imported):
    found = imported(a=SIZE, b=OTHER, dose=DOSE, mix=2 * SIZE - DOSE + 7, same=SIZE * 0 + 0.1)
    assert found.notes == (
        '"mix" is determined by a, dose, so their weights cannot be told apart',
        '"same" is the same in every row',
    )
    assert found.summary.endswith("; ".join(found.notes))
    assert not imported(a=SIZE, close=SIZE + 1e-4 * OTHER, kind=KIND).notes


def test_a_large_table_is_judged_by_all_of_its_rows():
    x = np.random.default_rng(0).normal(size=(50_000, 4)) * [1, 1e-3, 1e6, 0] + [0, 1e3, 0, 0]
    x[12_345, 3] = 1
    assert determined_columns(x) == {}
    x[:, 2] = x[:, 0] - 1e3 * x[:, 1]
    assert determined_columns(x) == {2: (0, 1)}
