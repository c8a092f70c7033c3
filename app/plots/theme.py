"""Colours and type."""

from dataclasses import dataclass, field
from functools import cache
from itertools import cycle

from PySide6.QtGui import QColor, QFont, QFontDatabase

from ..files.resources import resource

DIGITS_FAMILY = "Logit Digits"  # Inter, with digits that are all one width
PIN_DASHES = ((5.0, 2.0, 1.0, 2.0), (1.0, 1.8), (7.0, 2.0), (2.0, 1.5))


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    paper: str  # behind the plots
    panel: str
    border: str
    grid: str
    ink: str
    muted: str
    accent: str
    warning: str
    test: str
    # Told apart by colour-blind viewers; the first two also differ most in greyscale.
    classes: tuple[str, ...]
    pins: tuple[str, ...]
    shading: float  # how much of a class's colour a certain region takes
    weight: float = 1.0  # multiplies the width of lines
    highlight: str = "#ffe14d"
    # Without colour, an ink's lines have dashes of their own, and a class's region is hatched.
    dashes: dict[str, tuple[float, ...]] = field(default_factory=dict)
    hatched: bool = False


def _colours(text: str) -> tuple[str, ...]:
    return tuple("#" + code for code in text.split())


LIGHT = Theme(
    name="light",
    paper="#ffffff",
    panel="#f4f5f7",
    border="#d5d9e0",
    grid="#e9ebef",
    ink="#1a2029",
    muted="#586272",
    accent="#1f62d0",
    warning="#b3410b",
    test="#c22f78",
    classes=_colours("0b6bb5 f09a0c 009e73 cc6fa8 c8401a 56b4e9 4a2f9e c9c016 7d2448 7a828c"),
    pins=_colours("7b3fc4 0a7f6b 9a6400 566274"),
    shading=0.36,
)
DARK = Theme(
    name="dark",
    paper="#14181f",
    panel="#1c212a",
    border="#39414e",
    grid="#262c37",
    ink="#eef1f5",
    muted="#a2acba",
    accent="#6aa8ff",
    warning="#ffab70",
    test="#ff86bd",
    classes=_colours("3d96e8 ffb238 22c493 e58cc3 f4643c 9fdcff 9a84f5 efe85a c24e78 a9b0b9"),
    pins=_colours("c49bff 4fd8bd e0b354 aab4c4"),
    shading=0.36,
)
CONTRAST = Theme(
    name="contrast",
    paper="#ffffff",
    panel="#ffffff",
    border="#000000",
    grid="#cccccc",
    ink="#000000",
    muted="#1c1c1c",
    accent="#0038c7",
    warning="#a30000",
    test="#b3005c",
    classes=_colours("0046c0 ff9100 008a55 d63fa8 c81e00 19b5f0 38128f d6cc00 6e0a34 666666"),
    pins=_colours("6400c8 006b55 7d4f00 333333"),
    shading=0.52,
    weight=1.5,
)
_CLASS_GREYS = _colours("303030 a8a8a8 6a6a6a 0c0c0c 949494 4c4c4c 808080 202020 9e9e9e 5c5c5c")
_CLASS_DASHES = ((), (4, 1.5), (1, 1.2), (5, 1.5, 1, 1.5), (8, 2), (2, 2), (5, 1, 1, 1, 1, 1))
_PIN_GREYS, _TEST_GREY, _WARNING_GREY = (
    _colours("606060 909090 383838 b0b0b0"),
    "#686868",
    "#484848",
)
PRINT = Theme(
    name="print",
    paper="#ffffff",
    panel="#f4f4f4",
    border="#777777",
    grid="#e6e6e6",
    ink="#000000",
    muted="#222222",
    accent="#101010",
    warning=_WARNING_GREY,
    test=_TEST_GREY,
    classes=_CLASS_GREYS,
    pins=_PIN_GREYS,
    shading=0.14,
    highlight="#d0d0d0",
    dashes={
        **dict(zip(_CLASS_GREYS, cycle(_CLASS_DASHES))),
        **dict(zip(_PIN_GREYS, PIN_DASHES, strict=True)),
        _TEST_GREY: (1.6, 0.8),
        _WARNING_GREY: (3, 1.5),
    },
    hatched=True,
)
THEMES = {theme.name: theme for theme in (LIGHT, DARK, CONTRAST)}
FIGURE_THEMES = THEMES | {PRINT.name: PRINT}


@cache
def colour(code: str, opacity: float = 1.0) -> QColor:
    made = QColor(code)
    made.setAlphaF(opacity)
    return made


def channels_of(code: str) -> tuple[int, int, int]:
    return colour(code).red(), colour(code).green(), colour(code).blue()


@cache
def mixed(base: str, other: str, share: float) -> str:
    pairs = zip(channels_of(base), channels_of(other), strict=True)
    return QColor(*(round(x + (y - x) * share) for x, y in pairs)).name()


@cache
def _families() -> list[str]:
    """Loads our own fonts: Inter, then the symbols that it lacks. Chinese is the system's."""
    for file in sorted(resource("fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFontFromData(file.read_bytes())
    return ["Logit Sans", "Logit Symbols"]


@cache
def font(pixels: int = 13, bold: bool = False) -> QFont:
    made = QFont(_families())
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Unhinted widths scale in proportion, so a figure is laid out alike at any size.
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return made


@cache
def digits_font(pixels: int = 13, bold: bool = False) -> QFont:
    """With digits of one width, so that changing numbers hold still."""
    made = QFont(font(pixels, bold))
    made.setFamilies([DIGITS_FAMILY, *made.families()])
    return made
