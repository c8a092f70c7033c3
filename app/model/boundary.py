"""Where the predicted class changes, as lines in pixels."""

from collections.abc import Iterator
from typing import NamedTuple, cast

import numpy as np
from contourpy import contour_generator

from .arrays import Floats, Ints
from .classifier import Classifier, winners
from .polynomial import Plane
from .viewport import Viewport

SPACING = 4.0  # pixels between grid lines, except where the boundary turns sharply
TOLERANCE = 0.4
_HUGE = 1e300


class Field:
    """A classifier's scores on a grid that overhangs the viewport by half a cell."""

    def __init__(
        self, classifier: Classifier, plane: Plane, viewport: Viewport, spacing: float = SPACING
    ) -> None:
        self.classifier, self.plane, self.viewport = classifier, plane, viewport
        self.spacing = spacing
        self.across = np.arange(-spacing / 2, viewport.width + spacing, spacing)
        self.down = np.arange(-spacing / 2, viewport.height + spacing, spacing)
        self.z = self._scores(self.across, self.down)

    def boundary(self, *, refine: bool = True) -> list[Floats]:
        pieces = self._trace(self.across, self.down, self.z)
        rough = self._rough_places(pieces) if refine and pieces else np.empty((0, 2))
        if len(rough):
            across, down = _finer(self.across, rough[:, 0]), _finer(self.down, rough[:, 1])
            pieces = self._trace(across, down, self._scores(across, down))
        return [piece.line for piece in pieces]

    def _scores(self, across: Floats, down: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            z = self.plane.grid(self.viewport.x_at(across), self.viewport.y_at(down))
        # A polynomial is largest at the edge, so if it overflows anywhere the corners show it.
        if not (abs(z[:, [0, 0, -1, -1], [0, -1, 0, -1]]) < _HUGE).all():
            z = np.clip(np.nan_to_num(z), -_HUGE, _HUGE)
        return z

    def _votes_at(self, pixels: Floats) -> Floats:
        x, y = self.viewport.x_at(pixels[:, 0]), self.viewport.y_at(pixels[:, 1])
        with np.errstate(over="ignore", invalid="ignore"):
            return self.classifier.votes(self.plane.at(x, y))

    def _trace(self, across: Floats, down: Floats, z: Floats) -> list["_Piece"]:
        if self.classifier.is_binary:
            return [
                _Piece(line, 0, 1) for line in contours(across, down, z[0], self.classifier.cut)
            ]
        votes = self.classifier.votes(z)
        ties = [
            _Piece(line, i, j)
            for i, j, rows, cols in _neighbouring_classes(votes)
            for line in contours(
                across[cols], down[rows], votes[i, rows, cols] - votes[j, rows, cols]
            )
        ]
        return self._where_winning(ties) if ties else []

    def _where_winning(self, ties: list["_Piece"]) -> list["_Piece"]:
        """Cut each line of ties where a third class overtakes the two."""
        points, first, second = _flatten(ties)
        votes, index = self._votes_at(points), np.arange(len(points))
        tied = (votes[first, index] + votes[second, index]) / 2
        votes[first, index] = votes[second, index] = -np.inf
        leads = tied - votes.max(axis=0)
        pieces, start = [], 0
        for tie in ties:
            lead, start = leads[start : start + len(tie.line)], start + len(tie.line)
            pieces += [tie._replace(line=line) for line in _positive_parts(tie.line, lead)]
        return pieces

    def _rough_places(self, pieces: list["_Piece"]) -> Floats:
        """Midpoints of the segments that the true boundary does not pass close to."""
        points, first, second = _flatten(pieces)
        moves = np.diff(points @ (1, 1j))
        joined = np.ones(len(moves), bool)
        joined[np.cumsum([len(piece.line) for piece in pieces[:-1]], dtype=int) - 1] = False
        # A line that barely turns cannot have strayed.
        turning = abs(np.angle(moves[1:] * moves[:-1].conj())) > 0.25
        turning &= joined[1:] & joined[:-1]
        suspect = np.flatnonzero(turning)
        suspect = np.concatenate([suspect, suspect + 1])
        suspect = suspect[moves[suspect] != 0]
        if not len(suspect):
            return points[:0]
        middle: Floats = (points[suspect] + points[suspect + 1]) / 2
        normal = 1j * moves[suspect] / abs(moves[suspect]) * TOLERANCE * self.spacing / SPACING
        aside, index = np.column_stack([normal.real, normal.imag]), np.arange(len(suspect))
        left, right = (
            votes[first[suspect], index] > votes[second[suspect], index]
            for votes in (self._votes_at(middle + aside), self._votes_at(middle - aside))
        )
        rough: Floats = middle[left == right]
        return rough


class _Piece(NamedTuple):
    line: Floats
    first: int
    second: int


def contours(across: Floats, down: Floats, values: Floats, level: float = 0) -> list[Floats]:
    """The lines along which `values`, given on a grid, equal `level`."""
    x, y = np.empty(values.shape), np.empty(values.shape)
    x[:], y[:] = across, down[:, None]
    return cast(list[Floats], contour_generator(x, y, values, line_type="Separate").lines(level))


def _neighbouring_classes(votes: Floats) -> Iterator[tuple[int, int, slice, slice]]:
    """Each pair of classes that meet, with the part of the grid in which they do."""
    count, _, width = votes.shape
    winner, flat = winners(votes).ravel(), votes.reshape(count, -1)
    sideways = np.flatnonzero(winner[:-1] != winner[1:])
    sideways = sideways[sideways % width != width - 1]
    downward = np.flatnonzero(winner[:-width] != winner[width:])
    here = np.concatenate([sideways, downward])
    there = np.concatenate([sideways + 1, downward + width])
    ours, theirs, index = winner[here], winner[there], np.arange(len(here))

    # A third class may hold a sliver between two grid points: see who wins at the crossing.
    near, far = flat[:, here], flat[:, there]
    ahead = near[ours, index] - near[theirs, index]
    behind = far[theirs, index] - far[ours, index]
    between = winners(near + (far - near) * (ahead / np.maximum(ahead + behind, 1e-300)))
    first = np.concatenate([ours, ours, theirs]).astype(int)
    second = np.concatenate([theirs, between, between])
    pairs = (np.minimum(first, second) * count + np.maximum(first, second))[first != second]
    rows, columns = np.divmod(np.tile(here, 3)[first != second], width)
    for pair in np.flatnonzero(np.bincount(pairs)):
        mine = pairs == pair
        yield int(pair // count), int(pair % count), _span(rows[mine]), _span(columns[mine])


def _span(cells: Ints) -> slice:
    return slice(max(int(cells.min()) - 3, 0), int(cells.max()) + 5)


def _flatten(pieces: list[_Piece]) -> tuple[Floats, Ints, Ints]:
    lines, first, second = zip(*pieces, strict=True)
    lengths = [len(line) for line in lines]
    return np.concatenate(lines), np.repeat(first, lengths), np.repeat(second, lengths)


def _positive_parts(line: Floats, value: Floats) -> Iterator[Floats]:
    inside = value >= 0
    changes = (np.flatnonzero(inside[1:] != inside[:-1]) + 1).tolist()
    for start, stop in zip([0, *changes], [*changes, len(line)], strict=True):
        if inside[start]:
            part = line[max(start - 1, 0) : stop + 1].copy()
            for end, inner, outer in ((0, start, start - 1), (-1, stop - 1, stop)):
                if 0 <= outer < len(line):
                    share = np.nan_to_num(value[inner] / (value[inner] - value[outer]))
                    part[end] = line[inner] + share * (line[outer] - line[inner])
            yield part


def _finer(lines: Floats, near: Floats) -> Floats:
    """Grid lines with five more in each cell round the places `near`."""
    cell = np.searchsorted(lines, near) - 1
    cells = np.unique(np.clip(cell[:, None] + np.arange(-2, 3), 0, len(lines) - 2))
    extra = lines[cells, None] + (lines[1] - lines[0]) * np.arange(1, 6) / 6
    return np.sort(np.concatenate([lines, extra.ravel()]))
