import csv

import numpy as np
import pytest

from logitlab.files.tables import choose, needs_question, read_table, to_dataset, write_csv


@pytest.mark.parametrize(
    ("names", "classes"),
    [
        (("x1", "x2", "label"), ("-1", "1")),
        (("密度", "含糖率", "好瓜"), ("否", "是")),
        (("=1+1", "age<30 & x", "<b>x</b>"), ("@a", "=1+1", "'=x")),
        (('a, "b"', "c;d", "@e"), ("not cat", "cat")),
        (("id", "split", "predicted"), ("+", "-")),
        (("0", "1", "2"), ("0", "1")),
    ],
)
@pytest.mark.parametrize("count", [4, 5000])
def test_an_export_reads_back(names, classes, count, tmp_path):
    random = np.random.default_rng(0)
    x = random.normal(size=(count, 2)) * [1e-9, 1e9]
    y = np.arange(count) % len(classes)
    labels = [classes[k] for k in y]
    columns = [
        *zip(names, [*x.T, labels], strict=True),
        ("predicted", labels[::-1]),
        *((f"p({name})", random.random(count)) for name in classes),
        ("split", np.where(y, "train", "test")),
    ]
    path = tmp_path / "points.csv"
    path.write_bytes(b"".join(write_csv(columns)))

    table = read_table(path)
    dataset = to_dataset(table, choose(table)).dataset
    assert ((*dataset.columns, dataset.label), dataset.classes) == (names, classes)
    np.testing.assert_array_equal(dataset.x, x)
    np.testing.assert_array_equal(dataset.y, y)
    assert not needs_question(table)


def test_a_spreadsheet_sees_utf8_and_no_formula():
    content = b"".join(write_csv([("=a", np.array([-1.5, 2])), ("b", ["-1", "-1+2"])]))
    rows = list(csv.reader(content.decode().splitlines()))
    assert rows == [["\ufeff'=a", "b"], ["-1.5", "-1"], ["2.0", "'-1+2"]]
