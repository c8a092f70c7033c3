"""The box for starting weights, which shows the term that each number multiplies."""

import numpy as np

from ...model.analysis.describe import product, score_name, term_names
from ...model.classifier import Classifier
from ...model.support.errors import InputError
from ...model.support.numbers import short
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ...model.training.problem import Problem
from ...model.training.transfer import starting_weights, typed_start
from ...state.session import Session
from ..widgets.controls import TextBox, parse_numbers
from ..widgets.layouts import column, label
from ..widgets.store_panel import StorePanel, named

MOST_SHOWN = 300
MOST_SPELLED_OUT = 15
NO_BREAK = "\N{NO-BREAK SPACE}"


class StartPanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        tip = tr("Starting weights in the canvas's units, intercept first, such as −3, 1, 1.")
        self._box = TextBox(tr("Starting weights"), tip, self._start_from)
        self._box.setObjectName("start")
        self._box.setPlaceholderText(tr("all zero"))
        self._terms = label(kind="note", wrap=True)
        self._terms.setObjectName("start-terms")
        self._box.textChanged.connect(self._show_terms)
        self.setLayout(column(named(tr("Start at"), self._box), self._terms, spacing=3))
        self.keep(self._show_start)
        self.keep(self._show_terms)

    def _show_start(self) -> None:
        frame, text = self.store.frame, ""
        if frame and frame.experiment.start:
            text = "…"
            if frame.weights.size <= MOST_SHOWN:
                problem = frame.problem
                start = problem.scaling.in_user_units(
                    problem.mean_weights(starting_weights(problem))
                )
                start[abs(start) < 1e-12 * abs(start).max()] = 0
                text = ", ".join(f"{value:.10g}" for value in start.flat)
        self._box.show_text(text)

    def _show_terms(self) -> None:
        frame, values = self.store.frame, parse_numbers(self._box.text().strip("…"))
        text = _spelled_out(frame, values) if frame and values else ""
        self._terms.setText(text)
        self._terms.setVisible(bool(text))

    def _start_from(self, text: str) -> None:
        def typed(problem: Problem) -> Classifier | None:
            values = []
            for value in parse_numbers(text):
                if isinstance(value, str):
                    raise InputError(tr("“{text}” is not a number.", text=value))
                values.append(value)
            if not text.strip():
                return None
            if len(values) in _whole_counts(problem):
                values += [0] * (len(problem.row_classes) * problem.shape[1] - len(values))
            return typed_start(problem, values)

        self.session.start_from(typed, pause=True)


def _whole_counts(problem: Problem) -> list[int]:
    """The counts that leave no doubt. Three numbers are a straight line at any degree."""
    rows, terms = len(problem.row_classes), problem.scaling.terms
    if rows > 1 or not problem.settings.intercept:
        return [rows * len(terms)]
    counts: list[int] = np.bincount(terms.degrees).cumsum()[1:].tolist()
    return counts


def _spelled_out(frame: Frame, values: list[float | int | str]) -> str:
    """Such as `z = −1 + 0 x₁ + ? x₂`, with a question mark for each number still to come."""
    problem, names = frame.problem, term_names(frame)
    rows = range(len(problem.row_classes))
    # With no intercept, its place may be left out.
    first = int(not problem.settings.intercept and len(values) == len(rows) * (len(names) - 1))
    places = [(row, term) for row in rows for term in range(first, len(names))]
    needed = next((n for n in _whole_counts(problem) if n >= len(values)), len(places))
    parts = []
    for place, (row, term) in enumerate(places[:needed]):
        value = values[place] if place < len(values) else "?"
        number = "?" if isinstance(value, str) else short(value, 6)
        if term == first:
            lead = "\n" * bool(row) + f"{score_name(frame, row)} = "
        else:
            lead, number = "− " if number.startswith("−") else "+ ", number.lstrip("−")
        parts.append((lead + product(number, names[term] if term else "")).replace(" ", NO_BREAK))
    # A long list shows the part that is being typed.
    start = max(min(len(values) + 2, len(parts)) - MOST_SPELLED_OUT, 0)
    end = start + MOST_SPELLED_OUT
    text = " ".join(["…"] * bool(start) + parts[start:end] + ["…"] * (end < len(parts)))
    if len(values) > len(places):
        return text + "\n" + tr("Too many numbers: there are {count:,} weights.", count=len(places))
    return text + ("\n" + tr("Higher terms start at 0.")) * (needed < len(places))
