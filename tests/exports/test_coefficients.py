"""The table of coefficients as it is copied."""

import csv
from dataclasses import replace

import numpy as np
import pytest

from logitlab.exports.coefficients import for_latex, for_spreadsheet
from logitlab.model.analysis.coefficients import coefficients
from tests.model.making import generated, overlapping, solved


def table_with(*columns):
    experiment = generated(degree=2, lam=0, noise=0.4)
    return coefficients(solved(replace(experiment, data=replace(experiment.data, columns=columns))))


def cells(table):
    return list(csv.reader(for_spreadsheet(table).splitlines(), delimiter="\t"))


def test_a_spreadsheet_gets_numbers_as_numbers_and_names_as_text():
    table = table_with("=1+1", 'a "b"\t=c\n')
    rows, found = cells(table), table.found
    assert [row[0] for row in rows[1:4]] == ["intercept", "'=1+1", 'a "b" =c']
    wanted = [found.estimates, found.standard_errors, found.z, found.p]
    wanted += [*np.exp([found.estimates, found.low, found.high])]
    np.testing.assert_allclose(np.array([row[1:] for row in rows[1:7]], float).T, wanted)
    assert float(rows[-1][1]) == pytest.approx(found.aic)


def test_latex_gets_no_command_from_a_name():
    text = for_latex(table_with(r"\input{x} 5% & $_", "[kg]"))
    assert r"\textbackslash{}input\{x\} 5\% \& \$\_ &" in text
    assert "\n{[}kg]$^{2}$ & " in text
    assert text.isascii()


def test_latex_keeps_the_digits_of_an_odds_ratio_near_one_and_never_says_infinity():
    table = table_with("a", "b")
    ratios = np.array([np.inf, 0, 1.00012, 2.5, 1, np.nan])
    text = for_latex(table._replace(columns=[table.columns[4]._replace(values=ratios)]))
    written = [line.split(" & ")[1].removesuffix(r" \\") for line in text.splitlines()[4:10]]
    assert written == ["$>10^{300}$", "$<10^{-300}$", "$1.00012$", "$2.500$", "$1.000$", "--"]


def test_without_inference_only_estimates_are_copied():
    frame = solved(overlapping("softmax"))
    headings, *rows = cells(coefficients(frame))
    assert headings[1:] == [f"class {k}" for k in range(3)]
    np.testing.assert_allclose(np.array([row[1:] for row in rows], float).T, frame.coefficients)
