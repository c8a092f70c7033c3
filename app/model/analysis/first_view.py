"""The picture that data with more than two columns opens on."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from ..classifier import Classifier
from ..optimisers import State, adam
from ..solve.solver import solve
from ..support.arrays import Floats, Ints, even_sample
from ..support.declarations import changed
from ..training.design import Design
from ..training.experiment import Experiment
from ..training.problem import Problem
from ..training.settings import Settings
from ..training.view import View

MOST_ROWS, MOST_CELLS, FEWEST_OF_A_CLASS = 1_000, 100_000, 10
MOST_SOLVED_WEIGHTS = 120
TRIAL_STEPS, TRIAL_RATE = 30, 0.1
MOST_CANDIDATES = 8
FAITHFUL = 0.9


def first_view(experiment: Experiment, view: View | None = None) -> View:
    """The slice that agrees best with a trial fit, or its log-odds if none agrees well.

    The display options of `view` are kept.
    """
    view = changed(view or View(), window=None, columns=(0, 1), log_odds=False, case=())
    view = changed(view, exact_window=False, annotations=())
    if len(experiment.data.columns) <= 2 or np.count_nonzero(experiment.data.counts) < 2:
        return view
    trial = _sampled(experiment)
    if not trial.trainable:
        return view
    weights = _trial_weights(trial)
    pairs = combinations(_weightiest_columns(trial, weights), 2)
    classifier = trial.classifier(weights)
    winners = classifier.winner(weights @ trial.design.terms)
    agreements = {pair: _agreement(trial.design, classifier, winners, pair) for pair in pairs}
    best = max(agreements, key=agreements.__getitem__)
    if agreements[best] < FAITHFUL and len(trial.classes) == 2:
        return changed(view, columns=best, log_odds=True)
    return changed(view, columns=sorted(best))


def _sampled(experiment: Experiment) -> Problem:
    """Some rows of each class, so that the time does not grow with the table."""
    data, settings = experiment.data, experiment.settings
    wanted = min(MOST_ROWS, MOST_CELLS // data.term_count(settings.degree))
    share = min(wanted / len(data), 1)
    classes = (np.flatnonzero(data.y == label) for label in np.flatnonzero(data.counts))
    rows = np.concatenate(
        [
            own[even_sample(len(own), max(round(share * len(own)), FEWEST_OF_A_CLASS))]
            for own in classes
        ]
    )
    quick = Settings(
        rate=TRIAL_RATE,
        lam=settings.lam * share,
        penalty=settings.penalty,
        l1_ratio=settings.l1_ratio,
        degree=settings.degree,
        classes=settings.classes,
        scale="standard",
    )
    return Problem(Experiment.of(replace(data, x=data.x[rows], y=data.y[rows]), quick))


def _trial_weights(trial: Problem) -> Floats:
    """The optimum of a small model, and a few steps towards that of a large one."""
    cost, state = trial.cost, State(np.zeros(trial.shape))
    if state.theta.size <= MOST_SOLVED_WEIGHTS:
        return solve(cost, decide_separable=False).theta
    for _ in range(TRIAL_STEPS):
        gradient = cost.evaluate(state.theta).gradient
        state = adam(cost, trial.settings, state, gradient)
    return state.theta


def _weightiest_columns(trial: Problem, weights: Floats) -> list[int]:
    """A column of two values stacks the points on two lines, so it is a last resort."""
    x, bounds = trial.design.x, trial.design.bounds
    weight = np.linalg.norm(weights, axis=0) @ (trial.scaling.terms.powers > 0)
    varied = ((x > bounds[:, 0]) & (x < bounds[:, 1])).any(axis=0)
    columns: list[int] = np.lexsort((-weight, ~varied)).tolist()
    return columns[: min(max(int(varied.sum()), 2), MOST_CANDIDATES)]


def _agreement(
    design: Design, classifier: Classifier, winners: Ints, pair: tuple[int, int]
) -> float:
    """The share of points that lie in the region of their predicted class, in the worst class."""
    z = classifier.scores.plane(*pair, design.means).at(*design.x[:, pair].T)
    counts, agreeing = np.bincount(winners), np.bincount(winners, classifier.winner(z) == winners)
    return float((agreeing[counts > 0] / counts[counts > 0]).min())
