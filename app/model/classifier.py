"""From scores to probabilities and decisions."""

from dataclasses import dataclass, replace

import numpy as np

from .features.polynomial import Polynomial
from .losses import LOGISTIC, Loss
from .support.arrays import Floats, Ints

TIE = 1e-7  # scores that are closer than the solver's accuracy


@dataclass(frozen=True, eq=False)
class Classifier:
    scores: Polynomial  # one row for two classes, else one for each
    classes: tuple[int, ...]  # those that take part
    loss: Loss
    # Added to each class's log-probability before deciding: the threshold, and threshold moving.
    offsets: tuple[float, ...] = ()

    @property
    def is_binary(self) -> bool:
        return len(self.classes) == 2

    @property
    def cut(self) -> float:
        """With two classes, the least score at which the positive one wins."""
        return self.loss.cut + (self.offsets[0] - self.offsets[1] if self.offsets else 0.0)

    def probabilities(self, z: Floats) -> Floats:
        """A row for each class."""
        return self.loss.probabilities(z)

    def votes(self, z: Floats) -> Floats:
        """A row for each class. The largest wins, and the boundary is where the top two tie."""
        if self.is_binary:
            return np.stack([np.full_like(z[0], self.cut), z[0]])
        if not self.offsets:
            return z
        shifts = np.reshape(self.offsets, (-1,) + (1,) * (z.ndim - 1))
        votes: Floats = self.loss.log_probabilities(z) + shifts
        return votes

    def winner(self, z: Floats) -> Ints:
        """The predicted class's position in `classes`.

        A tie goes to the positive class of two, as in the textbooks, and to the first of more.
        """
        if not self.scores.coefficients[:, 1:].any():
            # With intercepts alone, classes of one size tie everywhere but for the solver's noise.
            votes = self.votes(z)
            best = votes >= votes.max(axis=0) - TIE
            return best[1].view(np.uint8) if self.is_binary else winners(best.view(np.uint8))
        return (z[0] >= self.cut).view(np.uint8) if self.is_binary else winners(self.votes(z))

    def predict(self, z: Floats) -> Ints:
        return np.array(self.classes, np.int8).take(self.winner(z))

    def with_coefficients(self, coefficients: Floats) -> "Classifier":
        return replace(self, scores=replace(self.scores, coefficients=coefficients))

    def against_the_rest(self, row: int) -> "Classifier":
        """One row of one-vs-rest as the binary classifier that it is."""
        alone = self.with_coefficients(self.scores.coefficients[row : row + 1])
        return Classifier(alone.scores, (self.classes[row],) * 2, LOGISTIC)


def winners(votes: Floats) -> Ints:
    """argmax over the first axis, which numpy's own does slowly."""
    best = votes[0].copy()
    winner = np.zeros(best.shape, np.uint8)
    for row in range(1, len(votes)):
        np.maximum(winner, (votes[row] > best).view(np.uint8) * np.uint8(row), out=winner)
        np.maximum(best, votes[row], out=best)
    return winner
