"""Every plot by name."""

from ..model.support.translation import tr
from .drawing.plot import Plot
from .views.canvas import CanvasPlot
from .views.loss import LossPlot
from .views.scores import ScoresPlot
from .views.sigmoid import SigmoidPlot
from .views.step import StepPlot
from .views.surface import SurfacePlot
from .views.weights import WeightsPlot

PLOTS: dict[str, type[Plot]] = {
    "canvas": CanvasPlot,
    "loss": LossPlot,
    "step": StepPlot,
    "weights": WeightsPlot,
    "surface": SurfacePlot,
    "sigmoid": SigmoidPlot,
    "scores": ScoresPlot,
}


def plot_title(name: str) -> str:
    return {
        "canvas": tr("Canvas"),
        "canvas-loss": tr("Canvas with loss"),
        "loss": tr("Loss curve"),
        "step": tr("Step"),
        "weights": tr("Weights"),
        "surface": tr("Surface"),
        "sigmoid": tr("Sigmoid"),
        "scores": tr("Scores"),
    }[name]
