"""What a generated set is made from."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..support.limits import MAX_ROWS

Shape = Literal["moons", "circles", "blobs", "xor", "spirals", "imbalanced"]


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """How to generate a set, together with the settings `classes` and `seed`."""

    name: Shape = "moons"
    points: Annotated[int, Meta(ge=2, le=MAX_ROWS)] = 200
    noise: Annotated[float, Meta(ge=0, le=2)] = 0.2
