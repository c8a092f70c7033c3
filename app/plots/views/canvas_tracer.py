"""The canvas's scores and boundaries, each kept for as long as it holds."""

from ...model.classifier import Classifier
from ...model.geometry.boundary import SPACING, Field, straight_boundary
from ...model.geometry.projection import Projection
from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Floats, Ints
from ...model.training.frame import Frame
from ..drawing.sketch import Sketch
from ..drawing.strokes import Strokes


class Tracer:
    _frame: Frame
    _projection: Projection
    _viewport: Viewport

    def __init__(self) -> None:
        self._basis: object = None
        self._field: Field | None = None  # the model's own
        self._traced: dict[Classifier, Strokes] = {}
        self._probes: tuple[object, Ints] | None = None

    def follow(self, frame: Frame, projection: Projection, viewport: Viewport) -> None:
        self._frame, self._projection, self._viewport = frame, projection, viewport
        held = frame.design if projection.is_slice(frame) else None
        if (basis := (viewport, projection, held)) != self._basis:
            self._basis, self._traced, self._field = basis, {}, None

    def field(self, sketch: Sketch) -> Field:
        if self._field is None or self._field.classifier is not self._frame.classifier:
            self._field = self._field_of(self._frame.classifier, sketch)
        return self._field

    def boundaries(self, classifiers: list[Classifier], sketch: Sketch) -> list[Strokes]:
        """Those of any other classifiers are forgotten."""
        known = self._traced
        self._traced = {
            each: known[each] if each in known else Strokes(self._trace(each, sketch))
            for each in classifiers
        }
        return [self._traced[each] for each in classifiers]

    def _field_of(self, classifier: Classifier, sketch: Sketch) -> Field:
        plane = self._projection.plane(self._frame, classifier)
        # Magnified, the grid is finer, so that the boundary is still true to a device pixel.
        finer = 2 if sketch.is_vector else min(max(sketch.density / 1.5, 1), 3)
        return Field(classifier, plane, self._viewport, SPACING / finer)

    def _trace(self, classifier: Classifier, sketch: Sketch) -> list[Floats]:
        """The points check the model's own boundary, if they lie in the plane that it is in."""
        frame, projection = self._frame, self._projection
        if classifier.is_binary and classifier.scores.degree == 1:
            plane = projection.plane(frame, classifier)
            return straight_boundary(classifier, plane, self._viewport)
        if classifier is not frame.classifier:
            return self._field_of(classifier, sketch).boundary()
        field = self.field(sketch)
        is_flat = frame.settings.degree == 1 or projection.mode == "log-odds"
        if is_flat or projection.is_slice(frame):
            return field.boundary()
        basis = frame.design, projection, field.viewport, field.spacing
        if self._probes is None or self._probes[0] != basis:
            self._probes = basis, field.probes(*projection.positions(frame))
        return field.boundary((self._probes[1], frame.predicted))
