"""The `$…$` mathematics in a title, a caption or a note, typeset by ziamath."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from threading import Lock

from PySide6.QtSvg import QSvgRenderer

EM = 26  # the size of the type in a drawing, in its own units
LONGEST_FORMULA = 400
DEEPEST_BRACES = 6  # the time to typeset multiplies with each level

# Dollars hug their formula, and touch no digit outside it. So "$5 or $6" and "$5-$6" are prices.
_DOLLARS = re.compile(r"(?<![\\$A-Za-z0-9])(\$\$?)(?![\s$])([^$\n]+)(?<![\s\\])\1(?![\d$])")
_PRICE_AND_WORDS = re.compile(r"\d[\d.,]* [A-Za-z]{2,}\b")
_CHINESE = re.compile("[\u2e80-\ufaff\ufe30-\uffef\U00020000-\U0003ffff]")  # not in the font
_MACRO = re.compile(r"\\(?:re)?new[a-z]+|\\def")  # which could expand without end
_one_at_a_time = Lock()  # ziamath's font is one open file


def pieces(text: str) -> list[str | bytes]:
    """Plain text, and SVG for each formula. What cannot be typeset stays as it was typed."""
    found: list[str | bytes] = []
    done = 0
    for match in _DOLLARS.finditer(text):
        if drawing := _typeset(match[2]):
            found += [text[done : match.start()], drawing]
            done = match.end()
    found.append(text[done:])
    return [each.replace("\\$", "$") if isinstance(each, str) else each for each in found]


def typeset_ahead(texts: Iterable[str]) -> None:
    """On a worker, so that the GUI thread need not wait for ziamath to load."""
    for text in texts:
        pieces(text)


@lru_cache(maxsize=512)
def renderer(drawing: bytes, ink: str = "black") -> QSvgRenderer:
    """The origin of its view box is on the baseline."""
    # Without an invisible stroke of its own, Qt outlines each glyph in SVG and PDF.
    drawing = drawing.replace(b"<svg ", b'<svg stroke="black" stroke-opacity="0" ', 1)
    return QSvgRenderer(drawing.replace(b'"black"', f'"{ink}"'.encode()))


@lru_cache(maxsize=512)
def _typeset(latex: str) -> bytes | None:
    if not _may_be_formula(latex):
        return None
    with _one_at_a_time:
        import ziamath

        ziamath.config.svg2 = False  # Qt reads SVG 1.2 Tiny
        ziamath.config.precision = 2
        try:
            formula = ziamath.Latex(latex, size=EM, inline=True)
            drawing, size = formula.svg(), formula.getsize()
        except Exception:  # bad LaTeX raises errors of a dozen unrelated classes
            return None
    has_unknown_command = any(re.match(r"\\\w", text) for text in formula.mathml.itertext())
    return None if has_unknown_command or min(size) <= 0 else drawing.encode()


def _may_be_formula(latex: str) -> bool:
    if len(latex) > LONGEST_FORMULA or _PRICE_AND_WORDS.match(latex):
        return False
    braces = (1 if each == "{" else -1 for each in re.findall(r"(?<!\\)[{}]", latex))
    depths = list(accumulate(braces, initial=0))
    if max(depths) > DEEPEST_BRACES:
        return False
    return min(depths) == depths[-1] == 0 and not (_CHINESE.search(latex) or _MACRO.search(latex))
