"""Sheets over the box's floor, cut into strips that can be painted from back to front.

The mesh is laid out for one camera. Each of its columns lies along a line of sight, so only
the nodes of one column can hide each other. Its rows crowd together where a sheet is steep, so
that a cliff is as smooth on screen as a plain.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..support.arrays import Floats, Ints, Mask
from .camera import TALL, Camera
from .tracing import Points

Heights = Callable[[Floats, Floats], Floats]  # from u and v to w, as sheets × points

CORNERS = np.array([[-1.0, 1, 1, -1], [-1, -1, 1, 1]])
DEPTH_CELL = 3.0  # pixels
SMOOTHINGS = 5
APART = 4e-4  # sheets that coincide are set this far apart, so that their order does not flicker


class Strips(NamedTuple):
    """Polygons in the order in which to paint them."""

    corners: Points  # of one polygon after another
    sizes: Ints
    rows: Ints  # the mesh's row behind each
    sheets: Ints


class Mesh:
    """Arrays are rows × sheets × columns, with the farthest row first."""

    def __init__(
        self,
        heights: Heights,
        camera: Camera,
        rows: int,
        columns: int,
        *,
        only_highest: bool = False,
    ) -> None:
        self._heights, self.camera, self._only_highest = heights, camera, only_highest
        self.right, far, near = _lines_of_sight(camera, columns)
        self.behind = self._spread(np.linspace(far, near, rows))
        self.sheets = self._sample(self.right, self.behind)
        self.pixels = camera.view(self.right, self.behind[:, None], self.sheets)

    def slopes(self, step: float) -> tuple[Floats, Floats]:
        """Of each sheet, to the right and away from the viewer, measured over `step`."""
        beside = self._sample(self.right + step, self.behind)
        beyond = self._sample(self.right, self.behind + step)
        return (beside - self.sheets) * (TALL / step), (beyond - self.sheets) * (TALL / step)

    def strips(self, low: float, high: float, overlap: bool) -> Strips:
        """The parts of the sheets between two heights.

        With `overlap` each strip reaches under the next, so that smoothed edges leave no seam.
        """
        rows, sheets, columns = self.sheets.shape
        ahead = np.minimum(np.arange(1, rows) + overlap, rows - 1)

        def at_a_corner(nodes: Mask) -> Mask:
            edges = nodes[:-1] | nodes[ahead]
            touched: Mask = edges[..., :-1] | edges[..., 1:]
            return touched

        # Within a row the lowest sheet is painted first. Where sheets cross, each has a piece
        # at every rank that it holds.
        in_range = (self.sheets >= low) & (self.sheets <= high)
        ranked = np.where(in_range, self._ranks, -1)
        cells = np.zeros((rows - 1, sheets, sheets, columns + 1), bool)
        cells[..., 1:-1] = at_a_corner(ranked[:, None] == np.arange(sheets)[:, None, None])
        cells[..., 1:-1] &= at_a_corner(~self._covered)[:, None]
        cells[:, :-1] &= not self._only_highest
        changes = np.flatnonzero(cells[..., 1:] != cells[..., :-1])
        count = changes[1::2] - changes[::2] + 1
        row, rank, sheet, column = np.unravel_index(changes[::2], (*cells.shape[:3], columns))

        # Each polygon runs along its far edge and comes back along its near one.
        owner, step = _counted(2 * count)
        is_near = step >= count[owner]
        far = ((row * sheets + sheet) * columns + column)[owner]
        far += np.where(is_near, 2 * count[owner] - 1 - step, step)
        near = far + ((ahead[row] - row) * sheets * columns)[owner]
        nodes = np.where(is_near, near, far)
        corners = self.pixels.take(nodes)
        out = np.flatnonzero(ranked.take(nodes) < rank[owner])
        opposite = far[out] + near[out] - nodes[out]
        corners[out] = self._on_the_cut(nodes[out], opposite, ranked, rank[owner[out]], (low, high))
        return Strips(corners, 2 * count, row, sheet)

    def hides(self, places: Floats, margin: float) -> Mask:
        """Whether a sheet lies more than `margin` in front of each place."""
        right, behind = self.camera.turned(places[0], places[1])
        top, nearest = self._depth_buffer
        down = self.camera.view(right, behind, places[2]).imag
        cell = (down / DEPTH_CELL - top).clip(0, len(nearest) - 1).astype(np.intp)
        column = (self.right.searchsorted(right) - 1).clip(0, len(self.right) - 2)
        hidden: Mask = nearest[cell, column] > self.camera.nearness(behind, places[2]) + margin
        return hidden

    def _sample(self, right: Floats, behind: Floats) -> Floats:
        u, v = self.camera.unturned(right, behind)
        return self._heights(u.ravel(), v.ravel()).reshape(-1, *behind.shape).swapaxes(0, 1)

    def _spread(self, even: Floats) -> Floats:
        """Rows at equal distances along the sheets, in place of equal distances on the floor."""
        rows, columns = even.shape
        climb = abs(np.diff(self._sample(self.right, even).clip(-0.05, 1.05), axis=0)).max(axis=1)
        # A cliff's rounded top and foot need rows too.
        climb[1:-1] += (climb[:-2] + climb[2:]) / 5
        lengths = np.hypot(TALL * climb, 0.6 * (even[0] - even[1]) + 1e-9)
        along = np.vstack([np.zeros(columns), lengths.cumsum(axis=0)])
        # Each column has a stretch of the number line to itself, so one call serves them all.
        apart = 2 * np.arange(columns)
        wanted = np.linspace(0, 1, rows)[:, None] + apart
        spread = np.interp(wanted.T, (along / along[-1] + apart).T.ravel(), even.T.ravel())
        # Where a cliff leaves the floor the rows would jump, and tear the outline of the sheet.
        shifts = spread - even.T
        for _ in range(SMOOTHINGS):
            shifts[1:-1] = (shifts[:-2] + shifts[1:-1] + shifts[2:]) / 3
        smooth = np.minimum.accumulate(even + shifts.T, axis=0)
        return np.ascontiguousarray(smooth.clip(even[-1], even[0]))

    def _on_the_cut(
        self, nodes: Ints, opposite: Ints, ranked: Ints, rank: Ints, limits: tuple[float, float]
    ) -> Points:
        """Nodes slide towards a neighbour until they are within the limits and of their rank."""
        _, sheets, columns = self.sheets.shape
        before, after = -1 * (nodes % columns > 0), 1 * (nodes % columns < columns - 1)
        anchors = np.array(
            [nodes + before, nodes + after, opposite, opposite + before, opposite + after]
        )
        choice = (ranked.take(anchors) >= rank).argmax(axis=0)
        anchor = anchors[choice, np.arange(len(nodes))]
        moved = np.where(choice > 2, opposite, nodes)
        start, end = self.sheets.take(anchor), self.sheets.take(moved)
        reached = end.clip(*limits)
        share = np.divide(reached - start, end - start, np.ones(len(end)), where=reached != end)
        if sheets > 1:
            others = (np.arange(sheets)[:, None] - nodes // columns % sheets) * columns
            lead, lag = (
                self._stacked.take(each) - self._stacked.take(each + others)
                for each in (anchor, moved)
            )
            overtaken = (lead >= 0) & (lag < 0) & (self._ranks.take(moved) < rank)
            crossings = np.divide(lead, lead - lag, np.ones(lead.shape), where=overtaken)
            share = np.minimum(share, crossings.min(axis=0))
        cut: Points = self.pixels.take(anchor) * (1 - share) + self.pixels.take(moved) * share
        return cut

    @cached_property
    def _stacked(self) -> Floats:
        return self.sheets - APART * np.arange(self.sheets.shape[1])[:, None]

    @cached_property
    def _ranks(self) -> Ints:
        """How many sheets are below each."""
        ranks: Ints = (self._stacked[:, None] < self._stacked[:, :, None]).sum(2, dtype=np.int8)
        return ranks

    @cached_property
    def _covered(self) -> Mask:
        """Nodes that are well behind the highest sheet, and so need not be painted."""
        top = self.sheets.max(axis=1)
        # From where it leaves the box it covers nothing, and NaN carries that along the column.
        down = self.camera.view(
            self.right, self.behind, np.where(top == top.clip(0, 1), top, np.nan)
        )
        highest, lowest = (
            extreme.accumulate(down.imag[::-1])[::-1, None] for extreme in (np.minimum, np.maximum)
        )
        clear = self.camera.scale / 25
        covered: Mask = (self.pixels.imag > highest + clear) & (self.pixels.imag < lowest - clear)
        return covered | (self.sheets < top[:, None]) if self._only_highest else covered

    @cached_property
    def _depth_buffer(self) -> tuple[int, Floats]:
        """Its first cell, and the nearness of the sheets in each cell between two columns.

        It errs towards the far side, so that a sheet does not hide the lines that lie on it.
        """
        columns, behind, w = len(self.right), self.behind[:, None], self.sheets.clip(0, 1)
        cells = np.floor(self.camera.view(self.right, behind, w).imag / DEPTH_CELL).astype(np.intp)
        top, nearness = int(cells.min()) - 1, self.camera.nearness(behind, w)
        seen = (w == self.sheets) & ~self._covered
        shown = seen[:-1] | seen[1:]
        owner, step = _counted(((abs(np.diff(cells, axis=0)) + 1) * shown).ravel())
        starts = (np.minimum(cells[:-1], cells[1:]) - top) * columns + np.arange(columns)
        nearest = np.full((int(cells.max()) + 2 - top, columns), -np.inf)
        farther = np.minimum(nearness[:-1], nearness[1:])
        np.maximum.at(nearest.ravel(), starts.take(owner) + step * columns, farther.take(owner))
        nearest[1:-1] = np.minimum(nearest[1:-1], np.minimum(nearest[:-2], nearest[2:]))
        return top, np.minimum(nearest[:, :-1], nearest[:, 1:])


def _counted(counts: Ints) -> tuple[Ints, Ints]:
    """For counts 2, 3 it gives 0, 0, 1, 1, 1 and 0, 1, 0, 1, 2."""
    owner = np.arange(len(counts)).repeat(counts)
    return owner, np.arange(len(owner)) - (counts.cumsum() - counts).take(owner)


def _lines_of_sight(camera: Camera, columns: int) -> tuple[Floats, Floats, Floats]:
    """How far to the right each column is, and where it meets the floor's far and near edges."""
    corners, _ = camera.turned(*CORNERS)
    right = np.linspace(corners.min(), corners.max(), columns)
    for corner in np.sort(corners)[1:3]:
        right[1 + abs(right[1:-1] - corner).argmin()] = corner
    right = right.clip(right[0] + 1e-7, right[-1] - 1e-7)
    far, near = np.full(columns, 2.0), np.full(columns, -2.0)
    sine, cosine = camera.turn
    for start, rate in ((right * cosine, -sine), (right * sine, cosine)):
        if abs(rate) > 1e-9:
            ends = (np.array([[-1], [1]]) - start) / rate
            far, near = np.minimum(far, ends.max(axis=0)), np.maximum(near, ends.min(axis=0))
    return right, far, near
