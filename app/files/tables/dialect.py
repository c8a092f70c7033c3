"""How lines of text divide into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain

from ...model.words import InputError, tr
from .layout import NumberedRow

_SNIFFED_CHARACTERS = 4_000
_CLOSING_QUOTE = re.compile(r"'(?:[,;|\s]|$)")
_ANY_GAP = re.compile(r"\s+")
_WIDE_GAP = re.compile(r"\s{2,}|\t")  # lets aligned columns hold single spaces


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    quote: str = '"'
    gap: re.Pattern[str] | None = None  # for columns that are set apart by white space

    def rows(self, lines: list[str], first_line: int, rest: Iterable[str]) -> Iterator[NumberedRow]:
        """Split `lines`, taking more from `rest` only to finish a quoted cell."""
        source: Iterable[str] = chain(lines, rest, _fail_on_reading())
        if self.gap:
            source = map(partial(self.gap.sub, self.delimiter), map(str.strip, source))
        reader = csv.reader(
            source, delimiter=self.delimiter, quotechar=self.quote, skipinitialspace=True
        )
        done, count = 0, len(lines)
        try:
            while done < count:
                yield first_line + done, next(reader)
                done = reader.line_num
        except csv.Error:
            raise InputError(
                tr(
                    "Line {line} has a quotation mark that is never closed, or a cell that is "
                    "far too long. Correct that line.",
                    line=first_line + done,
                )
            ) from None


def _fail_on_reading() -> Iterator[str]:
    """Only an open quotation reads past the end, and `csv` would let it swallow the rows."""
    yield from ()
    raise csv.Error


def sniff(lines: list[str]) -> Dialect:
    import clevercsv

    lines = [line for line in lines if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    found = clevercsv.Detector().detect(_excerpt(lines), delimiters=",;\t| ") if lines else None
    delimiter = found.delimiter if found else None
    # An apostrophe that never ends a cell is a spreadsheet's mark for text, not a quotation.
    is_single = found and found.quotechar == "'" and any(map(_CLOSING_QUOTE.search, lines))
    quote = "'" if is_single else '"'
    if delimiter and delimiter in ",;|":
        return Dialect(delimiter, quote)
    # Tabs or spaces may be repeated to line columns up, which clevercsv does not allow for.
    candidates = [
        Dialect("\t", quote),
        Dialect(" ", quote, _ANY_GAP),
        Dialect("\t", quote, _WIDE_GAP),
    ]
    if delimiter != "\t":
        candidates += [Dialect(other, quote) for other in ",;|"]
    return max(candidates, key=partial(_count_even_lines, lines))


def _excerpt(lines: list[str]) -> str:
    """The last lines, which are clear of any title, without the spaces that pad cells."""
    taken: list[str] = []
    for line in reversed(lines):
        line = re.sub(" +", " ", line[:_SNIFFED_CHARACTERS].strip(" \n"))
        taken.append(re.sub(r" ?([,;\t|]) ?", r"\1", line))
        if len(taken) > 1 and sum(map(len, taken)) > _SNIFFED_CHARACTERS:
            break
    return "\n".join(reversed(taken)).replace("\0", "")


def _count_even_lines(lines: list[str], dialect: Dialect) -> int:
    try:
        widths = Counter(len(row) for _, row in dialect.rows(lines[:50], 1, lines[50:]))
    except InputError:
        return 0
    return max((count for width, count in widths.items() if width > 1), default=0)
