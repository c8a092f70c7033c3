"""Brings the run into line with what the player asks for. It runs on the player's worker."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.analysis.diagnosis import diagnose
from ..model.training.experiment import Experiment
from ..model.training.frame import Frame
from ..model.training.problem import Solution
from ..model.training.race import Race
from ..model.training.scene import Scene

STEP_SECONDS = 0.009  # leaves time to paint within a sixtieth of a second
QUICK_RECALL_STEPS, QUICK_RECALL_CELLS = 2_000, 20_000_000


class Goal(NamedTuple):
    """It says how things should be, so one that was cancelled needs no repair."""

    scene: Scene
    generation: int
    restarts: int
    solve: bool
    seek: int | None
    single_steps: int
    play_steps: int
    solutions: Sequence[Solution] = ()


class Engine:
    def __init__(self) -> None:
        self.run: Race | None = None
        self._latest: Experiment | None = None
        self._generation = self._restarts = -1

    def reach(self, goal: Goal) -> Frame:
        run, experiment = self.run, goal.scene.experiment
        if run is None or self._latest is None or goal.generation != self._generation:
            run = goal.scene.run(run.problem if run else None)
            if _is_quick_to_recall(goal.scene, run):
                run.recall()
        elif goal.restarts != self._restarts or _starts_afresh(self._latest, experiment):
            run = Race.start(experiment, run.problem)
        elif experiment.is_renamed(self._latest):
            run.rename(experiment)
        elif experiment is not self._latest:
            run.edit(experiment, solving=goal.solve)
        run.learn(goal.solutions)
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


def _starts_afresh(before: Experiment, after: Experiment) -> bool:
    """A comparison is fair only if all its sides start together."""
    is_new_comparison = after.comparison != before.comparison
    return after.start is not before.start or is_new_comparison


def _is_quick_to_recall(scene: Scene, run: Race) -> bool:
    """A scene of format 1 has no path, so it is found again where that delays nothing."""
    if scene.progress is None or scene.progress.path or run.step > QUICK_RECALL_STEPS:
        return False
    return run.step * run.problem.design.terms.size < QUICK_RECALL_CELLS


def _ready_to_show(frame: Frame, scene: Scene) -> Frame:
    """Work out here, off the GUI thread, what the canvas and the status line will ask for."""
    for side in frame.sides:
        _ = side.wrong, side.design.means, side.design.bounds, diagnose(side)
        if side.problem.trainable:
            _ = scene.view.pull and side.pull, scene.view.ring_unsure and side.confidence
    return frame
