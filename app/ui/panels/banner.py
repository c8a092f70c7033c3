"""A scene's title and caption, with the way to its neighbours."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy

from ...model.support.translation import tr
from ...state import deck
from ...state.store import Store
from ..widgets.layouts import action_button, column, framed, label, row

MOST_LINES = 4


class Banner(QFrame):
    def __init__(self, store: Store, actions: Mapping[str, QAction], zoom: float = 1) -> None:
        super().__init__()
        self.setObjectName("paper")
        self._store = store
        self.title, self.caption = label(kind="title"), label(wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.caption.setMaximumHeight(round(MOST_LINES * 18 * zoom))
        self._count = label(kind="muted")
        back, on = (
            action_button(actions[n], pixels=round(16 * zoom)) for n in ("previous", "next")
        )
        self._edited = framed(
            row(
                label(tr("edited"), "muted"), action_button(actions["revert"], text=True, pixels=16)
            )
        )
        heading = row(self.title, self._edited, back, self._count, on)
        heading.setStretch(0, 1)
        side, top = round(16 * zoom), round(6 * zoom)
        self.setLayout(column(heading, self.caption, spacing=0, margins=(side, top, side, 0)))
        self.hide()
        store.changed.connect(self.sync)

    def sync(self) -> None:
        document, scene = self._store.document, self._store.scene
        self.title.setText(scene.title)
        self.caption.setText(scene.caption)
        self.caption.setVisible(bool(scene.caption))
        position = document.position
        self._count.setText("" if position is None else f"{position + 1} / {len(document.deck)}")
        edited = not self._store.on_stage and deck.can_revert(self._store)
        self._edited.setVisible(edited)
        self.setVisible(bool(scene.title or scene.caption or edited))
