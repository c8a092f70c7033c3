"""Beside the board: a scene's notes and, for a speaker with two screens, the scene to come."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget
from shiboken6 import isValid

from ...model.support.translation import tr
from ...model.training.scene import Scene
from ...plots.theme import Theme, colour, font
from ...state import deck
from ...state.session import Session
from ...state.worker import Job
from ..widgets.layouts import column, framed, label
from ..widgets.prose_label import ProseLabel

LEARNER_WIDTH, SPEAKER_WIDTH, MARGIN = 240, 330, 14
LEARNER_TYPE, SPEAKER_TYPE = 14, 17  # a speaker reads from further off


class Lectern(QFrame):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("lectern")
        self._session, self.for_speaker, self._blank = session, False, False
        self.notes = ProseLabel(theme, [font(LEARNER_TYPE)], None)
        self._scroller = QScrollArea()
        self._scroller.setWidget(framed(column(self.notes, None, margins=(0, 0, 4, 0))))
        self._scroller.setWidgetResizable(True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cue, self._next = label(wrap=True), label(kind="strong")
        self.cue.setObjectName("cue")
        self.coming = _Preview(session, theme, SPEAKER_WIDTH - 2 * MARGIN)
        self._heading = label(tr("Notes"), "note")
        parts = self._heading, self._scroller, self.cue, self._next, self.coming
        self.setLayout(column(*parts, margins=(MARGIN, 10, MARGIN, MARGIN)))
        self.hide()
        self._generation = session.store.generation
        session.store.changed.connect(self.sync)
        session.player.changed.connect(self.sync)

    def serve_speaker(self, speaking: bool, *, blank: bool) -> None:
        self.for_speaker, self._blank = speaking, blank
        self.setFixedWidth(SPEAKER_WIDTH if speaking else LEARNER_WIDTH)
        self.notes.use_faces([font(SPEAKER_TYPE if speaking else LEARNER_TYPE)])
        self._next.setVisible(speaking)
        self.sync()

    def sync(self) -> None:
        store = self._session.store
        if not self.isVisible():
            return
        self.notes.show_text(store.scene.notes)
        self._heading.setText(tr("Notes") if store.scene.notes else tr("This scene has no notes."))
        if store.generation != self._generation:
            self._generation = store.generation
            self._scroller.verticalScrollBar().setValue(0)
        place = deck.neighbour(store.document, 1) if self.for_speaker else None
        self.cue.setText(self._cue())
        self.cue.setVisible(self.for_speaker and bool(self.cue.text()))
        self._next.setText(
            tr("No scene comes after this.")
            if place is None
            else tr("Next: scene {number}", number=place + 1)
        )
        self.coming.show_scene(None if place is None else store.document.deck[place])

    def showEvent(self, event: QShowEvent) -> None:
        self.sync()

    def _cue(self) -> str:
        """What the clicker will do, if not turn the page."""
        if self._blank:
            return tr("The screen is blank. Page Down brings it back.")
        return tr("Page Down plays the scene on show.") if self._session.player.waiting else ""


class _Preview(QWidget):
    def __init__(self, session: Session, theme: Theme, width: int) -> None:
        super().__init__()
        self._session, self._theme = session, theme
        self.scene: Scene | None = None
        self.image: QImage | None = None
        self.setFixedSize(width - 1, round(width * 9 / 16))

    def show_scene(self, scene: Scene | None) -> None:
        self.setVisible(scene is not None)
        if scene is not self.scene:
            self.scene, self.image = scene, None
            self.update()
            if scene:
                self._paint_on_worker(scene)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self._theme.paper))
            if self.image:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(QRectF(self.rect()), self.image)
            painter.setPen(colour(self._theme.border))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _paint_on_worker(self, scene: Scene) -> None:
        worker, theme = self._session.ahead, self._theme.name
        size = self.size() * 2 * self.devicePixelRatio()

        def work() -> QImage:
            from ...exports.preview import preview

            return preview(scene, size.width(), size.height(), theme, worker.on_gui)

        def done(image: QImage) -> None:
            if isValid(self) and scene is self.scene:
                self.image = image
                self.update()

        worker.cancel()
        # A scene that cannot be drawn says why when it is opened, and not during the one before.
        worker.replace(Job(work, done, lambda _: None))
