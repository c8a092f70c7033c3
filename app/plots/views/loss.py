"""J against the step."""

from bisect import bisect_right

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ...model.support.arrays import Floats
from ...model.support.numbers import round_down, round_up, steady
from ...model.support.translation import tr
from ...model.training.loss_log import Curve
from ..board import side_label
from ..drawing.chart import Chart, Scales
from ..drawing.legend import Entry, Legend
from ..drawing.markers import CIRCLE, Marker
from ..drawing.plot import Plot
from ..drawing.sketch import DASHED, DOTTED, Sketch
from ..drawing.strokes import SETTLED_AFTER, Strokes
from ..intents import Intent, Seek
from ..run_styles import styled_pins
from ..theme import Theme
from .canvas_legend import pin_entries

_FINE_LEADS = (1, 1.5, 2, 3, 4, 6, 8)
FLOOR = 1e-12
DOT = 8


def _last_settled_step(old: Curve, new: Curve) -> int:
    """Up to it, the two are drawn alike."""
    count = min(len(old.steps), len(new.steps))
    # Compared by their bits, since a missing loss is NaN.
    same = [
        a[:count].view(np.int64) == b[:count].view(np.int64) for a, b in zip(old, new, strict=True)
    ]
    shared = int(np.append(same[0] & same[1] & same[2], False).argmin())
    return int(new.steps[shared - SETTLED_AFTER]) if shared > SETTLED_AFTER else 0


class LossPlot(Plot):
    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self.chart = Chart(self)
        self._backdrop = self.chart.layer(self._draw_backdrop, cached=True)
        self._curves = self.chart.layer(self._draw_curves)
        self._legend = Legend(self)
        self._drawn: Curve | None = None  # the curve on show, if nothing else moves with it

    def press(self, position: QPointF) -> Intent:
        return Seek(self.step_at(position))

    drag = press

    def step_at(self, position: QPointF) -> int:
        return round(self.chart.data_at(position)[0])

    def point_at(self, pointer: QPointF | None) -> None:
        self.pointer = pointer
        self._curves.redraw()

    def arrange(self, width: float, height: float) -> None:
        picture, theme = self.picture, self.theme
        frame = picture.frame
        entries = [Entry(tr("Loss J"), heading=True)]
        if self.show_legend:
            entries.append(Entry(picture.label or tr("train"), line=theme.accent))
            entries += pin_entries(picture, theme)
            if frame.design.has_test and picture.sides:
                entries.append(Entry(tr("thin lines: test")))
            elif frame.design.has_test:
                entries.append(Entry(tr("test"), line=theme.test))
            if frame.status != "separable" and self._has_one_optimum:
                entries.append(Entry(tr("optimum"), line=theme.muted, dashes=DASHED))
        top = 8 + self._legend.place(14, 8, width - 28, entries)

        curves = [frame.timeline.curve, *(pin.curve for pin in picture.pins), *picture.peer_curves]
        last = round_up(
            max(*(int(curve.steps.max(initial=0)) for curve in curves), 10), _FINE_LEADS
        )
        log = picture.view.log_loss_axis
        window = (-0.012 * last, 1.015 * last, *self._heights(curves))
        has_title = height > 160 or not self.live
        scales = Scales(window, tr("step") * has_title, log_y=log, whole_x=True)
        self.chart.place(QRectF(6, top, width - 12, height - top - 2), scales)
        still = picture.pins[self._rival_count :]
        backdrop = frame.timeline.edits, still, self._rival_count, self._best, log
        self._backdrop.use_cache(
            not self._backdrop.depend_on(*backdrop)
        )  # a drag keeps changing it
        self._redraw_changes()

    def _redraw_changes(self) -> None:
        """A curve that has only grown is painted again at its end alone.

        Not so dashed ones, as in a comparison, since Qt shifts dashes where it clips them.
        """
        frame, before, viewport = self.picture.frame, self._drawn, self.chart.viewport
        is_dashed = self.picture.sides or self.theme.dashes
        is_at_end = frame.step == frame.timeline.last and frame.problem.trainable
        is_plain = is_at_end and self.pointer is None and not is_dashed
        self._drawn = now = frame.timeline.curve if is_plain else None
        if before is None or now is None:
            self._curves.redraw()
            return
        last = int(max(before.steps.max(initial=0), now.steps.max(initial=0)))
        left, right = viewport.across(_last_settled_step(before, now)), viewport.across(last)
        self._curves.redraw_parts([QRectF(left - DOT, 0, right - left + 2 * DOT, viewport.height)])

    @property
    def _best(self) -> float | None:
        optimum = self.picture.frame.optimum
        is_shown = optimum and not optimum.separable and self._has_one_optimum
        return optimum.loss if optimum and is_shown else None

    @property
    def _has_one_optimum(self) -> bool:
        problem = self.picture.frame.problem
        return all(side.problem.has_same_cost(problem) for side in self.picture.sides)

    def _heights(self, curves: list[Curve]) -> tuple[float, float]:
        """Round limits, so that the axis holds still while the curve grows."""
        losses = np.concatenate([part for curve in curves for part in (curve.train, curve.test)])
        losses = losses[np.isfinite(losses)] if np.isfinite(losses).any() else np.array([0.7])
        high = round_up(max(float(losses.max()) * 1.02, 1e-9), _FINE_LEADS)
        if not self.picture.view.log_loss_axis:
            return 0, min(high, self._ceiling())
        best = None if self.picture.peer_curves else self._best  # which differs from run to run
        low = round_down(max(min(float(losses.min()), best or high) * 0.95, FLOOR))
        return float(np.log10(low)), float(np.log10(high))

    def _ceiling(self) -> float:
        """A blow-up before the latest edit may run off the top, or it would flatten all since."""
        frame = self.picture.frame
        curve, edits = frame.timeline.curve, frame.timeline.edits
        sides = [side.timeline.curve for side in self.picture.sides]
        if compared := self.picture.peer_curves or sides:
            # So may one side's, or it would flatten the others.
            calmest = min(np.nanmax(each.train, initial=0.7) for each in compared)
            return round_up(3 * float(calmest), _FINE_LEADS)
        passed = bisect_right(edits, frame.step)
        if not passed:
            return np.inf
        since = np.append(curve.train[curve.steps >= edits[passed - 1]], (frame.loss, 1))
        return round_up(3 * float(np.nanmax(since)), _FINE_LEADS)

    def _height(self, loss: Floats) -> Floats:
        return np.log10(np.maximum(loss, FLOOR)) if self.picture.view.log_loss_axis else loss

    def _path(self, sketch: Sketch, curve: Curve, losses: Floats) -> Strokes:
        return sketch.path(curve.steps.astype(float), self._height(losses))

    def _draw_backdrop(self, sketch: Sketch) -> None:
        picture, theme = self.picture, self.theme
        self.chart.draw_grid(sketch)
        edits = np.array(picture.frame.timeline.edits, float)
        places = np.rint(sketch.viewport.across(edits)) + 0.5
        gaps = np.diff(places, prepend=-np.inf)
        # A drag is many edits: only the first gets a line.
        for across in places[gaps > 12]:
            sketch.line((across, 0, across, sketch.height), theme.muted, 1, 0.45, DOTTED)
        # Ticks that touch are one bar.
        apart = gaps > 3
        spans = zip(places[apart].tolist(), places[np.roll(apart, -1)].tolist(), strict=True)
        bars = (QRectF(x - 0.75, sketch.height - 5, last - x + 1.5, 5) for x, last in spans)
        sketch.bars(bars, theme.muted)
        if self._best is not None:
            sketch.level(float(self._height(np.array(self._best))), theme.muted, 1, (5, 4))
        for pin, ink, dashes in styled_pins(picture, theme)[self._rival_count :]:
            sketch.stroke(self._path(sketch, pin.curve, pin.curve.train), ink, 1.8, 1, dashes)

    def _draw_curves(self, sketch: Sketch) -> None:
        frame, theme = self.picture.frame, self.theme
        whole = past = frame.timeline.curve
        if frame.step < frame.timeline.last:
            now = Curve(*(np.array([v]) for v in (frame.step, frame.loss, frame.test_loss)))
            past = whole.before(frame.step).then(now)
            sketch.stroke(self._path(sketch, whole, whole.train), theme.accent, 1, 0.5)
            sketch.stroke(self._path(sketch, whole, whole.test), theme.test, 1, 0.5)
            sketch.upright(frame.step, theme.ink, 0.6)
        for pin, ink, dashes in styled_pins(self.picture, theme)[: self._rival_count]:
            if np.isfinite(pin.curve.test).any():
                sketch.stroke(self._path(sketch, pin.curve, pin.curve.test), ink, 1, 1, dashes)
            sketch.stroke(self._path(sketch, pin.curve, pin.curve.train), ink, 2, 1, dashes)
            self._draw_end(sketch, pin.curve, ink)
        if np.isfinite(past.test).any():
            ink, width = (theme.accent, 1) if self.picture.sides else (theme.test, 2)
            sketch.stroke(self._path(sketch, past, past.test), ink, width)
        sketch.stroke(self._path(sketch, past, past.train), theme.accent)
        if frame.problem.trainable:
            self._draw_end(sketch, past, theme.accent)
        if self.pointer is not None and self.chart.area.contains(self.pointer):
            self._draw_values(sketch, self.pointer)

    def _draw_end(self, sketch: Sketch, curve: Curve, ink: str) -> None:
        for step, height in zip(curve.steps[-1:], self._height(curve.train[-1:]), strict=True):
            across, down = sketch.viewport.across(float(step)), sketch.viewport.down(float(height))
            if -DOT < down < sketch.height + DOT:
                Marker(CIRCLE, DOT, ink, self.theme.paper).paint(sketch.painter, [(across, down)])

    @property
    def _rival_count(self) -> int:
        """The first pins are the other sides of a comparison, which move."""
        return sum(side.problem.trainable for side in self.picture.sides[1:])

    def _rivals_at(self, step: int) -> list[tuple[str, float]]:
        """A long run's outline keeps different steps for each side, and none is made up."""
        lead, found = self.picture.frame, []
        for side in self.picture.sides[1:]:
            curve = side.timeline.curve
            found += [(side_label(lead, side), loss) for loss in curve.train[curve.steps == step]]
        return found

    def _draw_values(self, sketch: Sketch, pointer: QPointF) -> None:
        curve = self.picture.frame.timeline.curve
        nearest = int(abs(curve.steps - self.step_at(pointer)).argmin())
        sketch.upright(float(curve.steps[nearest]), self.theme.muted, 0.7)
        rows = [(None, tr("step"), f"{curve.steps[nearest]:,}")]
        for name, value in (
            (self.picture.label or tr("train"), curve.train[nearest]),
            *self._rivals_at(int(curve.steps[nearest])),
            (tr("test"), None if self.picture.sides else curve.test[nearest]),
            (tr("optimum"), self._best),
        ):
            if value is not None and np.isfinite(value):
                rows.append((None, name, steady(value)))
        sketch.callout(self.chart.local(pointer), rows)
