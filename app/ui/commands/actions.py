"""Qt actions for the commands, kept in step with the store."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from ...model.analysis.describe import class_name
from ...model.support.limits import MAX_CLASSES
from ..dialogs.keys import key_name, shortcuts
from ..widgets.controls import finish_typing
from ..widgets.layouts import tooltip
from ..widgets.style import class_icon, icon
from .shell import Shell
from .table import Command

_ICONS = "look add brush move erase undo redo fit clear copy export present restart back step solve"


class Actions(QObject):
    def __init__(self, window: Shell, commands: list[Command]) -> None:
        super().__init__(window)
        self._session, self._theme = window.session, window.theme
        self._commands = commands
        self.by_name = {command.name: self._action(command) for command in self._commands}
        icons = {name: name for name in _ICONS.split()} | {"previous": "left", "next": "right"}
        icons["revert"] = "undo"
        icons |= {name: f"tool-{name}" for name in ("pen", "arrow", "text", "probe")}
        for name, picture in icons.items():
            self.by_name[name].setIcon(icon(picture, self._theme.ink))
        for label in range(MAX_CLASSES):
            self.by_name[f"class-{label}"].setIcon(class_icon(self._theme, label))
        self._named: object = None
        self._playing: bool | None = None
        self._waiting = False
        # On the window itself, so that the keys still work when presenting hides the menus.
        window.addActions(list(self.by_name.values()))
        window.session.store.changed.connect(self.sync)
        window.session.player.changed.connect(self.sync)
        window.presenter.changed.connect(self.sync)
        self._presenter = window.presenter
        window.presenter.changed.connect(self._share_keys)
        self._share_keys()
        self.sync()

    def sync(self) -> None:
        for command in self._commands:
            if command.checked:
                self.by_name[command.name].setChecked(bool(command.checked()))
            if command.enabled:
                self.by_name[command.name].setEnabled(bool(command.enabled()))
        playing, data = self._session.player.playing, self._session.store.experiment.data
        if playing != self._playing:
            self._playing = playing
            self.by_name["play"].setIcon(icon("pause" if playing else "play", self._theme.paper))
        if (waiting := self._session.player.waiting) != self._waiting:
            self._waiting = waiting
            look = ("play", self._theme.accent) if waiting else ("right", self._theme.ink)
            self.by_name["next"].setIcon(icon(*look))
        if (names := (data.classes, data.origin)) != self._named:
            self._named = names
            for label in range(MAX_CLASSES):
                action, name = self.by_name[f"class-{label}"], class_name(data, label)
                action.setText(name.replace("&", "&&"))
                action.setToolTip(tooltip(f"{name}  ({action.shortcut().toString()})"))

    def _share_keys(self) -> None:
        presenting = self._presenter.stage is not None
        taken = {key for each in self._commands if presenting for key in each.stage_keys.split()}
        for command in self._commands:
            keys = [key for key in command.keys.split() if key not in taken]
            keys += command.stage_keys.split() if presenting else []
            self.by_name[command.name].setShortcuts(shortcuts(" ".join(keys)))

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self, checkable=command.checked is not None)
        action.setObjectName(command.name)
        action.setIconText(command.short or command.text)
        action.setIconVisibleInMenu(False)
        action.setShortcuts(shortcuts(command.keys))
        key = key_name(action.shortcut())
        action.setToolTip(tooltip((command.tip or command.text) + f"  ({key})" * bool(key)))
        action.triggered.connect(lambda: self._carry_out(command))
        return action

    def _carry_out(self, command: Command) -> None:
        # What is being typed belongs in a save, and to the scene that it was typed for.
        finish_typing()
        command.act()
        self.sync()  # Qt has toggled the tick, whether or not the state followed
