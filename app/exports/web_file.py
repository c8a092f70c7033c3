"""Fills in the template in `resources/page`, to make one file that fetches nothing."""

import json
import re
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from string import Template
from typing import Any, NamedTuple

from ..files.resources import resource
from ..model.support.translation import tr
from ..plots.board import Box
from ..plots.drawing.maths import EM, pieces
from ..plots.drawing.prose import LONGEST_TEXT, MATHS_SIZE
from ..plots.theme import FIGURE_THEMES
from .tiles import Tile


class KeptTile(NamedTuple):
    picture: int  # a place among the file's pictures
    on_a_phone: int
    words: str


class Moment(NamedTuple):
    name: str
    settings: str
    remark: str
    tiles: list[KeptTile]


class Track(NamedTuple):
    """A run at one value of the setting."""

    name: str
    moments: list[Moment]


class Sheet(NamedTuple):
    """One scene."""

    board: Box
    places: list[Box]
    tracks: list[Track]
    step: int = 0  # where the sliders start
    value: int = 0
    title: str = ""
    caption: str = ""


class WebFile:
    def __init__(self) -> None:
        self._pictures: dict[bytes, int] = {}

    def kept(self, tile: Tile) -> KeptTile:
        """A picture that recurs is stored once."""
        wide, narrow = (self._pictures.setdefault(each, len(self._pictures)) for each in tile[:2])
        return KeptTile(wide, narrow, tile.words)

    def html(self, sheets: Sequence[Sheet], title: str, theme_name: str) -> bytes:
        theme, pictures = (
            FIGURE_THEMES[theme_name],
            [_address("webp", each) for each in self._pictures],
        )
        style, script = Template(_part("page.css")).substitute(vars(theme)), _part("page.js")
        data = {
            "pictures": pictures,
            "sheets": [
                _plain(sheet)
                | {"title": _prose(sheet.title, theme.ink), "name": sheet.title}
                | {"caption": _prose(sheet.caption, theme.ink)}
                for sheet in sheets
            ],
            "words": {"play": tr("Play"), "pause": tr("Pause")},
        }
        words = {
            "title": title or "Logit Lab",
            "language": tr("en-GB"),
            "previous": tr("Previous scene"),
            "next": tr("Next scene"),
            "scene": tr("Scene"),
            "step": tr("Step"),
            "setting": tr("Setting"),
            "no_script": tr("Open this file in a web browser to play it."),
        }
        opening = sheets[0].tracks[sheets[0].value].moments[sheets[0].step].tiles[0]
        filled = Template(_part("page.html")).substitute(
            {name: escape(text) for name, text in words.items()},
            still=f'<img src="{pictures[opening.picture]}" alt="{escape(opening.words)}">',
            style=style,
            style_hash=_hash(style),
            script=script,
            script_hash=_hash(script),
            # With no < in it, no text can end the element that holds it.
            data=json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"),
        )
        return filled.encode(errors="replace")


def _part(name: str) -> str:
    return resource("page", name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()


def _address(kind: str, picture: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, list) else value


def _prose(text: str, ink: str) -> dict[str, Any]:
    """The text as it was typed, for reading aloud, and its pieces for the eye."""
    text = text[:LONGEST_TEXT]
    shown = [each if isinstance(each, str) else _formula(each, ink) for each in pieces(text)]
    return {"text": text, "pieces": shown}


def _formula(drawing: bytes, ink: str) -> dict[str, Any]:
    """Its height and its depth below the baseline are in ems."""
    box = re.search(rb'viewBox="([^"]+)"', drawing)
    assert box
    _, top, _, height = (float(each) * MATHS_SIZE / EM for each in box[1].split())
    picture = _address("svg+xml", drawing.replace(b'"black"', f'"{ink}"'.encode()))
    return {"picture": picture, "height": height, "depth": top + height}
