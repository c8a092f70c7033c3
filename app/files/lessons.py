"""The built-in deck: an ordinary document, with its words translated."""

from collections.abc import Callable
from functools import cache

import msgspec
from msgspec.structs import astuple

from ..model.support.translation import tr
from ..model.training.scene import Document, Scene
from .document import open_document
from .resources import resource

LESSONS = "lessons"  # their name as a source
_PATH = resource("lessons.logitlab")


class _Heading(msgspec.Struct):
    title: str = ""
    caption: str = ""
    notes: str = ""
    chapter: str = ""


class _Contents(msgspec.Struct):
    scenes: list[_Heading]


def lesson_titles() -> list[str]:
    return [tr(scene.title) for scene in _headings()]


def lesson_chapters() -> list[str]:
    """For each lesson, the chapter that it begins, if it does."""
    return [tr(scene.chapter) for scene in _headings()]


def retranslation(spoken: Callable[[str], str] = tr) -> Callable[[Document], Document]:
    """Made before a change of language, it afterwards puts the lessons' words into the new one.

    `spoken` gives the words as they are now, from their English.
    """
    english = {spoken(text): text for scene in _headings() for text in astuple(scene)}

    def words(text: str) -> str:
        return tr(english[text]) if text in english else text

    @cache
    def scene(old: Scene) -> Scene:
        return old.reworded(words)

    return lambda old: Document(scene(old.current), tuple(map(scene, old.deck)), old.position)


def _headings() -> list[_Heading]:
    """Quick, as it loads no data."""
    return msgspec.json.decode(_PATH.read_bytes(), type=_Contents).scenes[1:]


def lessons(position: int = 0) -> Document:
    deck = tuple(scene.reworded(tr) for scene in _english().deck)
    return Document(deck[position], deck, position)


def _english() -> Document:
    """Read afresh, so that no two openings share anything."""
    return open_document(_PATH)
