"""Which columns and classes of a table to use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...model.support.errors import InputError
from ...model.support.translation import tr
from .cells import identity, listed, quoted, tidy
from .counted import is_tabulated, named_count, successes_for
from .guess import guess_features, guess_label, usual_classes
from .table import Table


@dataclass(frozen=True)
class Choice:
    label: int
    features: tuple[int, ...]
    positive: str | None = None  # this class against the rest
    keep: tuple[str, ...] = ()  # only these classes, or all if there are none
    categorical: frozenset[int] = frozenset()
    count: int | None = None  # the column that says how many cases each row stands for
    trials: int | None = None  # the same, where the label counts the successes among them
    left_out: Mapping[int, str] = field(default_factory=dict)  # why a guess passed over a column

    @property
    def counter(self) -> int | None:
        return self.count if self.trials is None else self.trials

    @property
    def used(self) -> set[int]:
        return {k for k in (self.label, *self.features, self.counter) if k is not None}


def choose(
    table: Table,
    *,
    x: Sequence[str] = (),
    label: str | None = None,
    positive: str | None = None,
    keep: Sequence[str] = (),
    categorical: Sequence[str] = (),
    count: str | None = None,
    trials: str | None = None,
) -> Choice:
    """Find columns by name or by position from 1, and guess whatever is not given."""
    if count is not None and trials is not None:
        raise InputError(tr("A row has either a count or a number of trials. Give one of them."))
    counter = trials if count is None else count
    counters = [] if counter is None else [counter]

    def known(wanted: Sequence[str]) -> list[int]:
        # Without a header, a name such as x1 has no meaning until the label is known.
        return [_find(table.names, each) for each in wanted if table.has_header or each.isdecimal()]

    taken = known([*x, *counters])
    given = None
    if label is not None and (label != "label" or table.has_header):
        given = _find(table.names, label)
    elif trials is not None and known(counters):
        given = successes_for(table, taken[-1], [*taken, *known(categorical)])

    def label_besides(others: Sequence[int]) -> int:
        values = [*keep, *([] if positive is None else [positive])]
        return guess_label(table, [*taken, *others], values) if given is None else given

    unasked = None if counters else named_count(table, [*taken, *known(categorical), given])
    if unasked is not None and not is_tabulated(table, label_besides([unasked]), unasked):
        unasked = None
    label_at = label_besides([] if unasked is None else [unasked])

    names = table.names_for(label_at)
    counter_at = unasked if counter is None else _find(names, counter)
    categories = frozenset(_find(names, each) for each in categorical)
    table = table.with_categories(categories)
    features, left_out = tuple(_find(names, each) for each in x), dict[int, str]()
    if not features:
        features, left_out = guess_features(table, label_at, counter_at, categories)
    if idle := categories - {label_at, *features}:
        raise InputError(
            tr(
                "Column {name} is marked as categorical but is not a feature. Choose it as one.",
                name=quoted(names[min(idle)]),
            )
        )
    if trials is not None:
        return Choice(
            label_at, features, positive, tuple(keep), categories, None, counter_at, left_out
        )
    if not keep and not table.known_classes:
        usual = usual_classes(table.columns[label_at])
        keep = usual if positive is None or identity(positive) in usual else ()
    return Choice(label_at, features, positive, tuple(keep), categories, counter_at, None, left_out)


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
