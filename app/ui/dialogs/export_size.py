"""The export dialog's rows for a figure's size, in pixels or on paper."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QFormLayout

from ...exports.options import FigureOptions
from ...exports.sizes import NAMED_SIZES, Size, in_unit, size_of, sized
from ...model.support.declarations import changed
from ...model.support.errors import InputError
from ...model.support.translation import tr
from ..widgets.controls import ChoiceBox, NumberBox
from ..widgets.layouts import label, row

UNITS = ("px", "in", "cm")
SLIDE, WEB = Size(1920, 1080), Size(1280, 720)


def _presets() -> dict[Size, str]:
    return {
        SLIDE: tr("Slide, 16:9"),
        Size(1600, 1200): tr("Slide, 4:3"),
        Size(3840, 2160): tr("Slide, 4K"),
        WEB: tr("Web, 720p"),
        NAMED_SIZES["column"]: tr("Journal column"),
        NAMED_SIZES["page"]: tr("Full page width"),
        NAMED_SIZES["beamer"]: tr("Beamer, 16:9"),
    }


def resized(options: FigureOptions, size: Size) -> FigureOptions:
    return _without_hidden_font_size(sized(options, size))


def _without_hidden_font_size(options: FigureOptions) -> FigureOptions:
    """Its box shows only for a size on paper."""
    return structs.replace(options, font_size=0.0) if options.unit == "px" else options


def _with_side(side: str, options: FigureOptions, value: object) -> FigureOptions:
    if not isinstance(value, int | float):
        raise InputError(tr("A width or a height must be a number."))
    return sized(options, size_of(options)._replace(**{side: value}))  # type: ignore[arg-type]


def _with_unit(options: FigureOptions, index: int) -> FigureOptions:
    return _without_hidden_font_size(in_unit(options, UNITS[index]))


def _with_dpi(options: FigureOptions, value: object) -> FigureOptions:
    return sized(changed(options, dpi=value), size_of(options))


def _with_font_size(options: FigureOptions, value: object) -> FigureOptions:
    if value == "":
        return structs.replace(options, font_size=0.0)
    return changed(options, font_size=value)


class SizeRows:
    def __init__(
        self,
        options: Callable[[], FigureOptions],
        adopt: Callable[[Callable[[], FigureOptions]], None],
    ) -> None:
        """`adopt` takes a function that makes new options, and reports it if that is refused."""

        def acting(change: Callable[..., FigureOptions]) -> Callable[[object], None]:
            return lambda value: adopt(lambda: change(options(), value))

        sizes = list(_presets())
        self._preset = ChoiceBox(tr("Size"), "", acting(lambda now, k: resized(now, sizes[k])))
        self._preset.setPlaceholderText(tr("Custom"))
        self._preset.setMinimumWidth(220)
        self._width = NumberBox(tr("Width"), "", acting(partial(_with_side, "width")))
        self._height = NumberBox(tr("Height"), "", acting(partial(_with_side, "height")))
        self._unit = ChoiceBox(tr("Unit"), "", acting(_with_unit))
        tip = tr("The size of the labels on paper. Lines and markers follow it.")
        self._font_size = NumberBox(tr("Font size"), tip, acting(_with_font_size))
        self._font_size.setPlaceholderText(tr("auto"))
        self._dpi = NumberBox(tr("Resolution"), "", acting(_with_dpi))
        self._sides = row(self._width, label("×"), self._height, self._unit)
        self._on_paper = row(self._font_size, label("pt"), None, self._dpi, label("dpi"))

    def add_to(self, form: QFormLayout) -> None:
        self._form = form
        form.addRow(tr("Size"), self._preset)
        form.addRow("", self._sides)
        form.addRow(tr("Font size"), self._on_paper)

    def show(self, options: FigureOptions, *, applies: bool) -> None:
        presets, size = _presets(), size_of(options)
        chosen = list(presets).index(size) if size in presets else -1
        self._preset.offer(list(presets.values()), chosen)
        self._width.show_value(round(size.width, 2))
        self._height.show_value(round(size.height, 2))
        self._unit.offer(UNITS, UNITS.index(size.unit))
        self._font_size.show_text(f"{options.font_size:g}" if options.font_size else "")
        self._dpi.show_value(options.dpi)
        self._form.setRowVisible(self._preset, applies)
        self._form.setRowVisible(self._sides, applies)
        self._form.setRowVisible(self._on_paper, applies and size.unit != "px")
