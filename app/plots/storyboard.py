"""Which steps an animation or a filmstrip shows."""

from collections.abc import Iterator, Sequence

from ..model.frame import Frame
from ..model.problem import Problem
from ..model.run import Run
from ..model.task import check_in

GIF_FRAMES = 60
SOLVED_RUN_STEPS = 2_000
UNSTARTED_RUN_STEPS = 300
_STRETCH = 50


def paced_steps(first: int, last: int, most: int = GIF_FRAMES) -> list[int]:
    """Every one of the early steps, where most happens, and then ever longer strides."""
    steps = [first]
    while steps[-1] < last:
        done, left = steps[-1] - first + 1, most - len(steps)
        growth = ((last - first + 1) / done) ** (1 / left)
        steps.append(min(first - 1 + max(done + 1, round(done * growth)), last))
    return steps


def replay(frame: Frame, steps: int, *, until_finished: bool = False) -> Run:
    """The frame's experiment, run from the start."""
    run = Run(Problem(frame.experiment, frame.problem))
    for done in range(0, steps, _STRETCH):
        check_in(done / steps)
        run.advance(min(_STRETCH, steps - done), until_finished=until_finished)
    return run


def played(frame: Frame) -> Run:
    """What an audience sees in the first seconds of a run that has not started."""
    return replay(frame, UNSTARTED_RUN_STEPS, until_finished=True)


def story_of(frame: Frame, history: Run | None) -> tuple[Run, list[int]]:
    """The run that an animation of `frame` shows, and which of its steps."""
    if history and frame.step - history.earliest >= 2:
        return history, paced_steps(history.earliest, frame.step)
    if frame.solved:
        run = replay(frame, SOLVED_RUN_STEPS - 1, until_finished=True)
        run.solve()
    else:
        run = replay(frame, frame.step) if frame.step else played(frame)
    return run, paced_steps(0, run.last)


def frames_at(run: Run, steps: Sequence[int]) -> Iterator[Frame]:
    for done, step in enumerate(steps):
        check_in(done / len(steps))
        run.seek(step)
        yield run.frame()
