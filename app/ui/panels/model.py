"""The form of the model."""

from ...state.session import Session
from ..widgets.layouts import column
from ..widgets.store_panel import StorePanel


class ModelPanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setLayout(
            column(
                self.choice("multiclass"),
                self.only_if(
                    lambda: self.value("multiclass") == "ovr", self.switch("class_boundaries")
                ),
                self.choice("penalty"),
                self.only_if(
                    lambda: self.store.settings.has_mixed_penalty,
                    self.dial("l1_ratio"),
                ),
                self.choice("loss"),
                self.switch("intercept"),
            )
        )
