"""The gestures that write on the canvas: the pen, the arrow, the label and the probe."""

from msgspec import structs
from PySide6.QtCore import QLineF, QPointF

from ...model.geometry.viewport import roundest
from ...model.support.translation import tr
from ...model.training.annotation import MOST_VERTICES, Annotation, Kind, Place, shown_on
from ...plots.drawing.sketch import Sketch
from ...plots.views.canvas import CanvasPlot
from ...plots.views.canvas_annotations import annotation_at, draw_annotation, text_box
from ...state import labelling
from ...state.store import Store
from .tools import DRAG_PIXELS, Gesture
from .typing_in_place import InPlaceBox

PEN_PIXELS = 2


def annotation_under(
    store: Store, plot: CanvasPlot, place: QPointF, kind: Kind | None = None
) -> Annotation | None:
    shown = shown_on(store.view.annotations, plot.projection.axes)
    shown = {position: each for position, each in shown.items() if kind in (None, each.kind)}
    found = annotation_at(shown, plot.chart.viewport, plot.chart.local(place))
    return None if found is None else store.view.annotations[found]


class _Annotating(Gesture):
    def made(self, kind: Kind, *places: Place, text: str = "") -> Annotation:
        return self.tidied(Annotation(kind, self.plot.projection.axes, places, text))

    def tidied(self, annotation: Annotation) -> Annotation:
        """A probe goes to the roundest numbers within its pixel, to be checked by hand."""
        if annotation.kind != "probe":
            return annotation
        (x, y), viewport = annotation.places[0], self.plot.chart.viewport
        across, up = viewport.x_at(1) - viewport.left, viewport.top - viewport.y_at(1)
        return structs.replace(annotation, places=((roundest(x, across), roundest(y, up)),))

    def data_at(self, place: QPointF) -> Place:
        x, y = self.plot.chart.data_at(place)
        return float(x), float(y)

    @property
    def has_moved(self) -> bool:
        return QLineF(self.start, self.place).length() > DRAG_PIXELS


class Pen(_Annotating):
    def begin(self) -> None:
        self._places = [self.data_at(self.start)]

    def drag(self, place: QPointF) -> None:
        if QLineF(self.place, place).length() >= PEN_PIXELS and len(self._places) < MOST_VERTICES:
            self.place = place
            self._places.append(self.data_at(place))

    def end(self) -> None:
        if len(self._places) > 1:
            labelling.annotate(self.store, self.made("pen", *self._places))

    def draw(self, sketch: Sketch) -> None:
        draw_annotation(sketch, self.made("pen", *self._places))


class Arrow(_Annotating):
    def end(self) -> None:
        if self.has_moved:
            labelling.annotate(self.store, self._arrow())

    def draw(self, sketch: Sketch) -> None:
        draw_annotation(sketch, self._arrow())

    def _arrow(self) -> Annotation:
        return self.made("arrow", self.data_at(self.start), self.data_at(self.place))


class Shift(_Annotating):
    """Drags the annotation under the pointer."""

    kind: Kind | None = None  # the only kind that it takes hold of

    def begin(self) -> None:
        self.held = annotation_under(self.store, self.plot, self.start, self.kind)
        self._first = self.held and self.held.on(self.plot.projection.axes)
        self._anchor, self.dragged = self.data_at(self.start), False

    def drag(self, place: QPointF) -> None:
        self.place = place
        self.dragged |= self.has_moved
        if self.held and self._first and self.dragged:
            x, y = self.data_at(place)
            moved = self.tidied(self._first.moved(x - self._anchor[0], y - self._anchor[1]))
            if moved != self.held:
                labelling.replace_annotation(self.store, self.held, moved, self)
                self.held = moved


class Probe(Shift):
    """Leaves a probe, or drags one that is there."""

    kind = "probe"

    def begin(self) -> None:
        if not annotation_under(self.store, self.plot, self.start, self.kind):
            labelling.annotate(self.store, self.made("probe", self.data_at(self.start)), self)
        super().begin()


class Text(Shift):
    """A click types a new label or retypes an old one, and a drag moves one."""

    kind = "text"

    def end(self) -> None:
        if self.dragged and self.held:
            return
        store, old, chart = self.store, self.held, self.plot.chart
        label = self._first or self.made("text", self.data_at(self.start))

        def write(text: str) -> None:
            new = Annotation("text", label.axes, label.places, text.strip())
            if old:
                labelling.replace_annotation(store, old, new if new.text else None)
            elif new.text:
                labelling.annotate(store, new)

        box = text_box(label, chart.viewport).translated(chart.area.topLeft())
        at = QPointF(box.left(), box.center().y())
        InPlaceBox(self.plot.scene().views()[0], store, at, tr("Type a label"), label.text, write)


class RemoveAnnotation(Gesture):
    def begin(self) -> None:
        if found := annotation_under(self.store, self.plot, self.start):
            labelling.replace_annotation(self.store, found, None)


ANNOTATING: dict[str, type[Gesture]] = {"pen": Pen, "arrow": Arrow, "text": Text, "probe": Probe}
