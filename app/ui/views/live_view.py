"""A view on screen that answers presses."""

from ...plots.catalogue import view_kind
from ...plots.intents import ChangeSettings, Intent, Seek, Select, Solve, StartFrom
from ...plots.theme import Theme
from ...state.session import Session
from .plot_view import PlotView


class LiveView(PlotView):
    """Carries out what a press on its plot asks for."""

    def __init__(self, session: Session, name: str, theme: Theme, zoom: float = 1) -> None:
        super().__init__(view_kind(name).plot(theme), view_kind(name).title(), zoom)
        self._session = session
        self.pressed.connect(lambda place: self._carry_out(self.plot.press(place)))
        self.dragged.connect(lambda place: self._carry_out(self.plot.drag(place)))

    def _carry_out(self, intent: Intent) -> None:
        session, store = self._session, self._session.store
        match intent:
            case Seek(step):
                session.player.seek(step)
            case Solve():
                session.player.solve()
            case _ if self.plot.picture.frame.experiment.data is not store.experiment.data:
                pass  # the picture lags behind an edit, so its rows and weights may be stale
            case Select(rows):
                store.select(rows)
            case ChangeSettings(changes):
                store.set(**changes)
            case StartFrom(start):
                session.start_from(lambda _: start, pause=False)
