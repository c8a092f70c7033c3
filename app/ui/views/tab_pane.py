"""The tab bar, the tab on show, and that tab's switches."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QTabBar, QWidget

from ...model.analysis.describe import class_name, term_names
from ...model.support.declarations import specs
from ...model.support.translation import tr
from ...model.training.view import View
from ...plots.catalogue import VIEWS
from ...plots.theme import Theme
from ...plots.views.surface import shown_terms
from ...state.session import Session
from ..widgets.controls import ChoiceBox, even_stops, log_stops
from ..widgets.layouts import column, described, framed, label, row
from ..widgets.store_panel import StorePanel
from .live_views import TabViews
from .plot_view import picture_of

TABS = tuple(VIEWS)[2:]
SWEEPS = specs(View)["sweep"].choices


class TabPane(StorePanel):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session)
        self.setObjectName("paper")
        self.bar = described(QTabBar(), tr("Tabs"))
        self.bar.setToolTip("")
        self.bar.setDrawBase(False)
        self.bar.setUsesScrollButtons(False)
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for name in TABS:
            self.bar.addTab(VIEWS[name].title())
        self.bar.currentChanged.connect(lambda index: self.store.look(tab=TABS[index]))
        self.views = TabViews(session, theme)
        self._switches: dict[str, QWidget] = {}
        self._box = column(self.bar, self.views, spacing=0)
        self._box.setStretch(1, 1)
        self.setLayout(self._box)
        self.keep(self._update)

    def _update(self) -> None:
        tab = self.store.view.tab
        self.bar.blockSignals(True)
        self.bar.setCurrentIndex(TABS.index(tab))
        self.bar.blockSignals(False)
        if tab not in self._switches:
            self._switches[tab] = TabSwitches(self.session, tab)
            self._box.addWidget(self._switches[tab])
        for name, switches in self._switches.items():
            switches.setVisible(name == tab)


class TabSwitches(StorePanel):
    def __init__(self, session: Session, tab: str) -> None:
        super().__init__(session)
        layouts: dict[str, Callable[[], QLayout]] = {
            "step": lambda: row(self.switch("pull"), None, self._class_choice()),
            "weights": lambda: row(self._sweep_choice(), self._class_choice()),
            "surface": self._surface,
            "sigmoid": self._sigmoid,
            "scores": self._scores,
        }
        self.setLayout(column(layouts[tab](), margins=(14, 5, 12, 7)))
        if tab in ("sigmoid", "scores"):
            self.keep(
                lambda: self.setEnabled(self.store.settings.two_class_loss.gives_probabilities)
            )

    def _class_choice(self) -> QWidget:
        tip = tr("With three or more classes, each has a row of weights.")
        box = ChoiceBox(tr("Class"), tip, lambda index: self.store.look(weight_row=index))
        box.setMinimumWidth(96)

        def update() -> None:
            picture = picture_of(self.store)
            labels = picture.frame.problem.row_classes if picture else ()
            box.setVisible(len(labels) > 1)
            if picture:
                box.offer(
                    [class_name(picture.frame.experiment.data, k) for k in labels], picture.row
                )

        self.keep(update)
        return box

    def _sweep_choice(self) -> QWidget:
        tip = tr("Solve at every λ, or every degree. Click on the plot to pick a value.")
        box = ChoiceBox(tr("Sweep"), tip, lambda index: self.store.look(sweep=SWEEPS[index]))
        box.setObjectName("sweep")
        names = [tr("Weights now"), tr("Sweep λ"), tr("Sweep the degree")]
        self.keep(lambda: box.offer(names, SWEEPS.index(self.store.view.sweep)))
        return box

    def _term_choice(self, axis: int, name: str) -> QWidget:
        def choose(term: int) -> None:
            if picture := picture_of(self.store):
                pair = list(shown_terms(picture))
                if pair[1 - axis] == term:
                    pair[1 - axis] = pair[axis]
                pair[axis] = term
                self.store.look(surface_terms=pair)

        def update() -> None:
            if picture := picture_of(self.store):
                box.offer(term_names(picture.frame), shown_terms(picture)[axis])

        box = ChoiceBox(
            name, tr("The weight on this axis. Click the plot to restart there."), choose
        )
        self.keep(update)
        return box

    def _surface(self) -> QLayout:
        terms = row(self._term_choice(0, tr("Across")), self._term_choice(1, tr("Up")))
        return column(terms, row(self.switch("surface_squared"), None, self._class_choice()))

    def _sigmoid(self) -> QLayout:
        shape = row(
            label("μ"),
            self.slider("mu", even_stops(-5, 5, 0.1)),
            self.number("mu", 42),
            label("γ"),
            self.slider("gamma", [stop for stop in log_stops(-1, 1) if stop <= 5]),
            self.number("gamma", 42),
        )
        switches = map(self.switch, ("unit_step", "distribution", "cost_curves"))
        return column(
            row(*switches, None, spacing=10),
            self.only_if(lambda: self.store.view.distribution, framed(shape)),
            self._class_choice(),
        )

    def _scores(self) -> QLayout:
        level = self.slider("confidence", even_stops(0.5, 0.99, 0.01))
        return row(self.switch("ring_unsure"), level, self.number("confidence", 48))
