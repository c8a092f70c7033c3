"""One pane of the board. On the desk it has a header to choose its view from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QToolButton

from ...model.support.translation import tr
from ...plots.catalogue import VIEWS, ViewKind
from ...plots.theme import Theme
from ...state import panes
from ...state.session import Session
from ...state.worker import Worker
from ..widgets.controls import ChoiceBox
from ..widgets.layouts import column, described, framed, row
from ..widgets.style import icon
from .pane_body import PaneBody
from .switches import Switches


class Pane(QFrame):
    def __init__(
        self, session: Session, worker: Worker, place: int, theme: Theme, zoom: float, *, bare: bool
    ) -> None:
        super().__init__()
        self.setObjectName("paper")
        self._session, self._worker, self._theme, self._zoom = session, worker, theme, zoom
        self.header = None if bare else PaneHeader(session, place, theme, self._fold_switches)
        self._box = column(*filter(None, [self.header]), spacing=0)
        self.setLayout(self._box)
        self._body: PaneBody | None = None
        self._switches: Switches | None = None

    @property
    def body(self) -> PaneBody:
        assert self._body
        return self._body

    def hold(self, kind: ViewKind, sides: int) -> None:
        if self.header:
            self.header.sync(kind)
        if self._body and (self._body.kind, len(self._body.views)) == (kind, sides):
            return
        had_focus = bool(
            self._body and self._body.isAncestorOf(self.window().focusWidget() or self)
        )
        for old in filter(None, (self._body, self._switches)):
            old.hide()
            old.deleteLater()
        self._body = PaneBody(self._session, self._worker, kind, sides, self._theme, self._zoom)
        self._box.addWidget(self._body, 1)
        self._body.show()
        self._switches = None
        self._fold_switches()
        self._box.activate()
        if had_focus:
            self._body.views[0].setFocus()

    def _fold_switches(self) -> None:
        wanted = bool(self.header and self.header.options.isChecked() and self.body.kind.switches)
        if wanted and self._switches is None:
            self._switches = Switches(self._session, self.body.kind)
            self._box.addWidget(self._switches)
        if self._switches:
            self._switches.setVisible(wanted)


class PaneHeader(QFrame):
    def __init__(
        self, session: Session, place: int, theme: Theme, fold: Callable[[], None]
    ) -> None:
        super().__init__()
        self._store = store = session.store
        self._theme = theme
        names = list(VIEWS)
        tip = tr("What this pane shows. T goes to the next view.")
        self.chooser = ChoiceBox(tr("View"), tip, lambda k: panes.show(store, place, names[k]))
        self.chooser.setSizeAdjustPolicy(ChoiceBox.SizeAdjustPolicy.AdjustToContents)
        self.options = self._button("options", tr("Options of this view"), fold)
        self.options.setCheckable(True)
        self._add = self._button("add-pane", tr("Add a pane"), partial(panes.add, store))
        tip = tr("Enlarge this pane, or bring the others back (Z)")
        self._enlarge = self._button(
            "enlarge", tip, partial(panes.enlarge_or_restore, store, place)
        )
        self._close = self._button(
            "close", tr("Close this pane"), partial(panes.close, store, place)
        )
        self._is_first = place == 0
        chooser = framed(row(self.chooser), "quiet")
        buttons = self.options, self._add, self._enlarge, self._close
        self.setLayout(row(chooser, None, *buttons, spacing=0, margins=(8, 3, 6, 0)))

    def sync(self, kind: ViewKind) -> None:
        several = len(self._store.view.board) > 1
        self.chooser.offer([each.title() for each in VIEWS.values()], list(VIEWS).index(kind.name))
        self.options.setVisible(bool(kind.switches))
        self._add.setVisible(self._is_first and panes.can_add(self._store))
        self._enlarge.setVisible(several)
        self._close.setVisible(several)

    def _button(self, picture: str, name: str, act: Callable[[], object]) -> QToolButton:
        button = described(QToolButton(), name)
        button.setObjectName(picture)
        button.setProperty("kind", "slim")
        button.setIcon(icon(picture, self._theme.muted))
        button.setIconSize(QSize(15, 15))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: act())
        return button
