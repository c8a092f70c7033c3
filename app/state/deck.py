"""Pins and scenes: the parts of a document that are kept beside the experiment."""

from dataclasses import replace
from typing import Any

from ..model.support.declarations import changed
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
    scene = replace(
        _without_words(store.captured().current.without_fiddling()),
        title=tr("Scene {number}", number=len(deck) + 1),
    )
    current = replace(store.scene, **scene.script)
    store.revise(Document(current, (*deck[:place], scene, *deck[place:]), place))


def recapture(store: Store) -> None:
    """Make what is on screen the scene itself, and the one to revert to."""
    store.go_on_from_here()
    if (position := store.document.position) is not None:
        scene = store.captured().current.without_fiddling()
        store.revise(store.document.with_scene(position, scene))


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
        original = replace(scene.original or scene, **scene.script)
        store.open(document.with_scene(position, original).turned_to(position), store.work)


def rewrite(store: Store, gesture: object = None, **script: Any) -> None:
    """New words or staging go straight into the deck's scene, even from the stage."""
    document, position = store.document, store.document.position
    if store.scene.script | script != store.scene.script:
        if position is not None:
            document = document.with_scene(position, replace(document.deck[position], **script))
        store.revise(replace(document, current=replace(store.scene, **script)), gesture)


def restage(store: Store, **changes: Any) -> None:
    rewrite(store, staging=changed(store.scene.staging, **changes))


def _without_words(scene: Scene) -> Scene:
    """Nor does it wait to be played. Its read-outs and controls stay."""
    return replace(scene.reworded(lambda _: ""), staging=changed(scene.staging, waits=False))


def move(store: Store, by: int) -> None:
    scenes, position = list(store.document.deck), store.document.position
    if position is not None and 0 <= position + by < len(scenes):
        scenes.insert(position + by, scenes.pop(position))
        store.revise(Document(store.scene, tuple(scenes), position + by))


def delete(store: Store) -> None:
    deck, position = store.document.deck, store.document.position
    if position is not None:
        scene = _without_words(store.scene)
        scene = replace(scene, staging=changed(scene.staging, speed=None))
        store.revise(Document(scene, deck[:position] + deck[position + 1 :]))


def go_to(store: Store, position: int) -> None:
    if 0 <= position < len(store.document.deck):
        store.open(store.with_edits_kept().turned_to(position), store.work)


def turn(store: Store, by: int) -> None:
    if (position := neighbour(store.document, by)) is not None:
        go_to(store, position)


def neighbour(document: Document, by: int) -> int | None:
    """The place of the scene that a turn of the page leads to, if there is one."""
    place = 0 if document.position is None else document.position + by
    return place if 0 <= place < len(document.deck) else None


def chapter_at(document: Document, position: int) -> str:
    return next((scene.chapter for scene in document.deck[position::-1] if scene.chapter), "")
