"""The four main controls, and everything else folded below them."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QToolButton, QWidget

from ...model.support.translation import tr
from ...plots.theme import Theme
from ...state.session import Session
from ..widgets.layouts import column, described, framed
from ..widgets.style import icon
from .gallery import Gallery
from .main_controls import MainControls


class Fold(QWidget):
    """Its contents are made when it is first opened."""

    def __init__(self, title: str, theme: Theme, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._theme, self._make = theme, make
        self._contents: QWidget | None = None
        self.header = described(QToolButton(), title)
        self.header.setToolTip("")
        self.header.setObjectName("fold")
        self.header.setText(title)
        self.header.setCheckable(True)
        self.header.setIconSize(QSize(16, 16))
        self.header.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.header.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.header.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.header.toggled.connect(self._toggle)
        self._box = column(self.header, spacing=0)
        self.setLayout(self._box)
        self._toggle(False)

    def _toggle(self, opened: bool) -> None:
        self.header.setIcon(icon("down" if opened else "right", self._theme.muted))
        if opened and self._contents is None:
            self._contents = framed(column(self._make(), margins=(12, 2, 12, 12)))
            self._box.addWidget(self._contents)
            previous: QWidget = self.header
            for child in self._contents.findChildren(QWidget):
                if (
                    child.focusPolicy() & Qt.FocusPolicy.TabFocus
                    and child.window() is self.window()
                ):
                    QWidget.setTabOrder(previous, child)
                    previous = child
        if self._contents:
            self._contents.setVisible(opened)


class Sidebar(QFrame):
    def __init__(self, session: Session, theme: Theme, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("controls")

        def fold_of(title: str, panel: str, *more: object) -> Fold:
            return Fold(title, theme, partial(_load_panel, panel, session, *more))

        self.folds = {
            "data": fold_of(tr("Data"), "data.DataPanel", actions["columns"]),
            "model": fold_of(tr("Model"), "model.ModelPanel"),
            "optimiser": fold_of(tr("Optimiser"), "optimiser.OptimiserPanel"),
            "imbalance": fold_of(tr("Imbalance"), "imbalance.ImbalancePanel"),
            "predict": fold_of(tr("Predict"), "predict.PredictPanel"),
            "compare": fold_of(tr("Compare"), "compare.ComparePanel"),
            "scenes": fold_of(tr("Scenes"), "scenes.ScenesPanel"),
        }
        folded = framed(column(*self.folds.values(), None, spacing=0))
        folded.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._scroller = QScrollArea()
        self._scroller.setWidget(folded)
        self._scroller.setWidgetResizable(True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for fold in self.folds.values():
            fold.header.toggled.connect(partial(self._bring_into_view, fold))
        self.setLayout(
            column(Gallery(session, theme), MainControls(session), self._scroller, spacing=0)
        )

    def reveal(self, name: str) -> None:
        fold = self.folds[name]
        fold.header.setChecked(True)
        self._bring_into_view(fold, True)

    def _bring_into_view(self, fold: Fold, opened: bool) -> None:
        """Scrolls just far enough to show all of the fold, or else to its heading."""

        def scroll() -> None:
            bar = self._scroller.verticalScrollBar()
            lowest = fold.y() + fold.height() - self._scroller.viewport().height()
            bar.setValue(min(fold.y(), max(bar.value(), lowest)))

        if opened:
            QTimer.singleShot(0, fold, scroll)


def _load_panel(path: str, *arguments: object) -> QWidget:
    """The window starts sooner without the modules of folds that may never be opened."""
    module, name = path.split(".")
    panel: QWidget = getattr(import_module(f".{module}", __package__), name)(*arguments)
    return panel
