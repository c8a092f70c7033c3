"""Standard errors, Wald tests and intervals, at the maximum of the likelihood.

Cov(θ) = (Σ hᵢ(1 − hᵢ)·xᵢxᵢᵀ)⁻¹        z = θ / se        interval = θ ± 1.96·se
deviance = −2·log-likelihood            AIC = deviance + 2·(number of weights)
"""

from dataclasses import dataclass, field
from math import erfc, sqrt
from typing import Any, Literal

import numpy as np

from ..features.polynomial import Polynomial
from ..features.scaling import Scaling, fit_scaling
from ..objective import Objective
from ..solve.solver import Optimum
from ..support.arrays import CACHE_CELLS, Floats, stretches
from ..training.frame import Frame
from ..training.problem import Problem
from .remembered import Remembered

Z_95 = 1.959963984540054
# A term is determined if the earlier ones leave less than this share of its length.
UNEXPLAINED = 1e-7
# Distances from the optimum, in standard errors: of the solver's answer, and of a run that has it.
SOLVED_WITHIN, REACHED_WITHIN = 1e-3, 0.1
CERTAIN = 1e-12  # a point with a smaller h(1 − h) has no say in the errors

Kind = Literal[
    "classes",
    "loss",
    "balance",
    "penalty",
    "separable",
    "collinear",
    "imprecise",
    "unscaled",
    "unfinished",
]


@dataclass(frozen=True)
class Obstacle:
    """Why the formulas do not hold. The window and the report supply the words."""

    kind: Kind
    remedy: dict[str, Any] = field(default_factory=dict)  # changes to the settings
    term: int = 0  # the first that is collinear with earlier ones, or that alone separates


@dataclass(frozen=True, eq=False)
class Inference:
    """Arrays are over the terms, in the user's units. A missing intercept has NaN for its error."""

    estimates: Floats
    standard_errors: Floats
    deviance: float
    null_deviance: float  # of an intercept alone
    rows: int
    scores: Polynomial
    # Independent parts of the error in z. At any x, their root sum of squares is z's own error.
    errors: Polynomial

    @property
    def z(self) -> Floats:
        return self.estimates / self.standard_errors

    @property
    def p(self) -> Floats:
        return np.array([erfc(abs(z) / sqrt(2)) for z in self.z.tolist()])

    @property
    def low(self) -> Floats:
        return self.estimates - Z_95 * self.standard_errors

    @property
    def high(self) -> Floats:
        return self.estimates + Z_95 * self.standard_errors

    @property
    def odds_ratios(self) -> Floats:
        return odds(np.where(np.isnan(self.standard_errors), np.nan, self.estimates))

    @property
    def weight_count(self) -> int:
        return len(self.errors.coefficients)

    @property
    def aic(self) -> float:
        return self.deviance + 2 * self.weight_count

    def score_interval(self, x: Floats) -> Floats:
        """The low and high ends of the 95% interval of z, for each row of x."""
        reach = Z_95 * np.linalg.norm(self.errors(x), axis=0)
        ends: Floats = self.scores(x) + np.stack([-reach, reach])
        return ends


def odds(log_odds: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return np.exp(log_odds)


def infer(frame: Frame) -> Inference | Obstacle:
    """The optimum's inference, if the frame has reached it. The frame must be trainable."""
    return reached(at_optimum(frame.problem, frame.optimum), frame)


def reached(found: Inference | Obstacle, frame: Frame) -> Inference | Obstacle:
    if isinstance(found, Obstacle):
        return found
    # The rise in deviance is the squared distance in standard errors.
    rise = 2 * found.rows * frame.loss - found.deviance
    return found if rise < REACHED_WITHIN**2 else Obstacle("unfinished")


def at_optimum(problem: Problem, optimum: Optimum | None = None) -> Inference | Obstacle:
    """`optimum` saves solving, where it is known."""
    return unsuitable(problem) or _remembered(problem, optimum)


def unsuitable(problem: Problem) -> Obstacle | None:
    """What stands in the way that can be told without solving."""
    settings = problem.settings
    if len(problem.classes) != 2:
        return Obstacle("classes")
    if not problem.loss.gives_probabilities:
        return Obstacle("loss", {"loss": "log"})
    if settings.balance not in ("none", "threshold"):
        return Obstacle("balance", {"balance": "none"})
    if settings.lam > 0:
        return Obstacle("penalty", {"lam": 0.0})
    return None


def _work_out(problem: Problem, optimum: Optimum | None = None) -> Inference | Obstacle:
    optimum = optimum or problem.solve()
    (fit,) = problem.cost.members
    if optimum.separable:
        has_others = len(problem.experiment.data.columns) > 1
        return Obstacle("separable", term=_separating_term(fit) if has_others else 0)
    found = _in_terms(problem, problem.scaling, fit.x, optimum)
    if isinstance(found, Inference):
        return found
    if problem.settings.scale == "none":
        # Powers of a column far from zero look collinear, until they are centred.
        scaled = _work_out(Problem(problem.experiment.with_settings(scale="standard")))
        is_remedy = isinstance(scaled, Inference)
        return Obstacle("unscaled", {"scale": "standard"}) if is_remedy else scaled
    return _without_far_points(problem, optimum) or found


def _in_terms(
    problem: Problem, scaling: Scaling, x: Floats, optimum: Optimum
) -> Inference | Obstacle:
    """`x` holds the training rows' terms under this scaling, and the optimum their weights."""
    (fit,), theta = problem.cost.members, optimum.theta
    first = 0 if problem.settings.intercept else 1
    z = theta @ x
    root = _information_root(x[first:], fit.loss.curvature(fit.loss.hypothesis(z))[0])
    determined = abs(root.diagonal()) <= UNEXPLAINED * np.linalg.norm(root, axis=0)
    if determined.any():
        return Obstacle("collinear", term=first + int(determined.argmax()))

    # Cov(θ) is errorsᵀ·errors, and each row of `errors` changes units as a θ does.
    errors = np.pad(np.linalg.inv(root).T, ((0, 0), (first, 0)))
    if not np.linalg.norm(errors @ (x @ fit.loss.slope(z, fit.y)[0])) < SOLVED_WITHIN:
        return Obstacle("imprecise")
    standard_errors = np.hypot.reduce(scaling.in_user_units(errors), axis=0, initial=0)
    standard_errors[:first] = np.nan
    counts = problem.design.counts[list(problem.classes)]
    return Inference(
        scaling.in_user_units(theta)[0],
        standard_errors,
        deviance=2 * fit.points * optimum.loss,
        null_deviance=float(-2 * counts @ np.log(counts / fit.points)),
        rows=fit.points,
        scores=scaling.polynomial(theta),
        errors=scaling.polynomial(errors),
    )


def _without_far_points(problem: Problem, optimum: Optimum) -> Inference | Obstacle | None:
    """An outlier squeezes the other points into a speck, where their powers look collinear.

    So the terms are scaled afresh on the points whose class is in doubt. All rows still count.
    """
    (fit,), old = problem.cost.members, problem.scaling
    in_doubt = fit.loss.curvature(fit.loss.hypothesis(optimum.theta @ fit.x))[0] > CERTAIN
    if in_doubt.all() or not in_doubt.any():
        return None
    x = problem.design.x[problem.design.train]
    near = x[in_doubt]
    scaling, _ = fit_scaling(near, len(near), old.degree, old.groups, "standard", old.intercept)
    with np.errstate(over="ignore", invalid="ignore"):
        theta = scaling.weights(old.polynomial(optimum.theta))
        return _in_terms(problem, scaling, scaling.design(x), optimum._replace(theta=theta))


def _separating_term(fit: Objective) -> int:
    """The first term in which the classes do not overlap, or 0 if it takes several."""
    is_positive = fit.y[0] > 0
    for term, values in enumerate(fit.x):
        one, other = values[is_positive], values[~is_positive]
        if np.ptp(values) > 0 and (one.max() <= other.min() or other.max() <= one.min()):
            return term
    return 0


def _information_root(x: Floats, weights: Floats) -> Floats:
    """The triangle R with RᵀR = Σ weightᵢ·xᵢxᵢᵀ. Forming that sum would lose half the digits."""
    terms = len(x)
    root = np.zeros((terms, terms))
    for part in stretches(len(weights), terms, max(CACHE_CELLS // 8, 2 * terms**2)):
        stacked = np.hstack([root.T, x[:, part] * np.sqrt(weights[part])])
        root = np.asarray(np.linalg.qr(stacked.T, mode="r"))
    return root


_remembered = Remembered(_work_out)
