"""The table of coefficients as text, for a spreadsheet or for LaTeX."""

import csv
import io
import re
from math import isfinite

from ..model.analysis.coefficients import Coefficients, Column, fit_measures
from ..model.analysis.inference import Inference
from ..model.support.numbers import SUPERSCRIPT, ratio, significant
from ..model.support.translation import tr

_LATEX = {character: "\\" + character for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # At the start of a row, these would be read as part of the \\ before.
    "[": "{[}",
    "*": "{*}",
    "·": r"$\cdot$",
}
_PLAIN_DIGITS = {raised: chr(plain) for plain, raised in SUPERSCRIPT.items()}


def for_spreadsheet(table: Coefficients) -> str:
    """Cells between tabs, with no name that could be taken for a formula."""
    from ..files.tables.cells import as_text  # the window starts without the readers of tables

    def name(text: str) -> str:
        return as_text(" ".join(text.split()))

    def number(value: float) -> str:
        return f"{value:.10g}" if isfinite(value) else ""

    rows = [[tr("term"), *(name(column.heading) for column in table.columns)]]
    for term, text in enumerate(table.copied_names):
        rows.append([name(text), *(number(column.values[term]) for column in table.columns)])
    if isinstance(table.found, Inference):
        rows += [[], *([text, number(value)] for text, value in fit_measures(table.found))]
    csv.writer(written := io.StringIO(), delimiter="\t", lineterminator="\n").writerows(rows)
    return written.getvalue()


def for_latex(table: Coefficients) -> str:
    """A `tabular` that needs no package."""
    count = len(table.columns)
    headings = [tr("term"), *(column.heading for column in table.columns)]
    lines = [rf"\begin{{tabular}}{{l{'r' * count}}}", r"\hline", _row(*map(_text, headings))]
    lines.append(r"\hline")
    for term, name in enumerate(table.copied_names):
        lines.append(_row(_text(name), *(_number(c, term) for c in table.columns)))
    lines.append(r"\hline")
    if isinstance(table.found, Inference):
        measures = ", ".join(f"{text} {value:.2f}" for text, value in fit_measures(table.found))
        lines.append(_row(rf"\multicolumn{{{count + 1}}}{{l}}{{{_text(measures)}}}"))
    return "\n".join([*lines, r"\end{tabular}", ""])


def _row(*cells: str) -> str:
    return " & ".join(cells) + r" \\"


def _text(text: str) -> str:
    escaped = " ".join(text.split()).translate(str.maketrans(_LATEX))
    return _with_powers(escaped, "$^{{{}}}$")


def _number(column: Column, term: int) -> str:
    value = float(column.values[term])
    if value != value:
        return "--"
    signs = str.maketrans({"−": "-", "×": r"\times", "∞": r"\infty"})
    text = ratio(value, 4) if column.is_ratio else significant(value, 4)
    return "$" + _with_powers(text.translate(signs), "^{{{}}}") + "$"


def _with_powers(text: str, form: str) -> str:
    def power(found: re.Match[str]) -> str:
        return form.format(found[0].translate(_PLAIN_DIGITS))

    return re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", power, text)
