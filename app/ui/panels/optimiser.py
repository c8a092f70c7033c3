"""How training steps, where it starts, and runs pinned for comparison."""

from ...model.classifier import Classifier
from ...model.problem import Problem
from ...model.transfer import starting_weights, typed_start
from ...model.words import InputError, tr
from ...state import deck
from ...state.session import Session
from ..bound import Bound, named
from ..controls import TextBox, even_stops, parse_numbers
from ..layouts import button, column, row
from .check import CheckPanel

MOST_SHOWN = 300


class OptimiserPanel(Bound):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        store = self.store
        tip = tr("Starting weights in the canvas's units, intercept first, such as −3, 1, 1.")
        self._start = TextBox(tr("Starting weights"), tip, self._type_start)
        self._start.setObjectName("start")
        self._start.setPlaceholderText(tr("all zero"))
        draw_tip = tr("Guess the boundary, read its loss, and then let descent beat it.")
        pin_tip = tr("Keep this run's boundary and loss curve to compare with. Up to four.")
        unpin = button(tr("Unpin"), tr("Remove the newest pinned run."), lambda: deck.unpin(store))
        batch = self.dial("batch_size", [2**power for power in range(13)])
        momentum = self.dial("momentum", even_stops(0, 0.99, 0.01))
        self.setLayout(
            column(
                self.choice("optimizer"),
                self.only_if(lambda: self.value("optimizer") == "sgd", batch),
                self.only_if(lambda: self.value("optimizer") == "momentum", momentum),
                named(tr("Start at"), self._start),
                button(tr("Draw a starting line"), draw_tip, lambda: store.take("line")),
                row(button(tr("Pin run"), pin_tip, lambda: deck.pin(store)), unpin),
                CheckPanel(session),
            )
        )
        self.keep(lambda: unpin.setEnabled(bool(store.scene.pins)))
        self.keep(self._show_start)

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
                text = ", ".join(f"{value:.6g}" for value in start.flat)
        self._start.show_text(text)

    def _type_start(self, text: str) -> None:
        def typed(problem: Problem) -> Classifier | None:
            values = []
            for value in parse_numbers(text):
                if isinstance(value, str):
                    raise InputError(tr("“{text}” is not a number.", text=value))
                values.append(value)
            # Three numbers are a straight line at any degree.
            rows, terms = problem.shape[0] // problem.members, problem.shape[1]
            if rows == 1 and problem.settings.intercept:
                values += [0] * (terms - len(values))
            return typed_start(problem, values) if text.strip() else None

        self.session.start_from(typed, pause=True)
