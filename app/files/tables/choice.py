"""Which columns and classes of a table to use."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...model.support.errors import InputError
from ...model.support.translation import tr
from .cells import identity, listed, quoted, tidy
from .guess import guess_features, guess_label, usual_classes
from .table import Table


@dataclass(frozen=True)
class Choice:
    label: int
    features: tuple[int, ...]
    positive: str | None = None  # this class against the rest
    keep: tuple[str, ...] = ()  # only these classes, or all if there are none


def choose(
    table: Table,
    *,
    x: Sequence[str] = (),
    label: str | None = None,
    positive: str | None = None,
    keep: Sequence[str] = (),
) -> Choice:
    """Find columns by name or by position from 1, and guess whatever is not given."""
    if label is None or (label == "label" and not table.has_header):
        # Without a header, a name such as x1 has no meaning until the label is known.
        taken = [_find(table.names, each) for each in x if table.has_header or each.isdecimal()]
        label_at = guess_label(table, taken, [*keep, *([] if positive is None else [positive])])
    else:
        label_at = _find(table.names, label)
    names = table.names_for(label_at)
    features = tuple(_find(names, each) for each in x) or guess_features(table, label_at)
    if not keep and not table.known_classes:
        usual = usual_classes(table.columns[label_at])
        keep = usual if positive is None or identity(positive) in usual else ()
    return Choice(label_at, features, positive, tuple(keep))


def _find(names: Sequence[str], wanted: str) -> int:
    if wanted in names:
        return names.index(wanted)
    text = tidy(wanted).casefold()
    alike = [k for k, name in enumerate(names) if name.casefold() == text]
    if len(alike) == 1:
        return alike[0]
    positions = [str(k + 1) for k in range(len(names))]
    if text in positions:
        return positions.index(text)
    raise InputError(
        tr(
            "There is no column {name}. Give a position from 1 to {count}, or one of: {names}.",
            name=quoted(wanted),
            count=len(names),
            names=listed(names),
        )
    )
