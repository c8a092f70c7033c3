"""The stretches of a run between edits, with enough checkpoints to replay them."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import copy
from itertools import accumulate
from math import inf
from typing import NamedTuple

from ..optimisers import MEMORY_SIZES, State
from .experiment import Experiment

MAX_SEGMENTS = 500
OPEN_CHECKPOINTS, CLOSED_CHECKPOINTS = 1_024, 256
# With the loss log's 16 MB, these keep the history under 100 MB.
MAX_OPEN_BYTES = 15_000_000
MAX_CLOSED_BYTES = 55_000_000
_OBJECT_BYTES = 400
SAVED_SPREAD, SAVED_WEIGHTS = 32, 100_000

# Steps whose boundaries make the trail: ever further apart, as descent slows down.
MILESTONES = tuple(sorted({round(1.5**power) for power in range(60)}))


class Checkpoint(NamedTuple):
    step: int
    state: State


class Segment:
    def __init__(self, experiment: Experiment, first: int, state: State, solved: bool) -> None:
        self.experiment, self.first = experiment, first
        self.solved = solved  # it begins with a jump to the optimum
        self.stuck_at = inf  # it diverged there, and has only waited for its rivals since
        self.nbytes = 0  # known once it is closed
        self._checkpoints = [Checkpoint(first, state)]
        self._stride = 1
        arrays = 1 + MEMORY_SIZES.get(experiment.settings.optimizer, 0)
        self._state_bytes = arrays * (state.theta.nbytes + _OBJECT_BYTES)
        self._room = min(max(MAX_OPEN_BYTES // self._state_bytes, 3), OPEN_CHECKPOINTS)

    def resume_from(self, earlier: Sequence[Checkpoint]) -> None:
        """Take in the saved checkpoints that led to this segment's first."""
        self._checkpoints[:0] = earlier
        self.first = self._checkpoints[0].step

    def up_to(self, step: int) -> list[Checkpoint]:
        return self._checkpoints[: self._count(step)]

    def latest(self, step: int) -> Checkpoint:
        """The checkpoint from which to replay `step`."""
        return self._checkpoints[self._count(step) - 1]

    def offer(self, step: int, state: State) -> None:
        if self._wants(step):
            self._checkpoints.append(Checkpoint(step, state))
            self._thin_to(self._room)

    def close(self, successor: "Segment") -> None:
        self._checkpoints = self.up_to(successor.first - 1)
        self._thin_to(CLOSED_CHECKPOINTS)
        data = self.experiment.data
        masks = 2 * len(data)
        points = 0 if data is successor.experiment.data else data.nbytes
        self.nbytes = len(self._checkpoints) * self._state_bytes + masks + points

    def copy(self) -> "Segment":
        twin = copy(self)
        twin._checkpoints = list(self._checkpoints)
        return twin

    def _count(self, step: int) -> int:
        return bisect_right(self._checkpoints, step, key=lambda c: c.step)

    def _thin_to(self, most: int) -> None:
        while len(self._checkpoints) > most:
            self._stride *= 2
            self._checkpoints = [c for c in self._checkpoints if self._wants(c.step)]

    def _wants(self, step: int) -> bool:
        offset = step - self.first
        # The trail needs the milestones, and the path over the loss surface the large early steps.
        extra = self._room >= CLOSED_CHECKPOINTS and (offset < 64 or offset in MILESTONES)
        return extra or offset % self._stride == 0


def thinned(path: Sequence[Checkpoint]) -> tuple[Checkpoint, ...]:
    """Few enough to save: the long early steps, the trail's milestones, and an even spread."""
    if not path:
        return ()
    stride = -(-len(path) // SAVED_SPREAD)
    kept = [
        each
        for place, each in enumerate(path)
        if place < SAVED_SPREAD or place % stride == 0 or each.step - path[0].step in MILESTONES
    ]
    return tuple(kept[:: 1 + len(kept) * path[0].state.theta.size // SAVED_WEIGHTS])


def within_budget(segments: list[Segment]) -> list[Segment]:
    """The newest segments that fit in memory."""
    totals = list(accumulate(segment.nbytes for segment in reversed(segments)))
    return segments[-min(bisect_right(totals, MAX_CLOSED_BYTES), MAX_SEGMENTS) :]
