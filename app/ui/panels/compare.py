"""One setting at several values, trained in step."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...model.analysis.describe import choice_name
from ...model.support.declarations import changed, specs
from ...model.support.translation import tr
from ...model.training.comparison import COMPARABLE, MOST_SIDES, NEEDS, Value
from ...model.training.settings import Settings, conflict
from ...state.session import Session
from ..text.settings import name_and_tip
from ..widgets.controls import ChoiceBox, Switch, TextBox, parse_numbers
from ..widgets.layouts import column, framed
from ..widgets.store_panel import StorePanel, named

# Values that make a telling first picture. Other settings start with their first choices.
_FIRST_VALUES: dict[str, tuple[Value, ...]] = {
    "lam": (0, 1, 100),
    "degree": (1, 3, 10),
    "rate": (0.03, 0.3, 3),
    "optimizer": ("gd", "momentum", "newton"),
    "threshold": (0.2, 0.5, 0.8),
    "l1_ratio": (0, 0.5, 1),
    "batch_size": (1, 16, 256),
    "momentum": (0, 0.5, 0.9),
}


class ComparePanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        tip = tr("Train two to four values of one setting in step, on the same points.")
        self._setting = ChoiceBox(tr("Setting to compare"), tip, self._choose_setting)
        self._setting.setObjectName("compared")
        self._numbers = TextBox(tr("Values"), tr("Two to four, such as 0, 1, 100."), self._type)
        parts = [self._choices(name) for name in COMPARABLE if specs(Settings)[name].choices]
        numbers = framed(named(tr("Values"), self._numbers))
        self.setLayout(
            column(
                self._setting,
                self.only_if(
                    lambda: self._values and not isinstance(self._values[0], str), numbers
                ),
                *parts,
                self.only_if(lambda: self._name, self.switch("overlaid")),
            )
        )
        self.keep(self._update)

    @property
    def _name(self) -> str | None:
        comparison = self.store.experiment.comparison
        return comparison.setting if comparison else None

    @property
    def _values(self) -> list[Value]:
        comparison = self.store.experiment.comparison
        return [self.value(comparison.setting), *comparison.others] if comparison else []

    def _choices(self, name: str) -> QWidget:
        switches = {
            value: Switch(choice_name(name, value), "", self._ticker(name, value))
            for value in specs(Settings)[name].choices
        }

        def update() -> None:
            values = self._values
            for value, switch in switches.items():
                switch.setChecked(value in values)
                switch.setEnabled(value in values or len(values) < MOST_SIDES)

        self.keep(update)
        return self.only_if(
            lambda: self._name == name, framed(column(*switches.values(), spacing=4))
        )

    def _update(self) -> None:
        names = [tr("Nothing"), *map(_title, COMPARABLE)]
        self._setting.offer(names, (None, *COMPARABLE).index(self._name))
        numbers = (value for value in self._values if not isinstance(value, str))
        self._numbers.show_text(", ".join(f"{value:g}" for value in numbers))

    def _choose_setting(self, index: int) -> None:
        if not index:
            self.session.compare(None)
            return
        name = COMPARABLE[index - 1]
        needs = NEEDS.get(name, {})
        settings = changed(self.store.settings, **needs)
        first = _FIRST_VALUES.get(name) or specs(Settings)[name].choices[:3]
        possible = [value for value in first if not conflict(changed(settings, **{name: value}))]
        # With too few that are possible, the refusal gives the reason.
        self.session.compare(name, possible if len(possible) > 1 else first, **needs)

    def _type(self, text: str) -> None:
        self.session.compare(self._name, parse_numbers(text))

    def _ticker(self, name: str, value: str) -> Callable[[bool], None]:
        def tick(wanted: bool) -> None:
            others = [each for each in self._values if each != value]
            self.session.compare(name, others + [value] * wanted)

        return tick


def _title(name: str) -> str:
    """Their own controls have shorter names, which need the group round them."""
    longer = {
        "optimizer": tr("Optimiser"),
        "penalty": tr("Kind of penalty"),
        "multiclass": tr("Softmax or one-vs-rest"),
        "balance": tr("Remedy for imbalance"),
    }
    return longer.get(name) or name_and_tip(name)[0]
