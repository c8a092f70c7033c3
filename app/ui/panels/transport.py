"""Restart, back, play, step and solve; the timeline; the speed; the read-outs."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from ...model.support.translation import tr
from ...model.training.frame import Frame
from ...plots.theme import Theme
from ...state.player import SPEEDS, Player
from ..text.status import speed_name
from ..widgets.controls import Slider, StopSlider
from ..widgets.layouts import action_button, column, framed, label, row
from ..widgets.readouts import Readouts

MOST_NOTCHES = 2**30  # a slider counts in 32 bits


class Transport(QFrame):
    def __init__(self, player: Player, theme: Theme, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("transport")
        self._player = player
        buttons = {
            name: action_button(actions[name]) for name in ("restart", "back", "play", "step")
        }
        buttons["play"].setObjectName("play")
        self.timeline = Slider(tr("Timeline"), tr("Drag to replay any earlier step."))
        self.timeline.slid.connect(lambda notch, _: player.seek(notch * self._steps_per_notch))
        self._steps_per_notch: int = 1
        tip = tr("Steps per second, from one to as fast as the machine goes.")
        self._speed = StopSlider(tr("Speed"), tip, SPEEDS, lambda speed, _: player.set_speed(speed))
        self._speed_name = label(kind="note")
        speed = framed(column(self._speed_name, self._speed, spacing=0))
        speed.setFixedWidth(104)
        self.readouts = Readouts(theme)
        controls = row(*buttons.values(), action_button(actions["solve"], text=True), spacing=3)
        line = row(controls, self.timeline, speed, self.readouts, spacing=18, margins=(10, 4, 0, 3))
        line.setStretch(1, 1)
        self.setLayout(line)
        player.changed.connect(self._show_speed)
        self._show_speed()

    def present(self, frame: Frame) -> None:
        self._steps_per_notch = stride = frame.timeline.last // MOST_NOTCHES + 1
        self.timeline.display(frame.step // stride, 0, frame.timeline.last // stride)
        self.readouts.present(frame)

    def _show_speed(self) -> None:
        speed = self._player.speed
        self._speed.show_value(speed)
        self._speed_name.setText(speed_name(speed))
