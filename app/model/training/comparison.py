"""One setting at several values, each with a run of its own on the same points."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

MOST_SIDES = 4
Compared = Literal[
    "lam", "degree", "rate", "optimizer", "penalty", "scale", "multiclass", "balance",
    "loss", "threshold", "l1_ratio", "batch_size", "momentum",
]  # fmt: skip
COMPARABLE: tuple[str, ...] = get_args(Compared)
Value = int | float | str
HOW_IT_DESCENDS = ("rate", "optimizer", "batch_size", "momentum")  # these leave the optimum alone
# What must be chosen for a setting to make any difference.
NEEDS = {
    "l1_ratio": {"penalty": "elastic"},
    "batch_size": {"optimizer": "sgd"},
    "momentum": {"optimizer": "momentum"},
}


class Comparison(Struct, frozen=True, forbid_unknown_fields=True):
    """The first value is the experiment's own, so that its slider goes on working."""

    setting: Compared
    others: Annotated[tuple[Value, ...], Meta(min_length=1, max_length=MOST_SIDES - 1)]
