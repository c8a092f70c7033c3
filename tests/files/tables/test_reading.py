"""One small table, saved in every everyday way, must give the same points."""

import contextlib
import io
import tracemalloc
import zipfile

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logitlab.files.tables import choose, needs_question, read_table, to_dataset
from logitlab.model.support.errors import InputError
from logitlab.model.support.tasks import Cancelled, Task

RANDOM = np.random.default_rng(0)
X = RANDOM.uniform(-9, 9, (240, 2)).round(2)
Y = RANDOM.integers(2, size=240)


def text(header="a,b,label\n", row="{a},{b},{y}\n", classes=("0", "1")):
    rows = enumerate(zip(X.tolist(), Y, strict=True), 1)
    return header + "".join(row.format(a=a, b=b, y=classes[y], n=n) for n, ((a, b), y) in rows)


def load(source, **options):
    table = read_table(source.encode() if isinstance(source, str) else source)
    return to_dataset(table, choose(table, **options))


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


CHINESE = text("密度,含糖率,好瓜\n", classes=("否", "是"))
VARIANTS = {
    "plain": text(),
    "no header": text(""),
    "label first": text("", "{y},{a},{b}\n"),
    "text labels": text(classes=("no", "yes")),
    "signed labels": text("", classes=("-1.0e+00", "+1")),
    "letter case": text(classes=("no", "Yes")).replace("no\n", "NO\n", 9).replace("Y", "y", 9),
    "tabs": text().replace(",", "\t"),
    "decimal commas": text().replace(",", ";").replace(".", ","),
    "decimal commas, no header": text("").replace(",", ";").replace(".", ","),
    "decimal commas and spaces": text("", "{a} {b} {y}\n").replace(".", ","),
    "aligned labels with spaces": text("", "{a:6}   {b:6}   {y}\n", ("class 0", "class 1")),
    "quoted decimal commas": text(row='"{a}","{b}",{y}\n').replace(".", ","),
    "aligned": text("       a       b label\n", "{a:8} {b:7}     {y}\n"),
    "aligned with tabs": text("a\tb\tlabel\n", "{a}\t{b}\t{y}\n").replace("\t-", "\t\t-"),
    "markdown": text("| a | b | label |\n|---|---|---|\n", "| {a} | {b} | {y} |\n"),
    "CRLF": text().replace("\n", "\r\n"),
    "CR": text().replace("\n", "\r"),
    "no last line ending": text().rstrip(),
    "title": "Exam scores, spring, final\n\n" + text(),
    "padded title": "Exam scores,,\nYear,2024,\n,,\n" + text(),
    "title and no header": "Exam scores\n" + text("", "{a} {b} {y}\n"),
    "separator hint": "sep=;\n" + text().replace(",", ";"),
    "blank rows": text(row="{a},{b},{y}\n\n,,\n"),
    "stray spaces": text(" a , b , label \n", " {a} , {b} , {y} \n"),
    "trailing separator": text().replace("\n", ",\n"),
    "numpy header": text("# a b label\n", "{a:e} {b:e} {y}\n"),
    "pandas header": text(",0,1,2\n", "{n},{a},{b},{y}\n"),
    "R row names": text('"a" "b" "label"\n', '"{n}" {a} {b} {y}\n'),
    "ids, dates, comments": text("UserId,on,a,b,ok,note\n", "{n}7,2024-01-0{y},{a},{b},{y},n{n}\n"),
    "row numbers and no header": text("", "{n},{a},{b},{y}\n"),
    "typeset minus": text().replace("-", "−"),
    "GBK": CHINESE.encode("gbk"),
    "UTF-16": CHINESE.encode("utf-16"),
    "BOM": text("").encode("utf-8-sig"),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_variants_give_the_same_points(name, tmp_path):
    content = VARIANTS[name]
    path = tmp_path / "table.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    dataset = load(path).dataset
    np.testing.assert_array_equal(dataset.x, X)
    np.testing.assert_array_equal(dataset.y, Y)
    assert dataset.rows_skipped == 0


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("µm °C", "cp1252"),
        ("Größe", "cp1252"),
        ("Größe", "utf-8"),
        ("température", "cp1252"),
        ("含糖率", "gbk"),
        ("含糖率", "utf-16"),
    ],
)
def test_names_survive_their_encoding(name, encoding, tmp_path):
    path = tmp_path / "table.csv"
    path.write_bytes(text(f"{name},b,label\n").encode(encoding))
    assert read_table(path).names[0] == name
    assert read_table(path, encoding=encoding).names[0] == name


def test_encoding_shows_only_late_in_the_file(tmp_path):
    path = tmp_path / "table.csv"
    path.write_bytes(("1.5,2.5,no\n" * 9000 + "1.5,2.5,好瓜\n" * 9).encode("gbk"))
    assert load(path).dataset.classes == ("no", "好瓜")


def test_aligned_names_may_hold_spaces():
    table = read_table(text("exam 1   exam 2   admitted\n", "{a:6}   {b:6}   {y}\n").encode())
    assert table.names == ("exam 1", "exam 2", "admitted")


@pytest.mark.parametrize("name", ["plain", "no header", "label first", "text labels", "title"])
def test_a_clean_file_needs_no_question(name):
    assert not needs_question(read_table(VARIANTS[name].encode()))


@pytest.mark.parametrize(
    "content", [text() + "1,NA,0\n", text("a,a,label\n"), text(row="{a},1,2\n")]
)
def test_a_doubtful_file_needs_a_question(content):
    assert needs_question(read_table(content.encode()))


def test_skipped_rows_are_counted_with_their_lines():
    imported = load(text() + "1,NA,0\n\n1,oops,1\n1,2\n1,2,3,4\n1,2,\nTotal,5,77\n")
    assert {(each.count, each.lines) for each in imported.skipped} == {
        (1, (242,)),
        (1, (244,)),
        (2, (245, 246)),
        (1, (247,)),
        (1, (248,)),
    }
    assert imported.dataset.rows_skipped == 6
    np.testing.assert_array_equal(imported.dataset.x, X)


@pytest.mark.parametrize("header", ["", "heat,broke\n"])
def test_a_slip_in_the_first_row_is_not_a_header(header):
    imported = load(header + "about 66,0\n" + text("", "{a},{y}\n"))
    assert imported.dataset.rows_skipped == 1
    assert "about 66" in imported.summary


def test_line_numbers_allow_for_cells_of_several_lines():
    content = text("a,b,label,note\n", '{a},{b},{y},"one\n{n}"\n') + "1,,0,x\n"
    assert load(content).skipped[0].lines == (482,)


@pytest.mark.parametrize(
    ("cell", "other", "value"),
    [
        ("1,234", "0.5", 1234),
        ("1,234", "0,5", 1.234),
        ("1.234", "0,5", 1234),
        ("1.234", "5", 1.234),
        ("1 234,5", "5", 1234.5),
        ("$1,234.50", "5", 1234.5),
        ("7%", "5", 0.07),
        ("(2.5)", "5", -2.5),
    ],
)
def test_numbers_are_read_as_the_table_spells_them(cell, other, value):
    content = "a;b;label\n" + f"{cell};{other};0\n{cell};{other};1\n" * 3
    assert load(content).dataset.x[0, 0] == value


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("a,b,label\n", "no rows"),
        ("1\n2\n3\n", "one column"),
        ("a;label\n1,234;0\n2,345;1\n7;1\n", 'Line 2: .*"1,234".*decimals or thousands'),
        (text() + "inf,1,0\n", "Line 242: inf"),
        (text() + "1,-1e101,0\n", r"Line 242.*1e\+100"),
        (text() + '1,"2,0\n1,2,1\n', "Line 242 has a quotation mark"),
        (text().replace(".", ","), "3 names but the rows have 5 cells"),
        (text(row="{a},{b},{n}\n"), "240 different values; the limit is 10"),
        (text(row="{a},{b},1\n"), "at least two classes"),
        ("\0\1\2", "not a table"),
        (("1," * 1000 + "1\n") * 3, "1,001 columns; the limit is 1,000"),
        ("1,0\n" * 1_000_001, "1,000,000"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_refusals_name_their_cause(content, message):
    with pytest.raises(InputError, match=message):
        load(content)


def test_a_million_rows_are_allowed():
    assert len(read_table(b"a,label\n" + b"1,0\n" * 1_000_000)) == 1_000_000


def test_files_that_cannot_be_read(tmp_path):
    path = tmp_path / "table.csv"
    with pytest.raises(InputError, match="Cannot read"):
        read_table(path)
    with path.open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(InputError, match="200 MB"):
        read_table(path)
    path.write_bytes(CHINESE.encode("gbk"))
    with pytest.raises(InputError, match="not valid utf-8"):
        read_table(path, encoding="utf-8")
    with pytest.raises(InputError, match="not a known encoding"):
        read_table(path, encoding="morse")


def test_loading_reports_progress_and_can_be_cancelled():
    content = b"1,0\n" * 50_000
    task = Task()
    task.run(lambda: read_table(content))
    assert 0.5 < task.progress <= 1
    with pytest.raises(Cancelled):
        Task(cancelled=True).run(lambda: read_table(content))


def test_a_workbook_opens_on_its_data(tmp_path):
    rows = [[None, *x, int(y)] for x, y in zip(X.tolist(), Y, strict=True)]
    path = workbook(
        tmp_path / "book.xlsx",
        About=[["Exam scores"]],
        Data=[[], [None, "Spring"], [None, "a", "b", "label"], *rows, [None, 1, None, 0]],
        Other=[["c", "label"], [1.5, 0], [2.5, 1]],
    )
    table = read_table(path)
    assert (table.sheets, table.sheet) == (("About", "Data", "Other"), "Data")
    assert table.names == ("a", "b", "label")
    imported = load(path)
    np.testing.assert_array_equal(imported.dataset.x, X)
    assert imported.skipped[0].lines == (244,)
    assert read_table(path, sheet="Other").names == ("c", "label")
    with pytest.raises(InputError, match="About, Data, Other"):
        read_table(path, sheet="Missing")


def test_a_vast_sheet_is_refused_before_it_is_loaded(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD9000"] = 1
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(InputError, match="16,384 columns"):
        read_table(tmp_path / "book.xlsx")


def test_an_archive_is_not_a_workbook(tmp_path):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("table.csv", text())
    (tmp_path / "table.zip").write_bytes(content.getvalue())
    with pytest.raises(InputError, match="no workbook"):
        read_table(tmp_path / "table.zip")


CELLS = st.sampled_from(
    ["0", "1", "2", "-1.5", "1,234", "NA", "", " ", "a", "B", "是", '"', "#", "# x", "inf", "Total"]
)
TABLES = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)).encode(),
    st.lists(st.lists(CELLS, min_size=1, max_size=4), max_size=12),
    st.sampled_from(",;\t |"),
)
BYTES = st.builds(
    bytes.__add__, st.sampled_from([b"", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\xff\xfe"]), st.binary()
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(TABLES | BYTES)
def test_any_bytes_give_sound_points_or_our_own_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "anything"
    path.write_bytes(content)
    with contextlib.suppress(InputError):
        needs_question(read_table(path))
        dataset = load(path).dataset
        assert dataset.x.shape == (len(dataset), len(dataset.columns))
        assert np.isfinite(dataset.x).all()
        assert set(dataset.y) == set(range(len(dataset.classes)))


def test_a_small_file_claims_little_memory(tmp_path):
    path = tmp_path / "small.csv"
    path.write_text("a,label\n1,0\n2,1\n")
    read_table(path)  # which loads the libraries
    tracemalloc.start()
    try:
        read_table(path)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
