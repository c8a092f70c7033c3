"""Small commands on the selection, the classes and the view."""

from collections.abc import Sequence

import numpy as np

from ..model.geometry.projection import Projection
from .store import Store


def choose_class(store: Store, label: int) -> None:
    """New points get this class, and so do any that are selected."""
    rows = store.selection
    # Points first: making room for a class would generate an untouched set afresh.
    if len(rows) and store.tool == "move":
        classes = max(label + 1, store.settings.classes)
        store.edit(lambda before: before.relabelled(rows, label).with_settings(classes=classes))
    store.pick_class(label)


def next_class(store: Store) -> None:
    choose_class(store, (store.pen + 1) % store.settings.classes)


def select_all(store: Store) -> None:
    store.take("move")
    store.select(np.flatnonzero(store.experiment.visible))


def delete_selection(store: Store) -> None:
    store.edit(lambda experiment: experiment.without(store.selection))


def nudge(store: Store, name: str, stops: Sequence[float], by: int) -> None:
    """To the next stop that is round enough to make a difference one can see."""
    now = getattr(store.settings, name)
    coarse = [stop for stop in stops if len(stops) < 20 or f"{stop:e}"[:3] in ("0.0", "1.0", "3.0")]
    beyond = [stop for stop in coarse[::by] if (stop - now) * by > 0]
    if beyond:
        store.set(**{name: beyond[0]})


def fit_to_data(store: Store) -> None:
    if frame := store.frame:
        drawn = frame.experiment.data.origin == "drawn"
        window = Projection.of(frame, store.view).fitted(frame) if drawn else None
        store.look(window=window, exact_window=False)
