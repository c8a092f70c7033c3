"""Puts the stage on a screen, and keeps it there as screens come, go and change."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from ...model.support.translation import tr
from ..preferences import Preferences
from ..widgets.spotlight import Spotlight
from .stage import Stage

# Plugging a projector in brings a burst of changes, and full screen may lapse among them.
SETTLING_MS = 250


class Presenter(QObject):
    """With one screen the stage takes the desk's place. With two it is a window of its own."""

    changed = Signal()
    interrupted = Signal()  # the system has ended full screen, or closed the stage's window

    def __init__(
        self, window: QMainWindow, preferences: Preferences, make_stage: Callable[[QSize], Stage]
    ) -> None:
        super().__init__(window)
        self._window, self._preferences, self._make_stage = window, preferences, make_stage
        self.stage: Stage | None = None
        self._own_window: QStackedWidget | None = None
        self.spotlight = Spotlight(window)
        self.blank = False
        self._desk_geometry = QByteArray()  # from before the desk had to give way
        self._placed_for: object = None
        self.settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self.settling.timeout.connect(self._follow_screens)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._watch)
        application.screenRemoved.connect(self.look_again)
        application.primaryScreenChanged.connect(self.look_again)
        for screen in application.screens():
            self._watch(screen)
        window.installEventFilter(self)

    @property
    def is_apart(self) -> bool:
        """Whether the stage has a window of its own, so that the desk is in sight too."""
        return self._own_window is not None

    @property
    def desk_geometry(self) -> QByteArray:
        return self._window.saveGeometry() if self._desk_geometry.isEmpty() else self._desk_geometry

    def stage_screen(self) -> QScreen:
        """The one that was chosen. Otherwise a projector, which is never the primary screen."""
        wanted, primary = self._preferences.text("display"), QGuiApplication.primaryScreen()
        chosen = [screen for screen in QGuiApplication.screens() if screen.name() == wanted]
        return [*chosen, *_screens_beside(primary), primary][0]

    def choose(self, screen: QScreen) -> None:
        self._preferences.keep("display", screen.name())
        self.look_again()

    def start(self) -> None:
        """Or start again, with a new stage, after a change of screens, theme or language."""
        screen, window = self.stage_screen(), self._window
        others, self._placed_for = _screens_beside(screen), self._arrangement()
        self.remove_stage()
        if others:
            pages = self._own_window = self._own_window or self._make_own_window()
            pages.addActions(window.actions())
            if window.isFullScreen() or window.screen() not in others:
                self._give_desk_back()
            if window.screen() not in others:
                self._move_desk(others[0])
        else:
            self._close_own_window()
            self._desk_geometry, pages = self.desk_geometry, self._desk_pages()
        self.stage = self._make_stage(screen.size())
        self.stage.curtain.setVisible(self.blank)
        pages.addWidget(self.stage)
        self.changed.emit()
        _fill_screen(pages.window(), screen)
        pages.setCurrentWidget(self.stage)  # any sooner, it would be built for the window's size
        self._move_spotlight(pages.window())
        pages.activateWindow()
        self.stage.setFocus()

    def stop(self) -> None:
        self.blank = False
        self.spotlight.hide()
        self.close()
        self.changed.emit()
        self._give_desk_back()
        self._window.activateWindow()

    def close(self) -> None:
        self.remove_stage()
        self._close_own_window()

    def remove_stage(self) -> None:
        """Its window stays, so that the audience sees no desktop before the next one comes."""
        stage, self.stage = self.stage, None
        if stage:
            (self._own_window or self._desk_pages()).removeWidget(stage)
            stage.hide()
            stage.deleteLater()

    def set_blank(self, blank: bool) -> None:
        if self.stage:
            self.blank = blank
            self.stage.curtain.setVisible(blank)
            self.changed.emit()

    def look_again(self) -> None:
        if self.stage:
            self.settling.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowStateChange:
            self.look_again()
        elif event.type() == QEvent.Type.Close and watched is self._own_window:
            QTimer.singleShot(0, self, self.interrupted.emit)
        return False

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.look_again)
        self.look_again()

    def _arrangement(self) -> tuple[str, QRect, bool]:
        screen = self.stage_screen()
        return screen.name(), screen.geometry(), bool(_screens_beside(screen))

    def _follow_screens(self) -> None:
        if self.stage and self._arrangement() != self._placed_for:
            self.start()
        elif self.stage and not self.stage.window().isFullScreen():
            self.interrupted.emit()

    def _make_own_window(self) -> QStackedWidget:
        made = _StageWindow()
        made.setWindowTitle(tr("Stage") + " – Logit Lab")
        made.setWindowIcon(self._window.windowIcon())
        made.installEventFilter(self)
        self.destroyed.connect(made.deleteLater)
        return made

    def _close_own_window(self) -> None:
        closing, self._own_window = self._own_window, None
        if closing:
            self._move_spotlight(self._window)
            closing.hide()
            closing.deleteLater()

    def _desk_pages(self) -> QStackedWidget:
        pages = self._window.centralWidget()
        assert isinstance(pages, QStackedWidget)
        return pages

    def _move_spotlight(self, window: QWidget) -> None:
        if self.spotlight.parent() is not window:
            lit = not self.spotlight.isHidden()
            self.spotlight.setParent(window)
            self.spotlight.setVisible(lit)

    def _move_desk(self, screen: QScreen) -> None:
        self._desk_geometry = self.desk_geometry
        self._window.showNormal()
        self._window.setScreen(screen)
        self._window.setGeometry(screen.availableGeometry())
        self._window.showMaximized()

    def _give_desk_back(self) -> None:
        geometry, self._desk_geometry = self._desk_geometry, QByteArray()
        if not geometry.isEmpty():
            self._window.showNormal()
            self._window.restoreGeometry(geometry)


class _StageWindow(QStackedWidget):
    def focusInEvent(self, event: QFocusEvent) -> None:
        if stage := self.currentWidget():
            stage.setFocus()


def _screens_beside(screen: QScreen) -> list[QScreen]:
    """A screen that mirrors this one does not count."""
    others = QGuiApplication.screens()
    return [other for other in others if not other.geometry().intersects(screen.geometry())]


def _fill_screen(window: QWidget, screen: QScreen) -> None:
    if not window.isFullScreen() or window.geometry() != screen.geometry():
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.showFullScreen()
