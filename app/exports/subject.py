"""All that an export is made from."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..model.training.race import Race
from ..model.training.scene import Document
from ..plots.picture import Picture
from .options import FigureOptions

OnGui = Callable[[Callable[[], Any]], Any]


def at_once(work: Callable[[], Any]) -> Any:
    """`on_gui` for a caller that is on the GUI thread already."""
    return work()


class Subject(NamedTuple):
    document: Document  # its current scene is the moment in the picture
    picture: Picture
    options: FigureOptions
    history: Race | None = None  # the run that led there; without it, the run is made again
    on_gui: OnGui = at_once  # only painting needs the GUI thread, and this takes it there
