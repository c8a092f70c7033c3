"""A table's column of words, as the model sees it."""

from msgspec import Struct


class Category(Struct, frozen=True, forbid_unknown_fields=True):
    """Each level but the baseline has an indicator: a column that is 1 at that level, else 0."""

    name: str
    baseline: str | None  # None where the table came with its indicators ready made
    levels: tuple[str, ...]
    columns: tuple[int, ...]  # the position of each level's indicator in the data set
