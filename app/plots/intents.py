"""What a press on a plot asks for. Plots know no store, so the window carries it out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from ..model.classifier import Classifier
from ..model.support.arrays import Ints


class Select(NamedTuple):
    rows: Ints  # of the data


class ChangeSettings(NamedTuple):
    changes: dict[str, Any]


class StartFrom(NamedTuple):
    start: Classifier


class SetWeight(NamedTuple):
    """Like StartFrom, but training waits, and one gesture is one entry for Undo."""

    start: Classifier
    gesture: object


class AskNumber(NamedTuple):
    place: QRectF
    now: float
    then: "Callable[[float], Intent]"


class Look(NamedTuple):
    changes: dict[str, Any]  # to the view


class Seek(NamedTuple):
    step: int


class Solve:
    pass


Intent = Select | ChangeSettings | StartFrom | SetWeight | AskNumber | Look | Seek | Solve | None
