"""Says what was taken from a table, and which guesses the user should check."""

from typing import NamedTuple

from ...model.data.collinearity import determined_columns
from ...model.data.dataset import Dataset
from ...model.support.limits import MAX_CLASSES
from ...model.support.translation import tr
from .bookkeeping import is_row_count
from .cells import listed, quoted
from .choice import Choice
from .counted import named_count, successes_and_trials
from .table import Skipped, Table

_REASONS_IN_SUMMARY = 4
_COLUMNS_NAMED = 3
_LONGEST_SCALE = 12


class Doubt(NamedTuple):
    """A guess that may be wrong, and the options that settle it where there is no preview."""

    text: str
    options: str

    def __str__(self) -> str:
        return f"{self.text} ({self.options})"


def doubts(table: Table, choice: Choice | None) -> list[Doubt]:
    found = []
    if table.encoding_is_guess:
        text = tr(
            "The file is not Unicode and was read as {encoding}: if names look garbled, "
            "choose another encoding",
            encoding=table.encoding,
        )
        found.append(Doubt(text, "--encoding"))
    if choice is None:
        return found
    names = [quoted(name) for name in table.names_for(choice.label)]
    left_out = [reason for k, reason in choice.left_out.items() if k not in choice.used]
    found += [
        Doubt(reason, "--x or --categorical keeps it") for reason in left_out[:_COLUMNS_NAMED]
    ]
    if choice.counter is not None:
        return found
    if _has_row_numbers(table, choice):
        text = tr("{name} is used as a feature, though it may only number the rows", name=names[0])
        found.append(Doubt(text, "--x chooses the features"))
    if pair := successes_and_trials(table, choice.label):
        shown = names if table.has_header else [str(k + 1) for k in range(len(names))]
        successes, trials = (shown[k] for k in pair)
        text = tr(
            "Column {successes} may count successes out of the trials in column {trials}",
            successes=successes,
            trials=trials,
        )
        found.append(Doubt(text, f"--label {successes} --trials {trials}"))
    elif (k := named_count(table, ())) is not None and k in choice.features:
        text = tr("{name} is used as a feature, not as a count of cases", name=names[k])
        found.append(Doubt(text, f"--count {names[k]} would count them"))
    elif 2 < len(table) == table.columns[choice.label].count_values(MAX_CLASSES) <= MAX_CLASSES:
        text = tr("No class of {name} has a second row", name=names[choice.label])
        found.append(Doubt(text, "--label chooses another column"))
    return found


def _has_row_numbers(table: Table, choice: Choice) -> bool:
    """A short run of 1, 2, 3, or one that is the only feature, is more likely a dose or hours."""
    first = table.columns[0]
    is_one_of_several = 0 in choice.features and len(choice.features) > 1
    is_long = len(table) > _LONGEST_SCALE
    return is_one_of_several and is_long and is_row_count(first) and first.numbers[0] in (0, 1)


def notes(table: Table, choice: Choice, dataset: Dataset) -> tuple[str, ...]:
    names = [quoted(name) for name in table.names_for(choice.label)]
    counting = []
    if choice.count is not None:
        counting = [tr("Each row counts as many times as {name} says", name=names[choice.count])]
    if choice.trials is not None:
        counting = [
            tr(
                "Each of the trials in {trials} is a row, of class 1 if {successes} counts it",
                trials=names[choice.trials],
                successes=names[choice.label],
            )
        ]
    return (*table.notes, *counting, *_determined_notes(dataset))


def _determined_notes(data: Dataset) -> list[str]:
    notes = [
        tr(
            "{name} is determined by {others}, so their weights cannot be told apart",
            name=quoted(data.columns[k]),
            others=listed((data.columns[other] for other in others), most=6),
        )
        if others
        else tr("{name} is the same in every row", name=quoted(data.columns[k]))
        for k, others in determined_columns(data.x).items()
    ]
    if rest := notes[_COLUMNS_NAMED:]:
        notes[_COLUMNS_NAMED:] = [tr("other such columns: {count:,}", count=len(rest))]
    return notes


def summary(table: Table, choice: Choice, dataset: Dataset, skipped: tuple[Skipped, ...]) -> str:
    counts = zip(dataset.classes, dataset.counts, strict=False)
    parts = [
        tr(
            "{rows:,} rows; label {label} with classes {classes}",
            rows=len(dataset),
            label=quoted(dataset.label),
            classes=", ".join(f"{quoted(name)} ({count:,})" for name, count in counts),
        )
    ]
    if len(dataset.classes) == 2:
        parts.append(tr("positive {name}", name=quoted(dataset.classes[1])))
    parts += map(str, skipped[:_REASONS_IN_SUMMARY])
    if others := sum(each.count for each in skipped[_REASONS_IN_SUMMARY:]):
        parts.append(tr("{count:,} more skipped for other reasons", count=others))
    parts.append(tr("features {names}", names=listed(dataset.columns)))
    used = choice.used
    unused = [name for k, name in enumerate(table.names_for(choice.label)) if k not in used]
    if unused:
        parts.append(tr("not used: {names}", names=listed(unused)))
    if not table.has_header:
        parts.append(tr("no header, the label is column {position}", position=choice.label + 1))
    if table.sheet is not None and len(table.sheets) > 1:
        parts.append(tr("sheet {name}", name=quoted(table.sheet)))
    return "; ".join(parts)
