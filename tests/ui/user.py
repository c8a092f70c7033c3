"""Someone at the window, with a mouse and a keyboard."""

import shiboken6
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton, QWidget

from logitlab.model.data.dataset import Dataset
from logitlab.model.data.recipe import Recipe
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.settings import Settings
from tests.state.waiting import settle, wait_until

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier


def generated(name="moons", points=60, **settings):
    return Document(Scene(Experiment.generated(Recipe(name, points), Settings(**settings))))


def blank(**settings):
    return Document(Scene(Experiment.of(Dataset.empty(), Settings(**settings))))


class User:
    def __init__(self, window):
        self.window, self.session = window, window.session
        self.store, self.player = self.session.store, self.session.player
        self.notices = []
        self.store.noticed.connect(self.notices.append)
        window.show()
        self.come_back()

    @property
    def canvas(self):
        return self.window.page.board.canvas

    @property
    def status(self):
        return self.window.page.status

    @property
    def data(self):
        return self.store.experiment.data

    @property
    def troubles(self):
        return [notice.text for notice in self.notices if notice.trouble]

    def view(self, name):
        """The first plot of that view on the board."""
        return next(
            p.body.views[0] for p in self.window.page.board.shown if p.body.kind.name == name
        )

    def put_on_board(self, *names):
        self.store.look(board=names)
        self.settle()
        return self.view(names[-1])

    def settle(self):
        settle(self.session)

    def come_back(self, window=None):
        """With no window manager, nothing else gives the window the keyboard."""
        window = window or self.window
        QApplication.processEvents()
        window.activateWindow()
        wait_until(lambda: QApplication.activeWindow() is window)
        self.settle()

    def leave(self):
        if shiboken6.isValid(self.window):
            self.window.close()
            self.session.close()
            shiboken6.delete(self.window)

    def keys(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def menu(self, name):
        self.window.commands.by_name[name].trigger()
        self.settle()

    def pixel(self, x, y):
        chart = self.canvas.plot.chart
        place = chart.area.topLeft() + QPointF(chart.viewport.across(x), chart.viewport.down(y))
        return self.canvas.mapFromScene(place)

    def click(self, x, y, button=LEFT, modifier=PLAIN):
        QTest.mouseClick(self.canvas.viewport(), button, modifier, self.pixel(x, y))
        self.settle()

    def drag(self, *points, modifier=PLAIN):
        self.drag_over(self.canvas.viewport(), [self.pixel(*p) for p in points], modifier)

    def drag_over(self, widget, pixels, modifier=PLAIN):
        QTest.mousePress(widget, LEFT, modifier, pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(widget, pixel)
            self.settle()
        QTest.mouseRelease(widget, LEFT, modifier, pixels[-1])
        self.settle()

    def slide(self, slider, *shares):
        slider = self.find(slider) if isinstance(slider, str) else slider
        width, middle = slider.width() - 1, slider.height() // 2
        self.drag_over(slider, [QPoint(round(share * width), middle) for share in shares])

    def wheel(self, widget, pixel, notches):
        place, turn = QPointF(pixel), QPoint(0, 120 * notches)
        no_button, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(place, place, QPoint(), turn, no_button, PLAIN, phase, False)
        QApplication.sendEvent(widget, event)
        self.settle()

    def find(self, name, within=None):
        """The control on show with this object name or accessible name."""
        widgets = (within or self.window.page).findChildren(QWidget)
        return next(
            w for w in widgets if name in (w.objectName(), w.accessibleName()) and w.isVisible()
        )

    def press(self, control, within=None):
        control = self.find(control, within) if isinstance(control, str) else control
        # A tick box takes clicks only on its box and its words.
        QTest.mouseClick(control, LEFT, pos=QPoint(8, control.height() // 2))
        self.settle()

    def type(self, box, text, then="Return"):
        box = self.find(box) if isinstance(box, str) else box
        box.setFocus()
        box.selectAll()
        QTest.keyClick(box, Qt.Key.Key_Delete)
        QTest.keyClicks(box, text)
        self.keys(then)

    def choose(self, box, index):
        """Through the list that drops down, so a disabled choice stays out of reach."""
        box = self.find(box) if isinstance(box, str) else box
        box.showPopup()
        view = box.view()
        view.setCurrentIndex(box.model().index(index, 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        box.hidePopup()
        self.come_back(box.window())

    def unfold(self, *names):
        for name in names:
            self.press(self.window.desk.sidebar.folds[name].header)

    def dialog(self, kind):
        return next((d for d in self.window.findChildren(kind) if d.isVisible()), None)

    def answer_with(self, path):
        """Type a name into the file dialog."""
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        next(b for b in dialog.findChildren(QPushButton) if b.isDefault()).click()
        self.come_back()

    def drop(self, path):
        offer = QMimeData()
        offer.setUrls([QUrl.fromLocalFile(str(path))])
        board = self.window.page.board
        place = board.mapTo(self.window, board.rect().center())
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPointF(place), Qt.DropAction.CopyAction, offer, LEFT, PLAIN)
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()
