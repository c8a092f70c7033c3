"""The table of views. Tabs, menus, `--content` and the benchmark all derive from it.

It is light to import, so that the command line can list the views without loading Qt.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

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

    @property
    def plot(self) -> "type[Plot]":
        module, name = self.plot_class.split(".")
        found: type[Plot] = getattr(import_module(f".views.{module}", __package__), name)
        return found


_ALL = (
    ViewKind("canvas", lambda: tr("Canvas"), "canvas.CanvasPlot"),
    ViewKind("loss", lambda: tr("Loss curve"), "loss.LossPlot", shows_optimum=True),
    ViewKind("step", lambda: tr("Step"), "step.StepPlot", ("pull weight_row",)),
    ViewKind("weights", lambda: tr("Weights"), "weights.WeightsPlot", ("sweep weight_row",)),
    ViewKind(
        "surface",
        lambda: tr("Surface"),
        "surface.SurfacePlot",
        ("surface_terms", "surface_squared weight_row"),
        shows_optimum=True,
    ),
    ViewKind(
        "sigmoid",
        lambda: tr("Sigmoid"),
        "sigmoid.SigmoidPlot",
        ("unit_step distribution cost_curves", "mu gamma", "weight_row"),
    ),
    ViewKind("scores", lambda: tr("Scores"), "scores.ScoresPlot", ("ring_unsure confidence",)),
)
VIEWS = {kind.name: kind for kind in _ALL}
