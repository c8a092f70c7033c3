"""What several plots of one view share: a single legend above them, and a heading over each."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from ..model.support.numbers import percent
from ..model.support.translation import tr
from .board import Box, grid_places
from .drawing.legend import Entry, Legend
from .drawing.plot import Layer, Plot
from .drawing.sketch import Sketch, text_width
from .picture import Picture
from .theme import Theme, digits_font, font

HEADING_HEIGHT = 22
AXIS_WIDTH = 40  # headings are centred over the plots' areas, which have an axis on their left
GAP = 12

Heading = tuple[str, str]  # a name, and a remark in a fainter type


def side_heading(picture: Picture) -> Heading:
    frame, design = picture.frame, picture.frame.design
    if not frame.problem.trainable:
        return picture.label, ""
    if frame.diverged:
        return picture.label, tr("diverged")
    if design.has_test:
        return picture.label, tr(
            "test accuracy {share}", share=percent(frame.accuracy(design.test))
        )
    return picture.label, tr("train accuracy {share}", share=percent(frame.accuracy(design.train)))


class Surround(Plot):
    """It lies behind the plots, and says where they go."""

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self.legend = Legend(self)
        self._layers: list[Layer] = []
        self._entries: list[Entry] = []
        self._headings: Sequence[Heading] = ()
        self.places: list[Box] = []

    def surround(self, picture: Picture, entries: list[Entry], headings: Sequence[Heading]) -> None:
        self._entries, self._headings = entries, headings
        while len(self._layers) < len(headings):
            place = len(self._layers)
            self._layers.append(Layer(self, lambda sketch, k=place: self._draw(sketch, k)))  # type: ignore[misc]
        self.present(picture)

    def arrange(self, width: float, height: float) -> None:
        entries = self._entries if self.show_legend else []
        top = round(6 + self.legend.place(14, 6, width - 28, entries))
        cells = grid_places(Box(0, top, int(width), int(height) - top), len(self._headings))
        self.places = [
            cell._replace(top=cell.top + HEADING_HEIGHT, height=cell.height - HEADING_HEIGHT)
            for cell in cells
        ]
        for layer, cell, heading in zip(self._layers, cells, self._headings, strict=True):
            layer.place(QRectF(*cell._replace(height=HEADING_HEIGHT)))
            layer.depend_on(heading)

    def _draw(self, sketch: Sketch, place: int) -> None:
        (name, remark), bold, plain = self._headings[place], font(15, True), digits_font(13)
        room, named = sketch.width - GAP, text_width(name, bold)
        remarked = GAP + text_width(remark, plain) if remark else 0
        if named + remarked > room:
            remark, remarked = "", 0
        spare = room - named - remarked
        left, middle = max(min(spare, (spare + AXIS_WIDTH) / 2), 0), HEADING_HEIGHT / 2 + 2
        sketch.text(left, middle, name, None, bold, room=room)
        sketch.text(left + named + GAP, middle, remark, sketch.theme.muted, plain)
