"""The probability and the score as sheets over the data, with the points among them."""

from functools import partial

import numpy as np

from ...model.analysis.describe import class_name, shown_names
from ...model.analysis.relief import Relief
from ...model.geometry.camera import Space
from ...model.geometry.mesh import Mesh
from ...model.geometry.viewport import Viewport
from ...model.support.arrays import Floats, Mask
from ...model.support.numbers import short
from ...model.support.translation import tr
from ..drawing.legend import Entry
from ..drawing.markers import class_marker, point_size
from ..drawing.piecemeal import Pieces
from ..drawing.plot import UNIT
from ..drawing.points import mistake_marker, selection_marker
from ..drawing.sketch import DASHED, Sketch
from ..drawing.space_box import Titles, fill, level_corners
from ..drawing.space_sheets import Threads, ramp, seen_and_hidden
from ..picture import Picture
from ..run_styles import boundary_ink, styled_pins
from ..theme import Theme, channels_of, mixed
from .canvas_legend import pin_entries, slice_text
from .space_plot import SpacePlot

SHEET_STRENGTH = 0.56  # pale enough for markers of the same colour to show
SLOPE_STEP = 0.02
POINT_MARGIN = 0.12  # a marker has some thickness, and shows through a sheet that grazes it
HIDDEN_OPACITY = 0.38
MOST_STEMS, STEM_POINTS = 400, 12
LEAST_PROBABILITY = 0.01  # below this, the sheets of several classes all lie on the floor
_HELD, _ALONG = np.meshgrid(np.linspace(-1, 1, 11), np.linspace(-1, 1, 81), indexing="ij")
RULES = np.array([np.vstack([_HELD, _ALONG]), np.vstack([_ALONG, _HELD])])  # 2 × lines × points
IS_RIM = np.tile(abs(_HELD[:, 0]) == 1, 2)


class ReliefPlot(SpacePlot):
    prepared: Relief
    as_probability: bool

    @classmethod
    def prepare(cls, picture: Picture) -> Relief | None:
        if not picture.frame.problem.trainable:
            return None
        frame, view = picture.frame, picture.view
        sharing = picture.peers or picture.sides
        return Relief.of(frame, view, sharing, as_probability=cls.as_probability)

    @classmethod
    def shared_legend(cls, picture: Picture, theme: Theme) -> list[Entry]:
        relief = cls.prepare(picture)
        return _entries(picture, relief, theme) if relief else []

    @property
    def space(self) -> Space:
        return self.prepared.space

    def entries(self) -> list[Entry]:
        return _entries(self.picture, self.prepared, self.theme)

    def titles(self) -> Titles:
        frame, projection = self.picture.frame, self.prepared.projection
        data, classes = frame.experiment.data, frame.problem.classes
        if not self.as_probability:
            upright = tr("score z")
        elif not frame.problem.loss.gives_probabilities:
            upright = tr("prediction h")
        else:
            two = len(classes) == 2
            upright = f"P({class_name(data, classes[1])})" if two else tr("probability")
        away = "" if projection.up is None else shown_names(data)[projection.up]
        return shown_names(data)[projection.across], away, upright

    def draw_contents(self, sketch: Sketch, *, fine: bool) -> Pieces:
        """Seen from above, whatever is higher is in front. So the cut's plane goes in between."""
        relief, theme = self.prepared, self.theme
        level = None if relief.cut is None else float(relief.space.height(relief.cut))
        mesh, sheets = self.sheets(
            relief.heights,
            partial(self._tint, level),
            SLOPE_STEP,
            fine=fine,
            only_highest=relief.only_highest,
        )
        yield
        hidden = mesh.hides(np.nan_to_num(relief.points), POINT_MARGIN)
        ruled = relief.heights(RULES[0].ravel(), RULES[1].ravel()).reshape(-1, *RULES.shape[1:])
        grid = np.vstack([RULES, ruled.max(axis=0, keepdims=True)])
        threads = [Threads(mesh, grid[:, ~IS_RIM], theme.ink, 0.13), self._stems(mesh, ~hidden)]

        def paint_between(low: float, high: float) -> Pieces:
            yield
            yield from sheets.paint(sketch, max(low, 0), min(high, 1))
            for each in threads:
                yield
                each.paint(sketch, low, high)

        if level is None:
            under = np.zeros_like(hidden)
            yield from paint_between(LEAST_PROBABILITY * self.as_probability, np.inf)
            self._draw_rims(sketch, mesh, ruled[:, IS_RIM])
        else:
            under, rims = relief.points[2] < level, np.tile(grid[:, IS_RIM], (2, 1))
            rims[2, 4:] = level
            threads.append(Threads(mesh, rims, theme.muted))
            yield from paint_between(-np.inf, level - 1e-9)
            self._draw_points(sketch, under & ~hidden)
            fill(sketch, self.camera, level_corners(level), theme.muted, 0.17)
            yield from paint_between(level - 1e-9, np.inf)
        yield
        self._draw_points(sketch, hidden, HIDDEN_OPACITY)
        for pin, ink, dashes in styled_pins(self.picture, theme):
            yield
            seen, behind = seen_and_hidden(mesh, relief.boundary_of(pin.classifier))
            sketch.stroke(behind, ink, 1.2, 0.45, dashes)
            sketch.stroke(seen, ink, 2.2, 1, dashes)
        seen, behind = seen_and_hidden(mesh, relief.boundary)
        sketch.stroke(behind, theme.ink, 1.2, 0.45, DASHED)
        sketch.stroke(seen, boundary_ink(self.picture, theme), 2.4)
        self._draw_points(sketch, ~under & ~hidden)

    def _tint(self, level: float | None, heights: Floats) -> Floats:
        theme = self.theme
        inks = [
            mixed(theme.paper, theme.classes[label], SHEET_STRENGTH)
            for label in self.picture.frame.problem.classes
        ]
        if level is None:
            return np.array([channels_of(ink) for ink in inks], float).T[:, None, :, None]
        undecided = mixed(theme.panel, theme.muted, 0.3 if theme.name == "dark" else 0.06)
        reach = 1 if self.as_probability else 0.6
        marks = level * (1 - reach), level, level + (1 - level) * reach
        return ramp(heights, marks, (inks[0], undecided, inks[1]))

    def _draw_rims(self, sketch: Sketch, mesh: Mesh, heights: Floats) -> None:
        """Of several classes, each in its own colour."""
        unpainted = (heights < LEAST_PROBABILITY) & self.as_probability
        unpainted |= (heights < heights.max(axis=0)) & self.prepared.only_highest
        classes = self.picture.frame.problem.classes
        for sheet, label in zip(np.where(unpainted, -1, heights), classes, strict=True):
            rim = np.stack([*RULES[:, IS_RIM], sheet], axis=1)
            sketch.stroke(seen_and_hidden(mesh, list(rim))[0], self.theme.classes[label], 1.8)

    def _stems(self, mesh: Mesh, which: Mask) -> Threads:
        points, feet = self.prepared.points, self.prepared.feet
        long = np.flatnonzero(which & (abs(points[2] - feet) > 0.03) & (len(feet) <= MOST_STEMS))
        stems = points[:, long, None].repeat(STEM_POINTS, axis=2)
        stems[2] = np.linspace(points[2, long], feet[long], STEM_POINTS, axis=1)
        return Threads(mesh, stems, self.theme.ink, 0.3)

    def _draw_points(self, sketch: Sketch, which: Mask, opacity: float = 1) -> None:
        if not which.any():
            return
        picture, theme, frame = self.picture, self.theme, self.picture.frame
        shown, places = self.prepared.shown[which], self.prepared.points[:, which]
        side = 1.6 * self.camera.scale
        size = 0.9 * point_size(len(which), Viewport(*UNIT, side, side))
        size *= min(max(side / 400, 0.4), 1) ** 0.5
        size, classes = round(size, 1), frame.settings.classes
        markers = [
            class_marker(theme, label, size, look)._replace(opacity=opacity)
            for look in ("train", "test")
            for label in range(classes)
        ]
        kinds = frame.design.y[shown] + classes * (shown >= frame.design.train.stop)
        self.mark(sketch, places, markers, kinds)
        if picture.view.mistakes and frame.weights.any():
            ring = mistake_marker(theme, size)._replace(opacity=opacity)
            self.mark(sketch, places[:, self.prepared.wrong[which]], [ring])
        if len(picture.selected):
            chosen = np.isin(shown, picture.selected)
            self.mark(sketch, places[:, chosen], [selection_marker(theme, size)])


class ProbabilityPlot(ReliefPlot):
    as_probability = True


class ScorePlot(ReliefPlot):
    as_probability = False


def _entries(picture: Picture, relief: Relief, theme: Theme) -> list[Entry]:
    frame = picture.frame
    entries = [
        Entry(class_name(frame.experiment.data, label), class_marker(theme, label, 11))
        for label in frame.design.present
    ]
    if picture.view.mistakes:
        entries.append(Entry(tr("misclassified"), mistake_marker(theme, 7)))
    if frame.design.has_test:
        entries.append(Entry(tr("test point"), class_marker(theme, 0, 11, "test")))
    name = tr("boundary")
    if relief.cut is not None and len({side.classifier.cut for side in picture.sides}) < 2:
        symbol = "h" if relief.as_probability else "z"
        name = tr("boundary, where {equation}", equation=f"{symbol} = {short(relief.cut)}")
    entries += [Entry(name, line=theme.ink), *pin_entries(picture, theme)]
    if relief.cut is None and not relief.as_probability:
        entries.append(Entry(tr("Each point is at the score of its own class.")))
    if relief.only_highest:
        entries.append(Entry(tr("Only the highest sheet is drawn.")))
    if len(relief.shown) < len(frame.design):
        entries.append(Entry(tr("{count:,} of the points are drawn.", count=len(relief.shown))))
    if relief.projection.is_slice(frame):
        entries.append(Entry(slice_text(picture, relief.projection)))
    return entries
