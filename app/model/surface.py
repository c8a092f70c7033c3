"""J over two weights, with the rest held where they are."""

from typing import NamedTuple

import numpy as np

from .arrays import Floats, even_sample
from .frame import Frame
from .numbers import round_up
from .task import check_in
from .view import Window

GRID = 41
MAX_SCORES = 2_000  # rows × points; more points than that are sampled


class Surface(NamedTuple):
    window: Window
    heights: Floats  # the first row is the top of the window
    path: Floats  # the two weights at earlier steps, then at this one
    optimum: Floats | None
    sampled: int  # how many points stood in for all, or 0


def surface(frame: Frame, row: int, terms: tuple[int, int], squared: bool) -> Surface:
    """`squared` swaps the cost for ½(h − y)², with h still through the sigmoid."""
    problem, pair = frame.problem, list(terms)
    earlier = [problem.mean_weights(c.state.theta)[row] for c in frame.path]
    path = np.array([*earlier, frame.weights[row]])[:, pair]
    best = problem.optimum
    optimum = None
    if best and not best.separable:
        optimum = problem.mean_weights(best.theta)[row, pair]
    window = _window(path if optimum is None else np.vstack([path, optimum]), squared)

    moves = np.meshgrid(
        np.linspace(window[0], window[1], GRID) - path[-1, 0],
        np.linspace(window[3], window[2], GRID) - path[-1, 1],
    )
    heights, sampled = np.zeros((GRID, GRID)), 0
    most = MAX_SCORES // (len(frame.weights) * problem.members)
    for member, theta in zip(
        problem.cost.members, problem.cost.unstack(frame.state.theta), strict=True
    ):
        if member.points > most:
            member, sampled = member.batch(even_sample(member.points, most)), most
        share, y = member.share / member.share.sum(), member.y[:, None]
        held = (theta @ member.x)[:, None]
        for line, move in enumerate(np.stack(moves, axis=-1)):
            check_in()
            z = np.repeat(held, GRID, axis=1)
            z[row] += move @ member.x[pair]
            if squared:
                cost = 0.5 * ((member.loss.hypothesis(z) - y) ** 2).sum(axis=0)
            else:
                cost = member.loss.cost(z, y)
            old, new = theta[row, pair], theta[row, pair] + move
            extra = (new**2 - old**2) @ member.l2[pair] / 2 + (abs(new) - abs(old)) @ member.l1[
                pair
            ]
            heights[line] += (cost @ share + member.penalty(theta) + extra) / member.fit_count
    return Surface(window, heights / problem.members, path, optimum, sampled)


def _window(points: Floats, wide: bool) -> Window:
    """Round limits about zero, so that the picture holds still while the path grows."""
    reach = round_up(max(float(abs(points).max()) * 1.25, 2), (1, 1.5, 2, 3, 5, 7))
    reach *= 2 if wide else 1
    return -reach, reach, -reach, reach
