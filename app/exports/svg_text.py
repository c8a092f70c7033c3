"""Makes an SVG look the same where our fonts are not installed.

Only browsers read a font that an SVG embeds. So the letters are drawn as outlines, and the text
lies over them unseen, to be selected, searched and read aloud.
"""

import re
from functools import partial
from html import unescape

from PySide6.QtGui import QPainterPath, QRawFont, QTextLayout

from ..plots.drawing.piecemeal import Pieces, paint_some
from ..plots.theme import DIGITS_FAMILY, digits_font, font
from .subject import OnGui

_TEXT = re.compile(r"<text ([^>]*)>([^<]*)</text>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_SEMIBOLD = 600


def with_outlines(svg: str, on_gui: OnGui) -> str:
    glyphs, texts = _Glyphs(), _TEXT.findall(svg)
    outlined: list[str] = []

    def pieces() -> Pieces:
        for attributes, text in texts:
            outlined.append(_outlined(attributes, text, glyphs))
            yield

    remaining = pieces()
    while on_gui(partial(paint_some, remaining)):
        pass
    in_turn = iter(outlined)
    drawn = _TEXT.sub(lambda _: next(in_turn), svg)
    return drawn.replace("</defs>", "".join(glyphs.definitions) + "</defs>", 1)


class _Glyphs:
    """Each outline is written once, however often it is used."""

    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._names: dict[object, str] = {}

    def name(self, face: QRawFont, index: int) -> str:
        key = face.familyName(), face.styleName(), face.weight(), face.pixelSize(), index
        if key not in self._names:
            self._names[key] = name = f"glyph{len(self._names)}"
            outline = _path_data(face.pathForGlyph(index))
            self.definitions.append(f'<path id="{name}" d="{outline}"/>\n')
        return self._names[key]


def _outlined(attributes: str, text: str, glyphs: _Glyphs) -> str:
    given = dict(_ATTRIBUTE.findall(attributes))
    make_font = digits_font if given["font-family"].startswith(DIGITS_FAMILY) else font
    face = make_font(round(float(given["font-size"])), int(given["font-weight"]) >= _SEMIBOLD)
    layout = QTextLayout(unescape(text), face)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    left, top = float(given["x"]), float(given["y"]) - line.ascent()
    uses = "".join(
        f'<use xlink:href="#{glyphs.name(run.rawFont(), index)}" '
        f'x="{left + at.x():.2f}" y="{top + at.y():.2f}"/>'
        for run in line.glyphRuns()
        for index, at in zip(run.glyphIndexes(), run.positions(), strict=True)
    )
    ink = f'fill="{given["fill"]}" fill-opacity="{given["fill-opacity"]}" stroke="none"'
    return (
        f'<g {ink} fill-rule="nonzero">{uses}</g>\n'
        f'<text fill="{given["fill"]}" fill-opacity="0" stroke="none" xml:space="preserve" '
        f'x="{given["x"]}" y="{given["y"]}" textLength="{line.horizontalAdvance():.2f}" '
        f'font-family="Inter, Helvetica, Arial, sans-serif" font-size="{given["font-size"]}" '
        f'font-weight="{given["font-weight"]}">{text}</text>'
    )


def _path_data(path: QPainterPath) -> str:
    elements = map(path.elementAt, range(path.elementCount()))
    # A curve's second control point and its end follow with no letter of their own.
    return "".join(f"{'MLC '[each.type.value]}{each.x:.2f},{each.y:.2f}" for each in elements)
