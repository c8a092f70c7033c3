"""The export dialog's rows for what moves: the run, a turn, or a setting and its values."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLabel

from ...exports.formats import PAGE_ENDING, Format
from ...exports.options import FigureOptions
from ...exports.shots import check_can_turn, on_board
from ...exports.variants import MOST_IN_A_SWEEP, MOST_ON_A_SLIDER, variants
from ...model.support.declarations import specs
from ...model.support.errors import InputError
from ...model.support.numbers import short
from ...model.support.translation import tr
from ...model.training.comparison import COMPARABLE, HOW_IT_DESCENDS
from ...model.training.settings import Settings
from ...plots.picture import Picture
from ..text.settings import name_and_tip
from ..widgets.controls import ChoiceBox, TextBox, parse_numbers

CHOICES = specs(FigureOptions)["animate"].choices


class MotionRows:
    def __init__(self, picture: Picture, change: Callable[..., None]) -> None:
        self._picture, self._name = picture, QLabel()
        self._choice = ChoiceBox(tr("Animate"), "", lambda i: change(animate=CHOICES[i], values=()))
        tip = tr("Values such as 0, 1, 100. Leave it empty to go through the whole range.")
        self._values = TextBox(tr("Values"), tip, lambda text: change(values=parse_numbers(text)))
        self._values.setPlaceholderText(tr("The whole range"))

    def add_to(self, form: QFormLayout) -> None:
        self._form = form
        form.addRow(self._name, self._choice)
        form.addRow(tr("Values"), self._values)

    def show(self, kind: Format, options: FigureOptions) -> None:
        is_page, setting = kind.ending == PAGE_ENDING, specs(Settings).get(options.animate)
        self._form.setRowVisible(self._choice, kind.is_animated and not options.deck)
        self._form.setRowVisible(self._values, bool(setting and not setting.choices))
        if not kind.is_animated:
            return
        self._name.setText(tr("Sliders") if is_page else tr("Animate"))
        names = [tr("The steps of the run"), tr("A 3D view turning")]
        names += [name_and_tip(name)[0] for name in COMPARABLE]
        reasons = (self.refusal(kind, options, name, ()) for name in CHOICES)
        refusals = {place: reason for place, reason in enumerate(reasons) if reason}
        self._choice.offer(names, CHOICES.index(options.animate), refusals)
        self._values.show_text(", ".join(short(float(value), 10) for value in options.values))

    def refusal(
        self, kind: Format, options: FigureOptions, choice: str, values: tuple[float | str, ...]
    ) -> str:
        """Why the export could not be made with this choice, if it could not."""
        is_page = kind.ending == PAGE_ENDING
        try:
            if choice == "turn":
                check_can_turn(on_board(self._picture, options), is_page=is_page)
            elif choice != "run":
                most = MOST_IN_A_SWEEP if values and not is_page else MOST_ON_A_SLIDER
                variants(self._picture.frame.experiment, choice, values, most)
        except InputError as error:
            return str(error)
        return ""


def motion_note(kind: Format, options: FigureOptions) -> str:
    if kind.ending == PAGE_ENDING:
        return tr("One file that plays in any browser, offline and on a phone too.")
    if options.animate == "run":
        return tr("The run up to this step, with every early step and then longer strides.")
    if options.animate == "turn":
        return tr("Once round, starting from the angle on show.")
    if options.animate in HOW_IT_DESCENDS:
        return tr("The same number of steps at each value, on axes that hold still.")
    return tr("Solved at each value, on axes that hold still.")
