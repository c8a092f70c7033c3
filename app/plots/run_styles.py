"""A run has one colour and one pattern of dashes, in every view that shows it."""

from ..model.training.scene import Pin
from .picture import Picture
from .theme import PIN_DASHES, Theme

Style = tuple[str, tuple[float, ...]]


def own_style(picture: Picture, theme: Theme) -> Style:
    """For the run that the picture is of, which may be any side of a comparison."""
    return side_style(picture.sides.index(picture.frame) if picture.is_apart else 0, theme)


def boundary_ink(picture: Picture, theme: Theme) -> str:
    """A run that has no rival needs no colour."""
    return own_style(picture, theme)[0] if picture.sides else theme.ink


def styled_pins(picture: Picture, theme: Theme) -> list[tuple[Pin, str, tuple[float, ...]]]:
    """Rivals come first, and keep their colours from the pins even when they are drawn apart."""
    first = len(picture.sides) if picture.is_apart else 1
    return [(pin, *side_style(place, theme)) for place, pin in enumerate(picture.pins, first)]


def side_style(place: int, theme: Theme) -> Style:
    """Pins take the places after the sides. There can be more of them than colours."""
    if not place:
        return theme.accent, ()
    turn, colour = divmod(place - 1, len(theme.pins))
    return theme.pins[colour], PIN_DASHES[(colour + turn) % len(PIN_DASHES)]
