"""The formulas that match the settings. They are typeset ahead of time, as SVG."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtSvg import QSvgRenderer

from ...files.resources import resource
from ...model.training.problem import Problem
from ..drawing import maths
from ..drawing.sketch import Sketch

SCALE = 0.62  # beside text of the usual size
LARGEST_SCALE = 2.2
GAP = 11  # between lines, at a scale of 1

Line = list[str]  # pieces that stand side by side


def step_lines(problem: Problem) -> list[tuple[int, Line]]:
    """From the hypothesis to the update, each with its rank: 0 is the last to be left out."""
    settings, loss = problem.settings, problem.loss
    penalised, has_corner = settings.lam > 0, settings.lam > 0 and settings.l1_share > 0
    smooth = [f"gradient-{settings.penalty}"] * (penalised and settings.l1_share < 1)
    lines = [
        (3, [f"hypothesis-{loss.name}"]),
        (2, [_over_points("cost", problem), *_penalty(problem)]),
        (1, [_over_points("gradient", problem), *smooth]),
    ]
    if has_corner:
        lines.append((4, [f"corner-{settings.penalty}"]))
    if settings.optimizer == "newton":
        ridge = ["hessian-penalty" + "-softmax" * loss.couples_rows] * penalised
        lines.append((1, [_over_points("hessian", problem), *ridge]))
    own = "-ovr" * (loss.is_one_vs_rest and settings.optimizer == "gd")
    lines.append((0, [f"update-{settings.optimizer}{own}"]))
    if has_corner and settings.optimizer != "lbfgs":
        adam = "-adam" * (settings.optimizer == "adam")
        lines.append((0, [f"update-{settings.penalty}{adam}"]))
    return lines + [(4, line) for line in rescaling_lines(problem)]


def likelihood_lines(problem: Problem) -> list[Line]:
    """For a loss that gives probabilities."""
    return [[_over_points("likelihood", problem)], ["cost-from-likelihood", *_penalty(problem)]]


def rescaling_lines(problem: Problem) -> list[Line]:
    """What threshold moving does to the odds, if it is in use."""
    name = "rescaling" if problem.loss.for_two_classes else "rescaling-classes"
    return [[name]] * (problem.settings.balance == "threshold")


def _over_points(name: str, problem: Problem) -> str:
    return f"{name}-{problem.loss.name}" + "-weighted" * (problem.settings.balance == "weights")


def _penalty(problem: Problem) -> Line:
    return [f"penalty-{problem.settings.penalty}"] * (problem.settings.lam > 0)


def height_of(lines: list[Line], room: float, scale: float = SCALE) -> int:
    """A line that is too long for the room is drawn smaller."""
    return round(sum(_size(line, room, scale)[2] + GAP * scale for line in lines))


def filling(lines: list[Line], width: float, height: float) -> tuple[float, float]:
    """The largest scale at which all the lines fit, and their width at that scale."""
    widest = max(sum(box.width() for box in _boxes(line)) for line in lines)
    scale = min(width / widest, height / height_of(lines, widest, 1), LARGEST_SCALE)
    return scale, scale * widest


def draw_lines(sketch: Sketch, lines: list[Line], scale: float = SCALE) -> None:
    top = GAP * scale / 2
    for line in lines:
        own, above, height = _size(line, sketch.width, scale)
        left = 0.0
        for piece, box in zip(line, _boxes(line), strict=True):
            place = QRectF(
                left, top + above + box.top() * own, box.width() * own, box.height() * own
            )
            _renderer(piece, sketch.theme.ink).render(sketch.painter, place)
            left = place.right()
        top += height + GAP * scale


def _size(line: Line, room: float, scale: float) -> tuple[float, float, float]:
    """The scale at which the line fits, its height above the baseline, and its whole height."""
    boxes = _boxes(line)
    scale = min(scale, room / sum(box.width() for box in boxes))
    above, below = -min(box.top() for box in boxes), max(box.bottom() for box in boxes)
    return scale, above * scale, (above + below) * scale


def _boxes(line: Line) -> list[QRectF]:
    return [_renderer(piece, "#000000").viewBoxF() for piece in line]


@cache
def _renderer(name: str, ink: str) -> QSvgRenderer:
    return maths.renderer(resource("formulas", f"{name}.svg").read_bytes(), ink)
