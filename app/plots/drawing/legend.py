"""A key that flows across the top of a plot, where it can hide no data."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from ..theme import font
from .hatching import hatch_sample
from .markers import Marker
from .plot import Layer, Plot
from .sketch import Sketch
from .text_fit import text_width, wrapped

PITCH, GAP, MAX_TEXT, SAMPLE = 20, 16, 340, 18


class Entry(NamedTuple):
    text: str
    marker: Marker | None = None
    line: str | None = None
    dashes: tuple[float, ...] = ()
    heading: bool = False
    label: int | None = None  # the class that it names
    hatched: bool = False  # with a sample of that class's region

    @property
    def indent(self) -> int:
        return 19 + SAMPLE * self.hatched if self.marker else 28 if self.line else 0


def _lines(entry: Entry, width: float) -> list[Entry]:
    """A heading or a note that is too wide goes on to a second line."""
    face = font(13, entry.heading)
    if entry.indent or text_width(entry.text, face) <= width:
        return [entry]
    first, *rest = wrapped(entry.text.split(" "), face, width)
    return [entry._replace(text=line) for line in (first, " ".join(rest)) if line]


class Legend:
    def __init__(self, plot: Plot) -> None:
        self._layer = Layer(plot, self._draw, cached=True)
        self._given: tuple[list[Entry], float] | None = None
        self._placed: list[tuple[Entry, float, int, float]] = []

    def place(self, left: float, top: float, width: float, entries: list[Entry]) -> float:
        """Gives the height that it takes."""
        if (entries, width) != self._given:
            self._given, self._placed = (entries, width), []
            x, row = 0.0, 0
            for entry in (line for whole in entries for line in _lines(whole, width)):
                most = min(MAX_TEXT, width - entry.indent) if entry.indent else width
                room = min(text_width(entry.text, font(13, entry.heading)), most)
                if x and x + entry.indent + room > width:
                    x, row = 0, row + 1
                self._placed.append((entry, x, row, room))
                x += entry.indent + room + GAP
            self._layer.redraw()
        height = PITCH * (self._placed[-1][2] + 1) if self._placed else 0
        self._layer.place(QRectF(left, top, width, height))
        return height

    def move_above(self, area: QRectF) -> None:
        """As near to the top left corner of a chart's area as its width allows."""
        layer, rect = self._layer, self._layer.rect()
        used = max((x + entry.indent + room for entry, x, _, room in self._placed), default=0)
        left = min(area.left(), layer.x() + rect.width() - used)
        layer.place(rect.translated(round(left), area.top() - rect.height() - 7))

    def class_boxes(self) -> dict[int, QRectF]:
        """Where each class's entry is."""
        corner = self._layer.pos()
        return {
            entry.label: QRectF(x, PITCH * row, entry.indent + room, PITCH).translated(corner)
            for entry, x, row, room in self._placed
            if entry.label is not None
        }

    def _draw(self, sketch: Sketch) -> None:
        for entry, x, row, room in self._placed:
            middle = PITCH * (row + 0.5)
            if entry.marker:
                entry.marker.paint(sketch.painter, [(x + 8, middle)])
            elif entry.line:
                sketch.line((x, middle, x + 22, middle), entry.line, 2, 1, entry.dashes)
            if entry.hatched and entry.label is not None:
                hatch_sample(sketch, QRectF(x + 18, middle - 7, 14, 14), entry.label)
            ink = None if entry.indent or entry.heading else sketch.theme.muted
            sketch.text(
                x + entry.indent, middle, entry.text, ink, font(13, entry.heading), room=room
            )
