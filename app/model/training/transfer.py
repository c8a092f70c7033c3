"""Carrying weights across an edit, so that the edit does not move the boundary by itself."""

from collections.abc import Sequence

import numpy as np

from ..classifier import Classifier
from ..features.polynomial import Polynomial
from ..support.arrays import Floats, even_sample
from ..support.errors import InputError
from ..support.translation import tr
from .problem import Problem

FITTED_POINTS = 5_000
# Each try is a pass over the data, so they grow bolder.
SHRINKINGS = (0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 256)
TOLERATED = 2  # times J(0)
MOST_FURTHER_HALVINGS = 2


def starting_weights(problem: Problem) -> Floats:
    start = problem.experiment.start
    return np.zeros(problem.shape) if start is None else expressed(start, problem)


def carried(before: Problem, theta: Floats, after: Problem) -> Floats:
    """The same function in the new problem, shrunk if it is now worse than θ = 0."""
    if not before.trainable or not after.trainable:
        return starting_weights(after)
    if before.design is not after.design or before.loss is not after.loss:
        if before.members == after.members > 1:
            members = before.cost.unstack(theta)
            theta = np.vstack([_expressed(before.classifier(m), after) for m in members])
        else:
            theta = expressed(before.classifier(before.mean_weights(theta)), after)
    # Linear regression cuts at 0.5, so that is the score to shrink towards.
    neutral = np.zeros(after.shape)
    neutral[:, 0] = after.loss.cut * after.settings.intercept
    ceiling = after.cost.value(neutral)
    if neutral.any():
        ceiling = max(ceiling, after.cost.value(np.zeros(after.shape)))
    ceiling *= 1 + 1e-9
    # One badly placed point can keep J above J(0) until nothing is left of the weights.
    tolerable: Floats = neutral
    last = SHRINKINGS[-1]
    with np.errstate(over="ignore", invalid="ignore"):
        for halvings in SHRINKINGS:
            if halvings > last:
                break
            shrunk = neutral + (theta - neutral) / 2.0**halvings if halvings else theta
            loss = after.cost.value(shrunk)
            if loss <= ceiling:
                return shrunk
            if loss <= TOLERATED * ceiling and tolerable is neutral:
                tolerable, last = shrunk, halvings + MOST_FURTHER_HALVINGS
    return tolerable


def expressed(classifier: Classifier, problem: Problem) -> Floats:
    """θ for `problem` that scores as `classifier` does, as nearly as its terms allow."""
    if not problem.trainable:
        return np.zeros(problem.shape)
    return np.tile(_expressed(classifier, problem), (problem.members, 1))


def _expressed(classifier: Classifier, problem: Problem) -> Floats:
    design, scaling = problem.design, problem.scaling
    scores = _for_classes(classifier, problem)
    if len(scores.origin) != len(scaling.origin):
        return np.zeros((len(problem.row_classes), len(design.terms)))
    with np.errstate(over="ignore", invalid="ignore"):
        if scaling.terms.begins_with(scores.terms):
            theta = scaling.weights(scores)
        else:
            points = even_sample(design.train.stop, FITTED_POINTS)
            z = np.nan_to_num(scores(design.x[points]), posinf=0, neginf=0)
            terms = design.terms[:, points].T
            size = np.linalg.norm(terms, axis=0)
            size[size == 0] = 1
            theta = np.linalg.lstsq(terms / size, z.T, rcond=1e-10)[0].T / size
            theta[:, 0] *= scaling.intercept
    if not np.isfinite(theta).all():
        return np.zeros_like(theta)
    return theta


def _for_classes(old: Classifier, problem: Problem) -> Polynomial:
    """Rearrange the rows for another set of classes. A new class starts from zero."""
    rows = old.scores.coefficients
    if (old.classes, old.loss) == (problem.classes, problem.loss):
        return old.scores
    one = np.eye(1, rows.shape[1])
    if old.is_binary:
        margin = rows - old.loss.cut * one
        rows = np.vstack([-margin, margin]) / 2
    known = dict(zip(old.classes, rows, strict=True))
    rows = np.array([known.get(k, np.zeros(rows.shape[1])) for k in problem.classes])
    if len(rows) == 2:
        rows = rows[1:] - rows[:1] + problem.loss.cut * one
    elif problem.loss.couples_rows:
        rows = rows - rows.mean(axis=0)
    return old.with_coefficients(rows).scores


def typed_start(problem: Problem, values: Sequence[float]) -> Classifier:
    """Starting weights in the user's units: the intercept first, one row after another."""
    if not problem.trainable:
        raise InputError(tr("Starting weights need points of two classes first."))
    rows, terms = len(problem.row_classes), len(problem.design.terms)
    numbers = np.array(values, float)
    if not (abs(numbers) < 1e100).all():
        raise InputError(tr("Starting weights must be ordinary, finite numbers."))
    if not problem.settings.intercept and len(numbers) == rows * (terms - 1):
        numbers = np.pad(numbers.reshape(rows, -1), ((0, 0), (1, 0)))
    if numbers.size != rows * terms:
        raise InputError(
            tr(
                "This model needs {needed} starting weights, intercept first, not {given}.",
                needed=rows * terms,
                given=numbers.size,
            )
        )
    numbers = numbers.reshape(rows, terms)
    if not problem.settings.intercept and numbers[:, 0].any():
        raise InputError(tr("With no intercept, the starting intercept must be 0."))
    model = problem.scaling.terms
    scores = Polynomial.in_user_units(model.columns, model.degree, numbers, model.groups)
    return Classifier(scores, problem.classes, problem.loss)


def line_start(problem: Problem, columns: tuple[int, int], ends: Floats) -> Classifier:
    """The best two-class model whose boundary is the straight line through `ends`."""
    if len(problem.classes) != 2:
        raise InputError(tr("A drawn line divides two classes."))
    origin, unit = problem.design.means.copy(), np.ones(len(problem.design.means))
    origin[list(columns)] = ends[0]
    (dx, dy), normal = ends[1] - ends[0], np.zeros(1 + len(origin))
    normal[[1 + columns[0], 1 + columns[1]]] = -dy, dx
    line = Polynomial(origin, unit, 1, normal[None])
    distance = line(problem.design.x[even_sample(problem.design.train.stop, FITTED_POINTS)])
    normal /= float(np.sqrt(np.mean(distance**2))) or 1

    # A moved threshold puts the boundary where z is not zero.
    level = np.zeros_like(normal)
    level[0] = problem.classifier(np.zeros(problem.shape)).cut

    # The line says nothing of which side is which, or how sure to be: give the guess its best.
    def candidate(steepness: float) -> Classifier:
        scores = Polynomial(origin, unit, 1, (level + steepness * normal)[None])
        return Classifier(scores, problem.classes, problem.loss)

    base = expressed(candidate(0), problem)
    slope = expressed(candidate(1), problem) - base
    steepnesses = np.outer([1, -1], np.geomspace(0.01, 10, 31)).ravel()
    return candidate(min(steepnesses, key=lambda s: problem.cost.value(base + s * slope)))
