"""A page of plots with a title and a caption, painted at any size on any device."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from math import ceil, sqrt
from typing import Any, NamedTuple

import shiboken6
from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QFont, QImage, QPaintDevice, QPainter
from PySide6.QtWidgets import QGraphicsScene

from ..model.analysis.describe import caption, step_name
from ..model.geometry.viewport import Viewport
from ..model.support.numbers import steady
from ..plots.catalogue import VIEWS
from ..plots.drawing.plot import Plot
from ..plots.drawing.shield import raising_afterwards
from ..plots.drawing.sketch import CENTRE, Sketch, text_width, wrapped, wrapped_text
from ..plots.picture import Picture
from ..plots.theme import THEMES, colour, font
from .options import FigureOptions
from .subject import OnGui, at_once

# A figure is laid out with the area of a window this large, and then magnified.
LAYOUT_AREA = 1024 * 576
MARGIN = 14
SHORTEST_SIDE = 280  # however thin the figure, this leaves a plot room between its labels
FEW_WEIGHTS = 11
LONGEST_TEXT = 2_000
CANVAS_SHARE = 0.6


class Panel(NamedTuple):
    plot: str
    picture: Picture
    prepared: Any


class Page(NamedTuple):
    panels: list[Panel]
    title: str = ""
    caption_text: str = ""  # a scene's own caption


def prepare_page(
    pictures: Sequence[Picture], options: FigureOptions, title: str = "", caption_text: str = ""
) -> Page:
    """The slow part, which may run on any thread. Several pictures make a filmstrip."""
    names = options.content.split("-")[: 1 if options.filmstrip else 2]
    view = pictures[0].view
    if options.deck and len(names) == 2 and view.tab_on_stage:
        names[1] = view.tab
    if any(VIEWS[name].shows_optimum for name in names):
        pictures = [replace(each, frame=each.frame.with_optimum()) for each in pictures]
    panels = [Panel(name, p, VIEWS[name].plot.prepare(p)) for p in pictures for name in names]
    return Page(panels, title or options.title, caption_text)


@contextmanager
def painting(device: QPaintDevice, on_gui: OnGui) -> Iterator[QPainter]:
    """A painter begins, paints and ends on the GUI thread, whichever thread holds it between."""
    painter = QPainter()
    try:
        on_gui(lambda: painter.begin(device))
        yield painter
    finally:
        on_gui(lambda: painter.isActive() and painter.end())


def page_image(page: Page, options: FigureOptions, on_gui: OnGui = at_once) -> QImage:
    image = QImage(options.width, options.height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with painting(image, on_gui) as painter:
        paint_page(painter, page, options, on_gui)
    return image


def paint_page(
    painter: QPainter, page: Page, options: FigureOptions, on_gui: OnGui = at_once
) -> None:
    """It paints a layer at a time through `on_gui`, so that the window can answer in between."""
    on_gui(painter.save)
    try:
        places = on_gui(lambda: _lay_out(painter, page, options))
        for panel, rect in zip(page.panels, places, strict=True):
            _paint_panel(painter, panel, rect, options, on_gui)
    finally:
        on_gui(painter.restore)


def _lay_out(painter: QPainter, page: Page, options: FigureOptions) -> list[QRectF]:
    """Paints the paper and the caption_text, and gives each panel's place."""
    theme = THEMES[options.theme]
    zoom = sqrt(options.width * options.height / (LAYOUT_AREA * _roominess(page, options)))
    zoom = min(zoom, min(options.width, options.height) / SHORTEST_SIDE)
    width, height = options.width / zoom, options.height / zoom
    if not options.transparent:
        painter.fillRect(0, 0, options.width, options.height, colour(theme.paper))
    painter.scale(zoom, zoom)
    sketch = Sketch(painter, theme, Viewport(0, 1, 0, 1, width, height))
    places = _places(_draw_text(sketch, page, options), page, options)
    for panel, rect in zip(page.panels, places if options.filmstrip else (), strict=False):
        frame = panel.picture.frame
        label = f"{step_name(frame)}   J = {steady(frame.loss)}"
        sketch.text(rect.center().x() + 16, rect.top() + 13, label, None, font(14, True), CENTRE)
        rect.setTop(rect.top() + 14)
    return places


def _roominess(page: Page, options: FigureOptions) -> float:
    """A short table would be lost on a slide at the size that suits the canvas."""
    if options.filmstrip:
        return 1 + 0.2 * (len(page.panels) - 1)
    plot, picture, _ = page.panels[0]
    if plot == "weights" and picture.view.sweep == "none":
        few = picture.frame.weights.shape[1] <= FEW_WEIGHTS
        return 0.5 if few else 1
    return 0.7 if plot in ("step", "scores") else 1


def _draw_text(sketch: Sketch, page: Page, options: FigureOptions) -> QRectF:
    """Gives the room that is left for the plots."""
    free, room = QRectF(2, 4, sketch.width - 8, sketch.height - 8), sketch.width - 2 * MARGIN

    def paragraph(text: str, face: QFont, most_lines: int) -> None:
        pitch = round(1.35 * face.pixelSize())
        free.setTop(free.top() + 4)
        for line in wrapped_text(text[:LONGEST_TEXT], face, room, most_lines):
            sketch.text(sketch.width / 2, free.top() + pitch / 2, line, None, face, CENTRE)
            free.setTop(free.top() + pitch)

    if page.title:
        fits = text_width(page.title, font(22, True)) <= room
        paragraph(page.title, font(22 if fits else 18, True), 2)
    if page.caption_text:
        paragraph(page.caption_text, font(16), 5)
    if options.caption:
        gap = "  ·  "
        parts = caption(page.panels[-1].picture.frame).split(gap)
        for line in reversed(wrapped(parts, font(13), room, gap)):
            sketch.text(
                sketch.width / 2, free.bottom() - 13, line, sketch.theme.muted, font(13), CENTRE
            )
            free.setBottom(free.bottom() - 22)
        free.setBottom(free.bottom() - 4)
    return free


def _places(free: QRectF, page: Page, options: FigureOptions) -> list[QRectF]:
    count, left, top = len(page.panels), free.left(), free.top()
    width, height = free.width(), free.height()
    if count == 2 and not options.filmstrip:
        if width < height:
            split = round(height * 0.66)
            return [
                QRectF(left, top, width, split),
                QRectF(left, top + split, width, height - split),
            ]
        split = round(width * CANVAS_SHARE)
        return [QRectF(left, top, split, height), QRectF(left + split, top, width - split, height)]
    columns = max(range(1, count + 1), key=lambda c: min(width / c, 1.2 * height / ceil(count / c)))
    width, height = width / columns, height / ceil(count / columns)
    return [
        QRectF(left + width * (i % columns), top + height * (i // columns), width, height)
        for i in range(count)
    ]


def _paint_panel(
    painter: QPainter, panel: Panel, rect: QRectF, options: FigureOptions, on_gui: OnGui
) -> None:
    # The application owns the scene, so that no other thread can come to destroy it.
    scenes: list[QGraphicsScene] = []
    plots: list[Plot] = []

    def build() -> int:
        scenes.append(QGraphicsScene(QCoreApplication.instance()))
        plots.append(plot := VIEWS[panel.plot].plot(THEMES[options.theme], live=False))
        plot.show_legend, plot.opaque = options.legend, not options.transparent
        scenes[0].addItem(plot)
        plot.fit(rect.width(), rect.height())
        plot.present(panel.picture, panel.prepared)
        return len(plot.childItems())

    def paint_layer(index: int) -> None:
        for place, layer in enumerate(plots[0].childItems()):
            layer.setOpacity(place == index)
        with raising_afterwards():
            scenes[0].render(painter, rect, QRectF(0, 0, rect.width(), rect.height()))

    try:
        for index in range(on_gui(build)):
            on_gui(partial(paint_layer, index))
    finally:
        for scene in scenes:
            on_gui(partial(shiboken6.delete, scene))
