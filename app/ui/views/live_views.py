"""The loss curve and the tabs on screen."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget
from shiboken6 import isValid

from ...model.support.translation import tr
from ...plots.catalogue import VIEWS
from ...plots.intents import ChangeSettings, Intent, Seek, Select, StartFrom
from ...plots.picture import Picture
from ...plots.theme import Theme
from ...state.player import OBSOLETE_AFTER
from ...state.session import Session
from ...state.worker import Job
from .plot_view import PlotView

TAB_PATIENCE = 0.004


class LiveView(PlotView):
    """Carries out what a press on its plot asks for."""

    def __init__(self, session: Session, name: str, theme: Theme, zoom: float = 1) -> None:
        super().__init__(VIEWS[name].plot(theme), VIEWS[name].title(), zoom)
        self._session = session
        self.pressed.connect(lambda place: self._carry_out(self.plot.press(place)))
        self.dragged.connect(lambda place: self._carry_out(self.plot.drag(place)))

    def _carry_out(self, intent: Intent) -> None:
        session, store = self._session, self._session.store
        match intent:
            case Seek(step):
                session.player.seek(step)
            case _ if self.plot.picture.frame.experiment.data is not store.experiment.data:
                pass  # the picture lags behind an edit, so its rows and weights may be stale
            case Select(rows):
                store.select(rows)
            case ChangeSettings(changes):
                store.set(**changes)
            case StartFrom(start):
                session.start_from(lambda _: start, pause=False)


class LossView(LiveView):
    def __init__(self, session: Session, theme: Theme, zoom: float = 1) -> None:
        super().__init__(session, "loss", theme, zoom)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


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
            self.views[name] = LiveView(self._session, name, self._theme, self._zoom)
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

        prepare, label = VIEWS[name].plot.prepare, tr("Working out the tab…")
        job = Job(lambda: prepare(picture), done, self._session.store.report, label)
        if picture.frame.settings.optimizer != "lbfgs":  # whose next step may need a new plan
            job.routine = picture.frame.problem, picture.view, len(picture.selection)
        worker.replace(job, TAB_PATIENCE)
