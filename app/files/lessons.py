"""The built-in deck: an ordinary document, with its words translated."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache

import msgspec
from msgspec import structs

from ..model.data.names import Names
from ..model.support.errors import InputError
from ..model.support.translation import tr
from ..model.training.scene import Document, Scene
from .document import open_document
from .resources import resource

LESSONS = "lessons"  # their name as a source
_PATH = resource("lessons.logitlab")

Rewording = Callable[[str], str]


class _Heading(msgspec.Struct):
    title: str = ""
    chapter: str = ""


class _Contents(msgspec.Struct):
    scenes: list[_Heading]


def lessons(position: int = 0) -> Document:
    deck = tuple(_reworded(scene, tr) for scene in _english().deck)
    return Document(deck[position], deck, position)


def lesson_titles() -> list[str]:
    return [tr(scene.title) for scene in _headings()]


def lesson_chapters() -> list[str]:
    """For each lesson, the chapter that it begins, if it does."""
    return [tr(scene.chapter) for scene in _headings()]


def lesson_words() -> list[str]:
    """In English: all that is translated as the lessons open."""
    found: list[str] = []

    def collect(text: str) -> str:
        found.append(text)
        return text

    for scene in _english().deck:
        _reworded(scene, collect)
    return list(filter(None, found))


def retranslation(spoken: Rewording = tr) -> Callable[[Document], Document]:
    """Made before a change of language, it afterwards puts the lessons' words into the new one.

    `spoken` gives the words as they are now, from their English.
    """
    english = {spoken(text): text for text in lesson_words()}

    def words(text: str) -> str:
        return tr(english[text]) if text in english else text

    @cache
    def scene(old: Scene) -> Scene:
        # In the user's own scene, a short name may be a lesson's too by chance.
        if not any(text in english for text in (old.title, old.caption, old.notes)):
            return old
        return replace(_reworded(old, words), original=old.original and scene(old.original))

    return lambda old: Document(scene(old.current), tuple(map(scene, old.deck)), old.position)


def _reworded(scene: Scene, change: Rewording) -> Scene:
    """Its words, its annotations, and the names that it gives to classes and axes."""
    old, view = scene.experiment.data.names, scene.view
    names = Names(
        tuple(map(change, old.classes)), tuple(map(change, old.columns)), change(old.height)
    )
    annotations = tuple(structs.replace(each, text=change(each.text)) for each in view.annotations)
    experiment = scene.experiment
    with suppress(InputError):  # the user has given one of the new names to something else
        experiment = experiment.named(names)
    view = structs.replace(view, annotations=annotations)
    return replace(scene.reworded(change), experiment=experiment, view=view)


def _headings() -> list[_Heading]:
    """Quick, as it loads no data."""
    return msgspec.json.decode(_PATH.read_bytes(), type=_Contents).scenes[1:]


def _english() -> Document:
    """Read afresh, so that no two openings share anything."""
    return open_document(_PATH)
