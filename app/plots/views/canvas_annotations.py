"""Pen strokes, arrows, labels and probes: how they look, and which one is under the pointer."""

from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen, QPolygonF

from ...model.geometry.tracing import Points
from ...model.geometry.viewport import Viewport
from ...model.training.annotation import Annotation
from ..drawing.markers import CIRCLE, Marker
from ..drawing.sketch import Sketch
from ..drawing.strokes import FAR
from ..drawing.text_fit import text_width
from ..theme import colour, font

LINE_WIDTH, HEAD_LENGTH = 2.6, 14
TEXT_PIXELS = 16
REACH = 9


def draw_annotation(sketch: Sketch, annotation: Annotation) -> None:
    theme, pixels = sketch.theme, pixels_of(annotation, sketch.viewport)
    if annotation.kind == "text":
        box = text_box(annotation, sketch.viewport)
        sketch.box(box, theme.paper, None, 0.8, 5)
        face = font(TEXT_PIXELS, True)
        sketch.text(box.left() + 5, box.center().y(), annotation.text, theme.warning, face)
    elif annotation.kind == "probe":
        place = [(pixels[0].real, pixels[0].imag)]
        Marker(CIRCLE, 13, theme.paper, theme.ink, 1.8).paint(sketch.painter, place)
        Marker(CIRCLE, 5, theme.ink, None).paint(sketch.painter, place)
    else:
        _draw_line(sketch, pixels, has_head=annotation.kind == "arrow")


def pixels_of(annotation: Annotation, viewport: Viewport) -> Points:
    x, y = np.array(annotation.places).T
    pixels: Points = viewport.across(x).clip(-FAR, FAR) + 1j * viewport.down(y).clip(-FAR, FAR)
    return pixels


def text_box(annotation: Annotation, viewport: Viewport) -> QRectF:
    """A label begins at its place, or as near to it as keeps the words in view."""
    at = pixels_of(annotation, viewport)[0]
    width = text_width(annotation.text, font(TEXT_PIXELS, True)) + 10
    box = QRectF(at.real - 5, at.imag - 12, width, 24)
    if 0 <= at.real <= viewport.width and 0 <= at.imag <= viewport.height:
        box.moveLeft(max(min(box.left(), viewport.width - width), 0))
        box.moveTop(max(min(box.top(), viewport.height - box.height()), 0))
    return box


def annotation_at(shown: Mapping[int, Annotation], viewport: Viewport, at: QPointF) -> int | None:
    """The position of the topmost one there."""
    for position, annotation in reversed(list(shown.items())):
        if annotation.kind == "text":
            is_hit = text_box(annotation, viewport).contains(at)
        else:
            is_hit = _distance(pixels_of(annotation, viewport), complex(at.x(), at.y())) <= REACH
        if is_hit:
            return position
    return None


def _distance(line: Points, at: complex) -> float:
    along = np.diff(line, append=line[-1])
    share = ((at - line) * along.conj()).real / np.maximum(abs(along) ** 2, 1e-9)
    return float(abs(line + share.clip(0, 1) * along - at).min())


def _draw_line(sketch: Sketch, pixels: Points, *, has_head: bool) -> None:
    painter, ink = sketch.painter, colour(sketch.theme.warning)
    pen = QPen(ink, LINE_WIDTH * sketch.theme.weight)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline(_polygon(pixels))
    if has_head and (shaft := pixels[-1] - pixels[0]):
        back = -shaft / abs(shaft) * min(HEAD_LENGTH, abs(shaft))
        painter.setBrush(ink)
        painter.drawPolygon(_polygon(pixels[-1] + back * np.array([0, 1 + 0.33j, 1 - 0.33j])))


def _polygon(pixels: Points) -> QPolygonF:
    return QPolygonF([QPointF(each.real, each.imag) for each in pixels.tolist()])
