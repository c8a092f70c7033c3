"""Which steps an animation or a filmstrip shows."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..model.frame import Frame
from ..model.problem import Problem
from ..model.run import Run
from ..model.task import check_in

GIF_FRAMES = 60
SOLVED_RUN_STEPS = 2_000
_STRETCH = 50


def paced_steps(first: int, last: int, most: int = GIF_FRAMES) -> list[int]:
    """Every one of the early steps, where most happens, and then ever longer strides."""
    steps = [first]
    while steps[-1] < last:
        done, left = steps[-1] - first + 1, most - len(steps)
        growth = ((last - first + 1) / done) ** (1 / left)
        steps.append(min(first - 1 + max(done + 1, round(done * growth)), last))
    return steps


def replay(frame: Frame, steps: int | None = None) -> Run:
    """The frame's experiment, run from the start to the frame's step, or for `steps`."""
    run = Run(Problem(frame.experiment, frame.problem))
    to_optimum = steps is None and frame.solved
    total = SOLVED_RUN_STEPS if to_optimum else frame.step if steps is None else steps
    for done in np.arange(0, total, _STRETCH).tolist():
        check_in(done / total)
        run.advance(min(_STRETCH, total - done), until_finished=to_optimum)
    if to_optimum:
        run.solve()
    return run


def frames_at(run: Run, steps: Sequence[int]) -> Iterator[Frame]:
    for done, step in enumerate(steps):
        check_in(done / len(steps))
        run.seek(step)
        yield run.frame()
