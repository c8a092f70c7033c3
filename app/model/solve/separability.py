"""Whether the unpenalised log-loss can fall for ever, so that no finite optimum exists."""

from time import monotonic

import numpy as np

from ..losses import SOFTMAX
from ..support.arrays import Floats, Ints, Mask
from ..support.tasks import check_in
from .basis import SMALL_ERROR, SQUEEZED, Basis
from .directions import exact_direction
from .position import Position
from .tuned import TunedObjective

ROUND_CONSTRAINTS = 1_000
MAX_ROUNDS = 30
MAX_SECONDS = 2.0
SLACK = 1e-7
# A step that changes no score by this much has arrived.
MOVING = 0.1


def is_separable(at: Position) -> bool | None:
    """Judged from where Solve ended. None if that would take too long."""
    fit = at.fit
    if is_all_right(at):
        return True
    # At a finite optimum Newton's next step is nothing; on the way to infinity it never shrinks.
    step = exact_direction(fit, at.theta, at.gradient)
    if abs(step @ fit.x).max() < MOVING:
        return False
    if is_plainly_separable(at, step):
        return True
    basis = Basis(fit, at.theta)
    return not basis.has_lost_digits and _has_separating_direction(fit, basis, _margins(fit, at.z))


def is_all_right(at: Position) -> bool:
    """Whether every point's own class is ahead of all others."""
    margins = _margins(at.fit, at.z)
    return bool(((margins > 0).sum(axis=0) == len(margins) - 1).all())


def is_plainly_separable(at: Position, step: Floats | None = None) -> bool:
    """Whether Newton's next `step` is the proof: it widens some margins and shrinks none.

    That is the usual way with a category that lacks a class, and it saves a linear program.
    """
    # A step towards an outlier moves the other points too little to see, and proves nothing.
    fit, usual = at.fit, ~at.fit.far_out
    if _is_squeezed(at, usual):
        return False
    if step is None:
        step = exact_direction(fit, at.theta, at.gradient)
    change = _margins(fit, step @ fit.x)
    if not change[:, usual].max() > MOVING:
        return False
    if change.min() < -SLACK:
        # The step also settles the margins that stay finite. A second one takes that part back.
        h = SOFTMAX.hypothesis(-_margins(fit, at.z)) * (abs(change) < MOVING)
        pull = h * ((h * change).sum(axis=0) / h.sum(axis=0) - change) * fit.share
        step = step + exact_direction(fit, at.theta, pull[-len(step) :] @ fit.x.T)
        change = _margins(fit, step @ fit.x)
    return bool(change[:, usual].max() > MOVING and change.min() >= -SLACK)


def _is_squeezed(at: Position, points: Mask) -> bool:
    """Whether those of `points` that have an error take up only a speck of some term's range."""
    erring = points & (abs(at.h - at.fit.y).sum(axis=0) > SMALL_ERROR)
    return not erring.any() or any(
        0 < np.ptp(term[erring]) < SQUEEZED * np.ptp(term[points]) for term in at.fit.x
    )


def _labels(fit: TunedObjective) -> Ints:
    labels: Ints = fit.y.argmax(axis=0) if fit.loss.couples_rows else fit.y[0].astype(int)
    return labels


def _margins(fit: TunedObjective, z: Floats) -> Floats:
    """How far each point's own class is ahead of each class: classes × points."""
    if not fit.loss.couples_rows:
        z = np.vstack([np.zeros_like(z), z])
    margins: Floats = z[_labels(fit), np.arange(fit.points)] - z
    return margins


def _has_separating_direction(fit: TunedObjective, basis: Basis, margins: Floats) -> bool | None:
    """A linear program: is there a direction that shrinks no margin and widens one?

    It starts from the tightest margins and adds those that its answer breaks.
    """
    from scipy import sparse
    from scipy.optimize import linprog

    x, labels, classes = basis.terms(), _labels(fit), len(margins)
    # The tolerances mean something only in uncorrelated terms, and with every point of one length.
    x /= np.maximum(np.sqrt(np.einsum("tm,tm->m", x, x) / len(x)), 1)
    own = labels == np.arange(classes)[:, None]
    widening = (classes * own - 1) @ x.T / fit.points
    chosen = np.argsort(np.where(own, np.inf, margins), axis=None)[:ROUND_CONSTRAINTS]
    slack = sparse.eye_array(widening[1:].size)
    deadline = monotonic() + MAX_SECONDS
    for _ in range(MAX_ROUNDS):
        check_in()
        if (seconds := deadline - monotonic()) <= 0:
            break
        rival, point = np.divmod(chosen, fit.points)
        shrinking = np.zeros((len(chosen), classes, len(x)))
        shrinking[np.arange(len(chosen)), rival] += x[:, point].T
        shrinking[np.arange(len(chosen)), labels[point]] -= x[:, point].T
        # Only differences between classes matter, so the first is held at zero.
        limits = sparse.csc_array(shrinking[:, 1:].reshape(len(chosen), -1).T)
        # The dual program is the quicker, having a row for each weight and not for each margin.
        answer = linprog(
            np.repeat([0, 1], [len(chosen), 2 * limits.shape[0]]),
            A_eq=sparse.hstack([limits, slack, -slack]),
            b_eq=widening[1:].ravel(),
            options={"time_limit": seconds, "presolve": False},
        )
        if answer.status != 0:
            return None
        z = np.vstack([np.zeros(len(x)), answer.eqlin.marginals.reshape(classes - 1, -1)]) @ x
        change = (z[labels, np.arange(fit.points)] - z).ravel()
        breaks = change < -SLACK
        breaks[chosen] = False
        broken = np.flatnonzero(breaks)
        if not len(broken):
            return bool(change.max() > 1e-3)
        worst = broken[np.argsort(change[broken])[:ROUND_CONSTRAINTS]]
        chosen = np.concatenate([chosen, worst])
    return None
