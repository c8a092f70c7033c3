"""The plots of one pane on screen: one, or one for each side of a comparison."""

from dataclasses import fields
from functools import partial
from typing import Any

from msgspec import structs
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...model.support.translation import tr
from ...model.training.view import View
from ...plots.board import pictures_in
from ...plots.catalogue import ViewKind
from ...plots.drawing.plot import Plot
from ...plots.drawing.shield import shielded
from ...plots.picture import Picture
from ...plots.surround import Surround, side_heading
from ...plots.theme import Theme
from ...plots.views.space_plot import SpacePlot
from ...state.player import OBSOLETE_AFTER
from ...state.session import Session
from ...state.worker import Job, Worker
from .canvas_view import CanvasView
from .live_view import LiveView
from .plot_view import PlotView
from .space_view import SpaceView
from .typing_in_place import type_in_legend

PATIENCE = 0.004


class PaneBody(QWidget):
    def __init__(
        self,
        session: Session,
        worker: Worker,
        kind: ViewKind,
        sides: int,
        theme: Theme,
        zoom: float,
    ) -> None:
        super().__init__()
        self._session, self._worker, self.kind, self._zoom = session, worker, kind, zoom
        self._asked: Picture | None = None
        self._latest: Picture | None = None
        self._surround = Surround(theme) if sides > 1 else None
        self._behind = PlotView(self._surround, kind.title(), zoom) if self._surround else None
        live = SpaceView if issubclass(kind.plot, SpacePlot) else LiveView
        self.views: list[PlotView] = [
            CanvasView(session, theme, zoom)
            if kind.name == "canvas"
            else live(session, kind.name, theme, zoom)
            for _ in range(sides)
        ]
        if self._behind:
            self._behind.setParent(self)
            self._behind.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if self._behind and self._surround:
            legend = self._surround.legend
            self._behind.double_clicked.connect(
                partial(type_in_legend, self._behind, session.store, legend)
            )
        for view in self.views:
            view.setParent(self)
            view.plot.shares_legend = sides > 1

    def present(self, picture: Picture) -> None:
        before, self._latest = self._latest, picture
        if before and _is_only_turned(before, picture):
            self._turn()
            return
        pictures = pictures_in(self.kind.name, picture)
        if self._surround:
            entries = self.kind.plot.shared_legend(pictures[0], self._surround.theme)
            self._surround.surround(pictures[0], entries, list(map(side_heading, pictures)))
            self._place_views()
        if self.kind.plot.prepare is Plot.prepare:
            self._show(pictures, [None] * len(pictures))
        else:
            self._prepare(picture, pictures)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        (self._behind or self.views[0]).setGeometry(self.rect())
        if self._surround:
            self._surround.fit(self.width() / self._zoom, self.height() / self._zoom)
            self._place_views()

    def _place_views(self) -> None:
        assert self._surround
        surround = self._surround
        for view, place, seat in zip(self.views, surround.places, surround.seats, strict=False):
            view.plot.seat = seat
            view.setGeometry(QRect(*(round(length * self._zoom) for length in place)))

    def _prepare(self, picture: Picture, pictures: list[Picture]) -> None:
        worker, prepare = self._worker, self.kind.plot.prepare
        before, self._asked = self._asked, picture
        if worker.age > OBSOLETE_AFTER:
            same = before and (_unturned(before.view), before.frame.design) == (
                _unturned(picture.view),
                picture.frame.design,
            )
            if not same:
                worker.cancel()

        def done(prepared: list[Any]) -> None:
            if isValid(self):
                self._show(pictures, prepared)

        label = tr("Working out the view…")
        job = Job(lambda: list(map(prepare, pictures)), done, self._session.store.report, label)
        frame = picture.frame
        # The next step of L-BFGS may need a new plan.
        if all(side.settings.optimizer != "lbfgs" for side in frame.sides):
            looks = _unturned(picture.view), picture.pins, len(picture.selection)
            job.routine = frame.problem, frame.optimum is None, *looks
        worker.replace(job, PATIENCE)

    def _show(self, pictures: list[Picture], prepared: list[Any]) -> None:
        if self._surround:
            theme = self._surround.theme
            self._surround.share(self.kind.plot.shared_axes(pictures, prepared, theme, live=True))
            self._place_views()
        for view, picture, each in zip(self.views, pictures, prepared, strict=True):
            view.plot.present(picture, each)
        self._turn()  # it may have been turned while this was prepared

    def _turn(self) -> None:
        for view in self.views:
            if isinstance(view, SpaceView) and self._latest:
                view.plot.turn_to(self._latest.view)


def _unturned(view: View) -> View:
    return structs.replace(view, azimuth=0, elevation=0)


def _is_only_turned(before: Picture, after: Picture) -> bool:
    if before.view == after.view or _unturned(before.view) != _unturned(after.view):
        return False
    pairs = ((getattr(before, f.name), getattr(after, f.name)) for f in fields(Picture))
    return all(
        old is new or isinstance(old, View) or (isinstance(old, tuple) and _same(old, new))
        for old, new in pairs
    )


def _same(old: tuple[object, ...], new: tuple[object, ...]) -> bool:
    return list(map(id, old)) == list(map(id, new))
