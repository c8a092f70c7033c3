"""The formulas that match the settings. They are typeset ahead of time, as SVG."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtSvg import QSvgRenderer

from ...files.resources import resource
from ...model.training.problem import Problem
from ..drawing import maths
from ..drawing.sketch import Sketch

SCALE = 0.62


def formula_lines(problem: Problem) -> list[list[str]]:
    """The hypothesis, the cost and the update, each as pieces that stand side by side."""
    settings = problem.settings
    weighted = "-weighted" * (settings.balance == "weights")
    penalty = [f"penalty-{settings.penalty}"] * (settings.lam > 0)
    own = "-ovr" * (problem.loss.is_one_vs_rest and settings.optimizer == "gd")
    lines = [
        [f"hypothesis-{problem.loss.name}"],
        [f"cost-{problem.loss.name}{weighted}", *penalty],
        [f"update-{settings.optimizer}{own}"],
    ]
    if settings.l1_share > 0 and settings.lam and settings.optimizer != "lbfgs":
        lines.append([f"update-{settings.penalty}" + "-adam" * (settings.optimizer == "adam")])
    return lines


def line_size(pieces: list[str], room: float) -> tuple[float, float, float]:
    """The scale at which the line fits, its height above the baseline, and its whole height."""
    boxes = [_renderer(piece, "#000000").viewBoxF() for piece in pieces]
    scale = min(SCALE, room / sum(box.width() for box in boxes))
    above, below = -min(box.top() for box in boxes), max(box.bottom() for box in boxes)
    return scale, above * scale, (above + below) * scale


def draw_line(sketch: Sketch, pieces: list[str], top: float) -> float:
    """Gives the height that it took."""
    scale, above, height = line_size(pieces, sketch.width)
    left = 0.0
    for piece in pieces:
        renderer = _renderer(piece, sketch.theme.ink)
        box = renderer.viewBoxF()
        place = QRectF(
            left, top + above + box.top() * scale, box.width() * scale, box.height() * scale
        )
        renderer.render(sketch.painter, place)
        left = place.right()
    return height


@cache
def _renderer(name: str, ink: str) -> QSvgRenderer:
    return maths.renderer(resource("formulas", f"{name}.svg").read_bytes(), ink)
