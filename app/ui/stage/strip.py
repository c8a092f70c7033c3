"""The read-outs and controls that a scene asks for, along the foot of the stage."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...model.support.declarations import specs
from ...model.training.frame import Frame
from ...model.training.settings import Settings
from ...model.training.staging import Staging
from ...plots.theme import Theme
from ...state.session import Session
from ..text.settings import name_and_tip
from ..widgets.controls import ChoiceBox
from ..widgets.layouts import action_button, column, framed, label, row
from ..widgets.readouts import Readouts
from ..widgets.stops import SETTING_STOPS
from ..widgets.store_panel import StorePanel
from ..widgets.style import class_icon

ROW_HEIGHT, SIDE, ABOVE, GAP = 50, 18, 4, 18
WIDEST_DIAL = 250


class Strip(StorePanel):
    def __init__(
        self,
        session: Session,
        theme: Theme,
        actions: Mapping[str, QAction],
        zoom: float,
        staging: Staging,
    ) -> None:
        super().__init__(session)
        self.setObjectName("strip")
        self._theme, self._actions, self._zoom = theme, actions, zoom
        self.readouts = [Readouts(theme, zoom, [kind], big=True) for kind in staging.readouts]
        self._controls = {name: self._control(name) for name in dict.fromkeys(staging.controls)}
        self._tiles: list[QWidget] = [*self.readouts, *self._controls.values()]
        for tile in self._tiles:
            tile.setParent(self)

    def present(self, frame: Frame) -> bool:
        """Gives whether the read-outs now need other room."""
        before = [each.sizeHint() for each in self.readouts]
        for each in self.readouts:
            each.present(frame)
        return before != [each.sizeHint() for each in self.readouts]

    def arrange(self, width: int) -> int:
        """In one row, or else with the controls below the read-outs. Gives the height taken."""
        room, top = width - self._scaled(2 * SIDE), self._scaled(ABOVE)
        rows: list[list[QWidget]] = []
        apart: list[list[QWidget]] = [[*self.readouts], list(self._controls.values())]
        for group in [self._tiles] if self._least_width(self._tiles) <= room else apart:
            for tile in group:
                if tile is group[0] or self._least_width([*rows[-1], tile]) > room:
                    rows.append([])
                rows[-1].append(tile)
        for tiles in rows:
            self._place_row(tiles, top, room - self._least_width(tiles))
            top += self._scaled(ROW_HEIGHT)
        return top if rows else 0

    def _place_row(self, tiles: list[QWidget], top: int, spare: int) -> None:
        """Sliders share what is spare. Controls beside read-outs keep to the right."""
        dials = [
            self._controls[name] for name in SETTING_STOPS if self._controls.get(name) in tiles
        ]
        widths = {tile: tile.minimumSizeHint().width() for tile in tiles}
        for done, dial in enumerate(dials):
            more = min(spare // (len(dials) - done), self._scaled(WIDEST_DIAL) - widths[dial])
            widths[dial], spare = widths[dial] + max(more, 0), spare - max(more, 0)
        left = self._scaled(SIDE)
        for tile, width in widths.items():
            if tile not in self.readouts and tiles[0] in self.readouts:
                left, spare = left + max(spare, 0), 0
            height = tile.sizeHint().height()
            tile.setGeometry(left, top + (self._scaled(ROW_HEIGHT) - height) // 2, width, height)
            left += width + self._gap_after(tile)

    def _least_width(self, tiles: list[QWidget]) -> int:
        return sum(t.minimumSizeHint().width() for t in tiles) + sum(
            map(self._gap_after, tiles[:-1])
        )

    def _gap_after(self, tile: QWidget) -> int:
        return 0 if tile in self.readouts else self._scaled(GAP)  # read-outs bring their own

    def _control(self, name: str) -> QWidget:
        if name == "play":
            return self._buttons()
        spec = specs(Settings)[name]
        if isinstance(spec.default, bool):
            return self.switch(name)
        title = label({"rate": "α", "lam": "λ"}.get(name) or name_and_tip(name)[0], "strong")
        if spec.choices:
            box = self.choice_box(name)
            box.setSizeAdjustPolicy(ChoiceBox.SizeAdjustPolicy.AdjustToContents)
            box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            return framed(row(title, box, spacing=self._scaled(8)))
        number = self.number(name, self._scaled(34 if name in ("degree", "classes") else 60))
        parts = [row(title, None, number, spacing=self._scaled(6))]
        sliders = [self.slider(name, SETTING_STOPS[name])] if name in SETTING_STOPS else []
        return framed(column(*parts, *sliders, spacing=0))

    def _buttons(self) -> QWidget:
        play, restart, pen = (
            action_button(self._actions[name], pixels=self._scaled(19))
            for name in ("play", "restart", "next-class")
        )
        play.setObjectName("play")
        self.keep(lambda: pen.defaultAction().setIcon(class_icon(self._theme, self.store.pen)))
        return framed(row(play, restart, pen, spacing=2))

    def _scaled(self, pixels: float) -> int:
        return round(pixels * self._zoom)
