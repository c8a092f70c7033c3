"""What is written over the canvas: contours, annotations, and the cards of pointer and probes."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.geometry.boundary import Field
from ...model.geometry.projection import Projection
from ...model.support.arrays import even_sample
from ...model.training.annotation import shown_on
from ..drawing.cards import Obstacles
from ..drawing.points import within
from ..drawing.sketch import DOTTED, Sketch
from ..drawing.strokes import Strokes
from ..picture import Picture
from .canvas_annotations import annotation_at, draw_annotation, text_box
from .canvas_card import Row, place_card, point_card, probe_card
from .canvas_levels import draw_contours

MOST_AVOIDED = 500  # data points
GAPS = (14, 44, 90, 160)  # between a place and its card, the nearest that leaves the boundary clear


def draw_notes(
    sketch: Sketch,
    picture: Picture,
    projection: Projection,
    boundary: list[Strokes],
    contoured: Field | None,
    pointer: QPointF | None,
    marker_size: float,
) -> None:
    """Words keep clear of the boundary and of each other."""
    frame, viewport = picture.frame, sketch.viewport
    obstacles = Obstacles(sketch.width, sketch.height, boundary)
    if contoured or picture.view.annotations:
        x, y = (each[even_sample(len(each), MOST_AVOIDED)] for each in projection.positions(frame))
        obstacles.points = viewport.across(x) + 1j * viewport.down(y)
    if contoured:
        draw_contours(sketch, contoured, obstacles)
    on_probe = _draw_annotations(sketch, picture, projection, obstacles, pointer)
    if pointer is not None and frame.problem.trainable and not on_probe:
        obstacles.points = obstacles.points[:0]  # this card stays near the pointer
        _draw_hover_card(sketch, picture, projection, obstacles, pointer, marker_size)


def _draw_card(
    sketch: Sketch, picture: Picture, obstacles: Obstacles, at: QPointF, rows: list[Row]
) -> QRectF:
    """Where sides are overlaid, it says whose numbers these are."""
    if picture.label and not picture.is_apart:
        rows = [(None, picture.label, ""), *rows]
    return sketch.callout(at, rows, partial(obstacles.place_beside, gaps=GAPS))


def _draw_hover_card(
    sketch: Sketch,
    picture: Picture,
    projection: Projection,
    obstacles: Obstacles,
    at: QPointF,
    marker_size: float,
) -> None:
    frame, viewport, near = picture.frame, sketch.viewport, []
    if len(frame.experiment.data.columns) > 2:
        reach = max(marker_size / 2 + 2, 4)
        near = within(*projection.positions(frame), viewport, at, reach)[:1].tolist()
    if near:
        rows = point_card(frame, projection, sketch.theme, near[0])
    else:
        x, y = viewport.x_at(at.x()), viewport.y_at(at.y())
        rows = place_card(frame, projection, sketch.theme, x, y)
    if rows:
        _draw_card(sketch, picture, obstacles, at, rows)


def _draw_annotations(
    sketch: Sketch,
    picture: Picture,
    projection: Projection,
    obstacles: Obstacles,
    pointer: QPointF | None,
) -> bool:
    """With a card for each probe. Gives whether the pointer is on one, and so needs none."""
    frame, viewport = picture.frame, sketch.viewport
    shown = shown_on(picture.view.annotations, projection.axes)
    probes = {position: each for position, each in shown.items() if each.kind == "probe"}
    places = {
        place: QPointF(viewport.across(place[0]), viewport.down(place[1]))
        for place in (each.places[0] for each in probes.values())
    }
    for each in shown.values():
        if each.kind == "text":
            obstacles.add(text_box(each, viewport))
        elif probes and each.kind != "probe":
            obstacles.add_line(sketch.path(*np.array(each.places).T))
    for at in places.values():
        obstacles.add_place(at)
    for (x, y), at in places.items():
        in_view = 0 <= at.x() <= sketch.width and 0 <= at.y() <= sketch.height
        own = picture.view.class_boundaries
        rows = probe_card(frame, projection, sketch.theme, x, y, own=own) if in_view else []
        if rows:
            card = _draw_card(sketch, picture, obstacles, at, rows)
            obstacles.add(card)
            edge_x = min(max(at.x(), card.left()), card.right())
            edge_y = min(max(at.y(), card.top()), card.bottom())
            sketch.line((at.x(), at.y(), edge_x, edge_y), sketch.theme.ink, 1.3, 1, DOTTED)
    for each in shown.values():
        draw_annotation(sketch, each)
    return pointer is not None and annotation_at(probes, viewport, pointer) is not None
