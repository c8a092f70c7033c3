"""One column of a table, and its distinct values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...model.support.arrays import Floats, Ints, Mask
from ...model.support.limits import MAX_TERMS
from .cells import Mark, identity, is_number, number_in, number_text, tidy

NO_WORD = -1
# A column keeps this many different words. One with more can only be free text.
MOST_WORDS = 2 * MAX_TERMS
UNLISTED_WORD = MOST_WORDS
MOST_CATEGORIES = 20  # unless the user says that a column is categorical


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
    # Cells such as NA and ?, which count as empty unless the column is categorical.
    marker_codes: Ints | None = None  # each row's position in `markers`, or NO_WORD
    markers: tuple[str, ...] = ()
    categorical: bool = False  # by the word of the user or the file, whatever the cells look like
    word_numbers: tuple[float, ...] = ()  # for value labels, the number that each word stands for

    def as_categories(self) -> "Column":
        """Every cell that is not blank is a category, even a number or NA."""
        if self.marker_codes is None:
            return replace(self, categorical=True)
        marked = np.minimum(self.marker_codes.astype(np.int16) + len(self.words), UNLISTED_WORD)
        others = NO_WORD if self.codes is None else self.codes
        codes = np.where(self.marker_codes == NO_WORD, others, marked)
        words = (*self.words, *self.markers)[:MOST_WORDS]
        return Column(self.numbers, codes, words, categorical=True)

    def with_value_labels(self, labels: Mapping[float, str]) -> "Column":
        """Labels on only some values, such as the ends of a scale, leave the numbers alone."""
        values = _distinct(self.numbers)
        if self.codes is not None or len(values) > MOST_WORDS or not labels.keys() >= {*values}:
            return self
        codes = np.where(np.isnan(self.numbers), NO_WORD, np.searchsorted(values, self.numbers))
        return Column(
            np.full(len(codes), np.nan),
            codes.astype(np.int16),
            tuple(tidy(labels[value]) or number_text(value) for value in values.tolist()),
            categorical=True,
            word_numbers=tuple(values.tolist()),
        )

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
        if number in self.word_numbers and not found.any():
            return self._has_any([self.word_numbers.index(number)])
        return found if number is None else found | (self.numbers == number)

    def word_at(self, row: int) -> str:
        code = UNLISTED_WORD if self.codes is None else self.codes[row]
        return "…" if code == UNLISTED_WORD else self.words[code]

    def text_at(self, row: int) -> str:
        if self.codes is not None and self.codes[row] != NO_WORD:
            return self.word_at(row)
        return "" if np.isnan(self.numbers[row]) else number_text(float(self.numbers[row]))

    def keys(self) -> Ints:
        """A number for each row, the same for rows that say the same."""
        keys = np.unique(self.numbers, return_inverse=True)[1]
        if self.codes is None:
            return keys
        spelling = np.unique([*self._identities, ""], return_inverse=True)[1]
        of_word = spelling[np.minimum(self.codes, len(self.words))]
        return np.where(self.has_word(), -1 - of_word, keys)

    @cached_property
    def filled(self) -> int:
        return len(self.numbers) - int(np.count_nonzero(self.is_empty()))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether the cells are measurements, so that a word among them is a slip."""
        if self.categorical or self.codes is None:
            return not self.categorical
        words = self.has_word() & ~self.has_ambiguous_number()
        if 2 * np.count_nonzero(words) >= self.filled:
            return False
        # A word that recurs among a few numbers is one more category: 0, 1, 2, 3+.
        recurs = self._word_counts(words).max() > 1
        return not recurs or self.count_values(MOST_CATEGORIES) > min(
            MOST_CATEGORIES, self.filled / 2
        )

    @cached_property
    def is_counts(self) -> bool:
        return self.is_numeric and self.is_whole and not np.any(self.numbers < 0)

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
        # Value labels keep the order of their numbers, as they do in SPSS and Stata.
        order = sorted(names, key=self._identities.index if self.word_numbers else None)
        position = {key: k for k, key in enumerate(order)}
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
