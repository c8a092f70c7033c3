"""A table as it was read, and the guess at its label and features, for the user to correct."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QDialog, QFormLayout, QTableView, QWidget
from shiboken6 import isValid

from ...files.tables import Choice, Imported, common_encodings, needs_question, read_table
from ...model.support.errors import InputError
from ...model.support.translation import tr
from ...plots.theme import font
from ...state.session import Session
from ...state.worker import Job
from ..widgets.controls import ChoiceBox
from ..widgets.layouts import button, column, described, label, row
from .table_choices import TableChoices
from .table_preview import PreviewRows
from .table_reading import Reading, attempt, guessed

Use = Callable[[Reading, Imported], None]


def import_table(
    parent: QWidget, session: Session, source: Path | bytes, label: str, use: Use
) -> None:
    """A clean table is used at once. For any other, the dialog asks."""

    def read() -> tuple[Reading, bool]:
        table = read_table(source)
        return guessed(source, table), needs_question(table)

    def done(found: tuple[Reading, bool]) -> None:
        reading, doubtful = found
        if doubtful or isinstance(reading.result, InputError):
            TableDialog(parent, session, reading, use).open()
        else:
            use(reading, reading.result)

    session.start(label, read, done)


class TableDialog(QDialog):
    def __init__(
        self, parent: QWidget, session: Session, reading: Reading, use: Use, caution: str = ""
    ) -> None:
        super().__init__(parent)
        source = reading.source
        title = tr("Columns") if source is None else tr("Pasted table")
        self.setWindowTitle(source.name if isinstance(source, Path) else title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._use, self.reading = session, use, reading
        self._asked = 0
        self._rows = described(QTableView(), tr("The first rows, as read"))
        self._rows.setToolTip("")
        self._rows.verticalHeader().setDefaultSectionSize(22)
        self._rows.setTabKeyNavigation(False)
        self._sheet = ChoiceBox(
            tr("Sheet"), "", lambda i: self._reread(sheet=self.reading.table.sheets[i])
        )
        self._encodings = common_encodings()
        tip = tr("Change this if the names look garbled.")
        self._encoding = ChoiceBox(
            tr("Encoding"), tip, lambda i: self._reread(encoding=list(self._encodings)[i])
        )
        self._form = form = QFormLayout()
        form.addRow(tr("Sheet"), self._sheet)
        form.addRow(tr("Encoding"), self._encoding)
        self.choices = TableChoices(
            form, reading, lambda new: self._choose(lambda: new), self._choose
        )
        self.summary = label(wrap=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.summary.setMinimumHeight(104)
        self.open_button = button(tr("Open"), "", self._open)
        self.open_button.setObjectName("open-table")
        self.open_button.setDefault(True)

        top = row(self._rows, column(form, self.choices.features, spacing=12), spacing=14)
        top.setStretch(0, 13)
        top.setStretch(1, 7)
        cancel = button(tr("Cancel"), "", self.reject)
        buttons = row(label(caution, "note"), None, cancel, self.open_button)
        self.setLayout(column(top, self.summary, buttons, spacing=10, margins=(16,) * 4))
        self.resize(960, 620)
        # Qt centres it by guessing at the window's frame, and guesses wrongly just after launch.
        self.move(parent.window().frameGeometry().center() - self.rect().center())
        self._show(reading)

    def _open(self) -> None:
        if isinstance(result := self.reading.result, Imported):
            self.accept()
            self._use(self.reading, result)

    def _reread(self, **options: str) -> None:
        if (source := self.reading.source) is not None:
            self._ask(lambda: guessed(source, read_table(source, **options)))

    def _choose(self, find: Callable[[], Choice]) -> None:
        source, table = self.reading.source, self.reading.table
        self._ask(lambda: attempt(source, table, find()))

    def _ask(self, work: Callable[[], Reading]) -> None:
        self._asked = asked = self._asked + 1
        self.open_button.setEnabled(False)

        def done(reading: Reading) -> None:
            if isValid(self) and asked == self._asked:
                self._show(reading)

        def failed(error: Exception) -> None:
            done(self.reading._replace(result=InputError(str(error)), report=str(error)))

        self._session.errands.submit(Job(work, done, failed, tr("Reading the table…")))

    def _show(self, reading: Reading) -> None:
        self.reading = reading
        table, is_usable = reading.table, isinstance(reading.result, Imported)
        self._rows.setModel(PreviewRows(table, reading.choice, self))
        metrics = QFontMetrics(font(13, True))
        for place, name in enumerate(table.names_for(reading.choice.label)):
            cells = (cell for cells in table.preview[:5] for cell in cells[place : place + 1])
            widest = max(map(metrics.horizontalAdvance, (name, *cells)))
            self._rows.setColumnWidth(place, min(widest + 22, 240))
        self._sheet.offer(table.sheets, table.sheets.index(table.sheet) if table.sheet else -1)
        self._form.setRowVisible(self._sheet, len(table.sheets) > 1)
        known, encoding = list(self._encodings), (table.encoding or "").removesuffix("-sig")
        self._encoding.offer(
            list(self._encodings.values()), known.index(encoding) if encoding in known else -1
        )
        self._form.setRowVisible(
            self._encoding, bool(encoding) and isinstance(reading.source, Path)
        )
        self.choices.show(reading)
        self.open_button.setEnabled(is_usable)
        self.summary.setProperty("kind", "" if is_usable else "trouble")
        self.summary.style().polish(self.summary)
        self.summary.setText(reading.report)
