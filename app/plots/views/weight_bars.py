"""A bar for each weight, on an axis that holds still. Bars can be dragged, and numbers typed."""

from collections import defaultdict
from functools import partial
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.describe import term_names
from ...model.support.arrays import Floats, Ints
from ...model.support.numbers import round_down, round_up, short
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.axis import tick_labels, ticks
from ..drawing.plot import Layer
from ..drawing.sketch import CENTRE, Sketch
from ..drawing.text_fit import text_width
from ..intents import AskNumber, Intent, SetWeight
from ..picture import Picture
from ..theme import Theme, digits_font, font
from .model_plot import ROW, ModelPlot

COLUMN_WIDTH, COLUMN_GAP, NUMBER_WIDTH, AXIS_HEIGHT = 420, 24, 62, 20
TALLEST_ROW = 44
LABEL_GAP = 8
HEADROOM = 1.15
FORESIGHT = 4  # the axis makes room for an optimum up to this many times the weights so far
_LEADS = (1, 1.5, 2, 3, 4, 5, 6, 8)


def run_inks(theme: Theme) -> tuple[str, ...]:
    """For the sides of a comparison, as on the loss curve."""
    return theme.accent, *theme.pins


class _Grid(NamedTuple):
    rows: range  # of the listed terms
    per_column: int
    pitch: int
    width: float  # of a column
    zero: float  # from a column's left edge
    half: float  # the length of a bar that reaches the end of the axis

    def place(self, index: int) -> tuple[float, float]:
        """The left edge and the middle of a row on show."""
        column, line = divmod(index, self.per_column)
        return column * (self.width + COLUMN_GAP), self.pitch * (line + 0.5)


class WeightBars:
    _picture: Picture
    _grid: _Grid

    def __init__(self, plot: ModelPlot) -> None:
        self._plot = plot
        self._scale = Layer(plot, self._draw_scale, cached=True)
        self._bars = Layer(plot, self._draw_bars)
        self._terms: Ints = np.empty(0, int)
        self._shown: tuple[Frame, ...] = ()
        self.reach = 1.0
        self._longest = 1.0  # of the bars on show, as a share of the axis
        self._reach_for: object = None
        self._held: tuple[int, float, object] | None = None  # term, its zero, the gesture

    def show(self, visible: bool) -> None:
        self._scale.setVisible(visible)
        self._bars.setVisible(visible)

    def place(self, rect: QRectF, picture: Picture, terms: Ints, shown: tuple[Frame, ...]) -> None:
        """Several frames are `shown` where the sides of a comparison share the plot."""
        self._picture, self._terms, self._shown = picture, terms, shown
        self._widen_axis()
        height = rect.height() - AXIS_HEIGHT
        per_column = max(int(height // ROW), 1)
        columns = max(min(int(rect.width() // COLUMN_WIDTH), -(-len(terms) // per_column)), 1)
        rows = self._plot.visible_rows(len(terms), ROW * per_column * columns)
        per_column = max(-(-len(rows) // columns), 1)
        pitch = int(min(max(height / per_column, ROW), TALLEST_ROW))
        width = (rect.width() + COLUMN_GAP - 10) / columns - COLUMN_GAP
        names, face = term_names(self._widest), font(_type_size(pitch, width))
        named = min(max((text_width(names[terms[k]], face) for k in rows), default=0), width * 0.55)
        half = max((width - named - 8 - NUMBER_WIDTH * (len(shown) == 1)) / 2, 1)
        self._grid = _Grid(rows, per_column, pitch, width, round(named + 8 + half) + 0.5, half)
        self._scale.place(rect)
        self._scale.depend_on(
            self._grid, self.reach, names, len(terms), terms[rows.start : rows.stop].tobytes()
        )
        self._bars.place(rect)
        self._bars.depend_on(self._grid)
        longest = max(float(abs(self._weights(frame)).max()) for frame in shown)
        before, self._longest = self._longest, longest / self.reach if longest < self.reach else 1
        self._bars.redraw_parts(self._inked(max(before, self._longest), rect.height()))

    def _inked(self, share: float, height: float) -> list[QRectF]:
        """Where the numbers are, and the bars that reach this share of the axis."""
        grid, parts = self._grid, []
        length, numbers = grid.half * share + 1, 2 * NUMBER_WIDTH * (len(self._shown) == 1)
        for first in range(0, len(grid.rows), grid.per_column):
            left = grid.place(first)[0]
            parts.append(QRectF(left + grid.zero - length, 0, 2 * length, height))
            parts.append(QRectF(left + grid.width + 1 - numbers, 0, numbers, height))
        return parts

    def press(self, position: QPointF) -> Intent:
        grid, at, self._held = self._grid, position - self._bars.pos(), None
        column, line = int(at.x() // (grid.width + COLUMN_GAP)), int(at.y() // grid.pitch)
        index = column * grid.per_column + line
        if len(self._shown) > 1 or not (
            0 <= line < grid.per_column and 0 <= index < len(grid.rows)
        ):
            return None
        (left, middle), term = grid.place(index), int(self._terms[grid.rows[index]])
        if at.x() - left > grid.zero + grid.half + 4:
            box = QRectF(left + grid.width - NUMBER_WIDTH - 8, middle - 12, NUMBER_WIDTH + 12, 24)
            now = float(self._picture.frame.weights[self._picture.row, term])
            return AskNumber(
                box.translated(self._bars.pos()), now, partial(self._setting, term, None)
            )
        if at.x() - left >= grid.zero - grid.half - 4:
            self._held = term, self._bars.x() + left + grid.zero, object()
        return self.drag(position)

    def drag(self, position: QPointF) -> Intent:
        if self._held is None:
            return None
        term, zero, gesture = self._held
        share = min(max((position.x() - zero) / self._grid.half, -1), 1)
        step = round_down(self.reach / 40)
        return self._setting(term, gesture, float(f"{round(share * self.reach / step) * step:.6g}"))

    def _setting(self, term: int, gesture: object, value: float) -> Intent:
        frame = self._picture.frame
        if term >= frame.weights.shape[1]:
            return None  # the degree was lowered meanwhile
        weights = frame.weights.copy()
        weights[self._picture.row, term] = value
        return SetWeight(frame.problem.classifier(weights), gesture)

    @property
    def _widest(self) -> Frame:
        return max(self._shown, key=lambda frame: frame.weights.shape[1])

    def _weights(self, frame: Frame) -> Floats:
        weights: Floats = frame.weights[min(self._picture.row, len(frame.weights) - 1)]
        return weights

    def _widen_axis(self) -> None:
        """It never narrows while the terms stay the same, so weights are seen to shrink."""
        frame = self._picture.frame
        sharing = self._picture.peers or self._picture.sides
        sides = [side for side in sharing if not side.diverged] or [frame]
        needed = max(float(abs(side.weights).max()) for side in sides)
        if seat := self._plot.seat:
            needed = seat.axes.window[1]
        settings, data = frame.settings, frame.experiment.data
        basis = data.lineage, settings.degree, settings.scale, settings.rate, settings.classes
        if basis != self._reach_for or needed > self.reach * (1 + 1e-9):
            optima = (side.optimum for side in sides if side.optimum and not side.optimum.separable)
            ahead = max((float(abs(optimum.theta).max()) for optimum in optima), default=1)
            wanted = max(needed, min(ahead, FORESIGHT * (needed or 1)))
            self._reach_for, self.reach = basis, round_up(HEADROOM * max(wanted, 1e-12), _LEADS)

    def _marks(self) -> list[tuple[float, str]]:
        """The ticks and their labels: only zero, where the labels would run together."""
        values = ticks(-self.reach, self.reach, 2 * self._grid.half, 44)
        if len(values) == 1:  # zero alone would give the bars no scale
            values = [-round_down(self.reach), 0, round_down(self.reach)]
        marks = list(zip(values, tick_labels(values), strict=True))
        for (low, first), (high, second) in pairwise(marks):
            needed = (text_width(first, font(12)) + text_width(second, font(12))) / 2 + LABEL_GAP
            if self._grid.half * (high - low) / self.reach < needed:
                return [(0, "0")]
        return marks

    def _draw_scale(self, sketch: Sketch) -> None:
        grid, theme, names = self._grid, sketch.theme, term_names(self._widest)
        marks, bottom = self._marks(), grid.per_column * grid.pitch
        taken = -inf  # how far the words under the bars reach
        if (left_out := len(self._terms) - len(grid.rows)) and not self._plot.live:
            more = tr("+ {count:,} more", count=left_out)
            sketch.text(0, bottom + 11, more, theme.muted, font(12), room=grid.width)
            taken = text_width(more, font(12))
        for first in range(0, len(grid.rows), grid.per_column):
            for value, label in marks:
                x = (
                    round(grid.place(first)[0] + grid.zero + grid.half * value / self.reach - 0.5)
                    + 0.5
                )
                sketch.line((x, 0, x, bottom + 2), theme.grid if value else theme.border)
                if x - text_width(label, font(12)) / 2 >= taken + LABEL_GAP:
                    sketch.text(x, bottom + 11, label, theme.muted, font(12), CENTRE)
        face, room = font(_type_size(grid.pitch, grid.width)), grid.zero - grid.half - 7
        for index, row in enumerate(grid.rows):
            sketch.text(*grid.place(index), names[self._terms[row]], None, face, room=room)
        self._plot.draw_scroll_mark(sketch, grid.rows, len(self._terms))

    def _draw_bars(self, sketch: Sketch) -> None:
        grid, theme, frame = self._grid, sketch.theme, self._picture.frame
        classes, alone = frame.problem.classes, len(self._shown) == 1
        up = theme.classes[frame.problem.row_classes[self._picture.row]]
        down = theme.classes[classes[0]] if len(classes) == 2 else theme.muted
        whole = round(grid.pitch * (0.62 if alone else 0.84))
        thickness, face = whole / len(self._shown), digits_font(_type_size(grid.pitch, grid.width))
        terms = self._terms[grid.rows.start : grid.rows.stop].tolist()
        places = [grid.place(index) for index in range(len(terms))]
        for side, (shown, ink) in enumerate(zip(self._shown, run_inks(theme), strict=False)):
            weights, bars, numbers = (
                self._weights(shown).tolist(),
                defaultdict(list),
                defaultdict(list),
            )
            for (left, middle), term in zip(places, terms, strict=True):
                weight = weights[term] if term < len(weights) else 0
                length = grid.half * min(max(weight / self.reach, -1), 1)
                top = middle - whole / 2 + side * thickness
                bar = QRectF(left + grid.zero + min(length, 0), top, abs(length), thickness)
                bars[(up if weight > 0 else down) if alone else ink].append(bar)
                if alone:
                    number = left + grid.width, middle, short(weight)
                    numbers[theme.ink if weight else theme.muted].append(number)
            for fill, rects in bars.items():
                sketch.bars(rects, fill)
            for shade, placed in numbers.items():
                sketch.numbers(placed, shade, face)


def _type_size(pitch: int, width: float) -> int:
    """Large type in a narrow column would leave no room for the bars."""
    return 12 if pitch < 24 or width < 200 else 13 if pitch < 34 or width < 260 else 15
