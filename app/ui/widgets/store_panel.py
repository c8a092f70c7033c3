"""Controls tied to the store by a setting's name."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ...model.analysis.describe import choice_name
from ...model.data.recipe import Recipe
from ...model.support.declarations import changed, specs
from ...model.training.settings import Settings, conflict
from ...model.training.view import View
from ...plots.drawing.shield import shielded
from ...state.session import Session
from ..text.settings import name_and_tip
from .controls import ChoiceBox, NumberBox, StopSlider, Switch
from .layouts import column, framed, label, row
from .stops import SETTING_STOPS

NAME_WIDTH = 68


class StorePanel(QFrame):
    """A group of controls that follows the store while it is on show."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.store = session, session.store
        self._updates: list[Callable[[], object]] = []
        self._refused = lru_cache(_refusals)  # for each panel, since reasons have a language
        self.store.changed.connect(self.sync)

    def keep(self, update: Callable[[], object]) -> None:
        self._updates.append(update)

    def sync(self) -> None:
        if self.isVisible():
            for update in self._updates:
                update()

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        self.sync()

    def value(self, name: str) -> Any:
        if name in specs(Recipe):
            return getattr(self.store.experiment.recipe or Recipe(), name)
        return getattr(self.store.view if name in specs(View) else self.store.settings, name)

    def change(self, name: str, value: object, gesture: object = None) -> None:
        if name in specs(Recipe):
            self.session.change_recipe(gesture, **{name: value})
        elif name in specs(View):
            self.store.look(**{name: value})
        else:
            self.session.change_setting(name, value, gesture)

    def number(self, name: str, width: int = 66) -> NumberBox:
        box = NumberBox(*name_and_tip(name), lambda value: self.change(name, value), width)
        box.setObjectName(f"{name}-box")
        self.keep(lambda: box.show_value(self.value(name)))
        return box

    def slider(self, name: str, stops: Sequence[float]) -> StopSlider:
        slider = StopSlider(*name_and_tip(name), stops, lambda v, g: self.change(name, v, g))
        slider.setObjectName(f"{name}-slider")
        self.keep(lambda: slider.show_value(self.value(name)))
        return slider

    def dial(
        self, name: str, stops: Sequence[float] = (), kind: str = "", note: QWidget | None = None
    ) -> QWidget:
        """A name, a box to type in and a slider."""
        title = label(name_and_tip(name)[0], kind)
        heading = row(title, None, *([note] if note else []), self.number(name), spacing=5)
        return framed(column(heading, self.slider(name, stops or SETTING_STOPS[name]), spacing=2))

    def switch(self, name: str) -> Switch:
        switch = Switch(*name_and_tip(name), lambda on: self.change(name, on))
        switch.setObjectName(name)
        self.keep(lambda: switch.setChecked(self.value(name)))
        return switch

    def choice(self, name: str) -> QWidget:
        """With its name, and below it the reason for any choice that is disabled."""
        reasons = label(kind="note", wrap=True)

        def update() -> None:
            reasons.setText(
                " ".join(dict.fromkeys(self._refused(self.store.settings, name).values()))
            )
            reasons.setVisible(bool(reasons.text()))

        self.keep(update)
        return framed(
            column(named(name_and_tip(name)[0], self.choice_box(name)), reasons, spacing=3)
        )

    def choice_box(self, name: str) -> ChoiceBox:
        """A choice that would have no meaning is disabled."""
        values = specs(Settings)[name].choices
        names = [choice_name(name, value) for value in values]
        box = ChoiceBox(*name_and_tip(name), lambda index: self.change(name, values[index]))
        box.setObjectName(name)

        def update() -> None:
            refused = self._refused(self.store.settings, name)
            box.offer(names, values.index(self.value(name)), refused)

        self.keep(update)
        return box

    def only_if(self, wanted: Callable[[], object], widget: QWidget) -> QWidget:
        self.keep(lambda: widget.setVisible(bool(wanted())))
        return widget


def _refusals(settings: Settings, name: str) -> dict[int, str]:
    values = specs(Settings)[name].choices
    each = (conflict(changed(settings, **{name: value})) for value in values)
    return {index: found.reason for index, found in enumerate(each) if found}


def named(title: str, control: QWidget) -> QLayout:
    name = label(title)
    name.setMinimumWidth(NAME_WIDTH)
    line = row(name, control, spacing=4)
    line.setStretch(1, 1)
    return line
