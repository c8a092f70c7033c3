"""What one cell says: a number, a word or nothing."""

import math
import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

# "-" and "none" are absent on purpose: both are common as classes.
_MISSING = frozenset(
    ["", "?", ".", "na", "n/a", "n.a.", "nan", "null", "<na>", "\\n", "#n/a", "#div/0!", "#value!"]
)
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_DECORATED = re.compile(
    r"(?P<sign>[+-]?)[$€£¥]? ?"
    r"(?P<digits>[+-]?[\d.,][\d.,' ’]*?(?:[eE][+-]?\d+)?)"
    r" ?(?P<unit>[%$€£¥]?)"
)
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(?:[,' ’]\d{3})+(?:\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(?:[.' ’]\d{3})+(?:,\d*)?"),
}


class Mark(Enum):
    """A column's decimal mark, which settles what 1,234 and 1.234 mean."""

    POINT = auto()
    COMMA = auto()
    UNKNOWN = auto()


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in _MISSING


def number_in(cell: str, mark: Mark = Mark.POINT) -> float | None:
    """The cell's value, or None for a word and for a number that could be read in two ways."""
    if mark is not Mark.COMMA and "_" not in cell:
        try:
            return float(cell)
        except ValueError:
            pass
    with_point, with_comma = _readings(cell)
    if with_point is None or with_comma is None or with_point == with_comma:
        return with_comma if with_point is None else with_point
    return {Mark.POINT: with_point, Mark.COMMA: with_comma}.get(mark)


def is_number(cell: str) -> bool:
    value = number_in(cell)
    return value is not None and not math.isnan(value)


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def mark_shown_by(cells: Iterable[str]) -> Mark:
    """The decimal mark of most of the cells that can be read in only one way."""
    lead = 0
    for cell in cells:
        with_point, with_comma = _readings(cell)
        lead += (with_point is not None) - (with_comma is not None)
    return Mark.POINT if lead > 0 else Mark.COMMA if lead < 0 else Mark.UNKNOWN


def _readings(cell: str) -> tuple[float | None, float | None]:
    """The value if the decimal mark is a point, and if it is a comma."""
    if cell[:1].isalpha():
        return None, None
    text = unicodedata.normalize("NFKC", cell).strip().replace("−", "-")
    # Accountants write −5 as (5) or 5-.
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    elif text.endswith("-"):
        text = f"-{text[:-1]}"
    match = _DECORATED.fullmatch(text) if len(text) < 100 else None
    if match is None:
        return None, None
    digits = match["sign"] + match["digits"]
    exponent = "e-2" if match["unit"] == "%" else ""
    return _reading(digits, ".", exponent), _reading(digits, ",", exponent)


def _reading(digits: str, mark: str, exponent: str) -> float | None:
    if _GROUPED[mark].fullmatch(digits):
        digits = re.sub(rf"[^\d+\-{mark}]", "", digits)
    elif mark == "," and "." in digits:
        return None
    try:
        return float(digits.replace(mark, ".") + exponent)
    except ValueError:
        return None


def number_text(value: float) -> str:
    return str(int(value)) if value.is_integer() and abs(value) < 1e16 else repr(value)


def tidy(cell: str) -> str:
    """The text without stray spaces, and without the apostrophe that `as_text` adds."""
    text = " ".join(unicodedata.normalize("NFC", cell).replace("\ufeff", "").split())
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def as_text(cell: str) -> str:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula."""
    is_plain_number = re.fullmatch(r"[+-]?[\d.]+(e[+-]?\d+)?", cell)
    return f"'{cell}" if _FORMULA.match(cell) and not is_plain_number else cell


def identity(cell: str) -> str:
    """What all spellings of one value share: 1, 1.0 and +1, or `Yes`, `YES` and `yes.`."""
    value = number_in(cell, Mark.UNKNOWN)
    if value is not None:
        return number_text(value)
    text = unicodedata.normalize("NFKC", tidy(cell)).casefold()
    return text.removesuffix(".") or text


def quoted(text: str) -> str:
    """A name or value, short enough for a one-line message."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 40 else f'"{text[:39]}…"'


def listed(names: Iterable[str], most: int = 12) -> str:
    shown = [quoted(name)[1:-1] for name in names]
    return ", ".join(shown if len(shown) <= most else [*shown[: most - 1], "…", shown[-1]])
