"""The stage frames drawn points as a figure does, where the desk leaves room to draw more."""

from dataclasses import replace

from msgspec import structs

from ...model.data.dataset import Dataset
from ...model.geometry.projection import DRAWING_WINDOW
from ...model.support.arrays import Ranges
from ...plots.picture import Picture
from ...plots.sharing import enclosing
from ...plots.views.canvas_range import framed_window
from ...state.store import Store

FEWEST_FRAMED = 10  # fewer points are the start of a drawing


class Framing:
    """The frame holds still while points are placed, so that none shifts under the pointer."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._framed_for: object = None
        self._data: Dataset | None = None
        self._window: Ranges = DRAWING_WINDOW

    def framed(self, picture: Picture, *, in_hand: bool) -> Picture:
        """`in_hand` says that edits come from the stage, and not from a desk on another screen."""
        frame, data = picture.frame, picture.frame.experiment.data
        if picture.view.window or data.origin != "drawn":
            return picture
        store, view = self._store, picture.view
        # A plot of another shape might not show a point that was placed beside the frame.
        basis = store.generation, store.enlarged, view.board, view.overlaid, len(frame.sides)
        is_new = store.current_frame is frame and basis != self._framed_for
        if is_new or data is not self._data:
            projection, wanted = picture.projection, DRAWING_WINDOW
            if len(frame.design) >= FEWEST_FRAMED:
                wanted = framed_window(picture, projection)
            if is_new or self._data is None or not data.edited:
                self._window = wanted
            elif not in_hand:
                self._window = enclosing([self._window, projection.fitted(frame)])
            self._data = data
        if is_new:
            self._framed_for = basis
        return replace(picture, view=structs.replace(view, window=self._window, exact_window=False))
