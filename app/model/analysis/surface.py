"""J over two weights, with the rest held where they are."""

from typing import NamedTuple

import numpy as np

from ..solve.tuned import TunedObjective
from ..support.arrays import Floats, Ranges, even_sample
from ..support.numbers import round_up
from ..support.tasks import check_in
from ..training.frame import Frame

GRID = 41
MAX_SCORES = 2_000  # rows × points; more points than that are sampled
BLOCK_SCORES = 30_000  # stays in the cache


class Surface(NamedTuple):
    window: Ranges
    heights: Floats  # the first row is the top of the window
    path: Floats  # the two weights at earlier steps, then at this one
    optimum: Floats | None
    sampled: int  # how many points stood in for all, or 0


def surface(frame: Frame, row: int, terms: tuple[int, int], squared: bool) -> Surface:
    """`squared` swaps the cost for ½(h − y)², with h still through the sigmoid."""
    problem, pair = frame.problem, list(terms)
    earlier = [problem.mean_weights(c.state.theta)[row] for c in frame.path]
    path = np.array([*earlier, frame.weights[row]])[:, pair]
    best = frame.optimum
    optimum = None
    if best and not best.separable:
        optimum = problem.mean_weights(best.theta)[row, pair]
    window = _window(path if optimum is None else np.vstack([path, optimum]), squared)

    places = np.meshgrid(np.linspace(*window[:2], GRID), np.linspace(*window[:1:-1], GRID))
    moves = np.stack(places, axis=-1).reshape(-1, 2) - path[-1]
    heights, sampled = np.zeros(len(moves)), 0
    most = MAX_SCORES // (len(frame.weights) * problem.members)
    members = zip(problem.cost.members, problem.cost.unstack(frame.state.theta), strict=True)
    for member, theta in members:
        if member.points > most:
            member, sampled = member.batch(even_sample(member.points, most)), most
        of_pair = member.penalty.restricted(np.array(pair))
        old, new = theta[row, pair], theta[row, pair] + moves
        extra = of_pair.each(new).sum(axis=1) - of_pair.value(old)
        costs = _mean_costs(member, theta, row, pair, moves, squared)
        heights += (costs + member.penalty.value(theta) + extra) / member.fit_count
    return Surface(window, heights.reshape(GRID, GRID) / problem.members, path, optimum, sampled)


def _mean_costs(
    member: TunedObjective, theta: Floats, row: int, pair: list[int], moves: Floats, squared: bool
) -> Floats:
    share, y = member.share / member.share.sum(), member.y[:, None]
    held, terms, costs = (theta @ member.x)[:, None], member.x[pair], []
    for block in np.array_split(moves, 1 + len(moves) * held.size // BLOCK_SCORES):
        check_in()
        z = np.repeat(held, len(block), axis=1)
        z[row] += block @ terms
        if squared:
            costs.append(0.5 * ((member.loss.hypothesis(z) - y) ** 2).sum(axis=0) @ share)
        else:
            costs.append(member.loss.cost(z, y) @ share)
    return np.concatenate(costs)


def _window(points: Floats, wide: bool) -> Ranges:
    """Round limits about zero, so that the picture holds still while the path grows."""
    reach = round_up(max(float(abs(points).max()) * 1.25, 2), (1, 1.5, 2, 3, 5, 7))
    reach *= 2 if wide else 1
    return -reach, reach, -reach, reach
