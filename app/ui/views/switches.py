"""The switches of a view, which fold out under its pane."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...exports.coefficients import for_latex, for_spreadsheet
from ...model.analysis.describe import class_name, term_names
from ...model.analysis.surface import chosen_terms
from ...model.support.declarations import specs
from ...model.support.numbers import round_down
from ...model.support.translation import tr
from ...model.training.view import View
from ...plots.catalogue import ViewKind
from ...state.session import Session
from ...state.store import Store
from ..text.settings import name_and_tip
from ..widgets.controls import ChoiceBox, even_stops
from ..widgets.layouts import button, column, framed, label, row
from ..widgets.store_panel import StorePanel
from .copying import copy_table
from .plot_view import picture_of

# Some switches mean something only while another is on.
_ONLY_WITH: dict[str, Callable[[Store], object]] = {
    "mu": lambda store: store.view.distribution,
    "costs_against_h": lambda store: store.view.cost_curves,
    "sweep_paths": lambda store: store.view.sweep != "none",
    "side_score": lambda store: store.experiment.comparison,
}


class Switches(StorePanel):
    """A view's own controls, made from the fields of `View` that its row in the table names."""

    def __init__(self, session: Session, kind: ViewKind) -> None:
        super().__init__(session)
        lines = []
        for names in map(str.split, kind.switches):
            line = framed(row(*map(self._control, names), None, spacing=10))
            if needed := _ONLY_WITH.get(names[0]):
                self.only_if(partial(needed, self.store), line)
            lines.append(line)
        self.setLayout(column(*lines, spacing=3, margins=(14, 4, 12, 6)))

    def _control(self, name: str) -> QWidget:
        special: dict[str, Callable[[], QWidget]] = {
            "weight_row": self._class_choice,
            "canvas_hint": lambda: label(
                tr("Double-click a class or an axis to name it, or the numbers to type a range."),
                "note",
                wrap=True,
            ),
            "sweep": self._sweep_choice,
            "side_score": self._score_choice,
            "step_shows": self._step_choice,
            "surface_terms": self._term_choices,
            "copy_table": self._copy_buttons,
        }
        if name in special:
            return special[name]()
        spec = specs(View)[name]
        if isinstance(spec.default, bool):
            return self.switch(name)
        slider = self.slider(
            name, even_stops(spec.low, spec.high, round_down((spec.high - spec.low) / 45))
        )
        slider.setMinimumWidth(60)
        title = label(name_and_tip(name)[0])
        return framed(row(title, slider, self.number(name, 46), spacing=4))

    def _copy_buttons(self) -> QWidget:
        ways = {tr("Copy the table"): for_spreadsheet, tr("Copy as LaTeX"): for_latex}
        acts = {text: partial(copy_table, self.session, write) for text, write in ways.items()}
        return framed(row(*(button(text, "", act) for text, act in acts.items())))

    def _class_choice(self) -> QWidget:
        tip = tr("With three or more classes, each has a row of weights.")
        box = ChoiceBox(tr("Class"), tip, lambda index: self.store.look(weight_row=index))
        box.setMinimumWidth(96)

        def update() -> None:
            picture = picture_of(self.store)
            labels = picture.frame.problem.row_classes if picture else ()
            box.setVisible(len(labels) > 1)
            if picture:
                box.offer(
                    [class_name(picture.frame.experiment.data, k) for k in labels], picture.row
                )

        self.keep(update)
        return box

    def _sweep_choice(self) -> QWidget:
        tip = tr("Solve at every λ, or every degree. Click on the plot to pick a value.")
        names = [tr("Weights now"), tr("Sweep λ"), tr("Sweep the degree")]
        return self._named_choice("sweep", tr("Sweep"), tip, names)

    def _score_choice(self) -> QWidget:
        tip = tr("The score that stands over each side of a comparison.")
        names = [tr("Show accuracy"), tr("Show recall"), tr("Show precision"), tr("Show no score")]
        return self._named_choice("side_score", tr("Score"), tip, names)

    def _step_choice(self) -> QWidget:
        tip = tr("One part alone is drawn large enough to fill the pane.")
        names = [tr("Everything"), tr("Formulas only"), tr("Equation only"), tr("Likelihood only")]
        return self._named_choice("step_shows", tr("Show"), tip, names)

    def _named_choice(self, field: str, title: str, tip: str, names: list[str]) -> QWidget:
        values = specs(View)[field].choices
        box = ChoiceBox(title, tip, lambda index: self.store.look(**{field: values[index]}))
        box.setObjectName(field)
        box.setMinimumWidth(150)
        self.keep(lambda: box.offer(names, values.index(getattr(self.store.view, field))))
        return box

    def _term_choice(self, axis: int, name: str) -> QWidget:
        """The first box also offers the plane that holds the path, which needs no second."""
        extra = [tr("Follow the path")] * (axis == 0)

        def choose(index: int) -> None:
            if (term := index - len(extra)) < 0:
                self.store.look(surface_terms=None)
            elif picture := picture_of(self.store):
                pair = list(chosen_terms(picture.frame, picture.view) or (1, 2))
                if pair[1 - axis] == term:
                    pair[1 - axis] = pair[axis]
                pair[axis] = term
                self.store.look(surface_terms=pair)

        def update() -> None:
            if picture := picture_of(self.store):
                pair = chosen_terms(picture.frame, picture.view)
                box.setVisible(bool(pair or extra))
                box.offer(extra + term_names(picture.frame), pair[axis] + len(extra) if pair else 0)

        box = ChoiceBox(
            name, tr("The weight on this axis. Click the plot to restart there."), choose
        )
        box.setMinimumWidth(110 if axis else 130)
        self.keep(update)
        return box

    def _term_choices(self) -> QWidget:
        return framed(row(self._term_choice(0, tr("Across")), self._term_choice(1, tr("Up"))))
