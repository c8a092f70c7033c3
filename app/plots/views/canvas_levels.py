"""Two ways to read probabilities off the canvas: labelled contours, and a colour bar."""

import numpy as np
from PySide6.QtCore import QRectF

from ...model.analysis.describe import class_name
from ...model.geometry.boundary import Field
from ...model.geometry.contours import Contour, contours
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.cards import Obstacles
from ..drawing.shading import lead_colours, shade
from ..drawing.sketch import CENTRE, Sketch
from ..drawing.strokes import Strokes
from ..drawing.text_fit import text_width
from ..theme import font, mixed

BAR_ROOM = 66
BAR_WIDTH, BAR_OVERHANG = 16, 7  # the end labels reach beyond the bar
LABEL_TRIES = 24
SHORTEST_LABELLED = 12  # vertices, a few pixels apart


def draw_contours(sketch: Sketch, field: Field, obstacles: Obstacles) -> None:
    theme, face, is_binary = sketch.theme, font(11, True), field.classifier.is_binary
    found = [each for each in contours(field) if each.lines]
    inks = [
        theme.muted if is_binary else mixed(theme.classes[each.label], theme.ink, 0.45)
        for each in found
    ]
    for contour, ink in zip(found, inks, strict=True):
        sketch.stroke(Strokes(contour.lines), ink, 1, 0.9)
    for contour, ink in zip(found, inks, strict=True):
        text = f"{contour.level:g}"
        if box := _label_place(contour, text_width(text, face) + 6, obstacles):
            obstacles.add(box)
            sketch.box(box, theme.paper, None, 0.9, 4)
            sketch.text(box.center().x(), box.center().y(), text, ink, face, CENTRE)


def _label_place(contour: Contour, width: float, obstacles: Obstacles) -> QRectF | None:
    line = max(contour.lines, key=len)
    if len(line) < SHORTEST_LABELLED:
        return None
    # From the top down, so that the labels of neighbouring contours line up and hold still.
    tries = line[np.argsort(line[:, 1])][:: max(len(line) // LABEL_TRIES, 1)]
    return obstacles.best_of(QRectF(x - width / 2, y - 7, width, 14) for x, y in tries.tolist())


def draw_colour_bar(sketch: Sketch, frame: Frame, *, opaque: bool) -> None:
    """With more than two classes, it has a stripe for each."""
    classifier, theme = frame.classifier, sketch.theme
    bar = QRectF(0.5, BAR_OVERHANG + 0.5, BAR_WIDTH, sketch.height - 2 * BAR_OVERHANG - 1)
    heights = np.linspace(1 - 1e-4, 1e-4, 256)[None, :, None]
    if not classifier.is_binary:
        title = tr("lead in probability over the next class")
        stripes = lead_colours(theme, classifier.classes, opaque=opaque)
        pixels = np.ascontiguousarray(stripes.T[::-1].repeat(BAR_WIDTH, axis=1))
    elif classifier.loss.gives_probabilities:
        title = f"P({class_name(frame.experiment.data, classifier.classes[1])})"
        pixels = shade(classifier, np.log(heights / (1 - heights)), theme, opaque=opaque)
    else:
        title, pixels = tr("prediction h"), shade(classifier, heights, theme, opaque=opaque)
    sketch.image(bar, pixels, opaque=opaque)
    sketch.box(bar, None, theme.border)
    for value in (0, 0.25, 0.5, 0.75, 1) if bar.height() > 120 else (0, 0.5, 1):
        down = bar.bottom() - value * bar.height()
        sketch.line((bar.right(), down, bar.right() + 3, down), theme.border)
        sketch.text(bar.right() + 5, down, f"{value:g}", theme.muted, font(12))
    sketch.painter.rotate(-90)
    room = sketch.height
    sketch.text(-room / 2, BAR_ROOM - 10, title, theme.muted, font(), CENTRE, room)
