"""The four controls that are always in sight."""

from collections.abc import Sequence

from ...model.optimisers import USES_RATE
from ...model.support.numbers import short
from ...model.support.translation import tr
from ...state.session import Session
from ..widgets.layouts import Item, column, label
from ..widgets.stops import SETTING_STOPS
from ..widgets.store_panel import StorePanel


def main_stops() -> dict[str, Sequence[float]]:
    return {name: SETTING_STOPS[name] for name in ("rate", "lam", "degree", "classes")}


class MainControls(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._notes = {name: label(kind="note") for name in main_stops()}
        dials: dict[str, Item] = {
            name: self.dial(name, stops, "strong", self._notes[name])
            for name, stops in main_stops().items()
        }
        # The same λ is strong or weak according to the scaling, so they are shown together.
        scaling = self.choice("scale")
        scaling.setObjectName("quiet")
        dials["lam"] = column(dials["lam"], scaling, spacing=0)
        self.setLayout(column(*dials.values(), spacing=9, margins=(12, 12, 12, 10)))
        self.keep(self._update_notes)

    def _update_notes(self) -> None:
        experiment, settings = self.store.experiment, self.store.settings
        terms = experiment.data.term_count(settings.degree)
        hidden = experiment.hidden_count
        for name, text in {
            "rate": "" if settings.optimizer in USES_RATE else tr("n/a"),
            "lam": f"C = {short(1 / settings.lam if settings.lam else float('inf'))}",
            "degree": tr("{count:,} terms", count=terms) if terms > 1 else tr("1 term"),
            "classes": tr("{count:,} hidden", count=hidden) if hidden else "",
        }.items():
            self._notes[name].setText(text)
