"""What is going on in a frame, and what would help. The window supplies the words."""

from dataclasses import dataclass, field
from math import hypot
from typing import Any, Literal
from weakref import WeakKeyDictionary

import numpy as np

from ..optimisers import USES_RATE
from ..support.declarations import specs
from ..support.numbers import round_down
from ..support.tasks import check_in
from ..training.frame import Frame
from ..training.problem import Problem
from ..training.settings import Settings

Kind = Literal[
    "empty",
    "one-class",
    "diverged",
    "rising",
    "oscillating",
    "separable",
    "converged",
    "stalled",
    "untrained",
    "training",
]
TROUBLES = ("diverged", "rising", "oscillating", "separable", "stalled")
SOME_PENALTY = 0.1


@dataclass(frozen=True)
class Diagnosis:
    kind: Kind
    remedy: dict[str, Any] = field(default_factory=dict)  # changes to the settings


def diagnose(frame: Frame) -> Diagnosis:
    problem = frame.problem
    if not problem.trainable:
        return Diagnosis("one-class" if problem.classes else "empty")
    if trouble := "diverged" if frame.diverged else _instability(frame):
        return Diagnosis(trouble, _steadier(problem))
    if frame.status == "separable":
        return Diagnosis("separable", {"lam": SOME_PENALTY})
    if frame.converged:
        return Diagnosis("converged")
    if frame.finished:
        return Diagnosis("stalled", {"scale": "standard"} if frame.settings.scale == "none" else {})
    return Diagnosis("training" if frame.weights.any() else "untrained")


def diagnose_sides(frame: Frame) -> tuple[Frame, Diagnosis]:
    """The side of a comparison that most needs a word: one in trouble, or else one still going."""
    found = [(side, diagnose(side)) for side in frame.sides]
    side, worst = max(found, key=lambda f: (f[1].kind in TROUBLES, f[1].kind != "converged"))
    comparison = frame.experiment.comparison
    # Such trouble is what the comparison is there to show.
    is_the_point = comparison and (side is not frame or comparison.setting in worst.remedy)
    return side, Diagnosis(worst.kind) if is_the_point else worst


def _instability(frame: Frame) -> Kind | None:
    losses, optimizer = frame.recent, frame.settings.optimizer
    rises = np.diff(losses) > 1e-7 * losses[1:]
    if optimizer not in USES_RATE or not rises.any() or frame.converged:
        return None
    if optimizer == "gd":
        # A rate that suits the problem lowers J at every step, so a leap counts until undone.
        troubled = bool(rises[-6:].any() or losses[-1] > losses.min() * (1 + 1e-7))
    else:
        # These go uphill now and then by design, so only doing worse than θ = 0 counts.
        at_zero = frame.problem.cost.members[0].value_at_zero
        troubled = len(losses) > 10 and float(losses[-10:].mean()) > 1.1 * at_zero
    if not troubled:
        return None
    return "rising" if rises[-4:].all() else "oscillating"


def _steadier(problem: Problem) -> dict[str, Any]:
    settings, least = problem.settings, specs(Settings)["rate"].low
    rate = min(stable_rate(problem), round_down(settings.rate / 2))
    if rate >= least:
        return {"rate": rate}
    if settings.scale == "none":
        # Standardised terms bend J by at most this much each.
        steepest = len(problem.design.terms) * problem.loss.max_curvature
        steepest += problem.cost.members[0].penalty.curvature.max()
        return {"scale": "standard", "rate": max(round_down(1 / steepest), least)}
    return {"optimizer": "lbfgs"}


_stable_rates: WeakKeyDictionary[Problem, float] = WeakKeyDictionary()


def safe_rate(problem: Problem) -> float:
    """The problem's own rate, or a lower one where that could diverge."""
    settings = problem.settings
    if not problem.trainable or settings.optimizer not in USES_RATE:
        return settings.rate
    return min(settings.rate, max(stable_rate(problem), specs(Settings)["rate"].low))


def stable_rate(problem: Problem) -> float:
    """A round α of at most 1/L, where L bounds J's curvature: then every step lowers J."""
    if problem not in _stable_rates:
        steepest = 0.0
        for member in problem.cost.members:
            # Power iteration for the largest eigenvalue of (1/m) Σ wᵢ·xᵢxᵢᵀ.
            axis, size = np.random.default_rng(0).normal(size=len(member.x)), 0.0
            for _ in range(15):
                check_in()
                axis = member.x @ (axis @ member.x * member.share)
                size = hypot(*axis)
                axis /= size or 1
            steepest = max(
                steepest, member.loss.max_curvature * size + member.penalty.curvature.max()
            )
        _stable_rates[problem] = round_down(1 / min(max(steepest, 0.01), 1e300))
    return _stable_rates[problem]
