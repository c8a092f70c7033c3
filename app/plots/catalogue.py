"""Every plot by name."""

from ..model.words import tr
from .canvas import CanvasPlot
from .loss_curve import LossPlot
from .plot import Plot
from .tabs.scores import ScoresPlot
from .tabs.sigmoid import SigmoidPlot
from .tabs.step import StepPlot
from .tabs.surface import SurfacePlot
from .tabs.weights import WeightsPlot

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
