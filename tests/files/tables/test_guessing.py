"""Guesses at the label and the features, and rows that stand for many cases."""

import numpy as np
import pytest

import logitlab
from logitlab.model.data.builtin import BUILTIN_NAMES, load_builtin
from logitlab.model.data.glossary import about_column, about_set
from logitlab.model.support.errors import InputError
from tests.files.tables.making import X, Y, csv, opened

A, B, K = X[:, 0], X[:, 1], np.arange(30)
THREE = np.array(["low", "mid", "high"])[K % 3]
COUNTED = "group,ill,Freq\na,no,9\na,yes,2\nb,no,4\nb,yes,5\nc,maybe,0\n"
TRIALS = "dose,n,dead\n1,4,0\n2,4,1\n3,0,0\n4,5,3\n5,4,4\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table.csv"


@pytest.mark.parametrize(
    ("columns", "label"),
    [
        ({"a": A, "quit": Y, "pay": THREE}, "quit"),
        ({"kind": np.array(["e", "p"])[Y], "smell": K % 2, "place": THREE}, "kind"),
        ({"a": A, "sex": Y, "grade": THREE}, "grade"),
        ({"a": A, "fur": Y, "eggs": K % 2, "kind": THREE}, "kind"),
        ({"a": A, "fur": Y, "class": THREE}, "class"),
    ],
)
def test_the_label(columns, label, path):
    assert opened(path, csv(**columns))[0].label == label


@pytest.mark.parametrize(
    ("name", "values", "is_used"),
    [
        ("visits_per_year", K % 7, True),
        ("miles per year", 1900 + K % 7, True),
        ("trips last year", K % 7, True),
        ("birth_year", 1990 + K % 7, False),
        ("EmployeeNumber", K * K + 3, False),
        ("visit number", K % 7, True),
        ("copy", 1 - Y, False),
        ("patchy", np.where(K % 10 < 3, "?", THREE), False),
        ("nearly whole", np.where(K % 10 < 1, np.nan, K % 7), True),
    ],
)
def test_the_features(name, values, is_used, path):
    data, told = opened(path, csv(a=A, b=B, **{name: values}, label=Y))
    assert data.columns == ("a", "b", name)[: 2 + is_used]
    assert name in told
    assert opened(path, x=[name])[0].columns[0].startswith(name)


def test_a_word_that_recurs_among_few_numbers_is_a_category(path):
    data, _ = opened(path, csv(a=A, children=np.array(["0", "1", "2", "3+"])[K % 4], label=Y))
    assert (data.columns[1:], len(data)) == (("children=1", "children=2", "children=3+"), 30)
    data, _ = opened(path, csv(a=np.where(K < 2, "absent", A), label=Y))
    assert (data.columns, len(data)) == (("a",), 28)


def test_every_cell_of_a_categorical_column_is_a_category(path):
    region = np.array(["NA", "EU", "?", "", "NaN"])[K % 5]
    content = csv(rank=np.array([10, 9, 2])[K % 3], a=A, region=region, label=Y)
    data, _ = opened(path, content, categorical=["rank", "region"])
    assert data.columns == ("a", "rank=9", "rank=10", "region=EU", "region=NA", "region=NaN")
    assert data.x[:2, 1:].tolist() == [[0, 1, 0, 1, 0], [1, 0, 1, 0, 0]]
    assert data.rows_skipped == 6
    with pytest.raises(InputError, match="not a feature"):
        opened(path, x=["a"], categorical=["rank"])


def test_a_gap_in_an_array_is_no_category():
    region = np.array(["NA", "EU", np.nan], object)[K % 3]
    with pytest.warns(UserWarning, match="10 rows skipped"):
        fit = logitlab.fit({"region": region}, Y, categorical="region")
    assert fit.report["terms"] == ["region=NA"]


def test_features_with_no_label(path):
    with pytest.raises(InputError, match="No column looks like a label: column 2"):
        opened(path, "".join(f"{a} {b}\n" for a, b in X))


@pytest.mark.parametrize("options", [{}, {"count": "3"}, {"x": ["group"]}, {"label": "ill"}])
def test_counted_rows_are_expanded(options, path):
    data, told = opened(path, COUNTED, **options)
    assert (data.columns, data.classes, data.rows_skipped) == (("group=b",), ("no", "yes"), 0)
    assert data.x.ravel().tolist() == [0] * 11 + [1] * 9
    assert data.y.tolist() == [0] * 9 + [1] * 2 + [0] * 4 + [1] * 5
    assert 'as many times as "Freq"' in told


@pytest.mark.parametrize("a", [A, K % 3])
def test_a_count_beside_single_cases_is_a_feature(a, path):
    data, told = opened(path, csv(a=a, count=K % 7, label=Y))
    assert (data.columns, len(data)) == (("a", "count"), 30)
    assert "--count" in told


def test_trials_are_expanded(path):
    data, _ = opened(path, TRIALS, trials="n")
    assert (data.label, data.columns) == ("dead", ("dose",))
    assert data.x.ravel().tolist() == [1] * 4 + [2] * 4 + [4] * 5 + [5] * 4
    assert data.y.tolist() == [0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 1]


def test_what_looks_like_trials_names_the_option(path):
    assert '--label "dead" --trials "n"' in opened(path, TRIALS)[1]
    with pytest.raises(InputError, match='--trials "beetles"'):
        opened(path, csv(dose=A, beetles=60 + K, killed=K * 7 % 30))
    assert "--trials" not in opened(path, csv(a=A, age=20 + K, grade=K % 3))[1]


def test_successes_beside_n_are_no_factor_of_a_counted_table(path):
    clinics = "clinic,drug,y,n\n1,1,9,30\n1,0,8,31\n2,1,1,5\n2,0,1,9\n3,1,4,6\n3,0,6,7\n"
    data, told = opened(path, clinics)
    assert len(data) == 6
    assert '--label "y" --trials "n"' in told
    doses = csv(id=K[:6], ill=K[:6] % 2, dose=1 + K[:6] // 2, n=10 + K[:6])
    assert len(opened(path, doses)[0]) == 75


def test_cases_and_controls_are_counts_of_the_outcomes(path):
    data, _ = opened(path, "age,ncases,ncontrols\n30,1,9\n40,3,7\n50,6,5\n")
    assert (data.classes, data.counts[:2].tolist()) == (("ncontrols", "ncases"), [21, 10])


@pytest.mark.parametrize(
    ("columns", "features"),
    [
        ({"subject": 1 + K // 2}, ()),
        ({"subject": K % 15}, ("subject",)),
        ({"ticket_no": K * 7 % 30}, ()),
        ({"identifier": K * 7 % 30}, ()),
        ({"votes_no": K * 7 % 30, "votes_yes": K * K % 17}, ("votes_no", "votes_yes")),
    ],
)
def test_a_name_alone_does_not_make_an_id(columns, features, path):
    assert opened(path, csv(**columns, a=A, label=Y))[0].columns == (*features, "a")


def test_a_feature_that_may_number_the_rows_is_pointed_out(path):
    assert "may only number the rows" in opened(path, csv(flight=1 + K, heat=A, label=Y))[1]
    assert "may only number the rows" not in opened(path, csv(hours=1 + K, label=Y))[1]


def test_a_label_whose_values_never_recur_is_pointed_out(path):
    assert "has a second row" in opened(path, csv(a=A[:6], b=B[:6], c=K[:6] * 9))[1]
    assert "has a second row" not in opened(path, csv(a=A[:6], b=B[:6], c=K[:6] % 3))[1]


@pytest.mark.parametrize("names", ["good", "good,bad", "good,bad,worse"])
def test_a_line_that_gives_the_size_is_no_header(names, path):
    rows = csv(a=A, b=B, label=Y).partition("\n")[2]
    data, told = opened(path, f"30,2,{names}\n{rows}")
    assert (data.columns, len(data)) == (("x1", "x2"), 30)
    assert "above line 2 was taken as a title" in told


def test_python_gives_what_the_expanded_rows_would():
    counts = K % 4
    options = {"test_fraction": 0.3, "lam": 1}
    counted = logitlab.fit({"a": A, "b": B, "w": counts}, Y, count="w", **options)
    expanded = logitlab.fit(
        {"a": A.repeat(counts), "b": B.repeat(counts)}, Y.repeat(counts), **options
    )
    assert counted.report == expanded.report
    doses = logitlab.fit({"dose": [1, 2, 3], "n": [9, 9, 9], "dead": [2, 4, 7]}, trials="n")
    assert doses.predict([[0], [9]]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (COUNTED + "d,no,2.5\n", {"count": "Freq"}, 'Line 7: "2.5" .* not a count'),
        (COUNTED + "d,no,-1\n", {"count": "Freq"}, "not a count"),
        (COUNTED + "d,no,many\n", {"count": "Freq"}, '"many"'),
        (COUNTED + "d,no,1e300\n", {}, "limit of 1,000,000 rows"),
        (COUNTED, {"count": "Freq", "x": ["Freq"]}, "cannot be the label or a feature"),
        (COUNTED, {"count": "Freq", "trials": "Freq"}, "either"),
        (TRIALS + "6,4,5\n", {"trials": "n", "label": "dead"}, "Line 7: 5 .* the 4 trials"),
        (TRIALS, {"trials": "n", "positive": "1"}, "no classes to choose"),
    ],
)
def test_wrong_counts_are_refused(content, options, message, path):
    with pytest.raises(InputError, match=message):
        opened(path, content, **options)


@pytest.mark.parametrize("name", BUILTIN_NAMES)
def test_built_in_sets_explain_every_column(name):
    data = load_builtin(name)
    meanings = {about_set(data.label), *map(about_column, data.columns)} - {""}
    assert len(meanings) == len(data.columns) + 1


def test_a_column_of_counts_for_each_outcome(path):
    data, told = opened(path, "snoring  Yes  No\nnever  1  3\noften  2  0\nnever  0  1\n")
    assert (data.columns, data.classes) == (("snoring=often",), ("No", "Yes"))
    assert (data.x.ravel().tolist(), data.y.tolist()) == (
        [0, 0, 0, 0, 1, 1, 0],
        [0, 0, 0, 1, 1, 1, 0],
    )
    assert "counts of the two outcomes" in told


def test_a_full_stop_makes_no_new_class(path):
    data, _ = opened(path, "a,pay\n1.5,high\n2.5,low.\n3.5,high.\n4.5,low\n5.5,high\n")
    assert data.y.tolist() == [0, 1, 0, 1, 0]
