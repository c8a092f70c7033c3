"""Which steps an animation or a filmstrip shows."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..model.support.errors import InputError
from ..model.support.limits import MAX_REPLAYED_STEPS
from ..model.support.tasks import check_in, in_turn
from ..model.support.translation import tr
from ..model.training.frame import Frame
from ..model.training.problem import Solution
from ..model.training.race import Race

GIF_FRAMES = 32
SOLVED_RUN_STEPS = 2_000
UNSTARTED_RUN_STEPS = 300
WATCHED_SECONDS = 10  # of a scene that has a speed of its own
_STRETCH = 50
_COMPARED = 10


def paced_steps(first: int, last: int, most: int = GIF_FRAMES) -> list[int]:
    """Every one of the early steps, where most happens, and then ever longer strides."""
    steps = [first]
    while steps[-1] < last:
        done, left = steps[-1] - first + 1, most - len(steps)
        growth = ((last - first + 1) / done) ** (1 / left) if done > most / 10 else 1
        steps.append(min(first - 1 + max(done + 1, round(done * growth)), last))
    return steps


def replay(frame: Frame, steps: int, *, until_finished: bool = False) -> Race:
    """The frame's experiment, run from the start."""
    run = Race.start(frame.experiment, frame.problem)
    run.learn([Solution(side.problem, side.optimum) for side in frame.sides if side.optimum])
    _advance(run, steps, until_finished=until_finished)
    return run


def _advance(run: Race, steps: int, *, until_finished: bool) -> None:
    for done in range(0, steps, _STRETCH):
        check_in(done / steps)
        run.advance(min(_STRETCH, steps - done), until_finished=until_finished)


def played(frame: Frame, speed: float | None) -> Race:
    """What an audience sees in the first seconds of a run that has not started."""
    steps = round(WATCHED_SECONDS * speed) if speed else UNSTARTED_RUN_STEPS
    return replay(frame, steps, until_finished=True)


def story_of(frame: Frame, history: Race | None) -> tuple[Race, int, int]:
    """The run that an animation of `frame` shows, with its first and last steps."""
    if history:
        history.recall()
    if history and frame.step - history.earliest >= 2:
        return history, history.earliest, frame.step
    run = replay(frame, 0)
    run_as_far([run], frame)
    return run, 0, run.last


def run_as_far(races: Sequence[Race], frame: Frame) -> None:
    """Takes new runs, in step, as far as `frame` got."""
    together = Race([run for race in races for run in race.runs])
    if frame.solved:
        _advance(together, SOLVED_RUN_STEPS - 1, until_finished=True)
        together.solve()
    elif frame.step > MAX_REPLAYED_STEPS:
        raise InputError(
            tr("A run of {steps:,} steps is too long to repeat. Restart it.", steps=frame.step)
        )
    else:
        _advance(together, frame.step or UNSTARTED_RUN_STEPS, until_finished=not frame.step)


def strip_of(frame: Frame, history: Race | None, steps: Sequence[int]) -> Race:
    """The run that a filmstrip of `steps` shows. Steps yet to come go on from the last."""
    if history and history.earliest > steps[0]:
        history.recall()
    if not history or history.earliest > steps[0] or (frame.solved and history.last < steps[-1]):
        return replay(frame, steps[-1])
    history.seek(history.last)
    history.advance(steps[-1] - history.last)
    return history


def retraces(run: Race, frame: Frame) -> bool:
    """Whether `run` is the one that led to `frame`, which a replay is not if there were edits."""
    curve = frame.timeline.curve.before(frame.step)
    steps, losses = curve.steps.tolist(), curve.train.tolist()
    if not frame.solved:
        steps, losses = [*steps, frame.step], [*losses, frame.loss]
    shared = [
        pair for pair in zip(steps, losses, strict=True) if run.earliest <= pair[0] <= run.last
    ]
    # Two runs that have parted do not meet again, so a few steps tell.
    for step, loss in shared[:: -max(len(shared) // _COMPARED, 1)]:
        run.seek(step)
        if not np.isclose(run.frame().loss, loss, rtol=1e-6, equal_nan=True):
            return False
    return True


def replay_note(run: Race, frame: Frame) -> str:
    """The steps before an edit are not saved, and a figure must not pass others off as them."""
    if retraces(run, frame):
        return ""
    return tr("A fresh run with the final settings. The original was edited on its way.")


def frames_at(run: Race, steps: Sequence[int]) -> Iterator[Frame]:
    for step in in_turn(steps):
        run.seek(step)
        yield run.frame()
