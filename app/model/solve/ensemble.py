"""Several objectives trained as one, as EasyEnsemble needs."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..objective import Evaluation
from ..penalties import Penalty
from ..support.arrays import Floats
from .tuned import TunedObjective


@dataclass(frozen=True, eq=False)
class Ensemble:
    """Objectives trained side by side, with their θ stacked. Usually there is just one."""

    members: tuple[TunedObjective, ...]

    @property
    def shape(self) -> tuple[int, int]:
        rows, terms = self.members[0].shape
        return len(self.members) * rows, terms

    @property
    def penalty(self) -> Penalty:
        return self.members[0].penalty

    @cached_property
    def fits(self) -> list[TunedObjective]:
        return [fit for member in self.members for fit in member.fits]

    def unstack(self, theta: Floats) -> Floats:
        """members × rows × terms."""
        return theta.reshape(len(self.members), -1, theta.shape[1])

    def by_fit(self, theta: Floats) -> list[tuple[TunedObjective, Floats]]:
        rows = theta.reshape(len(self.fits), -1, theta.shape[1])
        return list(zip(self.fits, rows, strict=True))

    def evaluate(self, theta: Floats) -> Evaluation:
        if len(self.members) == 1:
            return self.members[0].evaluate(theta)
        each = [m.evaluate(t) for m, t in zip(self.members, self.unstack(theta), strict=True)]
        loss = sum(one.loss for one in each) / len(each)
        return Evaluation(loss, np.vstack([one.gradient for one in each]))

    def value(self, theta: Floats) -> float:
        each = zip(self.members, self.unstack(theta), strict=True)
        return sum(member.value(t) for member, t in each) / len(self.members)

    def steepness(self, theta: Floats, gradient: Floats) -> float:
        each = zip(self.members, self.unstack(theta), self.unstack(gradient), strict=True)
        return max(member.steepness(t, g) for member, t, g in each)
