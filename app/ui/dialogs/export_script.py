"""Asks whether the script of a user's table is to list its rows."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ...model.support.translation import tr
from ..widgets.controls import Switch
from ..widgets.layouts import button, column, label, row

NOTE_WIDTH = 420


class ScriptDialog(QDialog):
    def __init__(self, parent: QWidget, save: Callable[[bool], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export as Python"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._note = label(wrap=True)
        self._note.setFixedWidth(NOTE_WIDTH)
        embed = Switch(tr("Embed my table's rows"), "", self._explain)
        export = button(tr("Export…"), "", self.accept)
        export.setDefault(True)
        self.accepted.connect(lambda: save(embed.isChecked()))
        buttons = row(None, button(tr("Cancel"), "", self.reject), export)
        self.setLayout(column(embed, self._note, None, buttons, spacing=12, margins=(16,) * 4))
        self._explain(False)
        export.setFocus()  # so that a stray Space does not tick the box

    def _explain(self, embedding: bool) -> None:
        self._note.setText(
            tr("Anyone who gets the script can then read every row of your table.")
            if embedding
            else tr(
                "Your table's rows stay out of the script. It reads them from the file that "
                "“Export points as CSV” writes, which you name when you run it."
            )
        )
