"""What a press, a drag and a release do on the canvas. Each gesture is one undo entry."""

from time import perf_counter

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF

from ...model.support.arrays import Floats, Ints
from ...model.support.translation import tr
from ...model.training.transfer import line_start
from ...plots.drawing.points import REACH
from ...plots.drawing.sketch import Sketch
from ...plots.views.canvas import CanvasPlot
from ...state.session import Session
from ...state.store import NO_ROWS

RADII = {"brush": 34.0, "erase": 24.0}
SPRAY_PER_SECOND = 45
SPRAY_PER_PIXEL = 0.07
DRAG_PIXELS = 4


class Gesture:
    """Made on a press. Places are in the plot's own pixels."""

    repeats = False  # it goes on acting while the pointer is held still

    def __init__(self, session: Session, plot: CanvasPlot, start: QPointF, label: int) -> None:
        self.session, self.store, self.plot = session, session.store, plot
        self.start = self.place = start
        self.label, self.generation = label, session.store.generation
        self.begin()

    def begin(self) -> None:
        self.drag(self.start)

    def drag(self, place: QPointF) -> None:
        self.place = place

    def end(self) -> None:
        pass

    def draw(self, sketch: Sketch) -> None:
        pass

    def rows_near(self, place: QPointF, reach: float) -> Ints:
        """None while the picture lags behind an edit, since its row numbers may be stale."""
        fresh = self.plot.picture.frame.experiment.data is self.store.experiment.data
        return self.plot.points_near(place, reach) if fresh else NO_ROWS

    def can_place(self) -> bool:
        if self.plot.projection.mode == "log-odds":
            self.store.say(tr("Height here is the model's log-odds, so points cannot be placed."))
            return False
        self.hold_view()
        return self.plot.picture.frame.experiment.data.columns == self.store.experiment.data.columns

    def hold_view(self) -> None:
        """A view fitted to the data would shift under the pointer as the data changes."""
        if self.store.view.window is None and self.store.experiment.data.origin != "drawn":
            self.store.look(window=self.plot.chart.scales.window)

    def add(self, across: Floats, down: Floats) -> None:
        chart, frame = self.plot.chart, self.plot.picture.frame
        x = chart.viewport.x_at(across - chart.area.left())
        y = chart.viewport.y_at(down - chart.area.top())
        rows = self.plot.projection.rows_at(frame, x, y)
        self.store.edit(lambda experiment: experiment.with_points(rows, self.label), self)


class Pan(Gesture):
    def begin(self) -> None:
        self._viewport = self.plot.chart.viewport

    def drag(self, place: QPointF) -> None:
        moved = place - self.start
        self.store.look(window=self._viewport.panned(moved.x(), moved.y()))


class Look(Gesture):
    """A click selects a point; a drag pans."""

    def begin(self) -> None:
        self._pan: Pan | None = None

    def drag(self, place: QPointF) -> None:
        if not self._pan and QLineF(self.start, place).length() > 3 * DRAG_PIXELS:
            self._pan = Pan(self.session, self.plot, self.start, self.label)
        if self._pan:
            self._pan.drag(place)

    def end(self) -> None:
        if not self._pan:
            self.click()

    def click(self) -> None:
        self.store.select(self.rows_near(self.start, REACH)[:1])


class Add(Look):
    """A click places a point."""

    def click(self) -> None:
        if self.can_place():
            self.add(np.array([self.start.x()]), np.array([self.start.y()]))


class Spray(Gesture):
    repeats = True

    def begin(self) -> None:
        self._random = np.random.default_rng(
            [self.store.settings.seed, len(self.store.experiment.data)]
        )
        self._owed, self._time = 4.0, perf_counter()
        self.drag(self.start)

    def drag(self, place: QPointF) -> None:
        before, self.place, now = self.place, place, perf_counter()
        self._owed += SPRAY_PER_SECOND * min(now - self._time, 0.1)
        self._owed += SPRAY_PER_PIXEL * QLineF(before, place).length()
        count, self._owed, self._time = int(self._owed), self._owed % 1, now
        if count and self.can_place():
            along, spread, turn = self._random.random((3, count))
            spots = complex(*before.toTuple()) + along * complex(*(place - before).toTuple())
            spots += RADII["brush"] * spread**0.6 * np.exp(2j * np.pi * turn)
            self.add(spots.real, spots.imag)


class Erase(Gesture):
    def drag(self, place: QPointF) -> None:
        stroke, self.place = QLineF(self.place, place), place
        dabs = np.linspace(0, 1, 2 + min(int(stroke.length() / RADII["erase"]), 20))
        rows = np.concatenate([self.rows_near(stroke.pointAt(t), RADII["erase"]) for t in dabs[1:]])
        self.remove(rows)

    def remove(self, rows: Ints) -> None:
        if len(rows):
            self.hold_view()
            self.store.edit(lambda experiment: experiment.without(rows), self)


class RemoveOne(Erase):
    def begin(self) -> None:
        self.remove(self.rows_near(self.start, 1.5 * REACH)[:1])

    def drag(self, place: QPointF) -> None:
        pass


class Move(Gesture):
    """Drags the point under the pointer, with any selection that it is in, or selects a box."""

    def begin(self) -> None:
        self._grabbed = self.rows_near(self.start, REACH)[:1]
        if not np.isin(self._grabbed, self.store.selection).all() or not len(self._grabbed):
            self.store.select(self._grabbed)
        self._rows, self._moving = self.store.selection, False
        self._from = self.store.experiment.data.x[self._rows]
        self._anchor = self.plot.chart.data_at(self.start)

    def drag(self, place: QPointF) -> None:
        self.place = place
        self._moving |= QLineF(self.start, place).length() > DRAG_PIXELS
        # An undo or a deletion in mid-drag drops the selection, and with it the grip.
        held = len(self._grabbed) and self.store.selection is self._rows
        if held and self._moving and self.can_place():
            (x, y), projection, to = (
                self.plot.chart.data_at(place),
                self.plot.projection,
                self._from.copy(),
            )
            to[:, projection.across] += x - self._anchor[0]
            if projection.up is not None:
                to[:, projection.up] += y - self._anchor[1]
            self.store.edit(lambda experiment: experiment.moved(self._rows, to), self)

    def end(self) -> None:
        frame = self.store.current_frame
        if not len(self._grabbed) and self._moving and frame:
            xs, ys = zip(self._anchor, self.plot.chart.data_at(self.place), strict=True)
            x, y = self.plot.projection.positions(frame)
            inside = (x >= min(xs)) & (x <= max(xs)) & (y >= min(ys)) & (y <= max(ys))
            self.store.select(frame.design.rows[inside])
            if inside.any():
                hint = tr("Drag to move, press a class's key to relabel, or Delete to remove.")
                self.store.say(tr("{count:,} selected.", count=int(inside.sum())) + " " + hint)

    def draw(self, sketch: Sketch) -> None:
        if not len(self._grabbed):
            band = QRectF(self.plot.chart.local(self.start), self.plot.chart.local(self.place))
            sketch.box(band.normalized(), sketch.theme.accent, sketch.theme.accent, 0.1)


class DrawLine(Gesture):
    def end(self) -> None:
        projection = self.plot.projection
        if projection.up is None:
            self.store.say(tr("A line can be drawn only across two columns."))
        elif QLineF(self.start, self.place).length() > 3 * DRAG_PIXELS:
            ends = np.array([self.plot.chart.data_at(place) for place in (self.start, self.place)])
            columns, before = (projection.across, projection.up), self.store.experiment.start
            self.session.start_from(lambda problem: line_start(problem, columns, ends), pause=True)
            if self.store.experiment.start is not before:
                self.store.say(tr("J is your line's loss; a coin toss scores 0.693. Space plays."))
            self.store.take("add")

    def draw(self, sketch: Sketch) -> None:
        start, end = self.plot.chart.local(self.start), self.plot.chart.local(self.place)
        sketch.line((start.x(), start.y(), end.x(), end.y()), sketch.theme.accent, 2.5)


GESTURES: dict[str, type[Gesture]] = {
    "look": Look,
    "add": Add,
    "brush": Spray,
    "move": Move,
    "erase": Erase,
    "line": DrawLine,
}
