"""Clocks, and the row that each case reports."""

from time import perf_counter

import numpy as np

CASES = {}


class Effort:
    """`--quick` shrinks everything, to show only that the benchmark runs."""

    quick = False

    @classmethod
    def repeats(cls, full):
        return min(full, 2) if cls.quick else full

    @classmethod
    def size(cls, full):
        return min(full, 300) if cls.quick else full


def group(name):
    """Registers a function that yields rows."""

    def register(function):
        CASES[name] = function
        return function

    return register


def timed(action, repeats, *, warm_up=1, before=None):
    """Milliseconds for each call. `before` runs off the clock."""
    times = []
    for _ in range(Effort.repeats(warm_up) + Effort.repeats(repeats)):
        if before:
            before()
        start = perf_counter()
        action()
        times.append(1000 * (perf_counter() - start))
    return times[Effort.repeats(warm_up) :]


def row(case, times, baseline=None, **more):
    median = float(np.median(times))
    peer = None if baseline is None else float(np.median(baseline))
    return {
        "case": case,
        "median_ms": round(median, 2),
        "p95_ms": round(float(np.percentile(times, 95)), 2),
        "baseline_ms": peer and round(peer, 2),
        "ratio": peer and round(peer / median, 2),
        **more,
    }
