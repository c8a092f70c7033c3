"""Slow results that outlive a step of training, because they depend on the cost alone."""

import weakref
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np
from msgspec import structs

from ..training.problem import Problem
from ..training.settings import Settings

T = TypeVar("T")

MOST_KEPT = 6  # enough for a board that compares four runs
HOW_IT_TRAINS = ("rate", "optimizer", "batch_size", "momentum", "threshold")


class Remembered(Generic[T]):
    """A function of a Problem, with its latest results. Any thread may ask."""

    def __init__(self, work: Callable[..., T], *, ignoring: tuple[str, ...] = ()) -> None:
        self._work = work
        self._idle = {name: getattr(Settings(), name) for name in HOW_IT_TRAINS + ignoring}
        self._kept: list[tuple[Any, T]] = []

    def __call__(self, problem: Problem, *hints: object) -> T:
        """`hints` may speed the work up, but do not change its result."""
        if (found := self.known(problem)) is None:
            found = self._work(problem, *hints)
            self._kept = [(self._key(problem), found), *self._kept][:MOST_KEPT]
        return found

    def known(self, problem: Problem) -> T | None:
        """The result, if that takes no work."""
        key = self._key(problem)
        return next((found for other, found in self._kept if other == key), None)

    def _key(self, problem: Problem) -> Any:
        experiment = problem.experiment
        return (
            weakref.ref(experiment.data),
            structs.replace(experiment.settings, **self._idle),
            np.packbits(experiment.held_out).tobytes(),
        )
