import subprocess
import sys

import numpy as np
import pytest
from sklearn import datasets

from logitlab.exports.script import python_script
from logitlab.files.document import decode_document, encode_document
from logitlab.files.lessons import lessons
from logitlab.model.data.builtin import BUILTIN_NAMES, load_builtin
from logitlab.model.training.experiment import Experiment, table_settings
from logitlab.model.training.scene import Document, Scene


def malignant_positive():
    data = load_builtin("breast-cancer:swapped")
    return Scene(Experiment.of(data, table_settings(data)))


@pytest.mark.parametrize("name", BUILTIN_NAMES)
def test_a_set_is_what_scikit_learn_loads(name):
    ours, theirs = load_builtin(name), getattr(datasets, "load_" + name.replace("-", "_"))()
    assert np.array_equal(ours.x, theirs.data) and np.array_equal(ours.y, theirs.target)
    assert ours.columns == tuple(theirs.feature_names)
    assert ours.classes == tuple(theirs.target_names)


def test_a_document_names_the_swapped_set_and_holds_none_of_its_rows():
    text = b"".join(encode_document(Document(malignant_positive())))
    assert b'"datasets":["breast-cancer:swapped"]' in text
    data = decode_document(text).current.experiment.data
    assert data.classes == ("benign", "malignant")
    assert data.counts[:2].tolist() == [357, 212]


def test_the_script_of_the_swapped_set_swaps_it_too():
    scene, left = malignant_positive(), {}
    exec(python_script(scene.run().frame()), left)
    assert np.array_equal(left["y"], scene.experiment.data.y)


def test_the_lessons_open_without_the_slow_libraries():
    code = (
        "import sys; from logitlab.files.lessons import lessons; lessons().current.run().frame();"
        "print(sorted({'sklearn', 'imblearn', 'scipy'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_two_openings_of_the_lessons_share_nothing_that_can_be_written_to():
    for one, other in zip(lessons().deck, lessons().deck, strict=True):
        ours, theirs = one.experiment, other.experiment
        assert ours.held_out is not theirs.held_out
        for name in ("x", "y"):
            array = getattr(ours.data, name)
            assert array is not getattr(theirs.data, name) or not array.flags.writeable
