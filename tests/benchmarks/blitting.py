"""The baseline for a frame: matplotlib at its best."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from .peers import fitted
from .timing import timed

GRID = 300


def blitted(experiments, size, repeats=8):
    """Times of matplotlib's quickest animation frame, with a plot for each experiment.

    The artists are kept and the axes are blitted. No training is timed.
    """
    figure = Figure(figsize=(size[0] / 100, size[1] / 100), dpi=100)
    canvas = FigureCanvasAgg(figure)
    figure.subplots_adjust(left=0.05, right=0.99, bottom=0.06, top=0.96, wspace=0.08)
    plots = figure.subplots(1, len(experiments), squeeze=False)[0]
    redrawers = [_animated(axes, each) for axes, each in zip(plots, experiments, strict=True)]
    canvas.draw()
    background = canvas.copy_from_bbox(figure.bbox)

    def frame():
        canvas.restore_region(background)
        for redraw in redrawers:
            redraw()

    return timed(frame, repeats)


def _animated(axes, experiment):
    """A function that draws the shading, one contour and the points on these axes."""
    data = experiment.data
    terms, scaler, model = fitted(experiment).named_steps.values()
    size = experiment.settings.degree + 1
    weights = np.zeros((len(model.coef_), size, size))  # by the powers of y and of x
    weights[:, terms.powers_[:, 1], terms.powers_[:, 0]] = model.coef_ / scaler.scale_
    weights[:, 0, 0] = model.intercept_ - model.coef_ @ (scaler.mean_ / scaler.scale_)
    x, y = np.linspace(data.x.min(axis=0), data.x.max(axis=0), GRID).T
    across, up = (np.vander(each, size, increasing=True) for each in (x, y))
    extent = x[0], x[-1], y[0], y[-1]
    image = axes.imshow(
        np.zeros((GRID, GRID)), "coolwarm", vmin=0, vmax=1, extent=extent, origin="lower",
        aspect="auto", interpolation="nearest", interpolation_stage="rgba", animated=True,
    )  # fmt: skip
    markers = [
        axes.plot(*data.x[data.y == k].T, "o", mec="k", animated=True)[0] for k in model.classes_
    ]

    def redraw():
        z = up @ weights @ across.T
        lead = z[0] if len(z) == 1 else z[0] - z[1:].max(axis=0)
        image.set_data(0.5 + 0.5 * np.tanh(lead / 2))
        contour = axes.contour(x, y, lead, [0], colors="k")
        for artist in (image, contour, *markers):
            axes.draw_artist(artist)
        contour.remove()

    return redraw
