"""A table as it was read, and the guess at its label and features, for the user to correct."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QTableView,
    QWidget,
)
from shiboken6 import isValid

from ...files.tables import (
    ENCODINGS,
    Choice,
    Imported,
    Table,
    choose,
    needs_question,
    read_table,
    to_dataset,
)
from ...model.data.dataset import Dataset
from ...model.support.errors import InputError
from ...model.support.translation import tr
from ...plots.theme import font
from ...state.session import Session
from ...state.worker import Job
from ..widgets.controls import ChoiceBox
from ..widgets.layouts import button, column, described, label, row
from .table_preview import PreviewRows

Use = Callable[[Dataset, str], None]
MOST_REASONS = 4


class Reading(NamedTuple):
    table: Table
    choice: Choice
    result: Imported | InputError


def _attempt(table: Table, choice: Choice) -> Reading:
    try:
        return Reading(table, choice, to_dataset(table, choice))
    except InputError as error:
        return Reading(table, choice, error)


def import_table(
    parent: QWidget, session: Session, source: Path | bytes, label: str, use: Use
) -> None:
    """A clean table is used at once. For any other, the dialog asks."""

    def read() -> tuple[Reading, bool]:
        table = read_table(source)
        return _attempt(table, choose(table)), needs_question(table)

    def done(found: tuple[Reading, bool]) -> None:
        reading, doubtful = found
        if doubtful or isinstance(reading.result, InputError):
            TableDialog(parent, session, source, reading, use).open()
        else:
            use(reading.result.dataset, reading.result.summary)

    session.start(label, read, done)


class TableDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, source: Path | bytes, reading: Reading, use: Use
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(source.name if isinstance(source, Path) else tr("Pasted table"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._source, self._use, self.reading = session, source, use, reading
        self._asked = 0
        self._rows = described(QTableView(), tr("The first rows, as read"))
        self._rows.setToolTip("")
        self._rows.verticalHeader().setDefaultSectionSize(22)
        self._rows.setTabKeyNavigation(False)
        self._sheet = ChoiceBox(
            tr("Sheet"), "", lambda i: self._reread(sheet=self.reading.table.sheets[i])
        )
        tip = tr("Change this if the names look garbled.")
        self._encoding = ChoiceBox(
            tr("Encoding"), tip, lambda i: self._reread(encoding=ENCODINGS[i])
        )
        self.label = ChoiceBox(tr("Label"), tr("The column to predict."), self._choose_label)
        self._positive = ChoiceBox(
            tr("Positive"), tr("One class against the rest."), self._choose_positive
        )
        self._classes: tuple[str, ...] = ()
        self.features = described(
            QListWidget(), tr("Features"), tr("The columns to predict it from.")
        )
        self.features.itemChanged.connect(self._choose_feature)
        self.summary = label(wrap=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.summary.setMinimumHeight(104)
        self.open_button = button(tr("Open"), "", self._open)
        self.open_button.setObjectName("open-table")
        self.open_button.setDefault(True)

        self._form = form = QFormLayout()
        form.addRow(tr("Sheet"), self._sheet)
        form.addRow(tr("Encoding"), self._encoding)
        form.addRow(tr("Label"), self.label)
        form.addRow(tr("Positive"), self._positive)
        choices = column(form, label(tr("Features"), "strong"), self.features)
        top = row(self._rows, choices, spacing=14)
        top.setStretch(0, 7)
        top.setStretch(1, 3)
        buttons = row(None, button(tr("Cancel"), "", self.reject), self.open_button)
        self.setLayout(column(top, self.summary, buttons, spacing=10, margins=(16,) * 4))
        self.resize(920, 600)
        self._show(reading)

    def _open(self) -> None:
        if isinstance(result := self.reading.result, Imported):
            self.accept()
            self._use(result.dataset, result.summary)

    def _reread(self, **options: str) -> None:
        source = self._source

        def work() -> Reading:
            table = read_table(source, **options)
            return _attempt(table, choose(table))

        self._ask(work)

    def _choose_label(self, label: int) -> None:
        table = self.reading.table
        name = table.names[label] if table.has_header else str(label + 1)
        self._ask(lambda: _attempt(table, choose(table, label=name)))

    def _choose_positive(self, index: int) -> None:
        self._rechoose(replace(self.reading.choice, positive=(None, *self._classes)[index]))

    def _choose_feature(self, item: QListWidgetItem) -> None:
        choice, column = self.reading.choice, self.features.row(item)
        features = tuple(each for each in choice.features if each != column)
        features += (column,) * (item.checkState() == Qt.CheckState.Checked)
        self._rechoose(replace(choice, features=features))

    def _rechoose(self, choice: Choice) -> None:
        self.reading = reading = self.reading._replace(choice=choice)
        self._ask(lambda: _attempt(reading.table, choice))

    def _ask(self, work: Callable[[], Reading]) -> None:
        self._asked = asked = self._asked + 1
        self.open_button.setEnabled(False)

        def done(reading: Reading) -> None:
            if isValid(self) and asked == self._asked:
                self._show(reading)

        def failed(error: Exception) -> None:
            done(self.reading._replace(result=InputError(str(error))))

        self._session.errands.submit(Job(work, done, failed, tr("Reading the table…")))

    def _show(self, reading: Reading) -> None:
        table, choice, result = self.reading = reading
        names = table.names_for(choice.label)
        self._rows.setModel(PreviewRows(table, choice, self))
        metrics = QFontMetrics(font(13, True))
        for place, name in enumerate(names):
            cells = (cell for cells in table.preview[:5] for cell in cells[place : place + 1])
            widest = max(map(metrics.horizontalAdvance, (name, *cells)))
            self._rows.setColumnWidth(place, min(widest + 22, 240))
        self._sheet.offer(table.sheets, table.sheets.index(table.sheet) if table.sheet else -1)
        self._form.setRowVisible(self._sheet, len(table.sheets) > 1)
        self._encoding.setPlaceholderText(table.encoding or "")
        self._encoding.offer(
            ENCODINGS, ENCODINGS.index(table.encoding) if table.encoding in ENCODINGS else -1
        )
        self._form.setRowVisible(
            self._encoding, table.encoding is not None and isinstance(self._source, Path)
        )
        self.label.offer(names, choice.label)
        if choice.positive is None:
            self._classes = result.dataset.classes if isinstance(result, Imported) else ()
        chosen = (None, *self._classes).index(choice.positive)
        self._positive.offer([tr("Automatic"), *self._classes], chosen)
        self._show_features(names, choice)
        self.open_button.setEnabled(isinstance(result, Imported))
        self.summary.setProperty("kind", "" if isinstance(result, Imported) else "trouble")
        self.summary.style().polish(self.summary)
        self.summary.setText(_report(result) if isinstance(result, Imported) else str(result))

    def _show_features(self, names: tuple[str, ...], choice: Choice) -> None:
        with QSignalBlocker(self.features):
            if self.features.count() != len(names):
                self.features.clear()
                self.features.addItems(names)
            used = set(choice.features)
            for place, name in enumerate(names):
                item, state = self.features.item(place), Qt.CheckState
                item.setText(name)
                item.setCheckState(state.Checked if place in used else state.Unchecked)
                item.setHidden(place == choice.label)


def _report(result: Imported) -> str:
    data = result.dataset
    counts = ", ".join(
        f"{name} ({n:,})" for name, n in zip(data.classes, data.counts, strict=False)
    )
    lines = [tr("{rows:,} rows will be used. Classes: {counts}.", rows=len(data), counts=counts)]
    if len(data.classes) == 2:
        lines[0] += " " + tr("The positive class is {name}.", name=data.classes[1])
    lines += map(str, result.skipped[:MOST_REASONS])
    if others := sum(each.count for each in result.skipped[MOST_REASONS:]):
        lines.append(tr("{count:,} more skipped for other reasons", count=others))
    return "\n".join([*lines, *result.notes])
