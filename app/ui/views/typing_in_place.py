"""Typing on the canvas itself: a class's name, an axis's name or range, or a label."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from ...model.data.glossary import translated
from ...model.data.names import LONGEST_NAME
from ...model.geometry.viewport import roundest
from ...model.support.translation import tr
from ...plots.drawing.chart import Chart
from ...plots.drawing.legend import Legend
from ...plots.views.canvas import CanvasPlot
from ...state import labelling
from ...state.store import Store
from ..widgets.controls import TextBox, parse_numbers
from .plot_view import PlotView

WIDTH = 190


class InPlaceBox(TextBox):
    """It lies over a plot until Enter, Esc or a click elsewhere."""

    def __init__(
        self,
        view: PlotView,
        store: Store,
        at: QPointF,
        hint: str,
        text: str,
        act: Callable[[str], object],
    ) -> None:
        generation = store.generation
        # What was typed for one scene must not land in the next.
        super().__init__(hint, "", lambda typed: store.generation == generation and act(typed))
        self.setParent(view)
        self.setObjectName("in-place")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setPlaceholderText(hint)
        self.setMaxLength(LONGEST_NAME)
        self.show_text(text)
        self.ensurePolished()
        width, height = min(round(WIDTH * view.zoom), view.width()), self.sizeHint().height()
        corner = view.mapFromScene(at)
        left = max(min(corner.x(), view.width() - width), 0)
        top = max(min(corner.y() - height // 2, view.height() - height), 0)
        self.setGeometry(left, top, width, height)
        self.show()
        self.setFocus()
        self.selectAll()

    def commit(self) -> None:
        super().commit()
        self.close()


def type_class_name(view: PlotView, store: Store, label: int, at: QPointF) -> None:
    data, act = store.experiment.data, partial(labelling.name_class, store, label)
    name = translated(data, data.class_names[label])
    InPlaceBox(view, store, at, tr("Name of the class"), name, act)


def type_in_legend(view: PlotView, store: Store, legend: Legend, at: QPointF) -> None:
    for label, box in legend.class_boxes().items():
        if box.contains(at):
            type_class_name(view, store, label, QPointF(box.left() + 14, box.center().y()))


def type_on_axes(view: PlotView, store: Store, plot: CanvasPlot, at: QPointF) -> None:
    """A title takes a name, and the numbers take a range."""
    chart, (across, up) = plot.chart, plot.projection.axes
    for part, box in chart.margins().items():
        if not box.contains(at):
            continue
        start = QPointF(at.x() - WIDTH / 2, at.y())
        if part.endswith("title"):
            column = across if part == "x title" else up
            name = chart.scales.x_title if part == "x title" else chart.scales.y_title
            act = partial(labelling.name_axis, store, column)
            InPlaceBox(view, store, start, tr("Name of the axis"), name, act)
        else:
            ends = slice(0, 2) if part == "x numbers" else slice(2, 4)
            type_range(view, store, chart, start, ends)


def type_range(
    view: PlotView, store: Store, chart: Chart, at: QPointF, ends: slice = slice(0, 4)
) -> None:
    """`ends` says which of left, right, bottom and top are typed. The others stay."""
    window = chart.viewport.window

    def show(text: str) -> None:
        if typed := parse_numbers(text):
            labelling.show_range(store, [*window[: ends.start], *typed, *window[ends.stop :]])
        else:
            store.look(window=None)

    hint = ", ".join([tr("left"), tr("right"), tr("bottom"), tr("top")][ends])
    limits = [*_rounded(*window[:2]), *_rounded(*window[2:])][ends]
    InPlaceBox(view, store, at, hint, ", ".join(limits), show)


def is_typable(plot: CanvasPlot, at: QPointF) -> bool:
    boxes: list[QRectF] = [*plot.chart.margins().values(), *plot.legend.class_boxes().values()]
    return any(box.contains(at) for box in boxes)


def _rounded(low: float, high: float) -> list[str]:
    """With as few digits as leave the range looking the same."""
    return [f"{roundest(end, (high - low) / 250):.15g}" for end in (low, high)]
