"""The board on screen, for the desk and the stage alike."""

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QCursor, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...model.support.declarations import specs
from ...model.training.view import MOST_PANES, View
from ...plots.board import Box, is_split, kinds_on, pane_places
from ...plots.drawing.shield import shielded
from ...plots.picture import Picture
from ...plots.theme import Theme
from ...state.session import Session
from ...state.store import Store
from .canvas_view import CanvasView
from .pane import Pane
from .plot_view import PlotView

GRIP = 6


class BoardView(QFrame):
    def __init__(
        self, session: Session, theme: Theme, zoom: float = 1, *, on_stage: bool = False
    ) -> None:
        super().__init__()
        # On the desk its own colour shows between the panes, as a rule.
        self.setObjectName("paper" if on_stage else "rule")
        self._session, self._store, self._theme, self._zoom = session, session.store, theme, zoom
        self._on_stage = on_stage
        self.panes: list[Pane] = []
        self._split: list[bool] = []
        self._arranged: object = None
        self._divider = None if on_stage else _Divider(self, self._store)

    @property
    def shown(self) -> list[Pane]:
        return [pane for pane in self.panes if not pane.isHidden()]

    @property
    def views(self) -> list[PlotView]:
        return [view for pane in self.shown for view in pane.body.views]

    @property
    def canvas(self) -> CanvasView | None:
        """The one with the keyboard, or else the first."""
        canvases = [view for view in self.views if isinstance(view, CanvasView)]
        return max(canvases, key=QWidget.hasFocus, default=None)

    def take_focus(self) -> None:
        (self.canvas or next(iter(self.views), self)).setFocus()

    def pane_under_pointer(self) -> int | None:
        pointer = self.mapFromGlobal(QCursor.pos())
        under = (pane for pane in self.shown if pane.geometry().contains(pointer))
        return next(map(self.panes.index, under), None)

    def pane_in_hand(self) -> int:
        """For a key: the pane under the pointer, or else the one with the keyboard."""
        if (pointed := self.pane_under_pointer()) is not None:
            return pointed
        focus = self.window().focusWidget() or self
        return next((self.panes.index(p) for p in self.shown if p.isAncestorOf(focus)), 0)

    def present(self, picture: Picture, on_canvas: Picture | None = None) -> None:
        """A canvas may be given the picture with another range."""
        view, sides = picture.view, len(picture.frame.sides)
        split = [is_split(name, picture) for name in view.board]
        wanted = view.board, split, view.main_share, sides, self._store.enlarged
        if wanted != self._arranged:
            self._arranged = wanted
            self._arrange(picture)
        for pane in self.shown:
            is_canvas = pane.body.kind.name == "canvas"
            pane.body.present(on_canvas if on_canvas and is_canvas else picture)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_panes()

    def _arrange(self, picture: Picture) -> None:
        kinds, enlarged = kinds_on(picture.view.board), self._store.enlarged
        is_first, had_focus = not self.panes, self.isAncestorOf(self.window().focusWidget() or self)
        while len(self.panes) < len(kinds):
            place = len(self.panes)
            worker = self._session.views[place + MOST_PANES * self._on_stage]
            pane = Pane(self._session, worker, place, self._theme, self._zoom, bare=self._on_stage)
            pane.setParent(self)
            self.panes.append(pane)
        places = [enlarged] if enlarged in range(len(kinds)) else range(len(kinds))
        for place, pane in enumerate(self.panes):
            pane.setVisible(place in places)
        on_show = [kinds[self.panes.index(pane)] for pane in self.shown]
        self._split = [is_split(kind.name, picture) for kind in on_show]
        self._place_panes()
        for pane, kind, split in zip(self.shown, on_show, self._split, strict=True):
            pane.hold(kind, len(picture.frame.sides) if split else 1)
        if had_focus and (is_first or not any(view.hasFocus() for view in self.views)):
            self.take_focus()

    def _place_panes(self) -> None:
        if not self._split:
            return
        rule = not self._on_stage
        room = Box(0, 0, self.width() + rule, self.height() + rule)
        places = pane_places(room, self._split, self._store.view.main_share)
        for pane, place in zip(self.shown, places, strict=True):
            pane.setGeometry(QRect(*place).adjusted(0, 0, -rule, -rule))
        if self._divider:
            self._divider.follow(places, self._split)


class _Divider(QWidget):
    """Drags the line between the first pane and the rest."""

    def __init__(self, board: QWidget, store: Store) -> None:
        super().__init__(board)
        self._board, self._store, self._is_level = board, store, False
        self.hide()

    def follow(self, places: list[Box], split: list[bool]) -> None:
        """Four panes, and rows of sides alone, share the board equally."""
        self.setVisible(sum(split) == 1 < len(split) or (len(split) in (2, 3) and not any(split)))
        first = QRect(*places[split.index(True) if any(split) else 0])
        self._is_level = first.width() >= self._board.width()
        if self._is_level:
            self.setGeometry(0, first.bottom() - GRIP // 2, first.width(), GRIP)
        else:
            self.setGeometry(first.right() - GRIP // 2, 0, GRIP, first.height())
        self.setCursor(
            Qt.CursorShape.SplitVCursor if self._is_level else Qt.CursorShape.SplitHCursor
        )
        self.raise_()

    def mousePressEvent(self, event: QEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, spec = self.mapToParent(event.position()), specs(View)["main_share"]
        share = at.y() / self._board.height() if self._is_level else at.x() / self._board.width()
        self._store.look(main_share=min(max(share, spec.low), spec.high))
