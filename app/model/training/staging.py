"""What a scene asks of the stage. Like its words, this belongs to the scene and is no edit."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from .settings import Settings

Readout = Literal["step", "loss", "accuracy", "precision", "recall", "f1", "specificity"]
READOUTS: tuple[Readout, ...] = get_args(Readout)
# The buttons that play and restart, then every setting that has a single value.
CONTROLS = ("play", *(name for name in Settings.__struct_fields__ if name != "class_weights"))
FASTEST = 3000


class Staging(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    readouts: tuple[Readout, ...] = ()
    controls: tuple[str, ...] = ()
    waits: bool = False  # it opens paused at the start of its run, until it is played
    # Steps a second. None leaves the speed as it is set on the desk.
    speed: Annotated[float, Meta(ge=0.5, le=FASTEST)] | None = None
