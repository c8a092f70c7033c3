"""Pins and scenes: the parts of a document that are kept beside the experiment."""

from dataclasses import replace

from ..model.support.translation import tr
from ..model.training.scene import MAX_PINS, Document, Pin, Scene
from .store import Store


def pin(store: Store) -> None:
    frame = store.opened_frame
    if not frame or not frame.problem.trainable:
        store.say(tr("There is no run to pin yet."))
    elif len(store.scene.pins) >= MAX_PINS:
        store.say(tr("Four runs are pinned already. Unpin one first."))
    else:
        _set_pins(store, (*store.scene.pins, Pin.of(frame)))
        store.say(tr("Pinned. Change a setting and restart to compare."))


def unpin(store: Store) -> None:
    if store.scene.pins:
        _set_pins(store, store.scene.pins[:-1])


def _set_pins(store: Store, pins: tuple[Pin, ...]) -> None:
    store.revise(replace(store.document, current=replace(store.scene, pins=pins)))


def capture(store: Store) -> None:
    """Add what is on screen to the deck, after the scene in hand, which stays as it was."""
    store.go_on_from_here()
    deck, position = store.document.deck, store.document.position
    place = len(deck) if position is None else position + 1
    words = {"title": tr("Scene {number}", number=len(deck) + 1), "caption": ""}
    scene = replace(store.captured().current.without_fiddling(), **words)  # type: ignore[arg-type]
    current = replace(store.scene, title=scene.title, caption=scene.caption)
    store.revise(Document(current, (*deck[:place], scene, *deck[place:]), place))


def recapture(store: Store) -> None:
    """Make what is on screen the scene itself, and the one to revert to."""
    store.go_on_from_here()
    _replace_scene(store, store.scene, store.captured().current.without_fiddling())


def is_edited(document: Document, position: int) -> bool:
    scene = document.deck[position]
    if position == document.position:
        return not document.current.is_like(scene.original or scene)
    return scene.original is not None


def can_revert(store: Store) -> bool:
    position = store.document.position
    return position is not None and is_edited(store.document, position)


def revert(store: Store) -> None:
    """Back to the scene as it was captured."""
    document, position = store.document, store.document.position
    if position is not None:
        scene = document.deck[position]
        original = replace(scene.original or scene, title=scene.title, caption=scene.caption)
        store.open(document.with_scene(position, original).turned_to(position), store.work)


def reword(store: Store, title: str, caption: str, gesture: object = None) -> None:
    position = store.document.position
    if position is not None and (title, caption) != (store.scene.title, store.scene.caption):
        current, kept = (
            replace(scene, title=title, caption=caption)
            for scene in (store.scene, store.document.deck[position])
        )
        _replace_scene(store, current, kept, gesture)


def _replace_scene(store: Store, current: Scene, kept: Scene, gesture: object = None) -> None:
    if (position := store.document.position) is not None:
        store.revise(replace(store.document.with_scene(position, kept), current=current), gesture)


def move(store: Store, by: int) -> None:
    scenes, position = list(store.document.deck), store.document.position
    if position is not None and 0 <= position + by < len(scenes):
        scenes.insert(position + by, scenes.pop(position))
        store.revise(Document(store.scene, tuple(scenes), position + by))


def delete(store: Store) -> None:
    deck, position = store.document.deck, store.document.position
    if position is not None:
        current = replace(store.scene, title="", caption="")
        store.revise(Document(current, deck[:position] + deck[position + 1 :]))


def go_to(store: Store, position: int) -> None:
    if 0 <= position < len(store.document.deck):
        store.open(store.with_edits_kept().turned_to(position), store.work)


def turn(store: Store, by: int) -> None:
    position = store.document.position
    go_to(store, 0 if position is None else position + by)
