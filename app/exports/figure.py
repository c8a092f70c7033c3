"""A page of plots with a title and a caption, painted at any size on any device."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from string import ascii_lowercase
from typing import Any, NamedTuple

import shiboken6
from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtWidgets import QGraphicsScene

from ..model.analysis.describe import caption, step_name
from ..model.analysis.uncertainty import uncertainties
from ..model.geometry.viewport import Viewport
from ..model.support.declarations import changed
from ..model.support.numbers import steady
from ..plots.board import Box, kinds_on, pane_places, pictures_in
from ..plots.catalogue import ViewKind
from ..plots.crowding import roominess
from ..plots.drawing.maths import typeset_ahead
from ..plots.drawing.piecemeal import SlowLayer, paint_some
from ..plots.drawing.plot import Plot
from ..plots.drawing.shield import raising_afterwards
from ..plots.drawing.sketch import Sketch
from ..plots.picture import Picture
from ..plots.sharing import Seat
from ..plots.surround import Heading, Surround, side_heading
from ..plots.theme import FIGURE_THEMES, colour, font
from ..plots.views.canvas_legend import class_entries
from .options import FigureOptions
from .sizes import check_font_size, magnification
from .subject import OnGui, at_once
from .words import ON_PAPER, ON_SLIDES, draw_words

LETTER_HEIGHT = 16
FEW_WEIGHTS = 11
TABLES = ("step", "scores", "coefficients", "weights")


class Pane(NamedTuple):
    kind: ViewKind
    pictures: list[Picture]  # several are the sides of a comparison, or the steps of a filmstrip
    prepared: list[Any]
    headings: list[Heading]
    letter: str = ""
    has_class_key: bool = False


class Page(NamedTuple):
    panes: list[Pane]
    title: str = ""
    caption_text: str = ""  # a scene's own caption


def prepare_page(
    pictures: Sequence[Picture], options: FigureOptions, title: str = "", caption_text: str = ""
) -> Page:
    """The slow part, which may run on any thread. Several pictures make a filmstrip."""
    check_font_size(options)
    if options.content:
        pictures = [replace(p, view=changed(p.view, board=options.content)) for p in pictures]
    kinds = kinds_on(pictures[0].view.board)[: 1 if options.filmstrip else None]
    # Without a penalty, only the optimum tells whether "solved" would be true.
    sides = [side for each in pictures for side in each.frame.sides]
    may_be_separable = any(side.solved and not side.settings.lam for side in sides)
    if may_be_separable or any(kind.shows_optimum for kind in kinds):
        pictures = [replace(each, frame=each.frame.with_optimum()) for each in pictures]
    if any(kind.name == "canvas" for kind in kinds):
        pictures = [replace(p, uncertainties=uncertainties(p.frame, p.view)) for p in pictures]
    for side in (side for each in pictures for side in each.frame.sides):
        if side.problem.trainable:
            _ = side.wrong, side.test_loss  # or painting would work them out on the GUI thread
    panes = []
    for kind in kinds:
        if options.filmstrip:
            overlaid = (replace(each, view=changed(each.view, overlaid=True)) for each in pictures)
            shown = [pictures_in(kind.name, each)[0] for each in overlaid]
            headings = [(step_name(p.frame), f"J = {steady(p.frame.loss)}") for p in shown]
        else:
            shown = pictures_in(kind.name, pictures[0])
            headings = list(map(side_heading, shown)) if len(shown) > 1 else []
        panes.append(Pane(kind, shown, list(map(kind.plot.prepare, shown)), headings))
    panes = _with_class_key(panes) if options.legend else panes
    panes = _lettered(panes) if options.letters else panes
    typeset_ahead([title or options.title, caption_text])
    return Page(panes, title or options.title, caption_text)


@contextmanager
def painting(device: QPaintDevice, painter: QPainter, on_gui: OnGui) -> Iterator[None]:
    """A painter begins, paints and ends on the GUI thread, whichever thread holds it between."""
    try:
        on_gui(lambda: painter.begin(device))
        yield
    finally:
        try:
            on_gui(lambda: painter.isActive() and painter.end())
        finally:
            # A closed window takes no errands, and Qt crashes if the device goes before this.
            if painter.isActive():
                painter.end()


def page_image(page: Page, options: FigureOptions, on_gui: OnGui = at_once) -> QImage:
    image = QImage(options.width, options.height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with painting(image, painter := QPainter(), on_gui):
        paint_page(painter, page, options, on_gui)
    return image


def paint_page(
    painter: QPainter, page: Page, options: FigureOptions, on_gui: OnGui = at_once
) -> None:
    """It paints a little at a time through `on_gui`, so that the window can answer in between."""
    on_gui(painter.save)
    try:
        places = on_gui(lambda: _lay_out(painter, page, options))
        for pane, place in zip(page.panes, places, strict=True):
            _paint_pane(painter, pane, place, options, on_gui)
    finally:
        on_gui(painter.restore)


def _lay_out(painter: QPainter, page: Page, options: FigureOptions) -> list[Box]:
    """Paints the paper and the text, and gives each pane's place."""
    theme = FIGURE_THEMES[options.theme]
    plots = sum(len(pane.pictures) for pane in page.panes)
    zoom = magnification(options, _load(page), roominess(plots) if plots > 1 else _roominess(page))
    width, height = options.width / zoom, options.height / zoom
    if not options.transparent:
        painter.fillRect(0, 0, options.width, options.height, colour(theme.paper))
    painter.scale(zoom, zoom)
    sketch = Sketch(painter, theme, Viewport(0, 1, 0, 1, width, height))
    pictures, style = page.panes[0].pictures, ON_SLIDES if options.unit == "px" else ON_PAPER
    settings = caption(pictures[-1 if options.filmstrip else 0].frame) if options.caption else ""
    free = draw_words(sketch, style, page.title, page.caption_text, settings).toRect()
    room = Box(free.x(), free.y(), free.width(), free.height())
    split = [len(pane.pictures) > 1 for pane in page.panes]
    places = pane_places(room, split, pictures[0].view.main_share)
    return [_under_letter(sketch, *each) for each in zip(page.panes, places, strict=True)]


def _under_letter(sketch: Sketch, pane: Pane, place: Box) -> Box:
    if not pane.letter:
        return place
    sketch.text(place.left + 6, place.top + 11, pane.letter, face=font(15, True))
    return place._replace(top=place.top + LETTER_HEIGHT, height=place.height - LETTER_HEIGHT)


def _load(page: Page) -> int:
    """How many plain plots would need as much room. A table counts twice, and a caption once."""
    plots = sum(len(pane.pictures) * (1 + (pane.kind.name in TABLES)) for pane in page.panes)
    return plots + bool(page.caption_text)


def _roominess(page: Page) -> float:
    """A short table would be lost on a slide at the size that suits the canvas."""
    plot, picture = page.panes[0].kind.name, page.panes[0].pictures[0]
    if plot == "weights" and picture.view.sweep == "none":
        few = picture.frame.weights.shape[1] <= FEW_WEIGHTS
        return 0.5 if few else 1
    return (
        0.7
        if plot in ("step", "scores", "precision-recall", "calibration", "learning-curve")
        else 1
    )


def _with_class_key(panes: list[Pane]) -> list[Pane]:
    """Without a canvas to name the classes, the first pane that shows their markers does."""
    needy = (pane for pane in panes if pane.kind.plot.needs_class_key)
    first = None if any(pane.kind.name == "canvas" for pane in panes) else next(needy, None)
    return [pane._replace(has_class_key=pane is first) for pane in panes]


def _lettered(panes: list[Pane]) -> list[Pane]:
    """In reading order. Plots side by side have theirs in their headings."""
    letters, lettered = (f"({letter})" for letter in ascii_lowercase), []
    for pane in panes:
        headings = [(f"{next(letters)} {name}", remark) for name, remark in pane.headings]
        lettered.append(pane._replace(headings=headings, letter="" if headings else next(letters)))
    return lettered


def _paint_pane(
    painter: QPainter, pane: Pane, place: Box, options: FigureOptions, on_gui: OnGui
) -> None:
    cells: list[tuple[Box, Seat | None]] = [(place._replace(left=0, top=0), None)]

    def surround(plot: Plot) -> None:
        assert isinstance(plot, Surround)
        kind, last, theme = pane.kind.plot, pane.pictures[-1], plot.theme
        entries = class_entries(last.frame, theme) if pane.has_class_key else []
        if pane.headings:
            entries += kind.shared_legend(last, theme)
            plot.share(kind.shared_axes(pane.pictures, pane.prepared, theme, live=False))
        plot.surround(pane.pictures[0], entries, pane.headings)
        cells[:] = zip(plot.places, plot.seats, strict=True)

    def present(picture: Picture, prepared: Any, seat: Seat | None, plot: Plot) -> None:
        plot.shares_legend, plot.seat = bool(pane.headings), seat
        plot.present(picture, prepared)

    if pane.headings or pane.has_class_key:
        _paint_plot(painter, Surround, surround, QRectF(*place), options, on_gui)
    for (cell, seat), picture, prepared in zip(cells, pane.pictures, pane.prepared, strict=True):
        rect, fill = QRectF(*cell).translated(*place[:2]), partial(present, picture, prepared, seat)
        _paint_plot(painter, pane.kind.plot, fill, rect, options, on_gui)


def _paint_plot(
    painter: QPainter,
    kind: type[Plot],
    fill: Callable[[Plot], None],
    rect: QRectF,
    options: FigureOptions,
    on_gui: OnGui,
) -> None:
    # The application owns the scene, so that no other thread can come to destroy it.
    scenes: list[QGraphicsScene] = []

    def pieces() -> Generator[None]:
        scenes.append(QGraphicsScene(QCoreApplication.instance()))
        plot = kind(FIGURE_THEMES[options.theme], live=False)
        plot.show_legend, plot.opaque = options.legend, not options.transparent
        scenes[0].addItem(plot)
        plot.fit(rect.width(), rect.height())
        fill(plot)
        for layer in plot.childItems():
            yield
            if isinstance(layer, SlowLayer):
                yield from layer.pieces_on(painter, rect.topLeft())
                continue
            for each in plot.childItems():
                each.setOpacity(each is layer)
            with raising_afterwards():
                scenes[0].render(painter, rect, QRectF(0, 0, rect.width(), rect.height()))

    def clear_up() -> None:
        remaining.close()
        for scene in scenes:
            shiboken6.delete(scene)

    remaining = pieces()
    try:
        while on_gui(partial(paint_some, remaining)):
            pass
    finally:
        on_gui(clear_up)
