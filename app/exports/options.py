"""What an exported figure holds. Light to import, so the command line can list the choices."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

ThemeName = Literal["light", "dark", "contrast"]
Pixels = Annotated[int, Meta(ge=100, le=8192)]


class FigureOptions(Struct, frozen=True):
    content: tuple[str, ...] = ()  # the views to show, in place of the scene's own board
    width: Pixels = 1920
    height: Pixels = 1080
    theme: ThemeName = "light"
    transparent: bool = False
    title: str = ""
    legend: bool = True
    caption: bool = True
    embed_data: bool = False  # rows of the user's own table go into a file only on request
    filmstrip: tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...] = ()  # steps side by side
    deck: bool = False  # every scene, a page each, in one PDF
