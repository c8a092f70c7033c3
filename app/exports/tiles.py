"""A board as a picture for each pane, so that a web page can stack them on a phone."""

from io import BytesIO
from typing import NamedTuple

from ..model.analysis.describe import caption, term_names
from ..model.support.declarations import changed
from ..model.support.numbers import short, steady
from ..model.support.translation import tr
from ..model.training.frame import Frame
from ..plots.board import Box, is_split, pane_places, side_label
from ..plots.picture import Picture
from .figure import Page, Pane, page_image, prepare_page
from .options import FigureOptions
from .pictures import pillow_image
from .sizes import LABEL_HEIGHT, POINTS_PER_INCH, SCREEN_DPI, Size, sized
from .subject import OnGui

# In the plots' own pixels. A pane no wider than WIDEST_ON_A_PHONE stays legible on one.
BOARD_WIDTH, ROW_HEIGHT, LONE_PANE = 940, 270, Box(0, 0, 600, 470)
WIDEST_ON_A_PHONE, PHONE_WIDTH, PHONE_ROW = 620, 400, 300
DENSITY = 1.8
QUALITY = 72
MOST_WEIGHTS_READ_OUT = 12


class Tile(NamedTuple):
    picture: bytes  # WebP
    on_a_phone: bytes
    words: str  # for someone who cannot see it


def places_of(picture: Picture) -> tuple[Box, list[Box]]:
    """The whole board, and each pane's place on it."""
    split = [is_split(name, picture) for name in picture.view.board]
    if split == [False]:
        return LONE_PANE, [LONE_PANE]
    rows = sum(split) + (not all(split)) if any(split) else 2 if len(split) > 2 else 1.7
    room = Box(0, 0, BOARD_WIDTH, round(ROW_HEIGHT * max(rows, 1.4)))
    return room, pane_places(room, split, picture.view.main_share)


def tiles_of(picture: Picture, options: FigureOptions, on_gui: OnGui) -> list[Tile]:
    points = DENSITY * LABEL_HEIGHT * POINTS_PER_INCH / SCREEN_DPI
    bare = changed(options, caption=False, font_size=points)

    def painted(pane: Pane, width: int, height: int) -> bytes:
        size = Size(round(width * DENSITY), round(height * DENSITY))
        image, buffer = page_image(Page([pane]), sized(bare, size), on_gui), BytesIO()
        pillow_image(image).save(buffer, "WEBP", quality=QUALITY, method=3)
        return buffer.getvalue()

    tiles = []
    for pane, place in zip(
        prepare_page([picture], options).panes, places_of(picture)[1], strict=True
    ):
        narrow = wide = painted(pane, place.width, place.height)
        if place.width > WIDEST_ON_A_PHONE:
            narrow = painted(pane, PHONE_WIDTH, PHONE_ROW * len(pane.pictures))
        tiles.append(Tile(wide, narrow, _in_words(pane, picture)))
    return tiles


def _in_words(pane: Pane, picture: Picture) -> str:
    lead, parts = picture.frame, [pane.kind.title()]
    if pane.kind.name not in ("loss", "weights") or not lead.problem.trainable:
        parts.append(caption(lead).replace("  ·  ", ", "))
    for side in (side for side in lead.sides if side.problem.trainable):
        numbers = _numbers(pane.kind.name, Picture(side, picture.view))
        parts.append(f"{side_label(lead, side)}: {numbers}" if lead.rivals else numbers)
    return ". ".join(parts) + "."


def _numbers(name: str, picture: Picture) -> str:
    frame = picture.frame
    if name == "weights":
        return _weights(frame, picture.row)
    if name == "loss":
        first = steady(frame.timeline.curve.train[0])
        return tr("J has gone from {first} to {now}", first=first, now=steady(frame.loss))
    wrong, count = int(frame.wrong.sum()), len(frame.wrong)
    return tr("{wrong:,} of {count:,} points are misclassified", wrong=wrong, count=count)


def _weights(frame: Frame, row: int) -> str:
    weights, names = frame.weights[row], term_names(frame)
    largest = sorted((-abs(weights)).argsort(kind="stable")[:MOST_WEIGHTS_READ_OUT])
    parts = [f"{names[term]} {short(weights[term])}" for term in largest]
    if left_out := len(weights) - len(largest):
        parts.append(tr("+ {count:,} more", count=left_out))
    return ", ".join(parts)
