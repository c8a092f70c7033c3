"""How training steps, where it starts, and runs pinned for comparison."""

from ...model.support.translation import tr
from ...state import deck
from ...state.session import Session
from ..widgets.layouts import button, column, row
from ..widgets.store_panel import StorePanel
from .check import CheckPanel
from .start import StartPanel


class OptimiserPanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        store = self.store
        draw_tip = tr("Guess the boundary, read its loss, and then let descent beat it.")
        pin_tip = tr("Keep this run's boundary and loss curve to compare with. Up to four.")
        unpin = button(tr("Unpin"), tr("Remove the newest pinned run."), lambda: deck.unpin(store))
        batch = self.dial("batch_size")
        momentum = self.dial("momentum")
        self.setLayout(
            column(
                self.choice("optimizer"),
                self.only_if(lambda: self.value("optimizer") == "sgd", batch),
                self.only_if(lambda: self.value("optimizer") == "momentum", momentum),
                StartPanel(session),
                button(tr("Draw a starting line"), draw_tip, lambda: store.take("line")),
                row(button(tr("Pin run"), pin_tip, lambda: deck.pin(store)), unpin),
                CheckPanel(session),
            )
        )
        self.keep(lambda: unpin.setEnabled(bool(store.scene.pins)))
