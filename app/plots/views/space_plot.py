"""What the views in three dimensions share: the box, the sheets in it, and turning it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from msgspec import structs
from PySide6.QtCore import QPointF, QRectF

from ...model.geometry.camera import Camera, Space, in_box
from ...model.geometry.mesh import Heights, Mesh
from ...model.support.arrays import Floats, Ints
from ...model.training.view import View
from ..drawing.legend import Entry, Legend
from ..drawing.markers import Marker
from ..drawing.piecemeal import Piecemeal, Pieces, SlowLayer
from ..drawing.sketch import Sketch
from ..drawing.space_box import Box, Titles
from ..drawing.space_sheets import Sheets, Tint
from ..intents import Intent, Look
from ..theme import Theme
from .model_plot import MARGIN, ModelPlot

DEGREES_PER_PIXEL = 0.4
MOVING_MESH, STILL_MESH = (44, 88), (130, 180)  # rows and columns
AXIS_ROOM, TITLE_ROOM = 46, 32


def look_from(azimuth: float, elevation: float) -> Look:
    return Look({"azimuth": (azimuth + 180) % 360 - 180, "elevation": min(max(elevation, 0), 90)})


class SpacePlot(ModelPlot):
    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._legend = Legend(self)
        finely = partial(self._pieces, fine=True)
        self._layer = SlowLayer(self, self._draw, finely)
        self._grip: tuple[QPointF, View] | None = None
        self.camera = Camera(0, 0)  # in the pixels of `area`
        self.area = QRectF()
        # A picture that changes is drawn quickly, and once more with care when it has come to rest.
        self._still = Piecemeal(self, finely, self._layer.redraw)

    @property
    def space(self) -> Space:
        raise NotImplementedError

    @property
    def facing(self) -> float:
        """Degrees by which the box is turned before the scene's own angle."""
        return 0

    def titles(self) -> Titles:
        raise NotImplementedError

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def draw_contents(self, sketch: Sketch, *, fine: bool) -> Pieces:
        raise NotImplementedError

    def press(self, position: QPointF) -> Intent:
        self._grip = position, self.picture.view
        return None

    def drag(self, position: QPointF) -> Intent:
        if self._grip is None:
            return None
        start, view = self._grip
        moved = (position - start) * DEGREES_PER_PIXEL
        return look_from(view.azimuth - moved.x(), view.elevation + moved.y())

    def let_go(self) -> None:
        self._grip = None

    def turn_to(self, angle: View) -> None:
        """The same picture from the side that another view has, with nothing prepared again."""
        if hasattr(self, "picture"):
            view = self.picture.view
            turned = structs.replace(view, azimuth=angle.azimuth, elevation=angle.elevation)
            if turned != view:
                self.present(replace(self.picture, view=turned), self.prepared)

    def refresh(self) -> None:
        self._still.abandon()
        super().refresh()

    def arrange(self, width: float, height: float) -> None:
        has_legend, view = self.show_legend and not self.shares_legend, self.picture.view
        entries = self.entries() if has_legend else []
        top = 8 * has_legend + self._legend.place(MARGIN, 8, width - 2 * MARGIN, entries)
        height -= top
        self.area = QRectF(0, top, width, height)
        self.camera = Camera(view.azimuth + self.facing, view.elevation).fitted(
            AXIS_ROOM, 8, width - AXIS_ROOM - TITLE_ROOM, height - 8 - TITLE_ROOM
        )
        self._layer.place(self.area, (0, width, height, 0))
        self._layer.redraw()

    def sheets(
        self,
        heights: Heights,
        tint: Tint,
        slope_step: float,
        *,
        fine: bool,
        only_highest: bool = False,
    ) -> tuple[Mesh, Sheets]:
        rows, columns = STILL_MESH if fine else MOVING_MESH
        finer = min(max(self.camera.scale / 250, 0.3), 1) ** 0.5
        rows, columns = int(rows * finer), int(columns * finer)
        mesh = Mesh(heights, self.camera, rows, columns, only_highest=only_highest)
        return mesh, Sheets(mesh, tint, slope_step, smooth=fine)

    def mark(
        self, sketch: Sketch, places: Floats, markers: Sequence[Marker], kinds: Ints | None = None
    ) -> None:
        """Those that are in the box, the nearest last."""
        shown = np.flatnonzero(in_box(places))
        u, v, w = places[:, shown]
        shown = shown[self.camera.nearness(self.camera.turned(u, v)[1], w).argsort()]
        pixels = self.camera.pixels(places[:, shown])
        sketch.marks(pixels.real, pixels.imag, markers, None if kinds is None else kinds[shown])

    def _draw(self, sketch: Sketch) -> None:
        if not (self.live and self._still.show(sketch)):
            list(self._pieces(sketch, fine=not self.live))

    def _pieces(self, sketch: Sketch, *, fine: bool) -> Pieces:
        box = Box(self.camera, self.space, self.titles())
        box.draw_walls(sketch)
        yield
        yield from self.draw_contents(sketch, fine=fine)
        yield
        box.draw_axes(sketch)
