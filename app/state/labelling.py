"""Commands that name, frame and annotate the canvas. None of them touches training."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.geometry.viewport import typed_window
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.support.translation import tr
from ..model.training.annotation import MOST_ANNOTATIONS, Annotation
from .store import Store


def name_class(store: Store, label: int, name: str) -> None:
    store.rename(store.scene.experiment.data.names.with_class(label, name))


def name_axis(store: Store, column: int | None, name: str) -> None:
    store.rename(store.scene.experiment.data.names.with_axis(column, name))


def show_range(store: Store, limits: Sequence[object]) -> None:
    try:
        store.look(window=typed_window(limits), exact_window=True)
    except InputError as error:
        store.report(error)


def annotate(store: Store, annotation: Annotation, gesture: object = None) -> None:
    if len(store.view.annotations) >= MOST_ANNOTATIONS:
        store.say(tr("The canvas is full of annotations. X wipes them."))
    else:
        _keep(store, (*store.view.annotations, annotation), gesture)


def replace_annotation(
    store: Store, old: Annotation, new: Annotation | None, gesture: object = None
) -> None:
    """Nothing happens if the old one has gone meanwhile, as by an undo in mid-drag."""
    each = (new if one is old else one for one in store.view.annotations)
    _keep(store, tuple(filter(None, each)), gesture)


def wipe(store: Store) -> None:
    _keep(store, (), None)


def _keep(store: Store, annotations: tuple[Annotation, ...], gesture: object) -> None:
    if annotations != store.view.annotations:
        scene = replace(store.scene, view=changed(store.view, annotations=annotations))
        store.revise(replace(store.document, current=scene), gesture)
