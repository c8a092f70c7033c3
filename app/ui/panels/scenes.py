"""The deck: capture scenes, name them and put them in order."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from ...model.support.translation import tr
from ...state import deck
from ...state.session import Session
from ..widgets.controls import TextBox
from ..widgets.layouts import button, column, described, framed, row
from ..widgets.store_panel import StorePanel


class ScenesPanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        store = self.store
        tip = tr("Page Up and Page Down move between scenes. A dot marks one that has been edited.")
        self._list = described(QListWidget(), tr("Scenes"), tip)
        self._list.setFixedHeight(128)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Not the current row, which Qt sets as soon as Tab reaches the list.
        self._list.itemSelectionChanged.connect(self._choose_scene)
        self._titles: list[str] = []
        self._title = TextBox(tr("Title"), "", lambda title: deck.rewrite(store, title=title))
        self._title.setPlaceholderText(tr("Title"))
        self._caption = described(QPlainTextEdit(), tr("Caption"))
        self._caption.setPlaceholderText(tr("Caption"))
        self._caption.setFixedHeight(72)
        self._caption.setTabChangesFocus(True)
        self._caption.textChanged.connect(self._type_caption)

        capture_tip = tr("Add what is on screen to the deck, as a new scene.")
        update_tip = tr("Make what is on screen the scene to revert to, with its step.")
        editor = column(
            self._title,
            self._caption,
            row(
                button(tr("Earlier"), tr("Move this scene up."), lambda: deck.move(store, -1)),
                button(tr("Later"), tr("Move this scene down."), lambda: deck.move(store, 1)),
            ),
            row(
                button(tr("Update"), update_tip, lambda: deck.recapture(store)),
                button(tr("Delete"), tr("Remove this scene."), lambda: deck.delete(store)),
            ),
        )
        self.setLayout(
            column(
                button(tr("Capture scene"), capture_tip, lambda: deck.capture(store)),
                self.only_if(lambda: store.document.deck, self._list),
                self.only_if(lambda: store.document.position is not None, framed(editor)),
            )
        )
        self.keep(self._update)

    def _choose_scene(self) -> None:
        for index in self._list.selectedIndexes():
            deck.go_to(self.store, index.row())

    def _type_caption(self) -> None:
        deck.rewrite(self.store, self._caption, caption=self._caption.toPlainText())

    def _update(self) -> None:
        document, scene = self.store.document, self.store.scene
        titles = [
            f"{place + 1}. {'• ' * deck.is_edited(document, place)}{each.title}"
            for place, each in enumerate(document.deck)
        ]
        with QSignalBlocker(self._list), QSignalBlocker(self._caption):
            if titles != self._titles:
                self._titles = titles
                self._list.clear()
                self._list.addItems(titles)
            self._list.setCurrentRow(-1 if document.position is None else document.position)
            if self._caption.toPlainText() != scene.caption:
                self._caption.setPlainText(scene.caption)
        self._title.show_text(scene.title)
