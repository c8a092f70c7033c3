"""Which part of the data the canvas shows, on screen and in a figure."""

from functools import partial

import numpy as np

from ...model.geometry.projection import Projection
from ...model.geometry.viewport import padded
from ...model.support.arrays import Ranges
from ...model.training.annotation import shown_on
from ..drawing.chart import Scales
from ..picture import Picture
from ..sharing import SharedAxes, enclosing


def canvas_scales(picture: Picture, projection: Projection, *, live: bool) -> Scales:
    """Drawn points keep their shapes, unless a range was typed.

    For that the screen shows more than it was asked to, and a figure narrows its axes' box, so
    that the range does not depend on the figure's shape.
    """
    frame, view = picture.frame, picture.view
    is_typed = view.window is not None and view.exact_window
    equal = frame.experiment.data.origin == "drawn" and projection.mode == "plane" and not is_typed
    if view.window:
        return Scales(view.window, equal=equal, keeps_window=not live)
    return Scales(
        projection.home(frame) if live else framed_window(picture, projection), equal=equal
    )


def canvas_axes(pictures: list[Picture], *, live: bool) -> SharedAxes | None:
    """None where one side's height is a probability, and another's is not."""
    projections = [Projection.of(each.frame, each.view) for each in pictures]
    kinds = {each.frame.problem.loss.gives_probabilities for each in pictures}
    if projections[0].up is None and len(kinds) > 1:
        return None
    scales = map(partial(canvas_scales, live=live), pictures, projections)
    return SharedAxes(enclosing(each.window for each in scales))


def framed_window(picture: Picture, projection: Projection) -> Ranges:
    """Every point, and whatever has been drawn beside them."""
    left, right, bottom, top = enclosing(map(projection.fitted, picture.peers or [picture.frame]))
    shown = shown_on(picture.view.annotations, projection.axes).values()
    if not shown:
        return left, right, bottom, top
    x, y = np.concatenate([each.places for each in shown]).T
    (low_x, high_x), (low_y, high_y) = (
        padded(min(values.min(), low), max(values.max(), high), 0.03)
        for values, low, high in ((x, left, right), (y, bottom, top))
    )
    return low_x, high_x, low_y, high_y
