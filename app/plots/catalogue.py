"""The table of views. Panes, menus, `--content` and the benchmark all derive from it.

It is light to import, so that the command line can list the views without loading Qt.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..model.support.translation import tr

if TYPE_CHECKING:
    from .drawing.plot import Plot


class ViewKind(NamedTuple):
    name: str
    title: Callable[[], str]
    # In the folder `views`. Its `prepare` runs off the GUI thread, and its layers paint.
    plot_class: str
    switches: tuple[str, ...] = ()  # rows of fields of `View`, shown under the plot on the desk
    shows_optimum: bool = False
    # Where the sides of a comparison go: all in one plot, side by side, or as the view says.
    sides: Literal["together", "apart", "either", "either-if-first", "by-bowl"] = "apart"

    @property
    def plot(self) -> "type[Plot]":
        module, name = self.plot_class.split(".")
        found: type[Plot] = getattr(import_module(f".views.{module}", __package__), name)
        return found


_ALL = (
    ViewKind(
        "canvas",
        lambda: tr("Canvas"),
        "canvas.CanvasPlot",
        ("contours colour_bar counts", "band bootstrap", "side_score", "canvas_hint"),
        sides="either",
    ),
    ViewKind(
        "loss",
        lambda: tr("Loss curve"),
        "loss.LossPlot",
        ("log_loss_axis",),
        shows_optimum=True,
        sides="together",
    ),
    ViewKind("step", lambda: tr("Step"), "step.StepPlot", ("step_shows weight_row", "pull")),
    ViewKind(
        "weights",
        lambda: tr("Weights"),
        "weights.WeightsPlot",
        ("sweep weight_row", "sweep_paths"),
        sides="either-if-first",
    ),
    ViewKind(
        "surface",
        lambda: tr("Surface"),
        "surface.SurfacePlot",
        ("surface_terms", "surface_ball surface_squared", "weight_row"),
        shows_optimum=True,
        sides="by-bowl",
    ),
    ViewKind(
        "sigmoid",
        lambda: tr("Sigmoid"),
        "sigmoid.SigmoidPlot",
        ("unit_step distribution cost_curves", "mu gamma", "costs_against_h", "weight_row"),
    ),
    ViewKind("scores", lambda: tr("Scores"), "scores.ScoresPlot", ("ring_unsure", "confidence")),
    ViewKind(
        "coefficients", lambda: tr("Coefficients"), "coefficients.CoefficientsPlot", ("copy_table",)
    ),
    ViewKind("roc", lambda: tr("ROC curve"), "roc.RocPlot", sides="either"),
    ViewKind("precision-recall", lambda: tr("Precision-recall"), "reliability.PrecisionRecallPlot"),
    ViewKind("calibration", lambda: tr("Calibration"), "reliability.CalibrationPlot"),
    ViewKind("learning-curve", lambda: tr("Learning curve"), "validation.LearningCurvePlot"),
    ViewKind("probability-3d", lambda: tr("Probability in 3D"), "relief_3d.ProbabilityPlot"),
    ViewKind("score-3d", lambda: tr("Score in 3D"), "relief_3d.ScorePlot", shows_optimum=True),
    ViewKind(
        "loss-3d",
        lambda: tr("Loss in 3D"),
        "loss_3d.BowlPlot",
        ("surface_terms", "surface_squared weight_row"),
        shows_optimum=True,
        sides="by-bowl",
    ),
)
VIEWS = {kind.name: kind for kind in _ALL}


def view_kind(name: str) -> ViewKind:
    """A document that was edited by hand may name a view that does not exist."""
    return VIEWS.get(name, VIEWS["canvas"])
