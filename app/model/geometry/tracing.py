"""Marching squares for any number of classes, on a batch of grids at once.

A contour library follows one level of one function, and visits every cell to do it. This looks
only at the cells whose corners have different winners. Points are complex: across + i·down.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..classifier import Classifier
from ..support.arrays import Floats, Ints, Mask

Points = NDArray[np.complex128]


class Trace(NamedTuple):
    """Segments, each from one of the points to another. At most one leaves or reaches a point."""

    points: Points
    tails: Ints
    heads: Ints
    cells: Ints  # the flat index of the top left corner of each segment's cell
    classes: Ints  # 2 × segments: the lower and the higher of the two that it divides
    at_junction: Mask

    def lines(self, kept: Mask | slice = slice(None)) -> list[Floats]:
        """The segments joined end to end. A loop finishes at its first point."""
        tails, heads = self.tails[kept], self.heads[kept]
        following, reached = np.full(len(self.points), -1), np.zeros(len(self.points), bool)
        following[tails], reached[heads] = heads, True
        after: list[int] = following.tolist()
        order: list[int] = []
        ends = [0]
        # Open lines first; what remains is loops.
        for point in tails[~reached[tails]].tolist() + tails.tolist():
            if after[point] >= 0:
                while point >= 0:
                    order.append(point)
                    after[point], point = -1, after[point]
                ends.append(len(order))
                if len(order) - len(ends) + 1 == len(tails):
                    break
        joined = self.points.take(order).view(float).reshape(-1, 2)
        return [joined[start:stop] for start, stop in pairwise(ends)]


def trace(classifier: Classifier, across: Floats, down: Floats, z: Floats, winner: Ints) -> Trace:
    """`across` is grids × columns, `down` grids × rows, and `winner` the class at each node."""
    height, width = down.shape[1], across.shape[1]
    winner = winner.ravel()
    sideways = (winner[:-1] != winner[1:]).nonzero()[0]
    sideways = sideways[sideways % width != width - 1]
    downward = (winner[:-width] != winner[width:]).nonzero()[0]
    downward = downward[downward // width % height != height - 1]
    count = len(sideways) + len(downward)

    # The two ends of each edge on which the winner changes, and where between them it does.
    nodes = np.concatenate([sideways, downward, sideways + 1, downward + width])
    row, column = np.divmod(nodes, width)
    places = across[row // height, column] + 1j * down.take(row)
    votes = classifier.votes(z.reshape(len(z), -1).take(nodes, axis=1))
    own, index = winner[nodes], np.arange(2 * count)
    lead = votes[own, index] - votes[np.concatenate([own[count:], own[:count]]), index]
    share = lead[:count] / np.maximum(lead[:count] + lead[count:], 1e-300)
    # Never quite on a node, so that each point lies on one edge only.
    points = places[:count] + share.clip(1e-6, 1 - 1e-6) * (places[count:] - places[:count])

    # Each edge lies between two cells. Keeping the lower class on one side gives it a direction.
    one = np.concatenate([sideways, downward - 1])
    other = np.concatenate([sideways - width, downward])
    rising = own[:count] < own[count:]
    cells = np.concatenate([np.where(rising, one, other), np.where(rising, other, one)])
    inside = (cells % width != width - 1) & (cells // width % height != height - 1)
    visits = inside.nonzero()[0]
    visits = visits[cells[visits].argsort(kind="stable")]
    return _joined(points, visits, cells[visits], own.reshape(2, -1))


def _joined(points: Points, visits: Ints, cells: Ints, sides: Ints) -> Trace:
    """`visits` is sorted by cell: a point's index going in, plus len(points) coming out."""
    count = len(points)
    limits = np.ones(len(cells) + 1, bool)
    limits[1:-1] = cells[1:] != cells[:-1]
    edges = limits.nonzero()[0]
    starts, sizes = edges[:-1], edges[1:] - edges[:-1]
    plain = starts[sizes == 2]
    tails, heads, owners = visits[plain], visits[plain + 1] - count, cells[plain]
    crossings = tails

    if len(plain) < len(starts):
        # Three or four lines enter the cell, and meet in the middle.
        meeting = (sizes > 2).repeat(sizes)
        middles = (np.add.reduceat(points[visits % count], starts) / sizes).repeat(sizes)[meeting]
        leaving, spokes = np.divmod(visits[meeting], count)
        hubs = count + np.arange(len(spokes))
        points, crossings = np.concatenate([points, middles]), np.concatenate([tails, spokes])
        tails = np.concatenate([tails, np.where(leaving, hubs, spokes)])
        heads = np.concatenate([heads, np.where(leaving, spokes, hubs)])
        owners = np.concatenate([owners, cells[meeting]])
    first, second = sides.take(crossings, axis=1)
    classes = np.array([np.minimum(first, second), np.maximum(first, second)])
    return Trace(points, tails, heads, owners, classes, np.arange(len(tails)) >= len(plain))
