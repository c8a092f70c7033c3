"""Brings the run into line with what the player asks for. It runs on the player's worker."""

from typing import NamedTuple

from ..model.analysis.diagnosis import diagnose
from ..model.training.experiment import Experiment
from ..model.training.frame import Frame
from ..model.training.problem import Problem, Solution
from ..model.training.run import Run
from ..model.training.scene import Scene

STEP_SECONDS = 0.009  # leaves time to paint within a sixtieth of a second


class Goal(NamedTuple):
    """It says how things should be, so one that was cancelled needs no repair."""

    scene: Scene
    generation: int
    restarts: int
    solve: bool
    seek: int | None
    single_steps: int
    play_steps: int
    solution: Solution | None = None


class Engine:
    def __init__(self) -> None:
        self.run: Run | None = None
        self._latest: Experiment | None = None
        self._generation = self._restarts = -1

    def reach(self, goal: Goal) -> Frame:
        run, experiment = self.run, goal.scene.experiment
        if run is None or self._latest is None or goal.generation != self._generation:
            run = goal.scene.run(run.problem if run else None)
        elif goal.restarts != self._restarts or experiment.start is not self._latest.start:
            run = Run(Problem(experiment, run.problem))
        elif experiment is not self._latest:
            run.edit(experiment, solving=goal.solve)
        if goal.solution and goal.solution.of(run.problem):
            run.solution = goal.solution
        self.run, self._latest = run, experiment
        self._generation, self._restarts = goal.generation, goal.restarts

        if goal.seek is not None:
            if max(goal.seek, 0) < run.earliest:
                run.recall()
            run.seek(goal.seek)
        if goal.solve:
            run.solve()
        run.advance(goal.single_steps)
        run.advance(goal.play_steps, until_finished=True, seconds=STEP_SECONDS)
        return _ready_to_show(run.frame(), goal.scene)


def _ready_to_show(frame: Frame, scene: Scene) -> Frame:
    """Work out here, off the GUI thread, what the canvas and the status line will ask for."""
    _ = frame.wrong, frame.design.means, frame.design.bounds, diagnose(frame)
    if frame.problem.trainable:
        _ = scene.view.pull and frame.pull, scene.view.ring_unsure and frame.confidence
    return frame
