"""The bowl of J, with each run rolling down it and a contour map on the floor."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, cast

import numpy as np
from msgspec import structs

from ...model.analysis.basin import FINE, Basin, basin, in_pieces
from ...model.analysis.surface import MOST_KEPT, Surface
from ...model.geometry.camera import Space
from ...model.geometry.mesh import Mesh
from ...model.support.arrays import Floats
from ...model.support.translation import tr
from ..drawing.contours import round_levels
from ..drawing.legend import Entry
from ..drawing.markers import CIRCLE, Marker
from ..drawing.piecemeal import Pieces
from ..drawing.sketch import DASHED, DOTTED, Sketch
from ..drawing.space_box import Titles
from ..drawing.space_sheets import Threads, hairlines, ramp, seen_and_hidden
from ..drawing.strokes import Strokes
from ..picture import Picture
from ..theme import LIGHT, Theme, mixed
from .space_plot import SpacePlot
from .surface import STEP_DOTS_APART, Track, bowl_entries, cross, surface_of, tracks

CONTOURS = 9
SLOPE_STEP = 0.025
_FLAT = np.array([[1], [1], [0]])
_SIDE = np.linspace(-1, 1, FINE)
RIM = np.array(
    [[_SIDE, _SIDE, 0 * _SIDE - 1, 0 * _SIDE + 1], [0 * _SIDE - 1, 0 * _SIDE + 1, _SIDE, _SIDE]]
)


class Descent(NamedTuple):
    surface: Surface
    basin: Basin
    paths: list[Floats]  # in the box, one for each track


class BowlPlot(SpacePlot):
    prepared: Descent

    @staticmethod
    def prepare(picture: Picture) -> Descent | None:
        if not picture.frame.problem.trainable:
            return None
        found = surface_of(_without_ball(picture))
        stood = basin(found.bowl)
        _contours(stood)
        paths = [stood.lifted(track.places) for track in tracks(picture, found, LIGHT)]
        return Descent(found, stood, paths)

    @staticmethod
    def shared_legend(picture: Picture, theme: Theme) -> list[Entry]:
        return [Entry(tr("optimum"), cross(theme))]

    @property
    def space(self) -> Space:
        return self.prepared.basin.space

    @property
    def facing(self) -> float:
        """The start goes at the back, or the slope that leads down from it would hide the path."""
        plan = self.prepared.surface.bowl.plan
        if plan.plane.terms is None:
            return 160
        across, up = plan.centre >= 0
        return (180 if across else 270) if up else (90 if across else 0)

    def titles(self) -> Titles:
        found = self.prepared.surface
        return *found.axis_names, tr("Squared error") if found.bowl.squared else tr("Loss J")

    def entries(self) -> list[Entry]:
        return bowl_entries(_without_ball(self.picture), self.prepared.surface, self.theme)

    def draw_contents(self, sketch: Sketch, *, fine: bool) -> Pieces:
        (found, stood, paths), theme = self.prepared, self.theme
        shown = list(zip(paths, tracks(self.picture, found, theme), strict=True))[::-1]
        levels, lid = _contours(stood)
        on_floor = self.camera.pixels(levels * _FLAT[..., None])
        hairlines(sketch, on_floor[:, 0], on_floor[:, 1], theme.muted, 0.4)
        for path, track in shown:
            self._draw_shadow(sketch, path, track.ink)

        yield
        mesh, sheets = self.sheets(stood.heights, self._tint, SLOPE_STEP, fine=fine)
        yield from sheets.paint(sketch, 0, 1)
        Threads(mesh, levels, theme.ink, 0.24).paint(sketch)
        rim = stood.heights(RIM[0].ravel(), RIM[1].ravel()).reshape(1, *RIM.shape[1:])
        for edge in (np.vstack([RIM, rim]), lid):
            Threads(mesh, edge, theme.muted).paint(sketch)

        for path, track in shown:
            yield
            self._draw_path(sketch, mesh, path, track)
        for path, track in shown:
            self.mark(sketch, path[:, -1:], [Marker(CIRCLE, 16, track.ink, theme.paper, 1.5)])
        if stood.optimum is not None:
            self.mark(sketch, stood.optimum, [cross(theme)])

    def _tint(self, heights: Floats) -> Floats:
        """Cool at the bottom and warm at the top, and pale enough for the paths to stand out."""
        theme = self.theme
        inks = [mixed(theme.paper, theme.classes[k], theme.shading + 0.1) for k in (5, 2, 7, 1)]
        return ramp(heights, (0.1, 0.35, 0.7, 1), inks)

    def _draw_shadow(self, sketch: Sketch, path: Floats, ink: str) -> None:
        """The path on the floor, and a plumb line from where the run is now."""
        flat = in_pieces(path) * _FLAT
        runs = np.split(flat, np.flatnonzero(abs(flat).max(axis=0) > 1), axis=1)
        lines = [runs[0], *(run[:, 1:] for run in runs[1:] if run.shape[1] > 2)]
        if abs(flat[:, -1]).max() <= 1:
            lines.append(np.column_stack([flat[:, -1], np.minimum(path[:, -1], 1)]))
        pixels = [self.camera.pixels(line).view(float).reshape(-1, 2) for line in lines]
        sketch.stroke(Strokes(pixels), ink, 1.4, 0.5)

    def _draw_path(self, sketch: Sketch, mesh: Mesh, path: Floats, track: Track) -> None:
        ink, stepped = track.ink, path[:, : max(path.shape[1] - track.solved, 1)]
        seen, behind = seen_and_hidden(mesh, [in_pieces(stepped)])
        sketch.stroke(behind, ink, 2, 0.6, DASHED)
        sketch.stroke(seen, ink, 2.8)
        if track.solved:
            for part in seen_and_hidden(mesh, [in_pieces(path[:, -2:])]):
                sketch.stroke(part, ink, 1.5, 1, DOTTED)
        long = np.flatnonzero(abs(np.diff(self.camera.pixels(stepped))) > 1.4 * STEP_DOTS_APART)
        self.mark(sketch, path[:, long], [Marker(CIRCLE, 6.5, ink, None)])
        self.mark(sketch, path[:, :1], [Marker(CIRCLE, 9, self.theme.paper, ink, 2)])


def _without_ball(picture: Picture) -> Picture:
    """The penalty's ball belongs to the flat map. Here the height is always the whole of J."""
    return replace(picture, view=structs.replace(picture.view, surface_ball=False))


@lru_cache(maxsize=MOST_KEPT)
def _contours(stood: Basin) -> tuple[Floats, Floats]:
    """At round values of J, and where the box cuts the bowl off. Each is 3 × segments × 2."""
    from contourpy import contour_generator

    side = np.linspace(-1, 1, FINE)
    tracer = contour_generator(side, side, stood.grid, line_type="Separate")

    def segments(heights: list[float]) -> Floats:
        found = [np.empty((3, 0, 2))]
        for height in heights:
            for line in cast(list[Floats], tracer.lines(height)):
                u, v = np.vstack([line[:-1:3], line[-1:]]).T
                places = np.array([u, v, np.full(len(u), height)])
                found.append(np.stack([places[:, :-1], places[:, 1:]], axis=2))
        return np.concatenate(found, axis=1)

    values = np.array(round_levels(stood.bottom, stood.space.high, CONTOURS))
    return segments(stood.space.height(values).tolist()), segments([1])
