"""What the views of the model share: a reason in place of a blank, and lists that scroll."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from ...model.support.translation import tr
from ..drawing.plot import Layer, Plot
from ..drawing.sketch import Sketch
from ..theme import Theme

MARGIN = 14
ROW = 19


class ModelPlot(Plot):
    """`prepare` gives None where there is no model to show."""

    def __init__(self, theme: Theme, *, live: bool = True) -> None:
        super().__init__(theme, live=live)
        self._reason = Layer(self, self._draw_reason)

    def refresh(self) -> None:
        if not self.ready:
            return
        blank = self.prepared is None
        if blank or self._reason.isVisible():
            children: list[QGraphicsItem] = self.childItems()
            for child in children:
                child.setVisible((child is self._reason) == blank)
        if blank:
            self._reason.place(QRectF(MARGIN, 0, self.extent[0] - 2 * MARGIN, self.extent[1]))
            self._reason.depend_on(self.reason())
        else:
            super().refresh()

    def visible_rows(self, count: int, height: float, pitch: float = ROW) -> range:
        """The part of a list that fits, once scrolling has been kept within it."""
        room = max(int(height // pitch), 0)
        self.scrolled = min(max(self.scrolled, 0), max(count - room, 0))
        return range(self.scrolled, min(self.scrolled + room, count))

    def draw_scroll_mark(self, sketch: Sketch, rows: range, count: int) -> None:
        if self.live and 0 < len(rows) < count:
            length = max(sketch.height * len(rows) / count, 16)
            top = (sketch.height - length) * rows.start / (count - len(rows))
            sketch.box(QRectF(sketch.width - 4, top, 4, length), self.theme.border, radius=2)

    def reason(self) -> str:
        return tr("This fills in once two classes have points.")

    def _draw_reason(self, sketch: Sketch) -> None:
        sketch.paragraph(QRectF(0, 0, sketch.width, sketch.height), self.reason())
