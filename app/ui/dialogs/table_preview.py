"""A table's first rows, with the label in bold and unused columns faint."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from ...files.tables import Choice, Table
from ...plots.theme import font

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class PreviewRows(QAbstractTableModel):
    def __init__(self, table: Table, choice: Choice, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows, self._lines = table.preview, table.lines[: len(table.preview)].tolist()
        self._names, self._label = table.names_for(choice.label), choice.label
        self._used = choice.used
        self._faint = parent.palette().color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._names)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            cells = self._rows[index.row()]
            return cells[index.column()] if index.column() < len(cells) else ""
        return self._look(index.column(), role)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if role == Qt.ItemDataRole.DisplayRole:
            return self._names[section] if across else str(self._lines[section])
        return self._look(section, role) if across else None

    def _look(self, column: int, role: int) -> Any:
        if role == Qt.ItemDataRole.FontRole and column == self._label:
            return font(13, True)
        if role == Qt.ItemDataRole.ForegroundRole and column not in self._used:
            return self._faint
        return None
