"""The Coefficients view: estimates, their tests and a forest plot, or why there are no tests."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ...model.analysis.coefficients import (
    Coefficients,
    Column,
    coefficients,
    fit_measures,
    reason_and_remedy,
)
from ...model.analysis.describe import class_name
from ...model.analysis.inference import Inference, Obstacle
from ...model.data.glossary import translated
from ...model.support.numbers import ratio, short, significant
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.plot import Layer
from ..drawing.sketch import RIGHT, Sketch
from ..drawing.table import PITCH, Line, TableColumn, table_lines
from ..drawing.text_fit import text_width, wrapped, wrapped_text
from ..intents import ChangeSettings, Intent, Solve
from ..picture import Picture
from ..theme import Theme, digits_font, font
from .forest import Forest
from .model_plot import MARGIN, ModelPlot

# Type grows to fill the pane, and shrinks for as long as it is legible. Then the table scrolls.
SIZES = (26, 22, 19, 17, 15, 14, 13, 12, 11, 10, 9, 8, 7)
LEGIBLE_PIXELS = 11
SPLIT_PENALTY = 0.7
SMALL_P = 1e-4


class _Table(NamedTuple):
    numbers: Coefficients
    columns: list[TableColumn]
    forest: Forest | None
    heading: str
    notes: list[str]
    remedy: str


class _Layout(NamedTuple):
    size: int
    heading: list[str]
    lines: list[Line]
    notes: list[str]

    @property
    def pitch(self) -> int:
        return round(PITCH * self.size)

    @property
    def height(self) -> float:
        return self.pitch * (len(self.heading) + len(self.lines) + len(self.notes) + 0.4)

    @property
    def merit(self) -> float:
        """Large type is good, but so is having each term on one line."""
        blocks = sum(line.row is None for line in self.lines)
        return float(self.size * SPLIT_PENALTY**blocks)


class CoefficientsPlot(ModelPlot):
    prepared: _Table
    layout_in_use: _Layout

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._heading = Layer(self, self._draw_heading)
        self._table = Layer(self, self._draw_table)
        self._notes = Layer(self, self._draw_notes)

    @staticmethod
    def prepare(picture: Picture) -> _Table | None:
        frame = picture.frame
        if not frame.problem.trainable:
            return None
        numbers = coefficients(frame)
        columns, ratios = _columns(numbers), numbers.values("odds")
        forest = None if ratios is None else Forest(numbers, ratios)
        columns += [TableColumn("", [], 8, stretches=True, with_previous=True)] * bool(forest)
        return _Table(numbers, columns, forest, _heading(frame), *_notes(numbers.found, frame))

    def press(self, position: QPointF) -> Intent:
        on_notes = self.prepared and self._notes.sceneBoundingRect().contains(position)
        return self._remedy if on_notes else None

    def arrange(self, width: float, height: float) -> None:
        room, height = width - 2 * MARGIN, height - 10
        self.layout_in_use = layout = self._best_layout(room, height)
        above, below = layout.pitch * len(layout.heading), layout.pitch * (len(layout.notes) + 0.4)
        rows = min(len(layout.lines), max((height - above - below) // layout.pitch, 2))
        top = 4 + (0 if self.live else max(height - layout.height, 0) // 2)
        self._heading.place(QRectF(MARGIN, top, room, above))
        self._table.place(QRectF(MARGIN, top + above, room + 10, rows * layout.pitch))
        self._notes.place(QRectF(MARGIN, top + above + rows * layout.pitch, room, below))
        for layer in (self._heading, self._table, self._notes):
            layer.depend_on(self.picture, self.scrolled, layout.size)

    @property
    def _remedy(self) -> Intent:
        found = self.prepared.numbers.found
        if isinstance(found, Inference):
            return None
        if found.kind == "unfinished":
            return Solve()
        return ChangeSettings(found.remedy) if found.remedy else None

    def _best_layout(self, room: float, height: float) -> _Layout:
        # The stage magnifies its views. A figure has none, and cannot scroll.
        zooms = [view.transform().m11() for view in self.scene().views()]
        sizes = [size for size in SIZES if all(size * zoom >= LEGIBLE_PIXELS for zoom in zooms)]
        rows = len(self.prepared.numbers.names) + 3
        possible = (s for s in sizes if rows * PITCH * s <= height and 24 * s <= max(room, 320))
        layouts = (self._layout(size, room) for size in possible)
        fitting = [layout for layout in layouts if layout.height <= height]
        return max(
            fitting or [self._layout(sizes[-1], room)],
            key=lambda layout: layout.merit,
        )

    def _layout(self, size: int, room: float) -> _Layout:
        table, face = self.prepared, font(size)
        lines = table_lines(table.numbers.names, table.columns, size, room)
        if table.remedy:
            *notes, last = wrapped_text(table.notes[0], face, room, 6)
            rest = [*notes, last, *wrapped_text(table.remedy, face, room, 3)]
            together = f"{last} {table.remedy}"
            notes = [*notes, together] if text_width(together, face) <= room else rest
        else:
            notes = wrapped(table.notes, face, room, "  ·  ")
        return _Layout(size, wrapped_text(table.heading, font(size, True), room, 3), lines, notes)

    def _draw_heading(self, sketch: Sketch) -> None:
        layout = self.layout_in_use
        for place, text in enumerate(layout.heading):
            sketch.text(0, layout.pitch * (place + 0.5), text, face=font(layout.size, True))

    def _draw_notes(self, sketch: Sketch) -> None:
        layout, face = self.layout_in_use, font(self.layout_in_use.size)
        link = self.prepared.remedy if self.live and self._remedy is not None else ""
        for place, text in enumerate(layout.notes):
            middle, plain = layout.pitch * (place + 0.85), text.removesuffix(link)
            sketch.text(0, middle, plain, self.theme.muted, face)
            if plain != text:
                left, under = text_width(plain, face), round(middle + 0.55 * layout.size) + 0.5
                sketch.text(left, middle, link, self.theme.accent, face)
                sketch.line((left, under, text_width(text, face), under), self.theme.accent)

    def _draw_table(self, sketch: Sketch) -> None:
        layout, right = self.layout_in_use, sketch.width - 10
        rows = self.visible_rows(len(layout.lines), sketch.height, layout.pitch)
        lines = layout.lines[rows.start : rows.stop]
        # The headings stay in sight, over the line that is scrolling away.
        lines[:1] = [Line(line.cells) for line in lines[1:2]]
        if not self.live and (left_out := len(layout.lines) - len(rows)):
            lines[-1] = Line([], 0, tr("… and {count:,} more lines", count=left_out + 1))
        for place, line in enumerate(lines):
            self._draw_line(sketch, line, place * layout.pitch, right)
        sketch.line((0, sketch.height - 0.5, right, sketch.height - 0.5), self.theme.border)
        self.draw_scroll_mark(sketch, rows, len(layout.lines))

    def _draw_line(self, sketch: Sketch, line: Line, top: float, right: float) -> None:
        theme, forest, size = self.theme, self.prepared.forest, self.layout_in_use.size
        bottom = top + self.layout_in_use.pitch
        middle = (top + bottom) / 2
        if line.row is None:
            middle += 0.1 * size  # nearer to its own rows than to those above
            sketch.line((0, bottom - 0.5, right, bottom - 0.5), theme.border)
        elif line.row % 2:
            sketch.box(QRectF(0, top, right, bottom - top), theme.ink, opacity=0.04)
        sketch.text(0, middle, line.name, face=font(size))
        for cell in line.cells:
            if forest and cell.column.stretches:
                if line.row is None:
                    forest.draw_axis(sketch, cell, middle, size)
                    continue
                forest.draw_grid(sketch, cell, top, bottom, size)
                if not line.continues:
                    forest.draw_row(sketch, cell, line.row, middle, size)
            elif line.row is None:
                room = cell.right - cell.left + 2
                sketch.text(
                    cell.right, middle, cell.column.heading, theme.muted, font(size), RIGHT, room
                )
            elif not line.continues:
                text = cell.column.cells[line.row]
                sketch.text(cell.right, middle, text, None, digits_font(size), RIGHT)


def _columns(numbers: Coefficients) -> list[TableColumn]:
    tested = isinstance(numbers.found, Inference)
    # Estimates that are still moving get room to spare, so that the columns hold still.
    columns = [TableColumn(c.heading, _cells(c), 0 if tested else 6) for c in numbers.columns]
    if tested:
        *columns, low, high = columns
        ends = [f"{a} – {b}" for a, b in zip(low.cells, high.cells, strict=True)]
        columns.append(TableColumn(tr("95% interval"), ends, with_previous=True))
    return columns


def _cells(column: Column) -> list[str]:
    values = column.values.tolist()
    if column.key == "z":
        return [f"{z:.2f}".replace("-", "−") for z in values]
    if column.key == "p":
        return [f"<{short(SMALL_P)}" if p < SMALL_P else f"{p:.4f}" for p in values]
    if column.is_ratio:
        return [ratio(value, 3 if 1e-3 < value < 1e5 else 2) for value in values]
    return [significant(value, 4) for value in values]


def _heading(frame: Frame) -> str:
    problem = frame.problem
    if len(problem.classes) > 2 or not problem.loss.gives_probabilities:
        return tr("Coefficients, in the data's units")
    data = frame.experiment.data
    name = class_name(data, problem.classes[1])
    name = name if data.origin == "drawn" else f"{translated(data, data.label)} = {name}"
    return tr("Log-odds of {name}, in the data's units", name=name)


def _notes(found: Inference | Obstacle, frame: Frame) -> tuple[list[str], str]:
    if isinstance(found, Inference):
        measures = [f"{name} {value:,.2f}" for name, value in fit_measures(found)]
        return [*measures, tr("{count:,} rows", count=found.rows)], ""
    reason, remedy = reason_and_remedy(found, frame)
    return [tr("No standard errors: {reason}.", reason=reason)], remedy
