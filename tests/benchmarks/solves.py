"""Solve alone, beside scikit-learn's fastest solver."""

import os
import warnings
from statistics import geometric_mean
from time import perf_counter

import numpy as np
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from logitlab.model.solve.solver import solve
from logitlab.model.training.problem import Problem
from tests.model.making import given

from .driver import experiment
from .timing import Effort, group, row, timed

LOSS_GAP = 1e-6
SECONDS_FOR_REPEATS = 0.5
SHAPES = (
    (200, 3, 2),
    (5_000, 6, 2),
    (100_000, 3, 2),
    (100_000, 10, 2),
    (5_000, 6, 4),
    (200, 10, 10),
    (5_000, 10, 10),
)


def table(rows, columns, **settings):
    """Correlated columns, and labels from a logistic model of them."""
    random = np.random.default_rng(0)
    x = random.normal(size=(rows, columns)) + 0.7 * random.normal(size=(rows, 1))
    y = random.logistic(size=rows) < x @ random.normal(0, 2 / columns**0.5, columns)
    return given(x, y, degree=1, scale="standard", **settings)


def cases():
    for points, degree, classes in SHAPES[: 2 if Effort.quick else None]:
        yield f"{points}x{degree}x{classes}", experiment(points, degree, classes)
    yield "200x3x2 l1", experiment(200, penalty="l1")
    yield "table 20000x200", table(Effort.size(20_000), 20 if Effort.quick else 200)


def peers(problem):
    """Each of scikit-learn's solvers that can fit the problem."""
    settings = problem.settings
    solvers = ["saga"] if settings.l1_share else ["newton-cholesky", "newton-cg", "lbfgs"]
    choices = [{"solver": solver} for solver in solvers]
    if len(problem.classes) == 2:
        # It penalises the intercept, and does so less the larger the intercept's column is.
        sizes = (1, 10, 100) if problem.cost.fits[0].points < 1_000 else (1,)
        choices += [{"solver": "liblinear", "intercept_scaling": size} for size in sizes]
    shared = {"C": 1 / settings.lam, "l1_ratio": settings.l1_share, "random_state": 0}
    return [LogisticRegression(**shared, **choice, max_iter=20_000) for choice in choices]


def fastest_peer(problem, best_loss):
    """The name and times of scikit-learn's quickest way to within LOSS_GAP of the optimum.

    It gets our scaled terms, the loosest tolerance that is enough, and one thread or all.
    """
    x, y = np.ascontiguousarray(problem.design.terms[1:].T), problem.design.y
    # Each round tightens the solver that has been quickest, until none can still be the best.
    tolerances = {model: iter(np.logspace(-2, -10, 17)) for model in peers(problem)}
    seconds, found, patience = dict.fromkeys(tolerances, 0.0), {}, np.inf
    while seconds and seconds[model := min(seconds, key=seconds.get)] < patience:
        start = perf_counter()
        model.set_params(tol=next(tolerances[model])).fit(x, y)
        seconds[model] = perf_counter() - start
        theta = np.column_stack([model.intercept_, model.coef_])
        if problem.cost.value(theta) <= best_loss + LOSS_GAP:
            found[model] = seconds.pop(model)
            patience = max(1.5 * min(found.values()), 0.05)
        elif model.tol < 2e-10:
            del seconds[model]
    repeats, trials = int(np.clip(SECONDS_FOR_REPEATS / min(found.values()), 2, 15)), []
    for model in (model for model, took in found.items() if took <= patience):
        for threads in {1, 1 if Effort.quick else os.cpu_count()}:
            with threadpool_limits(threads):
                times = timed(lambda model=model: model.fit(x, y), repeats, warm_up=0)
            trials.append((model.solver, times))
    return min(trials, key=lambda trial: np.median(trial[1]))


@group("solve")
def solves():
    rows = []
    for name, start in cases():
        fresh = []
        times = timed(
            lambda fresh=fresh: solve(fresh.pop().cost),
            15 if len(start.data) < 1_000 else 5,
            before=lambda fresh=fresh, start=start: fresh.append(Problem(start)),
        )
        problem = Problem(start)
        optimum = problem.solve()
        assert optimum.converged
        with warnings.catch_warnings(action="ignore"):
            solver, baseline = fastest_peer(problem, optimum.loss)
        rows.append(row(f"solve {name}", times, baseline, peer=solver))
        yield rows[-1]
    ours, theirs = (geometric_mean(r[key] for r in rows) for key in ("median_ms", "baseline_ms"))
    slowest = geometric_mean(r["p95_ms"] for r in rows)
    yield row("solve", [ours], [theirs]) | {"p95_ms": round(slowest, 2)}
