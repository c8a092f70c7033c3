"""The stretches of a run between edits, with enough checkpoints to replay them."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from .experiment import Experiment
from .optimisers import State

MAX_SEGMENTS = 500
MAX_CHECKPOINTS = 1_024
MAX_CHECKPOINT_BYTES = 25_000_000
MAX_DATA_BYTES = 40_000_000
_OBJECT_BYTES = 400

# Steps whose boundaries make the trail: ever further apart, as descent slows down.
MILESTONES = frozenset(round(1.5**power) for power in range(60))


class Checkpoint(NamedTuple):
    step: int
    state: State


@dataclass(eq=False)
class Segment:
    experiment: Experiment
    checkpoints: list[Checkpoint]
    solved: bool = False  # it begins with a jump to the optimum
    stride: int = 1

    @property
    def first(self) -> int:
        return self.checkpoints[0].step

    def up_to(self, step: int) -> list[Checkpoint]:
        return self.checkpoints[: bisect_right(self.checkpoints, step, key=lambda c: c.step)]

    def offer(self, step: int, state: State) -> None:
        if self._wants(step):
            self.checkpoints.append(Checkpoint(step, state))
            if len(self.checkpoints) > MAX_CHECKPOINTS or self.nbytes > MAX_CHECKPOINT_BYTES / 2:
                self.thin()

    def thin(self) -> None:
        self.stride *= 2
        self.checkpoints = [c for c in self.checkpoints if self._wants(c.step)]

    def _wants(self, step: int) -> bool:
        offset = step - self.first
        # Early steps are large, so the path over the loss surface needs more of them.
        stride = self.stride if offset >= 64 or self._state_bytes > 20_000 else 1
        return offset % stride == 0 or offset in MILESTONES

    @property
    def _state_bytes(self) -> int:
        state = self.checkpoints[-1].state
        return (state.theta.nbytes + _OBJECT_BYTES) * (1 + len(state.memory))

    @property
    def nbytes(self) -> int:
        return len(self.checkpoints) * self._state_bytes


def within_budget(segments: list[Segment]) -> list[Segment]:
    """The newest segments that fit in memory."""
    checkpoint_bytes = data_bytes = 0
    newer = segments[-1].experiment
    for age, segment in enumerate(reversed(segments)):
        experiment = segment.experiment
        checkpoint_bytes += segment.nbytes
        if experiment.data is not newer.data:
            data_bytes += experiment.data.nbytes
        data_bytes += 2 * len(experiment.data)  # its masks
        newer = experiment
        if age and (
            age >= MAX_SEGMENTS
            or checkpoint_bytes > MAX_CHECKPOINT_BYTES / 2
            or data_bytes > MAX_DATA_BYTES
        ):
            return segments[-age:]
    return segments
