"""What several plots of one view share: a legend, their axes, and a heading over each."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF

from ..model.support.numbers import percent
from ..model.support.translation import tr
from .board import Box, grid_columns
from .drawing.legend import Entry, Legend
from .drawing.plot import Layer, Plot
from .drawing.sketch import Sketch
from .drawing.text_fit import text_width
from .picture import Picture
from .run_styles import Style, side_style
from .sharing import Seat, SharedAxes
from .theme import Theme, digits_font, font

HEADING_HEIGHT = 22
AXIS_WIDTH = 40  # headings are centred over the plots' areas, which have an axis on their left
GAP = 12
SAMPLE = 28  # the room for a sample of a side's curve

Heading = tuple[str, str]  # a name, and a remark in a fainter type


def side_heading(picture: Picture) -> Heading:
    frame, design = picture.frame, picture.frame.design
    if not frame.problem.trainable:
        return picture.label, ""
    if frame.diverged:
        return picture.label, tr("diverged")
    if frame.solved and frame.status == "separable":
        return picture.label, tr("separable")
    if (score := picture.view.side_score) == "none":
        return picture.label, ""
    name = {"accuracy": tr("accuracy"), "recall": tr("recall"), "precision": tr("precision")}[score]
    if score != "accuracy" and len(frame.problem.classes) > 2:
        name = tr("mean {score}", score=name)
    name = tr("test {score}", score=name) if design.has_test else tr("train {score}", score=name)
    return picture.label, f"{name} {percent(getattr(frame.scores(design.judged), score))}"


class Surround(Plot):
    """It lies behind the plots, and says where they go."""

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self.legend = Legend(self)
        self._layers: list[Layer] = []
        self._entries: list[Entry] = []
        self._headings: Sequence[Heading] = ()
        self._styles: list[Style] = []
        self._axes: SharedAxes | None = None
        self.places: list[Box] = []
        self.seats: list[Seat | None] = []

    def surround(self, picture: Picture, entries: list[Entry], headings: Sequence[Heading]) -> None:
        self._entries, self._headings = entries, headings
        # The steps of a filmstrip are all one run's, and need no sample.
        self._styles = [
            side_style(k, self.theme) for k in range(len(picture.sides)) if picture.is_apart
        ]
        while len(self._layers) < len(headings):
            place = len(self._layers)
            self._layers.append(Layer(self, lambda sketch, k=place: self._draw(sketch, k)))  # type: ignore[misc]
        self.present(picture)

    def share(self, axes: SharedAxes | None) -> None:
        if axes != self._axes:
            self._axes = axes
            self.refresh()

    def arrange(self, width: float, height: float) -> None:
        entries = [*self._entries, *(self._axes.entries if self._axes else ())]
        top = round(6 + self.legend.place(14, 6, width - 28, entries * self.show_legend))
        if self._headings:
            self._place_grid(Box(0, top, int(width), int(height) - top))
        else:  # one plot, whose own margin is gap enough
            self.places, self.seats = [Box(0, top - 8, int(width), int(height) - top + 8)], [None]

    def _place_grid(self, room: Box) -> None:
        """The outer cells are larger by the labels that only they have."""
        count, axes = len(self._headings), self._axes
        beside, below = (axes.beside, axes.below) if axes else (0, 0)
        columns = grid_columns(room, count)
        width = (room.width - beside) // columns
        height = (room.height - below) // ceil(count / columns)
        self.places, self.seats = [], []
        for place, (layer, heading) in enumerate(zip(self._layers, self._headings, strict=True)):
            row, column = divmod(place, columns)
            left, top = beside + column * width, room.top + row * height
            is_first, is_lowest = column == 0, place + columns >= count
            wider, taller = beside * is_first, below * is_lowest - HEADING_HEIGHT
            cell = Box(left - wider, top + HEADING_HEIGHT, width + wider, height + taller)
            self.places.append(cell)
            self.seats.append(Seat(axes, is_lowest, is_first) if axes else None)
            layer.place(QRectF(left, top, width, HEADING_HEIGHT))
            layer.depend_on(heading, bool(axes), self._styles)

    def _draw(self, sketch: Sketch, place: int) -> None:
        (name, remark), bold, plain = self._headings[place], font(15, True), digits_font(13)
        sample = SAMPLE * bool(self._styles)
        room, named = sketch.width - GAP - sample, text_width(name, bold)
        remarked = GAP + text_width(remark, plain) if remark else 0
        if named + remarked > room:
            remark, remarked = "", 0
        spare = room - named - remarked
        axis = GAP if self._axes else AXIS_WIDTH
        left, middle = max(min(spare, (spare + axis) / 2), 0), HEADING_HEIGHT / 2 + 2
        if sample:
            ink, dashes = self._styles[place]
            sketch.line((left, middle, left + sample - 6, middle), ink, 2.4, 1, dashes)
        left += sample
        sketch.text(left, middle, name, None, bold, room=room)
        sketch.text(left + named + GAP, middle, remark, sketch.theme.muted, plain)
