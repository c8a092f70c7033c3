"""The runs of an experiment, kept in step: one, or one for each side of its comparison."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from time import perf_counter

from ..support.tasks import Task
from .experiment import Experiment
from .frame import Frame
from .problem import Problem, Solution
from .run import Run


class Race:
    """The first run leads: it holds the experiment itself, and its step is everybody's."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self._lead, *self._rivals = runs

    @classmethod
    def start(cls, experiment: Experiment, earlier: Problem | None = None) -> "Race":
        return cls([Run(problem) for problem in problems_of(experiment, [earlier])])

    @property
    def problem(self) -> Problem:
        return self._lead.problem

    @property
    def step(self) -> int:
        return self._lead.step

    @property
    def last(self) -> int:
        return self._lead.last

    @property
    def earliest(self) -> int:
        return max(run.earliest for run in self.runs)

    @property
    def finished(self) -> bool:
        return all(run.finished for run in self.runs)

    def learn(self, solutions: Sequence[Solution]) -> None:
        for run in self.runs:
            if not run.knows_optimum:
                run.solutions = solutions

    def advance(self, steps: int, *, until_finished: bool = False, seconds: float = inf) -> None:
        """A run that has converged goes on stepping for as long as any other has not."""
        if not self._rivals:
            self._lead.advance(steps, until_finished=until_finished, seconds=seconds)
            return
        deadline = perf_counter() + seconds
        self._line_up()
        for taken in range(steps):
            over = self.finished if until_finished else not any(r.can_go_on for r in self.runs)
            if over or (taken and perf_counter() > deadline):
                return
            for run in reversed(self.runs):
                run.keep_pace()

    def seek(self, step: int) -> None:
        for run in reversed(self.runs):
            run.seek(min(max(step, self.earliest), self.last))

    def edit(self, experiment: Experiment, *, solving: bool = False) -> None:
        """With the same comparison as before."""
        self._line_up()
        problems = problems_of(experiment, [run.problem for run in self.runs])
        each = zip(self.runs, problems, strict=True)
        self._commit([run.planned_edit(problem, solving=solving) for run, problem in each])

    def rename(self, latest: Experiment) -> None:
        sides = zip(self.runs, (latest, *latest.rivals), strict=True)
        self._commit([partial(run.rename, side) for run, side in sides])

    def solve(self) -> None:
        self._line_up()
        self._commit([run.planned_solve() for run in self.runs])

    def recall(self) -> None:
        for run in self.runs:
            run.recall()

    def copy(self) -> "Race":
        return Race([run.copy() for run in self.runs])

    def frame(self) -> Frame:
        if not self._rivals:
            return self._lead.frame()
        self._line_up()
        lead, *rivals = frames = [run.frame() for run in self.runs]
        check_due = any(frame.check_due for frame in frames)
        return replace(lead, rivals=tuple(rivals), finished=self.finished, check_due=check_due)

    def _line_up(self) -> None:
        """The leader moves last, so work that was cancelled can only have left rivals astray."""
        for run in self._rivals:
            if run.step != self.step:
                run.seek(self.step)

    def _commit(self, changes: Sequence[Callable[[], None]]) -> None:
        for change in changes:
            Task().run(change)  # a task of its own is not cancelled, so all sides change or none


def problems_of(experiment: Experiment, earlier: Sequence[Problem | None]) -> list[Problem]:
    """One for each side. They share a design wherever they can."""
    problems: list[Problem] = []
    for side in (experiment, *experiment.rivals):
        lenders = (each for each in (*earlier, *problems) if each and each.design.suits(side))
        problems.append(Problem(side, next(lenders, None)))
    return problems
