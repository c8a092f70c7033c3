"""A training step, a turn and their painting, in three dimensions."""

from itertools import count

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from .driver import experiment, window_on
from .timing import group, row, timed

SIZE = (1200, 900)


def plot_surface_times():
    """matplotlib's sheet alone, on a 48 × 48 mesh, with no fit and no points."""
    figure = Figure(figsize=(SIZE[0] / 100, SIZE[1] / 100), dpi=100)
    canvas, axes = FigureCanvasAgg(figure), figure.add_subplot(projection="3d")
    x, y = np.meshgrid(*[np.linspace(-5, 5, 48)] * 2)

    def redraw():
        axes.clear()
        axes.plot_surface(x, y, 1 / (1 + np.exp(-x - y)), cmap="coolwarm")
        canvas.draw()

    return timed(redraw, 10)


@group("frame-3d")
def frames():
    baseline = plot_surface_times()
    for case, name, classes in (
        ("frame-3d", "probability-3d", 2),
        ("frame-3d-4-classes", "probability-3d", 4),
        ("frame-3d-score", "score-3d", 2),
        ("frame-3d-loss", "loss-3d", 2),
    ):
        with window_on(experiment(200, 3, classes)) as driver:
            driver.store.look(board=(name,))
            driver.settle()
            (view,), turns = driver.window.page.board.views, count()
            view.resize(*SIZE)

            def turn_and_step(driver=driver, turns=turns):
                driver.store.look(azimuth=2 * next(turns) % 360 - 180)
                driver.frame()

            times = driver.timed_frames(turn_and_step, 180)
            assert view.plot.picture.view == driver.store.view
            yield row(case, times, baseline)
