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
        self.solutions: list[Solution] = []  # one for each side of a comparison
        self._found, self._failed = found, failed
        self._asked: list[Problem] = []

    def look_for(self, frame: Frame) -> None:
        problems = [side.problem for side in frame.sides]
        if len(problems) == len(self._asked) and all(
            map(Problem.has_same_cost, problems, self._asked)
        ):
            return
        self._asked = problems
        self.worker.cancel()
        if all(side.optimum for side in frame.sides):
            self.solutions = _solutions(frame, wait=False)
        elif frame.problem.trainable:
            cells = sum(side.design.terms.size * len(side.weights) for side in frame.sides)
            quick = cells < QUICK_SOLVE_CELLS
            job = Job(lambda: _solutions(frame, wait=not quick), self._keep, self._failed)
            self.worker.replace(job, PATIENCE * quick)

    def _keep(self, solutions: list[Solution]) -> None:
        self.solutions = solutions
        self._found()


def _solutions(frame: Frame, *, wait: bool) -> list[Solution]:
    if wait:
        # In a drag the next edit cancels this before it has slowed the window.
        sleep(LULL)
        check_in()
    sides = frame.with_optimum().sides
    return [Solution(side.problem, side.optimum) for side in sides if side.optimum]
