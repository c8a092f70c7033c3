"""Finds the optimum in the background, for the loss curve's line and to learn of separability."""

from collections.abc import Callable
from time import sleep

from PySide6.QtCore import QObject

from ..model.support.tasks import check_in
from ..model.training.frame import Frame
from ..model.training.problem import Problem, Solution
from .worker import Job, Worker

PATIENCE = 0.003
QUICK_SOLVE_CELLS = 30_000
LULL = 0.06


class OptimumFinder:
    def __init__(
        self, parent: QObject, found: Callable[[], None], failed: Callable[[Exception], None]
    ) -> None:
        self.worker = Worker(parent)
        self.solution: Solution | None = None
        self._found, self._failed = found, failed
        self._asked: Problem | None = None

    def completed(self, frame: Frame) -> Frame:
        """The frame with its optimum, if that is known."""
        optimum = self.solution.of(frame.problem) if self.solution else None
        return frame.with_optimum(optimum) if optimum else frame

    def look_for(self, frame: Frame) -> None:
        problem = frame.problem
        if self._asked and problem.has_same_cost(self._asked):
            return
        self._asked = problem
        self.worker.cancel()
        if frame.optimum:
            self.solution = Solution(problem, frame.optimum)
        elif problem.trainable:
            quick = problem.design.terms.size * len(frame.weights) < QUICK_SOLVE_CELLS
            job = Job(lambda: _solved(frame, wait=not quick), self._keep, self._failed)
            self.worker.replace(job, PATIENCE * quick)

    def _keep(self, solution: Solution) -> None:
        self.solution = solution
        self._found()


def _solved(frame: Frame, *, wait: bool) -> Solution:
    if wait:
        # In a drag the next edit cancels this before it has slowed the window.
        sleep(LULL)
        check_in()
    return Solution(frame.problem, frame.problem.solve(frame.state.theta))
