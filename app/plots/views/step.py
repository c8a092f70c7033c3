"""The Step view: the formulas, the current equation, and this step's numbers."""

import re
from math import inf
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from ...model.analysis.describe import summands, term_names
from ...model.analysis.equation import Equation
from ...model.optimisers import batch_gradient
from ...model.support.arrays import Floats
from ...model.support.numbers import short, steady
from ...model.support.translation import tr
from ..drawing.plot import Layer
from ..drawing.sketch import LEFT, RIGHT, Sketch
from ..drawing.text_fit import text_width, wrapped
from ..picture import Picture
from ..theme import Theme, digits_font, font
from .formulas import SCALE, Line, draw_lines, filling, height_of, likelihood_lines, step_lines
from .model_plot import MARGIN, ROW, ModelPlot

ROOM_FOR_NUMBERS = 150
LARGEST_TYPE, LINE_PITCH = 64, 1.45
UNBROKEN_SHARE = 0.5  # how far type shrinks to keep an equation on one line
FEW_WEIGHTS = 20  # with no more, every class's equation is shown
ROUNDING_NOISE = 1e-15
MOST_SUMMANDS = 45
FEWEST_DIGITS = 4
_COEFFICIENT = re.compile(r"^[+−]? ?[\d.]+")


class _Numbers(NamedTuple):
    columns: list[Floats]  # θ, ∇J, the change, the next θ
    summands: list[str]
    summand_width: int
    log_likelihood: float
    equations: list[list[str]]  # the summands of each that is shown large


def _widened(summands: list[str]) -> list[str]:
    """With room for the digits that come and go, so that the type keeps its size in play."""
    return [_COEFFICIENT.sub(lambda found: found[0].ljust(8, "0"), p) for p in summands]


def _largest_type(equations: list[list[str]], width: float, height: float) -> int:
    """Each on one line, unless that would make them small."""

    def lines_at(size: int) -> float:
        face = digits_font(size)
        if any(text_width(part, face) > width for parts in equations for part in parts):
            return inf
        return sum(len(wrapped(parts, face, width)) for parts in equations)

    sizes = range(LARGEST_TYPE, 9, -2)
    largest = next((s for s in sizes if lines_at(s) * s * LINE_PITCH <= height), sizes[-1])
    smaller = range(largest, round(largest * UNBROKEN_SHARE), -2)
    return next((size for size in smaller if lines_at(size) == len(equations)), largest)


class StepPlot(ModelPlot):
    prepared: _Numbers

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._formulas = Layer(self, self._draw_formulas, cached=True)
        self._equation = Layer(self, self._draw_equation)
        self._headings = Layer(self, self._draw_headings, cached=True)
        self._names = Layer(self, self._draw_names, cached=True)
        self._table = Layer(self, self._draw_table)
        self._large = Layer(self, self._draw_large)
        self._lines: list[Line] = []
        self._scale = SCALE
        self._rows = range(0)
        self._equation_lines = 1

    @staticmethod
    def prepare(picture: Picture) -> _Numbers | None:
        frame, row = picture.frame, picture.row
        problem, gradient = frame.problem, frame.evaluation.gradient
        if not problem.trainable:
            return None
        if frame.settings.optimizer == "sgd":
            gradient = batch_gradient(problem.cost, frame.settings, frame.state)
        now, after = frame.weights[row], problem.mean_weights(frame.upcoming.theta)[row]
        columns = [now, problem.mean_weights(gradient)[row], after - now, after]
        # What is zero by symmetry comes out as 1e-17 or so.
        columns = [np.where(abs(column) < ROUNDING_NOISE, 0, column) for column in columns]
        equation = Equation.of(frame)
        # In play, the digits would flicker each time that the boundary passed a point.
        digits = equation.digits(FEWEST_DIGITS, exact=frame.solved or frame.finished)
        parts = summands(equation, row, digits, MOST_SUMMANDS, on_screen=True)
        if equation.is_centred:
            parts.insert(0, tr("In centred columns:"))
        width = 240 if equation.is_centred else 96 if digits <= FEWEST_DIGITS + 1 else 160
        equations = [parts]
        is_alone = picture.view.step_shows == "equation" and not equation.is_centred
        if is_alone and frame.weights.size <= FEW_WEIGHTS:
            rows = range(len(frame.weights))
            equations = [summands(equation, each, digits, on_screen=True) for each in rows]
        return _Numbers(columns, parts, width, frame.log_likelihood, equations)

    def arrange(self, width: float, height: float) -> None:
        problem, shows = self.picture.frame.problem, self.picture.view.step_shows
        for layer in (self._equation, self._headings, self._names, self._table):
            layer.setVisible(shows == "all")
        has_likelihood = shows == "likelihood" and problem.loss.gives_probabilities
        self._formulas.setVisible(shows != "equation")
        self._large.setVisible(shows == "equation" or has_likelihood)
        room = QRectF(0, 0, width, height).adjusted(2 * MARGIN, MARGIN, -2 * MARGIN, -MARGIN)
        if shows == "all":
            self._arrange_all(width, height)
        elif shows == "equation":
            self._large.place(room)
        elif has_likelihood:
            below = round(min(room.height() / 4, room.width() / 6))
            self._fill(room.adjusted(0, 0, 0, -below), likelihood_lines(problem))
            top = self._formulas.y() + self._formulas.viewport.height
            self._large.place(QRectF(room.left(), top, room.width(), below))
        else:
            self._fill(room, [line for _, line in step_lines(problem)])
        self._formulas.depend_on(self._lines, self._scale)
        self._large.depend_on(self.picture)

    def _fill(self, room: QRectF, lines: list[Line]) -> None:
        self._lines = lines
        self._scale, wide = filling(lines, max(room.width(), 1), max(room.height(), 1))
        place = QRectF(0, 0, wide + 1, height_of(lines, wide + 1, self._scale))
        place.moveCenter(room.center())
        self._formulas.place(QRectF(place.toAlignedRect()))

    def _arrange_all(self, width: float, height: float) -> None:
        frame, inner = self.picture.frame, width - 2 * MARGIN
        self._lines, self._scale = self._lines_within(inner, height - ROOM_FOR_NUMBERS), SCALE
        top, tall, terms = 7.0, height_of(self._lines, inner) + 3, frame.weights.shape[1]
        self._formulas.place(QRectF(MARGIN, top, inner, tall))
        top += tall
        # Room by the number of terms, not by the digits, so that nothing jumps during play.
        wanted = 1 + (terms * self.prepared.summand_width + 20) // inner
        self._equation_lines = int(min(wanted, max((height - top) // 62, 2), 7))
        tall = ROW * (1 + self._equation_lines) + 8
        self._equation.place(QRectF(MARGIN, top, inner, tall))
        top += tall
        self._headings.place(QRectF(MARGIN, top, inner, ROW + 3))
        self._headings.depend_on(
            frame.settings.optimizer, frame.settings.scale, frame.settings.penalty
        )
        top += ROW + 5
        self._rows = self.visible_rows(terms, height - top - 2)
        named, tall = round(inner - len(self._shown_columns) * self._column), ROW * len(self._rows)
        self._names.place(QRectF(MARGIN, top, named, tall))
        self._names.depend_on(self._rows, frame.experiment.data.columns, frame.settings.degree)
        self._table.place(QRectF(MARGIN + named, top, inner - named + 10, tall))
        for layer in (self._equation, self._table):
            layer.depend_on(self.picture, self._rows)

    def _lines_within(self, width: float, height: float) -> list[Line]:
        """A short pane keeps the update alone, to leave room for its numbers."""
        ranked = step_lines(self.picture.frame.problem)
        for most in range(max(rank for rank, _ in ranked), -1, -1):
            lines = [line for rank, line in ranked if rank <= most]
            if height_of(lines, width) <= height:
                break
        return lines

    @property
    def _column(self) -> float:
        return min(max((self.extent[0] - 2 * MARGIN) / 5.4, 64), 110)

    @property
    def _shown_columns(self) -> tuple[int, ...]:
        """A narrow table leaves out the change, which the other three imply."""
        return (0, 1, 2, 3) if self.extent[0] > 350 else (0, 1, 3)

    def _right_edges(self, right: float) -> list[tuple[int, float]]:
        shown = self._shown_columns[::-1]
        return [(column, right - place * self._column) for place, column in enumerate(shown)]

    def _draw_formulas(self, sketch: Sketch) -> None:
        draw_lines(sketch, self._lines, self._scale)

    def _draw_large(self, sketch: Sketch) -> None:
        """The equation or the log-likelihood, in the largest type that fits."""
        equations = self.prepared.equations
        widest = list(map(_widened, equations))
        if self.picture.view.step_shows == "likelihood":
            equations = [[f"log L = {steady(self.prepared.log_likelihood, 3)}"]]
            widest = [["log L = −0.000"]]
        size = _largest_type(widest, sketch.width, sketch.height)
        face, pitch = digits_font(size), size * LINE_PITCH
        lines = [line for parts in equations for line in wrapped(parts, face, sketch.width)]
        top = max(sketch.height - pitch * len(lines), 0) / 2
        left = max(sketch.width - max(text_width(line, face) for line in lines), 0) / 2
        for row, line in enumerate(lines):
            sketch.text(left, top + pitch * (row + 0.5), line, None, face, LEFT, sketch.width)

    def _draw_equation(self, sketch: Sketch) -> None:
        frame, face = self.picture.frame, digits_font()
        name = tr("mean J") if frame.problem.members > 1 else "J"
        summary = f"{name} = {steady(frame.loss)}"
        if frame.problem.loss.gives_probabilities:
            value = short(self.prepared.log_likelihood, 5)
            roomy = sketch.width > 290 + 30 * (name != "J")
            summary += "     " + (
                tr("log-likelihood = {value}", value=value) if roomy else f"log L = {value}"
            )
        sketch.text(0, ROW / 2, summary, face=digits_font(13, True), room=sketch.width)
        room = sketch.width - text_width(" …", face)
        parts = [
            piece
            for part in self.prepared.summands
            for piece in (re.split("(?=·)", part) if text_width(part, face) > room else [part])
        ]
        lines = wrapped(parts, face, room)
        for row, line in enumerate(lines[: self._equation_lines], 1):
            more = " …" * (row == self._equation_lines < len(lines))
            sketch.text(0, ROW * (row + 0.5) + 3, line + more, face=face, room=sketch.width)

    def _draw_headings(self, sketch: Sketch) -> None:
        settings, muted = self.picture.frame.settings, self.theme.muted
        plain = settings.optimizer in ("gd", "sgd") and not settings.l1_share
        first = tr("term") if settings.scale == "none" else tr("scaled term")
        sketch.text(0, ROW / 2, first, muted, font(12))
        headings = ("θ", "∇J", "−α∇J" if plain else tr("change"), tr("next θ"))
        for column, right in self._right_edges(sketch.width):
            sketch.text(right, ROW / 2, headings[column], muted, font(12), RIGHT)
        sketch.line((0, ROW + 1.5, sketch.width, ROW + 1.5), self.theme.border)

    def _draw_names(self, sketch: Sketch) -> None:
        names = term_names(self.picture.frame)
        for place, term in enumerate(self._rows):
            name = "1" if term == 0 and sketch.width < 60 else names[term]
            sketch.text(0, ROW * (place + 0.5), name, room=sketch.width)

    def _draw_table(self, sketch: Sketch) -> None:
        rows, face = self._rows, digits_font(12 if self._column < 72 else 13)
        for column, right in self._right_edges(sketch.width - 10):
            values = self.prepared.columns[column][rows.start : rows.stop].tolist()
            ink = self.theme.muted if column in (1, 2) else self.theme.ink
            sketch.column(right, ROW, [steady(value) for value in values], ink, face)
        self.draw_scroll_mark(sketch, rows, len(self.prepared.columns[0]))
