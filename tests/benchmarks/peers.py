"""What one would do without Logit Lab: scikit-learn, drawn by matplotlib."""

import warnings

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from .timing import timed

LOSS_GAP = 1e-6
SOLVER_SECONDS = 4


def fitted(experiment):
    settings = experiment.settings
    model = make_pipeline(
        PolynomialFeatures(settings.degree, include_bias=False),
        StandardScaler(),
        LogisticRegression(C=1 / settings.lam),
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return model.fit(experiment.data.x, experiment.data.y)


def redraws(experiment, size, *, fit=False, repeats=5, save=None):
    """Times of a decision-boundary figure of `size` pixels, with the fit if asked."""
    figure = Figure(figsize=(size[0] / 100, size[1] / 100), dpi=100)
    canvas, axes = FigureCanvasAgg(figure), figure.add_subplot()
    data, model = experiment.data, fitted(experiment)

    def redraw():
        axes.clear()
        shown = fitted(experiment) if fit else model
        DecisionBoundaryDisplay.from_estimator(shown, data.x, grid_resolution=300, ax=axes)
        axes.scatter(*data.x.T, c=data.y, edgecolors="k")
        if save:
            figure.savefig(save)
        else:
            canvas.draw()

    return timed(redraw, repeats)
