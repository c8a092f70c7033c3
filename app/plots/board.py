"""The board: which plots it holds and where. The desk, the stage and every export ask here."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from ..model.analysis.describe import phrase
from ..model.training.frame import Frame
from ..model.training.scene import Pin
from .catalogue import ViewKind, view_kind
from .picture import Picture

PORTRAIT = 0.95  # a board narrower than this, for its height, stacks its panes
# These change what the weights mean, or the very shape of J.
RESHAPING = ("scale", "degree", "penalty", "l1_ratio", "loss", "multiclass")


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def columns(self, *shares: float) -> list["Box"]:
        edges = _edges(self.left, self.width, shares)
        return [self._replace(left=start, width=size) for start, size in edges]

    def rows(self, *shares: float) -> list["Box"]:
        edges = _edges(self.top, self.height, shares)
        return [self._replace(top=start, height=size) for start, size in edges]


def is_split(name: str, picture: Picture) -> bool:
    """Whether the pane has a plot for each side of a comparison."""
    sides, view = view_kind(name).sides, picture.view
    may_part = sides == "either" or (sides == "either-if-first" and name == view.board[0])
    apart = sides == "apart" or (may_part and not view.overlaid)
    apart = apart or (sides == "by-bowl" and _has_bowl_for_each_side(picture))
    return apart and bool(picture.frame.rivals)


def _has_bowl_for_each_side(picture: Picture) -> bool:
    """Whether the sides' paths would mislead on one loss surface."""
    comparison = picture.frame.experiment.comparison
    setting = comparison.setting if comparison else ""
    return setting in RESHAPING or (setting == "lam" and picture.view.surface_ball)


def pictures_in(name: str, picture: Picture) -> list[Picture]:
    """One for each plot in the pane. Rivals that share a plot are drawn as pins are."""
    frame = picture.frame
    if not frame.rivals:
        return [picture]
    first = replace(picture, sides=frame.sides, label=side_label(frame, frame))
    if not is_split(name, picture):
        on_bowl = view_kind(name).sides == "by-bowl"  # where alone their paths are drawn
        trained = (rival for rival in frame.rivals if rival.problem.trainable)
        rivals = (Pin.of(rival, with_path=on_bowl) for rival in trained)
        return [replace(first, pins=(*rivals, *picture.pins))]
    first = replace(first, is_apart=True)
    return [first] + [
        replace(first, frame=rival, label=side_label(frame, rival), reference=None)
        for rival in frame.rivals
    ]


def side_label(lead: Frame, side: Frame) -> str:
    comparison = lead.experiment.comparison
    return phrase(side.settings, comparison.setting) if comparison else ""


def kinds_on(board: tuple[str, ...]) -> list[ViewKind]:
    return [view_kind(name) for name in board]


def pane_places(room: Box, split: list[bool], main_share: float) -> list[Box]:
    """`split` says of each pane whether it holds the sides of a comparison."""
    count, shares = len(split), (main_share, 1 - main_share)
    if count == 1:
        return [room]
    if any(split):
        # Sides need the whole width, so each such pane has a row. The others share the last.
        whole = count - sum(split)
        rows = room.rows(*[main_share] * sum(split), *[1 - main_share] * bool(whole))
        own, shared = iter(rows), iter(rows[-1].columns(*[1] * whole))
        return [next(own if is_wide else shared) for is_wide in split]
    if count == 4:
        return [pane for half in room.rows(1, 1) for pane in half.columns(1, 1)]
    if room.width < PORTRAIT * room.height:
        first, rest = room.rows(*shares)
        return [first, *rest.columns(*[1] * (count - 1))]
    first, rest = room.columns(*shares)
    return [first, *rest.rows(*[1] * (count - 1))]


def grid_columns(room: Box, count: int) -> int:
    """For the sides of a comparison or the steps of a filmstrip: as large as they can be."""

    def size(columns: int) -> float:
        return min(room.width / columns, 1.2 * room.height / ceil(count / columns))

    # A few are compared more easily along one line than with a gap in their grid.
    choices = [each for each in range(1, count + 1) if count > 4 or count % each == 0]
    return max(choices, key=size)


def _edges(start: int, length: int, shares: tuple[float, ...]) -> list[tuple[int, int]]:
    """The start and size of each part, in whole pixels that leave no gap."""
    cuts = [round(length * sum(shares[:k]) / (sum(shares) or 1)) for k in range(len(shares) + 1)]
    return [(start + cuts[k], cuts[k + 1] - cuts[k]) for k in range(len(shares))]
