"""How large a figure is, in pixels and on paper, and how far its plots are magnified."""

import re
from math import sqrt
from typing import NamedTuple

from ..model.support.declarations import changed, specs
from ..model.support.errors import InputError
from ..model.support.translation import tr
from .options import FigureOptions

SCREEN_DPI = 96  # what a size in pixels is on paper, as in CSS
POINTS_PER_INCH = 72
UNITS_PER_INCH = {"in": 1.0, "cm": 2.54, "mm": 25.4}

# Plots are laid out in the pixels of an unmagnified screen, where labels are this high.
LABEL_HEIGHT = 13
LAYOUT_AREA = 1024 * 576
SHORTEST_SIDE = 280  # however thin the figure, this leaves a plot room between its labels
LEAST_SIDE = 110  # with less there is nothing but labels
PRINTED_PLOT_AREA = 300 * 240
USUAL_POINTS, LEAST_POINTS = 8, 6


class Size(NamedTuple):
    width: float
    height: float
    unit: str = "px"


NAMED_SIZES = {
    "column": Size(3.3, 2.5, "in"),
    "page": Size(7, 3.5, "in"),
    "beamer": Size(14, 7, "cm"),  # under the title of a 16:9 frame
}


def parse_size(text: str) -> Size:
    text = text.strip().lower()
    if text in NAMED_SIZES:
        return NAMED_SIZES[text]
    number = r"(\d{1,9}(?:\.\d*)?|\.\d+)"
    found = re.fullmatch(rf"{number} *[x×] *{number} *(px|in|cm|mm)?", text)
    if not found or (found[3] in (None, "px") and "." in text):
        names = ", ".join(NAMED_SIZES)
        raise InputError(f"{text!r} is not a size such as 1920x1080, 3.3x2.5in, 8x6cm, {names}")
    return Size(float(found[1]), float(found[2]), found[3] or "px")


def size_of(options: FigureOptions) -> Size:
    if options.unit == "px":
        return Size(options.width, options.height)
    return Size(options.printed[0], options.printed[1], options.unit)


def inches(options: FigureOptions) -> tuple[float, float]:
    width, height, unit = size_of(options)
    per_inch = UNITS_PER_INCH.get(unit, SCREEN_DPI)
    return width / per_inch, height / per_inch


def resolution(options: FigureOptions) -> int:
    return SCREEN_DPI if options.unit == "px" else options.dpi


def sized(options: FigureOptions, size: Size) -> FigureOptions:
    if size.unit == "px":
        width, height = (int(side) if side == int(side) else side for side in size[:2])
        return changed(options, width=width, height=height, unit="px", printed=())
    scale, spec = options.dpi / UNITS_PER_INCH[size.unit], specs(FigureOptions)["width"]
    pixels = [side * scale for side in size[:2]]
    if not all(spec.low - 0.5 < side < spec.high + 0.5 for side in pixels):
        raise InputError(
            tr(
                "At {dpi} dpi, each side must be from {low:.3g} to {high:.3g} {unit}.",
                dpi=options.dpi,
                low=spec.low / scale,
                high=spec.high / scale,
                unit=size.unit,
            )
        )
    width, height = map(round, pixels)
    return changed(options, width=width, height=height, unit=size.unit, printed=size[:2])


def in_unit(options: FigureOptions, unit: str) -> FigureOptions:
    """The same pixels, measured in another unit."""
    scale = UNITS_PER_INCH.get(unit, options.dpi) / options.dpi
    return sized(options, Size(options.width * scale, options.height * scale, unit))


def check_font_size(options: FigureOptions) -> None:
    most = min(inches(options)) * POINTS_PER_INCH * LABEL_HEIGHT / LEAST_SIDE
    if options.font_size > most:
        raise InputError(
            tr("A figure of this size has room for type of {points:.1f} pt at most.", points=most)
        )


def magnification(options: FigureOptions, plots: int, roominess: float) -> float:
    """How many of the figure's pixels stand for one of the screen's."""
    area, side = options.width * options.height, min(options.width, options.height)
    per_point = options.width / inches(options)[0] / POINTS_PER_INCH / LABEL_HEIGHT
    if options.font_size:
        return options.font_size * per_point
    if options.unit == "px":
        return min(sqrt(area / (LAYOUT_AREA * roominess)), side / SHORTEST_SIDE)
    # On paper, type has the size that journals ask for, unless many plots share little room.
    fitting = sqrt(area / (PRINTED_PLOT_AREA * plots)) / per_point
    points = min(max(fitting, LEAST_POINTS), USUAL_POINTS)
    on_poster = sqrt(area / (LAYOUT_AREA * max(roominess, 1)))
    return min(max(points * per_point, on_poster), side / LEAST_SIDE)
