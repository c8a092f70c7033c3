"""A view on screen that answers presses."""

from ...model.support.errors import InputError
from ...model.support.limits import MAX_MAGNITUDE
from ...model.support.translation import tr
from ...plots.catalogue import view_kind
from ...plots.intents import (
    AskNumber,
    ChangeSettings,
    Intent,
    Look,
    Seek,
    Select,
    SetWeight,
    Solve,
    StartFrom,
)
from ...plots.theme import Theme
from ...state.session import Session
from ..widgets.controls import NumberBox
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
            case Look(changes):
                store.look(**changes)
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
            case SetWeight(start, gesture):
                session.start_from(lambda _: start, pause=True, gesture=gesture)
            case AskNumber() as question:
                self._ask(question)
            case StartFrom(start):
                session.start_from(lambda _: start, pause=False)

    def _ask(self, question: AskNumber) -> None:
        """A box over the number, which goes once it loses the keyboard."""

        def answer(value: object) -> None:
            if isinstance(value, int | float) and abs(value) < MAX_MAGNITUDE:
                self._carry_out(question.then(value))
            else:
                self._session.store.report(InputError(tr("“{text}” is not a number.", text=value)))

        self._session.player.pause()
        place = self.mapFromScene(question.place).boundingRect()
        box = NumberBox(tr("Weight"), "", answer, place.width())
        box.setParent(self)
        box.setGeometry(place)
        box.show_text(f"{question.now:.4g}")
        box.left.connect(box.deleteLater)
        box.show()
        box.setFocus()
        box.selectAll()
