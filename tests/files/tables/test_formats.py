"""The formats of other programs give the same points, and a damaged file is refused in a line."""

import bz2
import gzip
import pickle
import random

import numpy as np
import openpyxl
import pytest
from scipy import sparse

from logitlab.files.tables import common_encodings, needs_question, read_table
from logitlab.model.support.errors import InputError
from logitlab.model.support.tasks import Cancelled, Task
from tests.files.tables.making import X, Y, arff, csv, labelled, libsvm, matlab, opened, saved

COLUMNS = {"a": X[:, 0], "b": X[:, 1], "y": Y}
RECORDS = np.rec.fromarrays(list(COLUMNS.values()), names=list(COLUMNS))
FILES = {
    "weka.arff": lambda _: arff(),
    "sparse": lambda _: libsvm(),
    "x and y.mat": lambda _: matlab(Xval=X[:9], yval=Y[:9], X=X, y=Y[:, None]),
    "turned.mat": lambda _: matlab(X=sparse.csc_array(X.T), Y=Y == 1),
    "struct.mat": lambda _: matlab(study={"meas": X, "kind": np.array(["no", "yes"], object)[Y]}),
    "vectors.mat": lambda _: matlab(**COLUMNS, seed=3),
    "matrix.npy": lambda _: saved(np.save, np.column_stack([Y, X])),
    "records.npy": lambda _: saved(np.save, RECORDS),
    "named.npz": lambda _: saved(np.savez_compressed, y_train=Y, x_train=X, x_test=X[:5]),
    "unnamed.npz": lambda _: saved(np.savez, X, Y),
    "spss.sav": lambda path: labelled(path, {}, **COLUMNS),
    "stata.dta": lambda path: labelled(path, {}, **COLUMNS),
    "padded.csv": lambda _: csv(**COLUMNS).replace("\n", ";;;;\n").encode(),
    "padded.txt": lambda _: csv(**COLUMNS).replace(",", ";").replace("\n", ",,\n").encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table"


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_points(name, tmp_path):
    data, _ = opened(tmp_path / name, FILES[name](tmp_path / name))
    np.testing.assert_array_equal(data.x, X)
    np.testing.assert_array_equal(data.y, Y)


def test_libsvm_leaves_out_zeros(path):
    data, _ = opened(path, "# made by hand\n1\n2 3:0.5 # far\n1 1:2\n")
    assert data.x.tolist() == [[0, 0, 0], [0, 0, 0.5], [2, 0, 0]]


def test_arff_has_dates_text_categories_and_gaps(path):
    header = "@relation r\n@attribute day date 'yyyy-MM-dd'\n@attribute note string\n"
    header += (
        "@attribute rank {1,2,3}\n@attribute ok {0,1}\n@attribute 种类 {甲,乙,'a, b'}\n@data\n"
    )
    kinds = ["甲", "乙", "'a, b'"]
    rows = [f"2024-01-0{k + 1},n{k},{k // 3 + 1},{k % 2},{kinds[k % 3]}\n" for k in range(9)]
    data, told = opened(path, header + "".join(rows) + "2024-02-01,x,?,1,甲\n")
    assert (data.columns, data.classes) == (("rank=2", "rank=3", "ok=1"), ("a, b", "乙", "甲"))
    assert "(line 17)" in told


@pytest.mark.parametrize("ending", [".sav", ".dta"])
def test_value_labels_keep_the_order_of_their_numbers(ending, tmp_path):
    path, k = tmp_path / f"survey{ending}", np.arange(30)
    labels = {
        "fate": {0: "Survived", 1: "Died"},
        "size": {1: "small", 2: "medium", 3: "large"},
        "mood": {1: "awful", 5: "great"},
    }
    labelled(path, labels, mood=k % 5 + 1, size=k % 3 + 1, fate=Y)
    data, _ = opened(path)
    assert (data.classes, data.y.tolist()) == (("Survived", "Died"), Y.tolist())
    assert data.columns == ("mood", "size=medium", "size=large")
    assert opened(path, positive="0")[0].classes == ("Died", "Survived")


def test_typed_numbers_in_a_workbook_follow_their_decimal_mark(tmp_path):
    book = openpyxl.Workbook()
    for row in [
        ["hours", "income", "ok"],
        ["7,44", "5.720", 0],
        [1.125, 980.5, 1],
        [2.5, "12.000", 1],
    ]:
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    data, _ = opened(tmp_path / "book.xlsx")
    assert data.x.tolist() == [[7.44, 5720], [1.125, 980.5], [2.5, 12000]]


@pytest.mark.parametrize(
    ("encoding", "classes"), [("cp932", ("不合格", "合格")), ("cp1251", ("да", "нет"))]
)
def test_a_guessed_encoding_is_named_with_its_remedy(encoding, classes, path):
    content = csv(a=X[:, 0], b=X[:, 1], c=np.array(classes)[Y])
    told = opened(path, content.encode(encoding))[1]
    assert "--encoding" in told and read_table(path).encoding in told
    assert needs_question(read_table(path)) and encoding in common_encodings()
    with pytest.raises(InputError, match="--encoding"):
        opened(path, label="d")
    data, told = opened(path, encoding=encoding)
    assert data.classes == classes and "--encoding" not in told
    assert "--encoding" not in opened(path, content)[1]


def test_every_offered_encoding_can_be_read(path):
    for encoding in common_encodings():
        path.write_bytes(csv(**COLUMNS).encode(encoding))
        assert read_table(path, encoding=encoding).names == tuple(COLUMNS)


class Trap:
    def __reduce__(self):
        return pytest.fail, ("unpickled",)


REFUSALS = {
    "pickled": saved(np.savez, X=np.array([Trap()], object), y=Y),
    "Python pickle": pickle.dumps(Trap()),
    "gzip. Unpack": gzip.compress(b"a,b"),
    "bzip2. Unpack": bz2.compress(b"a,b"),
    "Parquet": b"PAR1\x15\x04",
    "JSON": b'[{"a": 1, "y": 0},\n{"a": 2, "y": 1}]',
    "HTML": b"<!DOCTYPE html>\n<p>1,2</p>",
    "-v7": b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM",
    "holds no table": saved(np.save, Y),
    "NumPy file is damaged": saved(np.save, X).replace(
        b"(30, 2), }" + b" " * 9, b"(30000000000, 2), }"
    ),
    "2,000,000,001 columns": b"1 1:1 2000000000:1\n0 1:2\n",
    "limit of 100,000,000 values": matlab(X=sparse.csc_array((1_000_000, 900))),
    "Line 39 is not valid ARFF": arff() + b"1,2,perhaps\n",
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_names_its_cause(message, path):
    with pytest.raises(InputError, match=message):
        opened(path, REFUSALS[message])


def test_decoding_can_be_cancelled(path):
    path.write_bytes(matlab(X=X, y=Y))
    with pytest.raises(Cancelled):
        Task(cancelled=True).run(lambda: read_table(path))


@pytest.mark.parametrize(
    "name",
    ["weka.arff", "sparse", "matrix.npy", "named.npz", "x and y.mat", "spss.sav", "stata.dta"],
)
def test_a_damaged_file_gives_sound_points_or_one_line(name, tmp_path):
    path, chance = tmp_path / name, random.Random(0)
    whole = FILES[name](path)
    for trial in range(2 if name.endswith((".mat", ".sav", ".dta")) else 100):
        content = bytearray(whole[: len(whole) * 2 // 3] if trial == 0 else whole)
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.choice(b"\0\xff\x7f{'9,\n")
        try:
            assert np.isfinite(opened(path, bytes(content))[0].x).all()
        except InputError as error:
            assert "\n" not in str(error)
