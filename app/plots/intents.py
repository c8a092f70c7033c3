"""What a press on a plot asks for. Plots know no store, so the window carries it out."""

from typing import Any, NamedTuple

from ..model.classifier import Classifier
from ..model.support.arrays import Ints


class Select(NamedTuple):
    rows: Ints  # of the data


class ChangeSettings(NamedTuple):
    changes: dict[str, Any]


class StartFrom(NamedTuple):
    start: Classifier


class Seek(NamedTuple):
    step: int


class Solve:
    pass


Intent = Select | ChangeSettings | StartFrom | Seek | Solve | None
