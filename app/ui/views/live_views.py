"""The loss curve and the tabs on screen, and what a click on each does."""

from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QStackedWidget
from shiboken6 import isValid

from ...model.support.translation import tr
from ...plots.catalogue import PLOTS, plot_title
from ...plots.picture import Picture
from ...plots.theme import Theme
from ...plots.views.loss import LossPlot
from ...plots.views.scores import ScoresPlot
from ...plots.views.sigmoid import SigmoidPlot
from ...plots.views.surface import SurfacePlot
from ...plots.views.weights import WeightsPlot
from ...state.player import OBSOLETE_AFTER
from ...state.session import Session
from ...state.worker import Job
from .plot_view import PlotView

TAB_PATIENCE = 0.004


class LossView(PlotView):
    plot: LossPlot

    def __init__(self, session: Session, theme: Theme, zoom: float = 1) -> None:
        super().__init__(LossPlot(theme), tr("Loss curve"), zoom)
        self._player = session.player
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pressed.connect(self._seek)
        self.dragged.connect(self._seek)

    def _seek(self, place: QPointF) -> None:
        self._player.seek(self.plot.step_at(place))


class TabViews(QStackedWidget):
    """Only the tab on show is made, prepared or painted."""

    def __init__(self, session: Session, theme: Theme, zoom: float = 1) -> None:
        super().__init__()
        self._session, self._theme, self._zoom = session, theme, zoom
        self.views: dict[str, PlotView] = {}
        self._asked: Picture | None = None

    def present(self, picture: Picture) -> None:
        name, worker, before = picture.view.tab, self._session.tabs, self._asked
        if name not in self.views:
            self.views[name] = PlotView(PLOTS[name](self._theme), plot_title(name), self._zoom)
            self.views[name].pressed.connect(self._click)
            self.addWidget(self.views[name])
        view, self._asked = self.views[name], picture
        self.setCurrentWidget(view)
        if before and worker.age > OBSOLETE_AFTER:
            same = before.view == picture.view and before.frame.design is picture.frame.design
            if not same:
                worker.cancel()

        def done(prepared: Any) -> None:
            if isValid(view):
                view.plot.present(picture, prepared)

        prepare, label = PLOTS[name].prepare, tr("Working out the tab…")
        job = Job(lambda: prepare(picture), done, self._session.store.report, label)
        if picture.frame.settings.optimizer != "lbfgs":  # whose next step may need a new plan
            job.routine = picture.frame.problem, picture.view, len(picture.selection)
        worker.replace(job, TAB_PATIENCE)

    def _click(self, place: QPointF) -> None:
        store = self._session.store
        plot = self.views[store.view.tab].plot
        if plot.picture.frame.experiment.data is not store.experiment.data:
            return
        if isinstance(plot, SigmoidPlot | ScoresPlot):
            store.select(plot.rows_at(place))
        elif isinstance(plot, WeightsPlot):
            store.set(**plot.setting_at(place))
        elif isinstance(plot, SurfacePlot) and (weights := plot.weights_at(place)) is not None:
            start = plot.picture.frame.problem.classifier(weights)
            self._session.start_from(lambda _: start, pause=False)
