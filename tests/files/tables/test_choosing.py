import json
import os
from pathlib import Path

import numpy as np
import pytest

from logitlab.files.tables import choose, read_table, table_of, to_dataset
from logitlab.model.data.dataset import Dataset
from logitlab.model.support.errors import InputError

PETS = b"""weight,coat,age,kind
4.5,Short,3,cat
20.5,long,NA,dog
0.5,short,1,bird
3.5,curly,7,Cat
30.5,short,2,dog
5.5,long,9,cat
"""


def pick(table, **options):
    table = read_table(table) if isinstance(table, bytes | Path) else table
    return to_dataset(table, choose(table, **options)).dataset


@pytest.fixture
def course_files():
    folder = Path(os.environ.get("LOGITLAB_DATA", ""))
    if not (folder / "published.json").is_file():
        pytest.skip("LOGITLAB_DATA does not name the folder of course files")
    return folder


def test_indicators_take_their_columns_place():
    dataset = pick(PETS, x=["COAT", "1"])
    assert dataset.columns == ("coat=long", "coat=short", "weight")
    assert dataset.x[:4].tolist() == [[0, 1, 4.5], [1, 0, 20.5], [0, 1, 0.5], [0, 0, 3.5]]
    assert dataset.classes == ("bird", "cat", "dog")


def test_a_gap_matters_only_in_a_column_that_is_used():
    assert pick(PETS, x=["weight"]).rows_skipped == 0
    assert pick(PETS, x=["age"]).rows_skipped == 1


def test_one_class_against_the_rest():
    dataset = pick(PETS, x=["weight"], positive="CAT")
    assert dataset.classes == ("not cat", "cat")
    assert dataset.y.tolist() == [1, 0, 0, 1, 0, 1]
    assert pick(PETS, positive="bird", keep=["dog", "bird"]).classes == ("dog", "bird")


def test_numbers_as_labels_sort_by_value_and_ignore_spelling():
    dataset = pick(b"0.5,10\n1.5,2.0\n2.5,+2\n3.5,-1\n4.5,1e1\n")
    assert dataset.classes == ("-1", "2", "10")
    assert dataset.y.tolist() == [2, 1, 1, 0, 2]


def test_without_a_header_names_follow_the_label():
    content = b"1,0.5,7.5\n0,1.5,8.5\n1,2.5,9.5\n"
    assert (pick(content).columns, pick(content).label) == (("x1", "x2"), "label")
    assert pick(content, x=["x2"]).x[0] == pick(content, x=["3"], label="label").x[0] == 7.5


def test_counting_up_is_a_feature_when_there_is_no_other():
    content = "hours,passed\n" + "".join(f"{n},{int(n > 4)}\n" for n in range(1, 13))
    assert pick(content.encode()).columns == ("hours",)


def test_constant_twin_and_extreme_columns_are_kept_exactly():
    x = [[7.0, 1e9 + n / 2, 1e9 + n / 2, n * 1e-9] for n in range(12)]
    content = "".join(f"{a},{b},{c},{d},{n % 2}\n" for n, (a, b, c, d) in enumerate(x))
    assert pick(content.encode()).x.tolist() == x


def test_repeated_names_are_told_apart():
    table = read_table(b"a,a,label\n0.5,1.5,0\n2.5,3.5,1\n")
    assert table.names == ("a", "a (2)", "label")
    assert "a (2)" in table.notes[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"x": ["height"]}, 'no column "height".*weight, coat'),
        ({"label": "0"}, "from 1 to 4"),
        ({"x": ["kind"], "label": "4"}, "both the label and a feature"),
        ({"positive": "fish"}, "bird, cat, dog"),
        ({"keep": ["cat"]}, "at least two classes"),
        ({"positive": "cat", "keep": ["dog", "bird"]}, "No row of the positive class"),
    ],
)
def test_a_wrong_choice_is_explained(options, message):
    with pytest.raises(InputError, match=message):
        pick(PETS, **options)


def test_too_many_indicators_are_refused():
    content = "name,label\n" + "".join(f"n{n},{n % 2}\n" for n in range(5000))
    with pytest.raises(InputError, match="2,000 terms"):
        pick(content.encode(), x=["name"])


def test_a_data_set_keeps_its_class_order():
    x = np.arange(12.0).reshape(6, 2)
    original = Dataset(x, np.int8([0, 1, 2] * 2), ("id", "b"), ("z", "m", "a"), "kind", "builtin")
    whole = pick(table_of(original))
    assert (whole.columns, whole.classes, whole.origin) == (("id", "b"), ("z", "m", "a"), "builtin")
    part = pick(table_of(original), x=["b"], keep=["a", "z"])
    assert part.classes == ("z", "a")
    assert (part.x.ravel().tolist(), part.y.tolist()) == ([1, 5, 7, 11], [0, 1, 0, 1])


@pytest.mark.parametrize(
    ("file", "label", "features", "rows"),
    [
        ("ex2data1.txt", "label", "x1 x2", 100),
        ("testSet.txt", "label", "x1 x2", 100),
        ("data_a.txt", "label", "x1 x2", 100),
        ("iris.data", "label", "x1 x2 x3 x4", 150),
        ("binary.csv", "admit", "gre gpa rank", 400),
        ("watermelon_3.csv", "好瓜", "密度 含糖率", 17),
        ("challenger_data.csv", "Damage Incident", "Temperature", 23),
        ("Default.xlsx", "default", "balance income student=Yes", 10_000),
    ],
)
def test_course_files_need_no_options(course_files, file, label, features, rows):
    dataset = pick(course_files / file)
    assert (dataset.label, " ".join(dataset.columns), len(dataset)) == (label, features, rows)


def test_published_cases_use_the_published_rows(course_files):
    for case in json.loads((course_files / "published.json").read_text(encoding="utf-8")):
        pairs = list(zip(case["options"][::2], case["options"][1::2], strict=True))
        options = {name: [v for k, v in pairs if k == f"--{name}"] for name in ("x", "keep")}
        options |= {name: dict(pairs).get(f"--{name}") for name in ("label", "positive")}
        dataset = pick(course_files / case["file"], **options)
        assert len(dataset) == case["expect"]["rows_used"], case["id"]
