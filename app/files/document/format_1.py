"""Format 1 had tabs where there is now a board, and the same stage for every scene."""

from typing import Literal

from msgspec import structs

from ...model.training.staging import Staging
from ...model.training.view import View

STAGING = Staging(("step", "loss", "accuracy"), ("play", "rate", "lam", "degree", "classes"))


class StoredView(View, frozen=True, forbid_unknown_fields=True):
    """A view of either format, as it is read."""

    tab: Literal["step", "weights", "surface", "sigmoid", "scores"] = "step"
    tab_on_stage: bool = False

    def as_view(self, version: int) -> View:
        view = View(**{name: getattr(self, name) for name in View.__struct_fields__})
        if version > 1:
            return view
        # Surface then always showed two weights. A scene that showed it keeps them.
        terms = (self.surface_terms or (1, 2)) if self.tab == "surface" else None
        return structs.replace(view, board=self._board(), surface_terms=terms)

    def _board(self) -> tuple[str, ...]:
        """What the stage showed, and the tab as well if it had been chosen."""
        if self.tab_on_stage:
            return "canvas", self.tab
        return ("canvas", "loss") if self.tab == "step" else ("canvas", "loss", self.tab)
