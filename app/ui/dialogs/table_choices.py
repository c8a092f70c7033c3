"""The controls that say which columns and classes of a table to use."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QFormLayout,
    QHeaderView,
    QListWidget,
    QTreeWidget,
    QTreeWidgetItem,
)

from ...files.tables import Choice, Table, choose
from ...files.tables.cells import identity
from ...model.support.translation import tr
from ..widgets.controls import ChoiceBox
from ..widgets.layouts import described
from .table_reading import Reading

TICKED, UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
FEATURE, CATEGORICAL = range(2)
CLASSES_IN_VIEW = 4


class TableChoices:
    """`change` is given a new choice, and `guess` a function that finds one, which may be slow."""

    def __init__(
        self,
        form: QFormLayout,
        reading: Reading,
        change: Callable[[Choice], None],
        guess: Callable[[Callable[[], Choice]], None],
    ) -> None:
        self._form, self._change, self._guess = form, change, guess
        self._reading, self._choice = reading, reading.choice
        self.label = ChoiceBox(tr("Label"), tr("The column to predict."), self._choose_label)
        tip = tr("Untick a class to leave its rows out.")
        self.classes = described(QListWidget(), tr("Classes"), tip)
        self.classes.itemChanged.connect(self._choose_classes)
        tip = tr("One class against the rest.")
        self._positive = ChoiceBox(tr("Positive"), tip, self._choose_positive)
        tip = tr(
            "A row may stand for a count of cases, or for trials whose successes the label counts."
        )
        self._counting = ChoiceBox(tr("Each row is"), tip, self._choose_counting)
        tip = tr("The column that says how many.")
        self._counter = ChoiceBox(tr("Counted in"), tip, self._choose_counter)
        self._counters: list[int] = []
        for control in (self.label, self.classes, self._positive, self._counting, self._counter):
            form.addRow(control.accessibleName(), control)

        tip = tr(
            "The columns to predict it from. In a categorical one, "
            "every value is a category, even a number or NA."
        )
        self.features = described(QTreeWidget(), tr("Features"), tip)
        self.features.setHeaderLabels([tr("Features"), tr("Categorical")])
        self.features.setRootIsDecorated(False)
        self.features.setAllColumnsShowFocus(False)
        header = self.features.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(FEATURE, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(CATEGORICAL, QHeaderView.ResizeMode.ResizeToContents)
        self.features.itemChanged.connect(self._choose_feature)

    def show(self, reading: Reading) -> None:
        self._reading, self._choice = reading, reading.choice
        names = reading.table.names_for(reading.choice.label)
        self.label.offer(names, reading.choice.label)
        self._show_classes()
        self._show_counting(names)
        self._show_features(names)

    def _set(self, choice: Choice) -> None:
        self._choice = choice  # a second click may come before the result of the first
        self._change(choice)

    def _choose_label(self, label: int) -> None:
        choice = self._choice
        counter = None if choice.counter == label else choice.counter
        self._guess_with(label, counter, is_trials=choice.trials is not None)

    def _choose_counting(self, index: int) -> None:
        choice = self._choice
        if index == 0:
            self._set(replace(choice, count=None, trials=None))
        elif self._counters:
            counter = self._counters[0] if choice.counter is None else choice.counter
            self._guess_with(choice.label, counter, is_trials=index == 2)

    def _choose_counter(self, index: int) -> None:
        choice = self._choice
        self._guess_with(choice.label, self._counters[index], is_trials=choice.trials is not None)

    def _guess_with(self, label: int, counter: int | None, *, is_trials: bool) -> None:
        """The features are guessed anew, since other columns are now free."""
        table, marked = self._reading.table, self._choice.categorical - {label, counter}
        counted = None if counter is None else _reference(table, counter)
        self._guess(
            lambda: choose(
                table,
                label=_reference(table, label),
                categorical=[_reference(table, k) for k in marked],
                count=None if is_trials else counted,
                trials=counted if is_trials else None,
            )
        )

    def _choose_classes(self) -> None:
        classes, choice = self._reading.classes, self._choice
        kept = tuple(
            c for k, c in enumerate(classes) if self.classes.item(k).checkState() == TICKED
        )
        if not kept:
            self._show_classes()  # the last tick stays
            return
        positive = choice.positive if choice.positive in kept else None
        self._set(replace(choice, keep=() if kept == classes else kept, positive=positive))

    def _choose_positive(self, index: int) -> None:
        self._set(replace(self._choice, positive=(None, *self._kept())[index]))

    def _choose_feature(self, item: QTreeWidgetItem, part: int) -> None:
        choice, column = self._choice, self.features.indexOfTopLevelItem(item)
        is_ticked = item.checkState(part) == TICKED
        features, marked = choice.features, choice.categorical - {column}
        if is_ticked and column not in features:
            features += (column,)
        if is_ticked and part == CATEGORICAL:
            marked |= {column}
        if not is_ticked and part == FEATURE:
            features = tuple(k for k in features if k != column)
        self._set(replace(choice, features=features, categorical=marked))

    def _kept(self) -> list[str]:
        kept = set(map(identity, self._choice.keep))
        return [name for name in self._reading.classes if not kept or identity(name) in kept]

    def _show_classes(self) -> None:
        classes, kept, box = self._reading.classes, self._kept(), self.classes
        with QSignalBlocker(box):
            if box.count() != len(classes):
                box.clear()
                box.addItems(classes)
            for place, name in enumerate(classes):
                box.item(place).setText(name)
                box.item(place).setCheckState(TICKED if name in kept else UNTICKED)
        rows = min(len(classes), CLASSES_IN_VIEW + 0.5)  # half a row shows that there are more
        box.setFixedHeight(round(rows * box.sizeHintForRow(0)) + 2 * box.frameWidth() + 2)
        self._form.setRowVisible(box, len(classes) > 2)
        self._positive.offer([tr("Automatic"), *kept], (None, *kept).index(self._choice.positive))
        self._form.setRowVisible(self._positive, bool(classes))

    def _show_counting(self, names: tuple[str, ...]) -> None:
        choice = self._choice
        self._counters = [k for k in self._reading.counters if k != choice.label]
        chosen = 0 if choice.counter is None else 1 if choice.trials is None else 2
        self._counting.offer(
            [tr("One case"), tr("A count of cases"), tr("Successes in trials")], chosen
        )
        self._form.setRowVisible(self._counting, bool(self._counters))
        place = self._counters.index(choice.counter) if choice.counter in self._counters else -1
        self._counter.offer([names[k] for k in self._counters], place)
        self._form.setRowVisible(self._counter, choice.counter is not None)

    def _show_features(self, names: tuple[str, ...]) -> None:
        choice, tree = self._choice, self.features
        with QSignalBlocker(tree):
            if tree.topLevelItemCount() != len(names):
                tree.clear()
                tree.addTopLevelItems([QTreeWidgetItem() for _ in names])
            used = set(choice.features)
            for place, column in enumerate(self._reading.table.columns):
                if item := tree.topLevelItem(place):
                    item.setText(FEATURE, names[place])
                    item.setCheckState(FEATURE, TICKED if place in used else UNTICKED)
                    # Text is categorical already, unless it has cells such as NA to decide about.
                    is_open = column.is_numeric or bool(column.markers)
                    state = TICKED if place in choice.categorical else UNTICKED
                    item.setData(
                        CATEGORICAL, Qt.ItemDataRole.CheckStateRole, state if is_open else None
                    )
                    item.setText(CATEGORICAL, "" if is_open else tr("always"))
                    item.setHidden(place in (choice.label, choice.counter))


def _reference(table: Table, k: int) -> str:
    return table.names[k] if table.has_header else str(k + 1)
