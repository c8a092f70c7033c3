"""How lines of text divide into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from ...model.support.errors import InputError
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from .cells import is_number, quoted
from .layout import NumberedRow

_JUDGED_LINES = 50
_SEPARATING_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
# Such as "0,5 yes", which is 0.5 and "yes", or else 0 and "5 yes".
_NUMBER_AND_WORD = re.compile(r"\s*([-+]?\d+(,\d+)? +[^\s,]+|[^\s,]+ +[-+]?\d+(,\d+)?)\s*")
_SINGLY_QUOTED = re.compile(r"(?:^|[,;|\s])'[^']*'(?:[,;|\s]|$)")
_ANY_GAP = re.compile(r"\s+")
_WIDE_GAP = re.compile(r"\s{2,}|\t")  # lets aligned columns hold single spaces


@dataclass(frozen=True)
class Dialect:
    delimiter: str
    quote: str = '"'
    gap: re.Pattern[str] | None = None  # for columns that are set apart by white space
    padding: str = ""  # another separator, with which a spreadsheet has filled out the lines

    def rows(self, lines: list[str], first_line: int, rest: Iterable[str]) -> Iterator[NumberedRow]:
        """Split `lines`, taking more from `rest` only to finish a quoted cell."""
        source: Iterable[str] = chain(lines, rest, _fail_on_reading())
        if self.padding:
            source = (line.rstrip(self.padding + "\n") + "\n" for line in source)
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
    """CSV libraries allow neither for decimal commas nor for spaces that line columns up."""
    lines = [line for line in lines if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    padding = "".join(each for each in ";," if _is_padding(each, lines))
    lines = [line.rstrip(padding + "\n") + "\n" for line in lines]
    # An apostrophe that never ends a cell is a spreadsheet's mark for text, not a quotation.
    is_single = any(map(_SINGLY_QUOTED.search, lines)) and not any('"' in line for line in lines)
    quote = "'" if is_single else '"'
    # Where splits tie the first wins, so a comma that may mark decimals comes last.
    may_be_decimal = not any(map(_SEPARATING_COMMA.search, lines[len(lines) // 2 :]))
    candidates = [Dialect(each, quote) for each in ("\t;|," if may_be_decimal else "\t,;|")]
    candidates += [Dialect("\t", quote, _WIDE_GAP), Dialect(" ", quote, _ANY_GAP)]
    best = max(candidates, key=partial(_rate, lines))
    if best.delimiter == "," and lines and all(map(_NUMBER_AND_WORD.fullmatch, lines)):
        raise InputError(
            tr(
                "In {line} the comma could mark decimals or separate columns. "
                "Add a line of column names, or use a decimal point.",
                line=quoted(lines[0].strip()),
            )
        )
    return replace(best, padding=padding)


def _is_padding(separator: str, lines: list[str]) -> bool:
    """Whether most lines end with the separator and have it nowhere else."""
    padded = (line for line in lines if line.rstrip().endswith(separator))
    trimmed = (line.rstrip(separator + "\n ") for line in padded)
    filled = sum(bool(line.strip(separator + "\n ")) for line in lines)
    return 2 * sum(bool(line) and separator not in line for line in trimmed) > filled


def _rate(lines: list[str], dialect: Dialect) -> tuple[bool, bool, int]:
    """Best is a split that gives rows of one width and leaves no cells joined."""
    check_in()
    try:
        rows = [row for _, row in dialect.rows(lines[:_JUDGED_LINES], 1, lines[_JUDGED_LINES:])]
    except InputError:
        rows = []
    widths = Counter(len(row) for row in rows if len(row) > 1)
    even = max(widths.values(), default=0)
    cells = [cell for row in rows[len(rows) // 2 :] for cell in row[:20]]
    is_split = not any(map(_is_unsplit, cells))
    # A title stays whole between tabs, while split at its spaces it may fit by chance.
    is_tabbed = dialect.delimiter == "\t" and not dialect.gap
    titles = sum(len(row) == 1 for row in rows) if is_tabbed else 0
    return 2 * even > len(rows), is_split, even and even + titles


def _is_unsplit(cell: str) -> bool:
    """Whether the cell looks like several cells. "Class 1" and "2 rooms" are single ones."""
    if re.search(r'\t|  | "', cell.strip()):
        return True
    return sum(map(is_number, cell.replace(";", " ").split())) > 1
