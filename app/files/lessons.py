"""The built-in deck: an ordinary document, with its words translated."""

from dataclasses import replace
from functools import cache

import msgspec

from ..model.scene import Document
from ..model.words import tr
from .document import open_document
from .resources import resource

_PATH = resource("lessons.logitlab")


class _Heading(msgspec.Struct):
    title: str = ""


class _Contents(msgspec.Struct):
    scenes: list[_Heading]


def lesson_titles() -> list[str]:
    """Quick, as it loads no data."""
    _on_canvas, *deck = msgspec.json.decode(_PATH.read_bytes(), type=_Contents).scenes
    return [tr(scene.title) for scene in deck]


def lessons(position: int = 0) -> Document:
    deck = tuple(replace(s, title=tr(s.title), caption=tr(s.caption)) for s in _english().deck)
    return Document(deck[position], deck, position)


@cache
def _english() -> Document:
    return open_document(_PATH)
