"""The more plots a board has, the less it is magnified, on the stage and in exports."""

from .board import is_split, kinds_on
from .picture import Picture


def plot_count(picture: Picture, enlarged: int | None) -> int:
    kinds = kinds_on(picture.view.board)
    kinds = [kinds[enlarged]] if enlarged is not None and enlarged < len(kinds) else kinds
    return sum(len(picture.frame.sides) if is_split(kind.name, picture) else 1 for kind in kinds)


def roominess(plots: int) -> float:
    """How many times the usual area the board is laid out in."""
    return 1 + 0.2 * max(plots - 2, 0)
