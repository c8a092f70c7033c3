"""A picture of each scene of the deck, or else of each lesson, to pick from."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QImage, QShowEvent
from PySide6.QtWidgets import QDialog, QListWidgetItem, QWidget
from shiboken6 import isValid

from ...files.lessons import lessons
from ...model.support.translation import tr
from ...model.training.scene import Document, Scene
from ...plots.theme import Theme
from ...state import deck
from ...state.session import Session
from ...state.worker import Job
from ..widgets.cards import CARD, PICTURE, CardList
from ..widgets.layouts import column

SIZE = QSize(4 * CARD.width() + 44, 640)


def show_picker(desk: QWidget, session: Session, theme: Theme) -> None:
    """It lasts as long as the desk, and so keeps its pictures for one theme and language."""
    picker = desk.findChild(Picker) or Picker(desk, session, theme)
    picker.show()
    picker.raise_()
    picker.activateWindow()


class Picker(QDialog):
    def __init__(self, desk: QWidget, session: Session, theme: Theme) -> None:
        super().__init__(desk)
        self._session, self._store, self._theme = session, session.store, theme
        self._lessons: Document | None = None  # on offer while the work has no deck
        self._scenes: tuple[Scene, ...] = ()
        self._pictures: WeakKeyDictionary[Scene, QImage] = WeakKeyDictionary()
        self._drawing = False
        self.cards = CardList(theme, tr("Scenes"))
        self.cards.itemClicked.connect(self._pick)
        self.cards.itemActivated.connect(self._pick)
        self.setLayout(column(self.cards))
        self.setWindowTitle(tr("Pick a lesson or scene"))
        self.setMinimumSize(CARD + QSize(44, 70))
        self.resize(SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self._store.changed.connect(self._sync)

    def showEvent(self, event: QShowEvent) -> None:
        self._sync()
        self.cards.point_at(self._store.document.position or 0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._session.thumbnails.cancel()

    def _sync(self) -> None:
        if not self.isVisible():
            return
        document = self._store.document
        if not document.deck:
            document = self._lessons = self._lessons or lessons()
        if document.deck is not self._scenes:
            self._scenes = document.deck
            self.cards.fill([(scene.chapter, scene.title) for scene in self._scenes])
            self.cards.point_at(document.position or 0)
        self._draw_next()

    def _pick(self, item: QListWidgetItem) -> None:
        position = item.data(Qt.ItemDataRole.UserRole)
        if position is None or not self.isVisible():  # a heading, or a second click
            return
        self.hide()
        if self._store.document.deck:
            deck.go_to(self._store, position)
        elif self._lessons:
            opened, self._lessons = self._lessons.turned_to(position), None
            self._session.open(opened)

    def _draw_next(self) -> None:
        """One at a time, those in sight first, and only while the picker is open."""
        if self._drawing or not self.isVisible():
            return
        for position, scene in enumerate(self._scenes):
            self.cards.set_picture(position, self._pictures.get(scene))
        wanted = [k for k, scene in enumerate(self._scenes) if scene not in self._pictures]
        if wanted:
            self._draw(self._scenes[max(wanted, key=self.cards.is_in_sight)])

    def _draw(self, scene: Scene) -> None:
        worker, theme = self._session.thumbnails, self._theme.name
        size = PICTURE * self.devicePixelRatio()

        def work() -> QImage:
            from ...exports.preview import thumbnail

            return thumbnail(scene, size.width(), size.height(), theme, worker.on_gui)

        def ended(outcome: QImage | Exception) -> None:
            if not isValid(self):
                return
            self._drawing = False
            if not job.task.cancelled:
                # A scene that cannot be drawn stays blank, and says why when it is opened.
                self._pictures[scene] = outcome if isinstance(outcome, QImage) else QImage()
            self._draw_next()

        self._drawing, job = True, Job(work, ended, ended)
        worker.submit(job)
