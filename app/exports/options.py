"""What an exported figure holds. Light to import, so the command line can list the choices."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..model.training.comparison import Compared, Value

ThemeName = Literal["light", "dark", "contrast", "print"]
Pixels = Annotated[int, Meta(ge=100, le=8192)]


class FigureOptions(Struct, frozen=True, omit_defaults=True):
    content: tuple[str, ...] = ()  # the views to show, in place of the scene's own board
    width: Pixels = 1920
    height: Pixels = 1080
    # `sizes.sized` sets these two together with the pixels.
    unit: Literal["px", "in", "cm", "mm"] = "px"
    printed: tuple[float, ...] = ()  # the width and the height in that unit, unless it is px
    dpi: Annotated[int, Meta(ge=36, le=2400)] = 300
    font_size: Annotated[float, Meta(ge=4, le=200)] = 0.0  # of labels, in points; 0 suits the size
    theme: ThemeName = "light"
    transparent: bool = False
    title: str = ""
    legend: bool = True
    caption: bool = True
    letters: bool = False  # (a), (b), … on the plots
    embed_data: bool = False  # rows of the user's own table go into a file only on request
    filmstrip: tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...] = ()  # steps side by side
    deck: bool = False  # every scene, a page each, in one file
    animate: Literal["run", "turn", Compared] = "run"  # on a web page, a setting gets a slider
    values: tuple[Value, ...] = ()  # of that setting; none at all means its whole range
