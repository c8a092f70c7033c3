"""What the monkey does with the mouse and the keyboard, to whatever is on show."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
)
from shiboken6 import isValid

from logitlab.ui.views.space_view import SpaceView
from tests.ui.user import CONTROL, LEFT, PLAIN, RIGHT, SHIFT

ASK_A_QUESTION = {"open", "save", "save-as", "quit", "keys", "paste", "repeat-export", "pick"}
# More points would make actions slow, and add no kind of fault.
LEFT_ALONE = {"points-slider", "points-box", "check"}
TEXTS = ["0", "1", "2", "3", "10", "-1", "0,5", "1e-4", "100", "1000", "1e999", "NAN", "", "<b>"]
TEXTS += ["1, 9", "-3 1 1", "1e300 1e300 1e300", "-1 1 -1e-9 1e-9", r"$\theta^2$", "$x^{$ {a}"]
EVERYDAY = "undo undo redo play step back solve next-view add brush move erase line remedy next"
EVERYDAY += " previous capture revert pen arrow text probe"


class Hands:
    def __init__(self, random):
        self.random, self.log, self.user = random, [], None

    @property
    def window(self):
        return self.user.window

    @property
    def store(self):
        return self.user.store

    @property
    def board(self):
        return self.window.page.board

    @property
    def surface(self):
        """The canvas, or whatever the board has in its place."""
        return self.board.canvas or next(iter(self.board.views), self.board)

    def pick(self, options):
        choice = options[self.random.integers(len(options))]
        self.log.append(getattr(choice, "__name__", choice if isinstance(choice, str) else None))
        return choice

    def chance(self, share):
        return self.random.random() < share

    def control(self, *kinds):
        found = [
            each
            for kind in kinds
            for each in self.window.page.findChildren(kind)
            if each.isVisible() and each.isEnabled() and each.objectName() not in LEFT_ALONE
        ]
        control = self.pick(found) if found else None
        self.log.append(control and control.accessibleName())
        return control

    def spot(self, widget):
        size = max(widget.width(), 1), max(widget.height(), 1)
        return QPoint(*map(int, self.random.integers(size)))

    def trigger(self, name):
        self.window.commands.by_name[name].trigger()

    def click(self, view=None):
        area = _area(view or self.surface)
        button, modifier = self.pick([(LEFT, PLAIN), (LEFT, PLAIN), (LEFT, SHIFT), (RIGHT, PLAIN)])
        QTest.mouseClick(area, button, modifier, self.spot(area))

    def drag(self, view=None):
        """Sometimes with a command in the middle."""
        area, canvas = _area(view or self.surface), self.board.canvas
        start = self.spot(area)
        if canvas and not view and self.chance(0.5):
            x, y = canvas.plot.projection.positions(canvas.plot.picture.frame)
            if len(x) and area.rect().contains(first := self._pixel(x[0], y[0])):
                start = first
        QTest.mousePress(area, LEFT, self.pick([PLAIN] * 5 + [SHIFT, CONTROL]), start)
        QTest.mouseMove(area, self.spot(area))
        if self.chance(0.3):
            self.everyday_command()
        if isValid(area):  # or else the command has changed the board
            QTest.mouseMove(area, end := self.spot(area))
            QTest.mouseRelease(area, LEFT, PLAIN, end)

    def _pixel(self, x, y):
        left, right, bottom, top = self.board.canvas.plot.chart.viewport.window
        return self.user.pixel(min(max(x, left), right), min(max(y, bottom), top))

    def zoom(self):
        area = _area(self.surface)
        self.user.wheel(area, self.spot(area), self.pick([-200, -3, 3, 200]))

    def slide(self):
        if slider := self.control(QSlider):
            self.user.slide(slider, self.pick([0, 1, *self.random.random(3)]))

    def type(self):
        if box := self.control(QLineEdit):
            self.user.type(box, self.pick(TEXTS))

    def write(self):
        if box := self.control(QPlainTextEdit):
            box.insertPlainText(self.pick(TEXTS) + self.pick([" ", "\n"]))

    def choose(self):
        if (box := self.control(QComboBox)) and box.count():
            box.setFocus()
            self.user.keys(self.pick(["Up", "Down", "Down", "Home", "End"]))

    def press(self):
        if control := self.control(QPushButton, QCheckBox):
            self.user.press(control)
        if menu := QApplication.activePopupWidget():
            self.pick(menu.actions()).trigger()
            menu.close()

    def key(self):
        self.surface.setFocus()
        self.user.keys(self.pick(["Left", "Shift+Up", "Ctrl+Down", "Return"]))

    def poke_a_plot(self):
        if self.board.views:
            self.pick([self.click, self.drag])(self.pick(self.board.views))

    def turn_in_3d(self):
        if spaces := [view for view in self.board.views if isinstance(view, SpaceView)]:
            view = self.pick(spaces)
            self.pick([self.drag, self.drag, self._double_click])(view)
        else:
            name = self.pick(["probability-3d", "score-3d", "loss-3d"])
            self.store.look(board=(*self.store.view.board[:1], name))

    def annotate(self):
        self.trigger(self.pick(["pen", "arrow", "text", "probe"]))
        self.drag()
        self._type_in_place()

    def name(self):
        """A class, an axis or a range."""
        if self.chance(0.5):
            self.trigger(self.pick(["name-class", "range"]))
        elif canvas := self.board.canvas:
            box = self.pick(list(canvas.plot.chart.margins().values()))
            self._double_click(canvas, canvas.mapFromScene(box.center()))
        self._type_in_place()

    def everyday_command(self):
        self.trigger(self.pick(EVERYDAY.split()))

    def command(self):
        names = self.window.commands.by_name
        self.trigger(self.pick([n for n in names if n not in ASK_A_QUESTION and "export" not in n]))

    def _double_click(self, view, place=None):
        area = _area(view)
        QTest.mouseDClick(area, LEFT, PLAIN, place or self.spot(area))
        QTest.mouseRelease(area, LEFT, PLAIN, place or self.spot(area))

    def _type_in_place(self):
        """Now and then the box is left open, for the next action to interrupt."""
        for box in self.window.page.findChildren(QLineEdit, "in-place")[-1:]:
            if box.isVisible():
                self.user.type(box, self.pick(TEXTS), self.pick(["Return", "Return", "Esc", "End"]))


def _area(view):
    return view.viewport() if hasattr(view, "viewport") else view
