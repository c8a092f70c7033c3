"""Loads the slow libraries that a deck will need, while its first scenes are on show."""

from functools import cache
from importlib import import_module
from threading import Thread

from ..model.data.resampling import RESAMPLERS
from ..model.training.scene import Document

# SciPy's solvers come first: a worker that wants them meanwhile then waits for this very
# import, and cannot meet one of their modules half loaded.
LIBRARIES = ("scipy.optimize", "imblearn")


def warm_up_for(document: Document) -> None:
    experiments = (scene.experiment for scene in document.deck)
    sides = (side for each in experiments for side in (each, *each.rivals))
    if any(side.settings.balance in RESAMPLERS for side in sides):
        _loading()


@cache
def _loading() -> Thread:
    thread = Thread(target=lambda: [*map(import_module, LIBRARIES)], daemon=True)
    thread.start()
    return thread
