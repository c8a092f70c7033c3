"""Solve alone, beside scikit-learn's fastest solver."""

from statistics import geometric_mean

from logitlab.model.solve.solver import solve
from logitlab.model.training.problem import Problem

from . import peers
from .driver import experiment
from .timing import Effort, group, row, timed

SHAPES = (
    (200, 3, 2),
    (5_000, 6, 2),
    (100_000, 3, 2),
    (100_000, 10, 2),
    (5_000, 6, 4),
    (200, 10, 10),
    (5_000, 10, 10),
)


@group("solve")
def solves():
    rows = []
    for points, degree, classes in SHAPES[: 2 if Effort.quick else None]:
        start = experiment(points, degree, classes)
        fresh = []
        times = timed(
            lambda fresh=fresh: solve(fresh.pop().cost),
            15 if points < 1_000 else 5,
            before=lambda fresh=fresh, start=start: fresh.append(Problem(start)),
        )
        problem = Problem(start)
        assert problem.solve().converged
        solver, baseline = peers.fastest_solver(problem, problem.solve().loss)
        rows.append(row(f"solve {points}x{degree}x{classes}", times, baseline, peer=solver))
        yield rows[-1]
    ours, theirs = (geometric_mean(r[key] for r in rows) for key in ("median_ms", "baseline_ms"))
    slowest = geometric_mean(r["p95_ms"] for r in rows)
    yield row("solve", [ours], [theirs]) | {"p95_ms": round(slowest, 2)}
