"""What is written on the canvas by hand. It is fixed to the data's coordinates."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

MOST_ANNOTATIONS, MOST_VERTICES, LONGEST_TEXT = 1_000, 10_000, 200

Kind = Literal["pen", "arrow", "text", "probe"]
Coordinate = Annotated[float, Meta(ge=-1e150, le=1e150)]
Place = tuple[Coordinate, Coordinate]
# The column across and the column up. With no second column, the height is the model's output.
Axes = tuple[int, int | None]


class Annotation(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    kind: Kind
    axes: Axes
    # An arrow points from its first place to its last.
    places: Annotated[tuple[Place, ...], Meta(min_length=1, max_length=MOST_VERTICES)]
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""

    def on(self, axes: Axes) -> "Annotation | None":
        """As it lies on a canvas with these axes. Over other columns it would mean nothing."""
        if axes == self.axes:
            return self
        if axes[::-1] == self.axes:
            return structs.replace(self, axes=axes, places=tuple((y, x) for x, y in self.places))
        return None

    def moved(self, across: float, up: float) -> "Annotation":
        return structs.replace(self, places=tuple((x + across, y + up) for x, y in self.places))


Annotations = Annotated[tuple[Annotation, ...], Meta(max_length=MOST_ANNOTATIONS)]


def shown_on(annotations: tuple[Annotation, ...], axes: Axes) -> dict[int, Annotation]:
    """Those that show on these axes, by their positions among all."""
    return {k: found for k, each in enumerate(annotations) if (found := each.on(axes))}
