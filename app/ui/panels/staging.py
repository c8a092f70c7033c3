"""What a scene asks of the stage: its read-outs, its controls and how it plays."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton

from ...model.support.translation import tr
from ...model.training.staging import CONTROLS, FASTEST
from ...state import deck
from ...state.player import SPEEDS
from ...state.session import Session
from ..text.settings import name_and_tip
from ..text.status import speed_name
from ..widgets.controls import ChoiceBox, Switch
from ..widgets.layouts import column, described, framed, label
from ..widgets.readouts import readout_names
from ..widgets.store_panel import StorePanel, named


class StagingPanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        store = self.store
        tip = tr("The scene opens paused at step 0, and Page Down or Space plays it.")
        self._waits = Switch(
            tr("Waits to be played"), tip, lambda on: deck.restage(store, waits=on)
        )
        tip = tr("How fast this scene plays.")
        self._speed = ChoiceBox(
            tr("Speed of the scene"), tip, lambda k: deck.restage(store, speed=self._speeds()[k])
        )
        playing = framed(column(self._waits, named(tr("Speed"), self._speed)))
        controls = {
            name: tr("Play buttons") if name == "play" else name_and_tip(name)[0]
            for name in CONTROLS
        }
        self.setLayout(
            column(
                label(tr("On the stage"), "note"),
                self._chooser("readouts", tr("Read-outs"), dict(readout_names().items())),
                self._chooser("controls", tr("Controls"), controls),
                self.only_if(lambda: store.document.position is not None, playing),
            )
        )
        self.keep(self._show_playing)

    def _chooser(self, field: str, title: str, names: Mapping[str, str]) -> QPushButton:
        """A button with a menu of things to tick."""
        chooser = described(QPushButton(), title, tr("Tick what the audience should see."))
        chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chooser.setObjectName("chooser")
        chooser.setMenu(menu := QMenu(chooser))

        def take_ticks() -> None:
            ticked = [action.objectName() for action in menu.actions() if action.isChecked()]
            deck.restage(self.store, **{field: ticked})

        for name, text in names.items():
            action = menu.addAction(text)
            action.setObjectName(name)
            action.setCheckable(True)
            action.triggered.connect(take_ticks)

        def update() -> None:
            chosen = getattr(self.store.scene.staging, field)
            chooser.setText(f"{title} ({len(chosen)})" if chosen else title)
            for action in menu.actions():
                action.setChecked(action.objectName() in chosen)

        self.keep(update)
        return chooser

    def _speeds(self) -> list[float | None]:
        own = self.store.scene.staging.speed or FASTEST
        return [None, *sorted({own, *(speed for speed in SPEEDS if speed <= FASTEST)})]

    def _show_playing(self) -> None:
        staging, speeds = self.store.scene.staging, self._speeds()
        self._waits.setChecked(staging.waits)
        names = [speed_name(speed) if speed else tr("As on the desk") for speed in speeds]
        self._speed.offer(names, speeds.index(staging.speed))
