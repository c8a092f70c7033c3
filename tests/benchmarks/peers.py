"""What one would do without Logit Lab: scikit-learn, drawn by matplotlib."""

import os
import warnings
from time import perf_counter

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from threadpoolctl import threadpool_limits

from .timing import Effort, timed

LOSS_GAP = 1e-6
SOLVER_SECONDS = 4


def fitted(experiment):
    settings = experiment.settings
    model = make_pipeline(
        PolynomialFeatures(settings.degree, include_bias=False),
        StandardScaler(),
        LogisticRegression(C=1 / settings.lam),
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return model.fit(experiment.data.x, experiment.data.y)


def redraws(experiment, size, *, fit=False, repeats=5, save=None):
    """Times of a decision-boundary figure of `size` pixels, with the fit if asked."""
    figure = Figure(figsize=(size[0] / 100, size[1] / 100), dpi=100)
    canvas, axes = FigureCanvasAgg(figure), figure.add_subplot()
    data, model = experiment.data, fitted(experiment)

    def redraw():
        axes.clear()
        shown = fitted(experiment) if fit else model
        DecisionBoundaryDisplay.from_estimator(shown, data.x, grid_resolution=300, ax=axes)
        axes.scatter(*data.x.T, c=data.y, edgecolors="k")
        if save:
            figure.savefig(save)
        else:
            canvas.draw()

    return timed(redraw, repeats)


def fastest_solver(problem, best_loss):
    """The name and times of scikit-learn's quickest way to within LOSS_GAP of the optimum.

    It gets our scaled terms, the loosest tolerance that is enough, and one thread or all.
    """
    x, y = np.ascontiguousarray(problem.design.terms[1:].T), problem.design.y
    solvers = ["newton-cholesky", "newton-cg", "lbfgs"] + ["liblinear"] * (
        len(problem.classes) == 2
    )
    found, seconds = [], np.inf
    for solver in solvers:
        for tol in np.logspace(-3, -10, 15):
            model = LogisticRegression(
                C=1 / problem.settings.lam, solver=solver, tol=tol, max_iter=20_000
            )
            start = perf_counter()
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                model.fit(x, y)
            took = perf_counter() - start
            theta = np.column_stack([model.intercept_, model.coef_])
            if problem.cost.value(theta) <= best_loss + LOSS_GAP:
                found.append((solver, model))
                seconds = min(seconds, took)
                break
            if took > max(2 * seconds, 0.05):
                break  # a tighter tolerance can only be slower still
    trials = []
    for solver, model in found:
        for threads in {1, 1 if Effort.quick else os.cpu_count()}:
            with threadpool_limits(threads):
                repeats = int(np.clip(SOLVER_SECONDS / 4 / seconds, 2, 15))
                trials.append((solver, timed(lambda model=model: model.fit(x, y), repeats)))
    return min(trials, key=lambda trial: np.median(trial[1]))
