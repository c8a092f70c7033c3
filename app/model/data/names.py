"""What the user calls the classes and the axes."""

from typing import Annotated

from msgspec import Meta, Struct

from ..support.limits import MAX_CLASSES

LONGEST_NAME = 200


class Names(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Where a name is empty or missing, the data's own is used."""

    classes: Annotated[tuple[str, ...], Meta(max_length=MAX_CLASSES)] = ()
    columns: tuple[str, ...] = ()
    height: str = ""  # the upright axis, where it shows the model's output and not a column

    def with_class(self, label: int, name: str) -> "Names":
        return Names(_with_name(self.classes, label, name), self.columns, self.height)

    def with_axis(self, column: int | None, name: str) -> "Names":
        """With no column, the axis is the height."""
        if column is None:
            return Names(self.classes, self.columns, _tidy(name))
        return Names(self.classes, _with_name(self.columns, column, name), self.height)


NO_NAMES = Names()


def overlaid(own: tuple[str, ...], given: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(new or old for old, new in zip(own, given, strict=False)) + own[len(given) :]


def _with_name(names: tuple[str, ...], place: int, name: str) -> tuple[str, ...]:
    made = [*names, *[""] * (place + 1 - len(names))]
    made[place] = _tidy(name)
    while made and not made[-1]:
        made.pop()
    return tuple(made)


def _tidy(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME]
