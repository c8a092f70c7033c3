"""Drives the real window, and waits until what it asked for has been painted."""

import tempfile
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from logitlab.model.data.recipe import Recipe
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.settings import Settings
from logitlab.ui.launch import prepare_process
from logitlab.ui.window import Window

from .timing import Effort, timed

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


def experiment(points, degree=3, classes=2, name=None, **settings):
    recipe = Recipe(name or ("moons" if classes == 2 else "blobs"), Effort.size(points))
    return Experiment.generated(recipe, Settings(degree=degree, classes=classes, **settings))


class Witness(QObject):
    """Notes the step that a view holds whenever it is painted."""

    def __init__(self, view):
        super().__init__()
        self.view, self.step = view, None
        view.viewport().installEventFilter(self)

    def eventFilter(self, viewport, event):
        if event.type() == QEvent.Type.Paint:
            self.step = self.view.plot.picture.frame.step
        return False


class Driver:
    def __init__(self, start, folder, size=FULL_HD):
        self.application, self.folder = prepare_process(), folder
        self.window = Window(Document(Scene(start)), folder / "home")
        self.session = self.window.session
        self.store, self.player = self.session.store, self.session.player
        self.store.noticed.connect(self._note_trouble)
        self.troubles = []
        self.player.play(False)
        self.window.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.window.setGeometry(0, 0, *(round(n / self.window.devicePixelRatio()) for n in size))
        self.window.show()
        QTest.qWaitForWindowExposed(self.window)
        self.settle()

    @property
    def canvas(self):
        return self.window.page.board.canvas

    def paint(self):
        """Until every pane shows the newest frame; the optimum may still be coming."""
        workers = self.player.worker, *self.session.views
        self._wait(lambda: not (self.store.has_news or any(each.busy for each in workers)))

    def settle(self):
        self._wait(lambda: self.session.settled)

    def frame(self):
        self.player.step()
        self.paint()

    def timed_frames(self, action, repeats, warm_up=10):
        """Times of an action that takes a step, which every plot on show must have painted."""
        witnesses = [Witness(view) for view in self.window.page.board.views]

        def act():
            before = self.store.frame.step
            action()
            assert self.store.frame.step > before
            assert {witness.step for witness in witnesses} == {self.store.frame.step}

        return timed(act, repeats, warm_up=warm_up)

    def pixel_of(self, point):
        chart = self.canvas.plot.chart
        across, down = chart.viewport.across(point[0]), chart.viewport.down(point[1])
        return QPoint(round(chart.area.left() + across), round(chart.area.top() + down))

    def press(self, place, button=Qt.MouseButton.LeftButton):
        QTest.mousePress(self.canvas.viewport(), button, pos=place)

    def move(self, place):
        QTest.mouseMove(self.canvas.viewport(), place)

    def release(self, place, button=Qt.MouseButton.LeftButton):
        QTest.mouseRelease(self.canvas.viewport(), button, pos=place)

    def longest_freeze(self, action):
        """The longest that the event loop goes unattended, in ms, until `action` has settled."""
        beats = [perf_counter()]
        pulse = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        pulse.timeout.connect(lambda: beats.append(perf_counter()))
        pulse.start()
        action()
        self.settle()
        pulse.stop()
        beats.append(perf_counter())
        return 1000 * max(later - earlier for earlier, later in pairwise(beats))

    def _wait(self, done):
        while not done():
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        # A scene first tells its view what changed, and the view then asks for a repaint.
        for _ in range(3):
            self.application.processEvents()
        self.application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not self.troubles, self.troubles

    def _note_trouble(self, notice):
        self.troubles += [notice.text] * notice.trouble


@contextmanager
def window_on(start, size=FULL_HD):
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(start, Path(folder), size)
        try:
            yield driver
        finally:
            driver.window.close()
            driver.window.deleteLater()
            driver.application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
