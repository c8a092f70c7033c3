"""A scene's title and caption, with the way to its neighbours."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from ...model.support.translation import tr
from ...plots.drawing.text_fit import fitted
from ...plots.theme import Theme, font
from ...state import deck
from ...state.store import Store
from ..widgets.layouts import action_button, column, framed, label, row
from ..widgets.prose_label import ProseLabel

MOST_LINES = 4
CHAPTER_WIDTH = 170
# The sizes of type for the title and for the caption. Long text takes the smaller.
ON_DESK, ON_STAGE = ((18, 15), (14, 13)), ((23, 20, 17), (18, 17, 16, 15))


class Banner(QFrame):
    def __init__(
        self,
        store: Store,
        theme: Theme,
        actions: Mapping[str, QAction],
        *extras: QWidget,
        zoom: float | None = None,
    ) -> None:
        """The stage gives a `zoom`. The `extras` stand beside the title."""
        super().__init__()
        self.setObjectName("paper")
        self._store = store
        (titles, captions), zoom = (ON_STAGE, zoom) if zoom else (ON_DESK, 1)
        self.title = ProseLabel(theme, [font(size, True) for size in titles], 1, zoom)
        self.caption = ProseLabel(theme, [font(size) for size in captions], MOST_LINES, zoom)
        self.place = label(kind="muted")
        back, on = (
            action_button(actions[n], pixels=round(15 * zoom)) for n in ("previous", "next")
        )
        revert = action_button(actions["revert"], text=True, pixels=16)
        self._edited = framed(row(label(tr("edited"), "muted"), revert))
        heading = row(self.title, self._edited, *extras, back, self.place, on)
        heading.setStretch(0, 1)
        for button in (back, on):
            button.setProperty("kind", "slim")
        margins = round(18 * zoom), round(5 * zoom), round(12 * zoom), 0
        self.setLayout(column(heading, self.caption, spacing=0, margins=margins))
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def sync(self) -> None:
        document, scene = self._store.document, self._store.scene
        self.title.show_text(scene.title)
        self.caption.show_text(scene.caption)
        self.caption.setVisible(bool(scene.caption))
        position, place = document.position, ""
        if position is not None:
            chapter = fitted(deck.chapter_at(document, position), font(), CHAPTER_WIDTH)
            place = f"{chapter}  ·  " * bool(chapter) + f"{position + 1} / {len(document.deck)}"
        self.place.setText(place)
        edited = not self._store.on_stage and deck.can_revert(self._store)
        self._edited.setVisible(edited)
        has_notes = bool(scene.notes) and not self._store.on_stage
        self.setVisible(bool(scene.title or scene.caption or edited or has_notes))
