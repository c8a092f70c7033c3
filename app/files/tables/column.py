"""One column of a table, and its distinct values."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...model.support.arrays import Floats, Ints, Mask
from ...model.support.limits import MAX_TERMS
from .cells import Mark, identity, is_number, number_in, number_text

NO_WORD = -1
# A column keeps this many different words. One with more can only be free text.
MOST_WORDS = 2 * MAX_TERMS
UNLISTED_WORD = MOST_WORDS


@dataclass(frozen=True, eq=False)
class Levels:
    """The different values in some rows, in sorted order."""

    names: tuple[str, ...]
    codes: Ints  # each row's position in `names`


@dataclass(frozen=True, eq=False)
class Column:
    numbers: Floats  # NaN where the cell is empty or a word
    codes: Ints | None = None  # each row's position in `words`, or NO_WORD
    words: tuple[str, ...] = ()

    def has_word(self) -> Mask:
        return np.zeros(len(self.numbers), bool) if self.codes is None else self.codes != NO_WORD

    def is_empty(self) -> Mask:
        return np.isnan(self.numbers) & ~self.has_word()

    def has_ambiguous_number(self) -> Mask:
        """Cells such as 1,234, which are kept as words when nothing settles their meaning."""
        return self._has_any([k for k, word in enumerate(self.words) if is_number(word)])

    def holds(self, value: str) -> Mask:
        wanted = identity(value)
        found = self._has_any([k for k, key in enumerate(self._identities) if key == wanted])
        number = number_in(value, Mark.UNKNOWN)
        return found if number is None else found | (self.numbers == number)

    def word_at(self, row: int) -> str:
        code = UNLISTED_WORD if self.codes is None else self.codes[row]
        return "…" if code == UNLISTED_WORD else self.words[code]

    @cached_property
    def filled(self) -> int:
        return len(self.numbers) - int(np.count_nonzero(self.is_empty()))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether most cells are numbers, so that a word among them is a slip and no category."""
        if self.codes is None:
            return True
        return (
            2 * int(np.count_nonzero(self.has_word() & ~self.has_ambiguous_number())) < self.filled
        )

    @cached_property
    def is_whole(self) -> bool:
        return not np.any(np.floor(self.numbers) < self.numbers)

    def count_values(self, most: int, rows: Mask | slice = slice(None)) -> int:
        """How many different values the rows hold, or some number above `most`."""
        numbers = self.numbers[rows]
        # The first rows nearly always settle it, which saves sorting them all.
        count = len(_distinct(numbers[: 20 * most]))
        if count <= most:
            count = len(_distinct(numbers))
        if self.codes is None:
            return count
        used = self._word_counts(rows)
        if used[UNLISTED_WORD]:
            return count + MOST_WORDS
        return count + len({self._identities[k] for k in np.flatnonzero(used)})

    def levels(self, rows: Mask) -> Levels:
        """The rows must be filled, and hold few enough values for all to be listed."""
        numbers = self.numbers[rows]
        values = _distinct(numbers)
        codes = np.searchsorted(values, numbers)
        names = {text: text for text in map(number_text, values.tolist())}
        used = self._word_counts(rows)
        if self.codes is None or not used.any():
            return Levels(tuple(names), codes)

        by_frequency = sorted(np.flatnonzero(used), key=lambda k: (-used[k], self.words[k]))
        for k in by_frequency:
            names.setdefault(self._identities[k], self.words[k])
        position = {key: k for k, key in enumerate(sorted(names))}
        of_number = np.array([*(position[number_text(v)] for v in values.tolist()), 0])
        of_word = np.array([position.get(key, 0) for key in self._identities])
        words = self.codes[rows]
        codes = np.where(words == NO_WORD, of_number[codes], of_word[words])
        return Levels(tuple(names[key] for key in position), codes)

    @cached_property
    def _identities(self) -> tuple[str, ...]:
        return tuple(map(identity, self.words))

    def _has_any(self, words: list[int]) -> Mask:
        if self.codes is None or not words:
            return np.zeros(len(self.numbers), bool)
        return np.isin(self.codes, words)

    def _word_counts(self, rows: Mask | slice) -> Ints:
        codes = np.empty(0, np.int16) if self.codes is None else self.codes[rows]
        return np.bincount(codes[codes != NO_WORD], minlength=MOST_WORDS + 1)


def _distinct(numbers: Floats) -> Floats:
    return np.unique(numbers[~np.isnan(numbers)])
