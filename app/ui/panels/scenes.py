"""The deck: capture scenes, name them and put them in order."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from ...model.support.translation import tr
from ...state import deck
from ...state.session import Session
from ..widgets.controls import TextBox
from ..widgets.layouts import button, column, described, framed, row
from ..widgets.store_panel import StorePanel
from .staging import StagingPanel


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
        self._title = self._line("title", tr("Title"), "")
        maths = tr("Mathematics goes between dollar signs, as in $\\theta^\\top x$.")
        notes = tr("For the speaker, or for someone learning alone. The audience never sees them.")
        chapter = tr("The name of the chapter that begins with this scene, if one does.")
        capture_tip = tr("Add what is on screen to the deck, as a new scene.")
        update_tip = tr("Make what is on screen the scene to revert to, with its step.")
        editor = column(
            self._title,
            self._paragraphs("caption", tr("Caption"), maths),
            self._paragraphs("notes", tr("Notes"), notes),
            self._line("chapter", tr("Chapter"), chapter),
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
                button(tr("Capture scene"), capture_tip, self._capture),
                self.only_if(lambda: store.document.deck, self._list),
                self.only_if(lambda: store.document.position is not None, framed(editor)),
                StagingPanel(session),
            )
        )
        self.keep(self._update)

    def edit_title(self) -> None:
        self.sync()  # at once, or the first letters would be taken for shortcuts
        self._title.setFocus()
        self._title.selectAll()

    def _choose_scene(self) -> None:
        for index in self._list.selectedIndexes():
            deck.go_to(self.store, index.row())

    def _capture(self) -> None:
        deck.capture(self.store)
        self.edit_title()

    def _line(self, field: str, name: str, tip: str) -> TextBox:
        box = TextBox(name, tip, lambda text: deck.rewrite(self.store, None, **{field: text}))
        box.setPlaceholderText(name)
        self.keep(lambda: box.show_text(self.store.scene.text[field]))
        return box

    def _paragraphs(self, field: str, name: str, tip: str) -> QPlainTextEdit:
        box = described(QPlainTextEdit(), name, tip)
        box.setPlaceholderText(name)
        box.setFixedHeight(66)
        box.setTabChangesFocus(True)
        box.textChanged.connect(lambda: deck.rewrite(self.store, box, **{field: box.toPlainText()}))

        def update() -> None:
            if box.toPlainText() != (text := self.store.scene.text[field]):
                with QSignalBlocker(box):
                    box.setPlainText(text)

        self.keep(update)
        return box

    def _update(self) -> None:
        document = self.store.document
        titles = [
            f"{place + 1}. {'• ' * deck.is_edited(document, place)}{each.title}"
            for place, each in enumerate(document.deck)
        ]
        with QSignalBlocker(self._list):
            if titles != self._titles:
                self._titles = titles
                self._list.clear()
                self._list.addItems(titles)
            self._list.setCurrentRow(-1 if document.position is None else document.position)
