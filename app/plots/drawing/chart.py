"""A pair of axes round an area that layers share."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Ranges
from ..sharing import Seat
from ..theme import font
from .axis import TICK_PIXELS, Axis, tick_labels, ticks
from .plot import CACHED, UNIT, Draw, Layer, Plot
from .sketch import CENTRE, Sketch
from .text_fit import text_width


class Scales(NamedTuple):
    window: Ranges
    x_title: str = ""
    y_title: str = ""
    log_x: bool = False
    log_y: bool = False
    equal: bool = False
    whole_x: bool = False  # ticks at whole numbers only
    margin: float = 30  # the least room for the labels on the left
    keeps_window: bool = False  # equal axes shrink the area, where otherwise they widen the window


class Chart:
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._layers: list[Layer] = []
        self._titles = (
            Layer(plot, self._draw_x_title, cached=True),
            Layer(plot, self._draw_y_title, cached=True),
        )
        self._bottom, self._left = (Axis(side, plot.theme, plot) for side in ("bottom", "left"))
        for axis in (self._bottom, self._left):
            axis.setZValue(1)
            if plot.live:
                axis.setCacheMode(CACHED)
        self._placed: tuple[QRectF, Scales, Seat | None] | None = None
        self._title_texts = "", ""
        self.scales = Scales(UNIT)
        self.area = QRectF()
        self.viewport = Viewport(*UNIT, 1, 1)

    def layer(self, draw: Draw, *, cached: bool = False) -> Layer:
        self._layers.append(Layer(self._plot, draw, cached=cached))
        return self._layers[-1]

    def show(self, visible: bool) -> None:
        items: list[QGraphicsItem] = [*self._layers, *self._titles, self._bottom, self._left]
        for item in items:
            item.setVisible(visible)

    def local(self, position: QPointF) -> QPointF:
        return position - self.area.topLeft()

    def data_at(self, position: QPointF) -> tuple[float, float]:
        local = self.local(position)
        return self.viewport.x_at(local.x()), self.viewport.y_at(local.y())

    def margins(self) -> dict[str, QRectF]:
        """Where the titles and the numbers are."""
        x_title, y_title = (title.sceneBoundingRect() for title in self._titles)
        numbers = {"x numbers": self._bottom.geometry(), "y numbers": self._left.geometry()}
        return {"x title": x_title, "y title": y_title, **numbers}

    def place(self, rect: QRectF, scales: Scales) -> None:
        seat = self._plot.seat
        if (rect, scales, seat) == self._placed:
            return
        self._placed = QRectF(rect), scales, seat
        labels_x, labels_y = (seat.labels_x, seat.labels_y) if seat else (True, True)
        if seat:
            # Labels that are left out keep their room, off the plot's edge, so all areas are alike.
            rect = rect.adjusted(-seat.axes.beside * (not labels_y), 0, 0, 0)
            rect = rect.adjusted(0, 0, 0, seat.axes.below * (not labels_x))
            scales = scales._replace(window=seat.axes.window)
        self.scales = scales
        below, beside = 21 + 18 * bool(scales.x_title), 20 * bool(scales.y_title)
        tallest = max(round(rect.height() - below - 7), 10)
        margin = scales.margin
        # The labels decide the margin, and with equal axes the margin decides the labels.
        for last_try in (False, True):
            widest = max(round(rect.width() - beside - margin - 14), 10)
            viewport = _viewport(scales, widest, tallest)
            width, height = viewport.width, viewport.height
            rows = ticks(viewport.bottom, viewport.top, height, _apart(height), scales.log_y)
            row_labels = tick_labels(rows, scales.log_y)
            needed = 10 + _widest(row_labels)
            if needed <= margin or last_try:
                break
            margin = 8 * (needed // 8 + 1)
        self.viewport = viewport
        left = round(rect.left() + beside + margin + (widest - width) / 2)
        top = round(rect.top() + 7 + (tallest - height) / 2)
        self.area = QRectF(left, top, width, height)
        self._plot.repaint()  # the axes' labels overhang their places

        self._left.setWidth(margin)
        self._left.setGeometry(QRectF(left - margin, top, margin, height))
        self._left.mark(
            viewport.bottom, viewport.top, rows, [text * labels_y for text in row_labels]
        )
        self._bottom.setHeight(20)
        self._bottom.setGeometry(QRectF(left, top + height, width, 20))
        columns, column_labels = self._columns()
        column_labels = [text * labels_x for text in column_labels]
        self._bottom.mark(viewport.left, viewport.right, columns, column_labels)
        for layer in self._layers:
            layer.place(self.area, viewport.window)
        self._titles[0].place(QRectF(left, top + height + 20, width, 18))
        self._titles[1].place(QRectF(left - margin - 20, top, 20, height))
        self._title_texts = scales.x_title * labels_x, scales.y_title * labels_y
        for title in self._titles:
            title.depend_on(self._title_texts)

    def draw_grid(self, sketch: Sketch, ink: str | None = None, opacity: float = 1) -> None:
        sketch.rules(self._bottom.values, self._left.values, ink or sketch.theme.grid, opacity)

    def _columns(self) -> tuple[list[float], list[str]]:
        viewport, scales = self.viewport, self.scales
        apart = _apart(viewport.height if scales.equal else viewport.width)
        for _ in range(2):
            values = ticks(viewport.left, viewport.right, viewport.width, apart, scales.log_x)
            values = [v for v in values if v == round(v) or not scales.whole_x]
            labels = tick_labels(values, scales.log_x)
            apart = max(apart, _widest(labels) + 18)
        return values, labels

    def _draw_x_title(self, sketch: Sketch) -> None:
        title = self._title_texts[0]
        sketch.text(sketch.width / 2, 8, title, sketch.theme.muted, font(), CENTRE, sketch.width)

    def _draw_y_title(self, sketch: Sketch) -> None:
        sketch.painter.rotate(-90)
        title, room = self._title_texts[1], sketch.height
        sketch.text(-room / 2, 11, title, sketch.theme.muted, font(), CENTRE, room)


def _viewport(scales: Scales, width: float, height: float) -> Viewport:
    viewport = Viewport(*scales.window, width, height)
    if not scales.equal:
        return viewport
    wider = viewport.with_equal_axes()
    if not scales.keeps_window:
        return wider
    width = wider.across(viewport.right) - wider.across(viewport.left)
    height = wider.down(viewport.bottom) - wider.down(viewport.top)
    return Viewport(*scales.window, max(round(width), 10), max(round(height), 10))


def _apart(pixels: float) -> float:
    return min(max(pixels / 9, 26), 60)


def _widest(labels: list[str]) -> float:
    return max((text_width(label, font(TICK_PIXELS)) for label in labels), default=0)
