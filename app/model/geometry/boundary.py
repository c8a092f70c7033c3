"""Where the predicted class changes, as lines in pixels.

It is traced on a coarse grid and checked against the scores themselves. Tiles where it strays,
or where lines meet, are traced again on a grid finer than a pixel. So are tiles where a data
point shows that an island lies between the grid lines.
"""

import numpy as np

from ..classifier import Classifier
from ..features.polynomial import Plane
from ..support.arrays import Floats, Ints, Mask, stretches
from ..support.cores import in_bands
from .tracing import Points, Trace, trace
from .viewport import Viewport

SPACING = 4.0  # pixels between grid lines
TOLERANCE = 0.1  # how far a line may stray, in cells
TILE = 2  # cells along a tile's side
FINER = 8  # fine cells along a cell's side
MAX_TILES = 2_000  # only rounding noise asks for more
MAX_PASSES = 3
SMALL_DATA_TILES = 12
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
        shape = len(self.down), len(self.across)
        self.z, self.winner = np.empty((len(plane.table), *shape)), np.empty(shape, np.uint8)
        in_bands(self._fill, len(self.down), self.z.size)

    def probes(self, x: Floats, y: Floats) -> Ints:
        """The cell of each data point. They suit every field with this viewport and spacing."""
        shape = len(self.down) - 1, len(self.across) - 1
        cells = np.empty(len(x), np.int32)
        for part, places in self.viewport.cells_of(x, y, self.spacing, shape, overhang=0.5):
            cells[part] = places
        return cells

    def boundary(
        self, known: tuple[Ints, Ints] | None = None, *, refine: bool = True
    ) -> list[Floats]:
        """`known` is the data points, with the class that is predicted for each."""
        coarse = trace(self.classifier, self.across[None], self.down[None], self.z, self.winner)
        if not refine:
            return coarse.lines()
        tiles = self._tiles_round_small_data()
        if known:
            tiles[self._tiles_with_islands(*known)] = True
        row, column = np.divmod(coarse.cells, len(self.across))
        homes = row // TILE, column // TILE
        rough, kept = self._strays(coarse), np.ones(len(row), bool)
        fine_lines: list[Floats] = []
        for _ in range(MAX_PASSES):
            tiles[homes[0][rough], homes[1][rough]] = True
            if not 0 < np.count_nonzero(tiles) <= MAX_TILES:
                break
            fine, tiles = self._trace_finely(tiles)
            fine_lines, kept = fine.lines(), ~tiles[homes]
            # An end that has far to go to meet the fine line shows that its segment was wrong.
            far = _meet(coarse, kept, fine, self.spacing) > 2 * TOLERANCE * self.spacing
            rough = kept & (far[coarse.tails] | far[coarse.heads])
            if not rough.any():
                break
        return coarse.lines(kept) + fine_lines

    def _fill(self, band: slice) -> None:
        z = self._scores(self.across, self.down[band], self.z[:, band])
        self.winner[band] = self.classifier.winner(z)

    def _scores(self, across: Floats, down: Floats, out: Floats | None = None) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            z = self.plane.grid(self.viewport.x_at(across), self.viewport.y_at(down), out)
        # A polynomial is largest at the edge, so if it overflows anywhere the corners show it.
        if not abs(z[..., :: max(z.shape[-2] - 1, 1), :: z.shape[-1] - 1]).max() < _HUGE:
            np.clip(np.nan_to_num(z), -_HUGE, _HUGE, out=z)
        return z

    def _strays(self, coarse: Trace) -> Mask:
        """The segments that do not have their own two classes close by on either side."""
        tails = coarse.points[coarse.tails]
        along = coarse.points[coarse.heads] - tails
        aside = along * (1j * TOLERANCE * self.spacing / np.maximum(abs(along), 1e-9))
        # Not at the middle, where a zigzag crosses the true line.
        places = tails + along * np.array([[0.2], [0.8]])
        probes = np.concatenate([places + aside, places - aside], axis=None)
        with np.errstate(over="ignore", invalid="ignore"):
            z = self.plane.at(self.viewport.x_at(probes.real), self.viewport.y_at(probes.imag))
            found = self.classifier.winner(z).reshape(2, 2, len(tails))
        strays: Mask = (found != coarse.classes[:, None]).any(axis=(0, 1)) | coarse.at_junction
        return strays

    def _tiles_with_islands(self, cells: Ints, predicted: Ints) -> tuple[Ints, Ints]:
        """Where a point's class is at no corner of its cell."""
        bits = (1 << np.array(self.classifier.classes, np.int16)).take(self.winner)
        bits = bits[1:] | bits[:-1]
        # A bit for each class at a corner. The rim, for points out of view, has them all.
        near = np.full((len(self.down) + 1, len(self.across) + 1), -1, np.int16)
        np.bitwise_or(bits[:, 1:], bits[:, :-1], out=near[1:-1, 1:-1])
        astray = [
            cells[part][(near.take(cells[part]) >> predicted[part]) & 1 == 0]
            for part in stretches(len(cells), 8)
        ]
        rows, columns = np.divmod(np.concatenate([cells[:0], *astray]), near.shape[1])
        return (rows - 1) // TILE, (columns - 1) // TILE

    def _tiles_round_small_data(self) -> Mask:
        """Zoomed far out, a whole region can fall between the grid lines."""
        tiles = np.zeros([(len(lines) - 2) // TILE + 1 for lines in (self.down, self.across)], bool)
        (x, y), (dx, dy) = self.plane.origin.tolist(), (3 * self.plane.unit).tolist()
        view, side = self.viewport, TILE * self.spacing
        spans = (view.down(y + dy), view.down(y - dy)), (view.across(x - dx), view.across(x + dx))
        if all(0 < high - low < SMALL_DATA_TILES * side for low, high in spans):
            rows, columns = (
                slice(max(int(low // side), 0), max(int(high // side) + 2, 0))
                for low, high in spans
            )
            tiles[rows, columns] = True
        return tiles

    def _trace_finely(self, wanted: Mask) -> tuple[Trace, Mask]:
        """Also takes in the tiles that a sliver runs on into, and says which were traced."""
        done, parts = np.zeros_like(wanted), []
        steps = np.arange(TILE * FINER + 1) / FINER
        while wanted.any() and np.count_nonzero(done | wanted) <= MAX_TILES:
            done |= wanted
            rows, columns = np.divmod(np.flatnonzero(wanted), wanted.shape[1])
            across, down = (
                np.minimum(lines[0] + self.spacing * (TILE * tiles[:, None] + steps), lines[-1])
                for lines, tiles in ((self.across, columns), (self.down, rows))
            )
            z = self._scores(across, down)
            winner = self.classifier.winner(z)
            parts.append((across, down, z, winner))
            wanted = _entered_unseen(rows, columns, winner, done.shape) & ~done
        across, down, z, winner = (
            np.concatenate(arrays, axis=axis)
            for arrays, axis in zip(zip(*parts, strict=True), (0, 0, 1, 0), strict=True)
        )
        return trace(self.classifier, across, down, z, winner), done


def straight_boundary(classifier: Classifier, plane: Plane, viewport: Viewport) -> list[Floats]:
    """Between two classes at degree 1. Any grid finds it exactly, so a wide one is used."""
    return Field(classifier, plane, viewport, 12 * SPACING).boundary(refine=False)


def _entered_unseen(rows: Ints, columns: Ints, winner: Ints, shape: tuple[int, ...]) -> Mask:
    """The tiles beyond each side that more lines cross than the coarse grid can see."""
    sides = np.array([winner[:, 0], winner[:, -1], winner[:, :, 0], winner[:, :, -1]])
    fine, coarse = ((s[..., 1:] != s[..., :-1]).sum(axis=-1) for s in (sides, sides[..., ::FINER]))
    side, tile = (fine != coarse).nonzero()
    entered = np.zeros((shape[0] + 2, shape[1] + 2), bool)
    entered[
        rows[tile] + np.take((0, 2, 1, 1), side), columns[tile] + np.take((1, 1, 0, 2), side)
    ] = 1
    return entered[1:-1, 1:-1]


def _meet(coarse: Trace, kept: Mask, fine: Trace, spacing: float) -> Floats:
    """Join the coarse lines to the fine ones that take over, and say how far each point moved."""

    def edges(points: Points) -> list[complex]:
        """A name for the edge of the coarse grid that each point lies on."""
        cells = points.view(float) / spacing + 0.5
        names: list[complex] = (
            (np.floor(cells + 1e-9) + np.ceil(cells - 1e-9)).view(complex).tolist()
        )
        return names

    before = coarse.points.copy()
    ends = fine.points[_is_end(fine, slice(None))]
    end_on = dict(zip(edges(ends), ends.tolist(), strict=True))
    cut = np.flatnonzero(_is_end(coarse, kept) & _is_end(coarse, ~kept))
    for point, edge in zip(cut.tolist(), edges(coarse.points[cut]), strict=True):
        if edge in end_on:
            coarse.points[point] = end_on[edge]
    moved: Floats = abs(coarse.points - before)
    return moved


def _is_end(segments: Trace, which: Mask | slice) -> Mask:
    touched = np.concatenate([segments.tails[which], segments.heads[which]])
    ends: Mask = np.bincount(touched, minlength=len(segments.points)) == 1
    return ends
