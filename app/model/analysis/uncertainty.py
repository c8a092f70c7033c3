"""What the canvas needs in order to show how uncertain its boundary is."""

from typing import NamedTuple

from ..classifier import Classifier
from ..training.frame import Frame
from ..training.problem import Problem
from ..training.view import View
from .inference import Inference, Obstacle, at_optimum
from .refits import bootstrap


class Uncertainty(NamedTuple):
    """It serves every frame whose problem has the same cost."""

    problem: Problem
    band: Inference | Obstacle | None
    refits: tuple[Classifier, ...]


def uncertainties(frame: Frame, view: View) -> tuple[Uncertainty, ...]:
    """What the view asks for, for each side of a comparison. It may be slow."""
    return tuple(
        Uncertainty(
            side.problem,
            at_optimum(side.problem, side.optimum) if view.band else None,
            bootstrap(side.problem) if view.bootstrap else (),
        )
        for side in frame.sides
        if side.problem.trainable and (view.band or view.bootstrap)
    )
