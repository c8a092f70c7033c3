"""The Surface view: contours of J over a plane of weights, with the paths that runs take."""

from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt

from ...model.analysis.describe import phrase
from ...model.analysis.remembered import HOW_IT_TRAINS
from ...model.analysis.surface import SQUARED_STEPS, Surface, surface
from ...model.support.arrays import Floats
from ...model.support.declarations import specs
from ...model.support.numbers import short
from ...model.support.translation import tr
from ...model.training.settings import Settings
from ..drawing.chart import Chart, Scales
from ..drawing.contours import Contours, in_pixels
from ..drawing.legend import Entry, Legend
from ..drawing.markers import CIRCLE, Marker
from ..drawing.sketch import DOTTED, Sketch
from ..drawing.strokes import FAR, Strokes
from ..drawing.text_fit import text_width
from ..intents import Intent, StartFrom
from ..picture import Picture
from ..run_styles import own_style, styled_pins
from ..theme import Theme, colour, digits_font
from .model_plot import MARGIN, ModelPlot

CROSS = 8
STEP_DOTS_APART = 6  # pixels; closer steps would only thicken the line


class Track(NamedTuple):
    name: str
    places: Floats
    ink: str
    solved: bool = False  # it ends in Solve's jump, which is no step of the optimiser


def surface_of(picture: Picture) -> Surface:
    """Its `others` are in the order of the picture's pins."""
    frame, sides = picture.frame, [side for side in picture.sides if side.problem.trainable]
    if picture.is_apart:
        return surface(frame, picture.view, picture.pins, beside=sides, ahead=picture.peers)
    rivals = sides[1:]
    return surface(frame, picture.view, picture.pins[len(rivals) :], rivals, ahead=picture.peers)


def tracks(picture: Picture, found: Surface, theme: Theme) -> list[Track]:
    """The run's own first, each in the colour of its loss curve."""
    each = zip(styled_pins(picture, theme), found.others, strict=True)
    others = [
        Track(picture.pin_label(pin), places, ink, pin.solved)
        for (pin, ink, _), places in each
        if places is not None
    ]
    name = picture.label or (others and _own_settings(picture, ())) or tr("this run")
    own = Track(name, found.path, own_style(picture, theme)[0], picture.frame.solved)
    if found.squared_path is None:
        return [own, *others]
    stalled = tr("descent on squared error")
    if len(found.squared_path) > SQUARED_STEPS:
        stalled = tr("descent on squared error, to step {step:,}", step=SQUARED_STEPS)
    own = own if others else own._replace(name=tr("descent on log-loss"))
    return [own, Track(stalled, found.squared_path, theme.warning), *others]


def heading(picture: Picture, found: Surface) -> str:
    """What the heights are, and whose, if some path on show has another objective."""
    name = _quantity(bool(found.bowl.ball), found.bowl.squared)
    whose = _own_settings(picture, HOW_IT_TRAINS)
    return tr("{what} for {settings}", what=name, settings=whose) if whose else name


def _quantity(has_ball: bool, squared: bool) -> str:
    if has_ball:
        return tr("Loss without the penalty")
    return tr("Squared error") if squared else tr("Loss J")


def _own_settings(picture: Picture, ignored: tuple[str, ...]) -> str:
    """Those in which the run differs from a pin or a rival."""
    own = picture.frame.settings
    return ", ".join(
        phrase(own, name)
        for name in specs(Settings)
        if name not in ignored
        and any(getattr(pin.settings, name) != getattr(own, name) for pin in picture.pins)
    )


def bowl_entries(picture: Picture, found: Surface, theme: Theme) -> list[Entry]:
    bowl, shown = found.bowl, tracks(picture, found, theme)
    entries = [Entry(heading(picture, found), heading=True)]
    if len(shown) > 1:
        entries += [Entry(track.name, line=track.ink) for track in shown]
    if bowl.optimum is None:
        entries.append(Entry(tr("no optimum: the classes are separable")))
    else:
        entries.append(_optimum_entry(theme, bowl.squared))
    if bowl.ball:
        entries += _ball_entries(theme)[: 1 + (bowl.ball.unpenalised is not None)]
    elif picture.view.surface_ball:
        entries.append(Entry(tr("λ = 0: no penalty")))
    if (count := bowl.land.shape[0] * int(bowl.land.free.sum())) > 2:
        note = tr("a slice through {count:,} weights", count=count)
        is_held = bowl.plane.terms and bowl.optimum is not None
        entries.append(Entry(tr("other weights at their optimum") if is_held else note))
    if bowl.land.sampled:
        entries.append(Entry(tr("from {count:,} points", count=bowl.land.sampled)))
    return entries


class SurfacePlot(ModelPlot):
    prepared: Surface

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._legend = Legend(self)
        self.chart = Chart(self)
        self._map = self.chart.layer(self._draw_map, cached=True)
        self._paths = self.chart.layer(self._draw_paths)

    @staticmethod
    def prepare(picture: Picture) -> Surface | None:
        if not picture.frame.problem.trainable:
            return None
        found = surface_of(picture)
        _ = found.bowl.web
        return found

    @staticmethod
    def shared_legend(picture: Picture, theme: Theme) -> list[Entry]:
        view = picture.view
        has_ball = view.surface_ball and any(side.settings.lam for side in picture.sides)
        squared = view.surface_squared and not has_ball
        name = Entry(_quantity(has_ball, squared), heading=True)
        return [name, _optimum_entry(theme, squared), *_ball_entries(theme) * has_ball]

    def press(self, position: QPointF) -> Intent:
        if self.prepared is None or not self.chart.area.contains(position):
            return None
        weights = self.prepared.bowl.plane.weights_at(np.array(self.chart.data_at(position)))
        return StartFrom(self.picture.frame.problem.classifier(weights))

    def arrange(self, width: float, height: float) -> None:
        found = self.prepared
        entries = bowl_entries(self.picture, found, self.theme)[: None if self.show_legend else 1]
        if self.shares_legend:
            shared = self.shared_legend(self.picture, self.theme)
            entries = [entry for entry in entries if entry not in shared]
        top = 6 + self._legend.place(MARGIN, 6, width - 2 * MARGIN, entries)
        scales = Scales(found.bowl.window, *found.axis_names, equal=True)
        self.chart.place(QRectF(4, top, width - 4, height - top - 2), scales)
        self._map.depend_on(found.bowl)
        self._paths.depend_on(self.picture)

    def _draw_map(self, sketch: Sketch) -> None:
        bowl, theme = self.prepared.bowl, self.theme
        contours = Contours(*bowl.web, sketch.viewport)
        contours.draw(sketch)
        marked = [*bowl.plan.routes, bowl.plan.centre[None]]
        avoided = [in_pixels(places, sketch.viewport) for places in marked]
        if ball := bowl.ball:
            outline = in_pixels(ball.outline, sketch.viewport).clip(-FAR, FAR)
            touching = contours.lines(ball.level)
            sketch.painter.setPen(Qt.PenStyle.NoPen)
            sketch.painter.setBrush(colour(theme.test, 0.22))
            sketch.painter.drawPolygon(pg.functions.arrayToQPolygonF(*outline.T))
            sketch.upright(0, theme.ink, 0.7)
            sketch.level(0, theme.ink, 0.7)
            sketch.stroke(Strokes(touching), theme.ink, 2.2)
            sketch.stroke(Strokes([outline]), theme.test, 2.6)
            avoided += [outline, *touching]
            if ball.unpenalised is not None:
                _mark(sketch, ball.unpenalised[None], _ring(theme))
                avoided.append(in_pixels(ball.unpenalised[None], sketch.viewport))
            avoided.append(self._draw_weights(sketch))
        contours.label(sketch, avoided)

    def _draw_weights(self, sketch: Sketch) -> Floats:
        """The two at the optimum, beside it and outside the ball. Gives the line that they take."""
        optimum, face = self.prepared.bowl.plan.centre, digits_font(16, True)
        text = f"({short(optimum[0], 2)}, {short(optimum[1], 2)})"
        (x, y), wide = in_pixels(optimum, sketch.viewport), text_width(text, face) + 12
        left = x + 16 if optimum[0] >= 0 else x - 16 - wide
        left, y = min(max(left, 0), sketch.width - wide), y + (18 if optimum[1] <= 0 else -18)
        sketch.box(QRectF(left, y - 12, wide, 24), self.theme.paper, self.theme.border, radius=5)
        sketch.text(left + 6, y, text, face=face)
        return np.array([[left, y], [left + wide, y]])

    def _draw_paths(self, sketch: Sketch) -> None:
        found, theme = self.prepared, self.theme
        shown = tracks(self.picture, found, theme)[::-1]
        bold = min(max(min(sketch.width, sketch.height) / 300, 0.75), 1.4)
        for _, places, ink, solved in shown:
            pixels = _within_reach(in_pixels(places, sketch.viewport))
            stepped = pixels[: len(pixels) - solved]
            sketch.stroke(Strokes([stepped]), ink, 2.3 * bold)
            if solved:
                sketch.stroke(Strokes([pixels[-2:]]), ink, 1.5, 1, DOTTED)
            lengths = np.linalg.norm(np.diff(stepped, axis=0), axis=1)
            dotted = np.flatnonzero(lengths > STEP_DOTS_APART * bold)
            _mark(sketch, places[dotted], Marker(CIRCLE, round(6 * bold), ink, None))
            _mark(sketch, places[:1], Marker(CIRCLE, round(9 * bold), theme.paper, ink, 2))
        for _, places, ink, _ in shown:
            _mark(sketch, places[-1:], Marker(CIRCLE, round(15 * bold), ink, theme.paper, 1.5))
        if found.bowl.optimum is not None:
            _mark(sketch, found.bowl.optimum[None], cross(theme))


def _mark(sketch: Sketch, places: Floats, marker: Marker) -> None:
    sketch.marks(places[:, 0], places[:, 1], [marker])


def _within_reach(pixels: Floats) -> Floats:
    """Far places are drawn nearer in the same direction, so a diverging path keeps its slant."""
    near: Floats = pixels / np.maximum(abs(pixels).max(axis=1, keepdims=True) / FAR, 1)
    return near


def _optimum_entry(theme: Theme, squared: bool) -> Entry:
    return Entry(tr("optimum of log-loss") if squared else tr("optimum"), cross(theme))


def _ball_entries(theme: Theme) -> list[Entry]:
    return [Entry(tr("equal penalty"), line=theme.test), Entry(tr("least loss"), _ring(theme))]


def cross(theme: Theme) -> Marker:
    return Marker(CROSS, 12, theme.ink, theme.paper)


def _ring(theme: Theme) -> Marker:
    return Marker(CIRCLE, 9, theme.paper, theme.ink, 2)
