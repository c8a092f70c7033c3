"""The layout for a lecture hall: the board, magnified, and only what else the scene asks for."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...plots.crowding import plot_count, roominess
from ...plots.drawing.shield import shielded
from ...plots.picture import Picture
from ...plots.theme import Theme
from ...state.session import Session
from ..panels.banner import Banner
from ..views.board_view import BoardView
from ..views.plot_view import picture_of
from ..widgets.style import style_sheet
from ..widgets.turns import FirstPaints
from .flashes import ChangeFlash, TroubleFlash
from .framing import Framing
from .strip import Strip

# The stage is laid out with the area of a window this large, so 1920x1080 magnifies it 1.8 times.
# Any more, and a title, a caption, a legend and axes would leave the data under 70% of the screen.
LAYOUT_AREA = 1920 * 1080 / 1.8**2


class _Plan(NamedTuple):
    """What each part was made for. A part is made again when that changes."""

    zoom: float = 0
    board_zoom: float = 0
    strip: object = None


class Stage(QFrame):
    """It follows its own size, and places its parts by hand so that none can hold it open."""

    banner: Banner
    board: BoardView
    strip: Strip
    status: TroubleFlash
    change: ChangeFlash

    def __init__(
        self, session: Session, theme: Theme, actions: Mapping[str, QAction], size: QSize
    ) -> None:
        super().__init__()
        self.resize(size)
        self.setObjectName("paper")
        self._session, self._store = session, session.store
        self._theme, self._actions = theme, actions
        self._plan = _Plan()
        self._framing = Framing(self._store)
        self._first_paints = FirstPaints(self)
        self.curtain = _Curtain(self, actions["blank"])
        self._make_parts()
        self._store.changed.connect(self._arrange)
        self._store.shown.connect(self.present)

    @shielded
    def present(self) -> None:
        picture = picture_of(self._store)
        if picture and self.isVisible():
            if self._board_zoom(picture) != self._plan.board_zoom:
                self._arrange()
            if self.strip.present(picture.frame):
                self._place_parts()
            framed = self._framing.framed(picture, in_hand=self.isActiveWindow())
            self.board.present(picture, framed)
            self._first_paints.space_out(self.board.views, len(picture.frame.design))

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()
        self.present()

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.present()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.board.take_focus()

    def _zoom(self, roominess: float = 1) -> float:
        return max(round(sqrt(self.width() * self.height() / (LAYOUT_AREA * roominess)), 2), 1)

    def _board_zoom(self, picture: Picture | None) -> float:
        if picture is None:
            return self._zoom()
        return self._zoom(roominess(plot_count(picture, self._store.enlarged)))

    def _arrange(self) -> None:
        if self.isVisible():
            self._make_parts()
            self.banner.sync()
            self._place_parts()

    def _make_parts(self) -> None:
        session, theme, actions, zoom = self._session, self._theme, self._actions, self._zoom()
        staging, picture = self._store.scene.staging, picture_of(self._store)
        plan = _Plan(zoom, self._board_zoom(picture), (zoom, staging.readouts, staging.controls))
        before, self._plan = self._plan, plan
        had_focus = self.isAncestorOf(self.window().focusWidget() or self)
        if plan.zoom != before.zoom:
            self.setStyleSheet(style_sheet(theme, zoom))
            self._take("banner", Banner(self._store, theme, actions, zoom=zoom))
            self._take("change", ChangeFlash(self, self._store, actions, zoom))
            self._take("status", TroubleFlash(self, session, zoom))
        if plan.board_zoom != before.board_zoom:
            self._take("board", BoardView(session, theme, plan.board_zoom, on_stage=True))
            self.board.show()
        if plan.strip != before.strip:
            self._take("strip", Strip(session, theme, actions, zoom, staging))
            self.strip.show()
            if picture:
                self.strip.present(picture.frame)
        if had_focus and plan != before:
            self.board.take_focus()

    def _take(self, name: str, part: QWidget) -> None:
        if old := getattr(self, name, None):
            old.hide()
            old.deleteLater()
        if part.parent() is not self:
            part.setParent(self)
        setattr(self, name, part)

    def _place_parts(self) -> None:
        width, height = self.width(), self.height()
        above = 0 if self.banner.isHidden() else self.banner.heightForWidth(width)
        below = self.strip.arrange(width)
        board = QRect(0, above, width, height - above - below)
        self.banner.setGeometry(0, 0, width, above)
        self.board.setGeometry(board)
        self.strip.setGeometry(0, height - below, width, below)
        self.change.float_over(board)
        self.status.float_over(board)
        self.curtain.setGeometry(self.rect())
        self.curtain.raise_()


class _Curtain(QFrame):
    """Blanks the screen. A click lifts it, and places no point."""

    def __init__(self, stage: QWidget, blank: QAction) -> None:
        super().__init__(stage)
        self.setObjectName("curtain")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self._blank = blank
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._blank.trigger()
