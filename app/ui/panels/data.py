"""Which points, which of their columns are on the canvas, and how many are held out."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from ...files.builtin_name import builtin_name
from ...files.sources import GENERATED_NAMES
from ...model.analysis.describe import choice_name, shown_names
from ...model.data.builtin import BUILTIN_NAMES
from ...model.data.glossary import about_column, about_set
from ...model.geometry.projection import Projection
from ...model.support.translation import tr
from ...state.session import Session
from ..text.settings import name_and_tip
from ..widgets.controls import ChoiceBox, even_stops, log_stops
from ..widgets.layouts import button, column, framed, label, row
from ..widgets.store_panel import StorePanel, named

NAMES = (*GENERATED_NAMES, *BUILTIN_NAMES)


class DataPanel(StorePanel):
    def __init__(self, session: Session, choose_columns: QAction) -> None:
        super().__init__(session)
        tip = tr("Generated and real sets. Drop a table on the window to use your own.")
        self._sets = ChoiceBox(tr("Data set"), tip, lambda index: session.choose_data(NAMES[index]))
        self._sets.setObjectName("data-set")
        self._summary = label(kind="note", wrap=True)
        self._about_set, self._about_across, self._about_up = (
            label(kind="note", wrap=True) for _ in range(3)
        )
        tip = tr("Choose the label, the features and the classes.")
        columns_button = button(choose_columns.text(), tip, choose_columns.trigger)
        self._across = ChoiceBox(tr("Across"), tr("The column along the canvas."), self._set_across)
        self._up = ChoiceBox(tr("Up"), tr("The column up the canvas."), self._set_up)
        self._log_odds = self.switch("log_odds")
        sizes = [int(size) for size in log_stops(1, 6)]
        recipe = column(self.dial("points", sizes), self.dial("noise", even_stops(0, 1, 0.01)))
        columns = column(
            named(tr("Across"), self._across),
            self._about_across,
            named(tr("Up"), self._up),
            self._about_up,
            label(tr("Under Predict, you can set the other columns."), "note", wrap=True),
            self._log_odds,
        )
        self.setLayout(
            column(
                self._sets,
                self._about_set,
                self._summary,
                self.only_if(lambda: self.store.experiment.data.origin != "drawn", columns_button),
                self.only_if(lambda: self.store.experiment.recipe, framed(recipe)),
                self.only_if(lambda: len(self.store.experiment.data.columns) > 2, framed(columns)),
                self.dial("test_fraction"),
                row(label(name_and_tip("seed")[0]), None, self.number("seed")),
            )
        )
        self.keep(self._update)

    def _update(self) -> None:
        experiment, frame = self.store.experiment, self.store.frame
        data, recipe = experiment.data, experiment.recipe
        own = tr("Your table") if data.origin == "table" else tr("Your points")
        own = tr("Edited data") if data.edited and data.origin != "drawn" else own
        self._sets.setPlaceholderText(own)
        chosen = recipe.name if recipe else builtin_name(data)
        names = [choice_name("name", name) for name in NAMES]
        self._sets.offer(names, NAMES.index(chosen) if chosen else -1)
        held_out = int(experiment.held_out.sum())
        self._summary.setText(
            tr("Train {train:,}, test {test:,}", train=len(data) - held_out, test=held_out)
        )
        is_builtin = data.origin == "builtin"
        _explain(self._about_set, about_set(data.label) if is_builtin else "")
        if frame:
            projection = Projection.of(frame, self.store.view)
            self._across.offer(shown_names(data), projection.across)
            self._up.offer(shown_names(data), -1 if projection.up is None else projection.up)
            english = (*(data.own_names or data).columns, "")  # the last for an empty box
            for box, note in ((self._across, self._about_across), (self._up, self._about_up)):
                _explain(note, about_column(english[box.currentIndex()]) if is_builtin else "")
            self._up.setEnabled(projection.up is not None)
            self._log_odds.setEnabled(len(frame.problem.classes) == 2)

    def change(self, name: str, value: object, gesture: object = None) -> None:
        if name == "log_odds":
            self.store.look(log_odds=value, window=None)
        else:
            super().change(name, value, gesture)

    def _set_across(self, across: int) -> None:
        old, up = self.store.view.columns
        self.store.look(columns=(across, old if up == across else up), window=None)

    def _set_up(self, up: int) -> None:
        across, old = self.store.view.columns
        self.store.look(columns=(old if up == across else across, up), window=None)


def _explain(note: QLabel, text: str) -> None:
    note.setText(text)
    note.setVisible(bool(text))
