"""The table of export formats. The window, the command line and Python all write through it.

It is light to import: each format loads what it needs when it is used.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ..files.atomic import write_atomically
from ..model.support.errors import InputError
from ..model.support.translation import tr
from .subject import Subject

Contents = bytes | Iterable[bytes]


class Format(NamedTuple):
    ending: str
    title: Callable[[], str]
    maker: str  # a function in this folder, from a Subject to the file's contents
    takes: tuple[str, ...] = ()  # those of OPTIONAL that it has a use for
    is_picture: bool = True
    is_animated: bool = False

    @property
    def lack(self) -> str:
        """What must be installed first, if anything."""
        if self.ending == ".mp4" and find_spec("av") is None:
            return tr("MP4 needs the extra logitlab[video]. To add it, run: pip install av")
        return ""

    def make(self, subject: Subject) -> Contents:
        if self.lack:
            raise InputError(self.lack)
        module, name = self.maker.rsplit(".", 1)
        contents: Contents = getattr(import_module(f".{module}", __package__), name)(subject)
        return contents


OPTIONAL = ("filmstrip", "transparent", "embed_data", "deck", "animate")
PAGE_ENDING = ".html"
_STILL = ("filmstrip", "transparent")
_ALL = (
    Format(".png", lambda: "PNG", "pictures.png", (*_STILL, "embed_data")),
    Format(".svg", lambda: "SVG", "pictures.svg", _STILL),
    Format(".pdf", lambda: "PDF", "pictures.pdf", (*_STILL, "deck")),
    Format(
        ".gif", lambda: tr("Animated GIF"), "movies.animated_gif", ("animate",), is_animated=True
    ),
    Format(".mp4", lambda: tr("MP4 video"), "movies.video", ("animate",), is_animated=True),
    Format(PAGE_ENDING, lambda: tr("Web page"), "web.page", ("animate", "deck"), is_animated=True),
    Format(".csv", lambda: "CSV", "data.points", is_picture=False),
    Format(".py", lambda: "Python", "data.script", ("embed_data",), is_picture=False),
    Format(".logitlab", lambda: "Logit Lab", "data.document", ("embed_data", "deck"), False),
)
FORMATS = {each.ending: each for each in _ALL}
PICTURE_ENDINGS = tuple(each.ending for each in _ALL if each.is_picture)


def format_of(path: Path) -> Format:
    if found := FORMATS.get(path.suffix.lower()):
        return found
    endings = ", ".join(FORMATS)
    raise InputError(
        tr("Cannot tell the format of {path}: end it in {endings}.", path=path, endings=endings)
    )


def export(path: Path, subject: Subject) -> None:
    write_atomically(path, format_of(path).make(subject))
