"""The table of actions. It feeds the menus, the toolbar, the shortcuts and the list of keys."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication

from ...exports.coefficients import for_latex, for_spreadsheet
from ...files.sources import GENERATED_NAMES
from ...model.analysis.describe import choice_name, class_name
from ...model.data.builtin import BUILTIN_NAMES
from ...model.support.limits import MAX_CLASSES
from ...model.support.translation import tr
from ...plots.theme import THEMES
from ...state import deck, editing, labelling, panes
from ...state.store import NO_ROWS, Store, Tool
from ..dialogs.keys import show_keys
from ..panels.main_controls import main_stops
from ..text.settings import theme_names
from ..views.canvas_view import CanvasView
from ..views.copying import copy_table
from .exporting import ExportCommands
from .files import FileCommands
from .shell import Shell

Test = Callable[[], object]


class Command(NamedTuple):
    name: str  # also that of its icon, if there is one
    text: str
    act: Callable[[], object]
    keys: str = ""  # several are separated by spaces
    tip: str = ""
    checked: Test | None = None
    enabled: Test | None = None
    short: str = ""  # on a button
    stage_keys: str = ""  # while presenting it has these too, and no other command does


def all_commands(window: Shell, files: FileCommands, exporting: ExportCommands) -> list[Command]:
    return [
        *edit_commands(window, files, exporting),
        *run_commands(window),
        *view_commands(window),
        *lesson_commands(window, files),
        *file_commands(window, files, exporting),
    ]


def _on_canvas(window: Shell, act: Callable[[CanvasView], None]) -> Callable[[], object]:
    return lambda: act(canvas) if (canvas := window.page.board.canvas) else None


def file_commands(
    window: Shell, files: FileCommands, exporting: ExportCommands
) -> Iterator[Command]:
    yield Command("open", tr("Open…"), files.ask_to_open, "Ctrl+O")
    yield Command("save", tr("Save"), files.save, "Ctrl+S")
    yield Command("save-as", tr("Save as…"), files.ask_to_save, "Ctrl+Shift+S")
    tip = tr("A picture, a video or a web page.")
    yield Command(
        "export", tr("Export a figure…"), exporting.open_dialog, "Ctrl+E", tip, short=tr("Export")
    )
    yield Command("repeat-export", tr("Repeat the last export"), exporting.repeat, "Ctrl+Shift+E")
    yield Command("export-csv", tr("Export points as CSV…"), partial(exporting.ask_for, ".csv"))
    yield Command("export-python", tr("Export as Python…"), partial(exporting.ask_for, ".py"))
    yield Command("quit", tr("Quit"), window.close, "Ctrl+Q")


def edit_commands(
    window: Shell, files: FileCommands, exporting: ExportCommands
) -> Iterator[Command]:
    session, store = window.session, window.session.store
    yield Command("undo", tr("Undo"), store.undo, "Ctrl+Z", enabled=lambda: store.history.past)
    yield Command(
        "redo", tr("Redo"), store.redo, "Ctrl+Shift+Z Ctrl+Y", enabled=lambda: store.history.future
    )
    tip = tr("Copy the board as a picture. Ctrl+C copies the pane under the pointer.")
    yield Command(
        "copy", tr("Copy picture"), exporting.copy_picture, "Ctrl+C", tip, short=tr("Copy")
    )
    yield Command("copy-equation", tr("Copy the equation"), exporting.copy_equation)
    copy = partial(copy_table, session)
    yield Command("copy-table", tr("Copy the coefficients"), partial(copy, for_spreadsheet))
    yield Command("copy-latex", tr("Copy the coefficients as LaTeX"), partial(copy, for_latex))
    yield Command(
        "paste",
        tr("Paste a table"),
        lambda: files.take(QGuiApplication.clipboard().mimeData()),
        "Ctrl+V",
    )
    yield Command(
        "columns",
        tr("Choose columns…"),
        files.choose_columns,
        enabled=lambda: store.experiment.data.origin != "drawn" and len(store.experiment.data),
    )
    tools: tuple[tuple[Tool, str, str, str], ...] = (
        ("look", tr("Look"), "V", tr("Changes nothing. Click a point to select it; drag to pan.")),
        (
            "add",
            tr("Add"),
            "A",
            tr("Click to place a point; Shift-click places the next class. Drag to pan."),
        ),
        ("brush", tr("Brush"), "B", tr("Spray many points at once.")),
        ("move", tr("Move"), "M", tr("Drag a point, or drag a box round several.")),
        ("erase", tr("Erase"), "E", tr("Rub points out. A right-click removes one with any tool.")),
        ("line", tr("Draw a starting line"), "L", ""),
        ("pen", tr("Pen"), "I", tr("Draw freehand. A right-click removes a stroke.")),
        ("arrow", tr("Arrow"), "U", tr("Drag from the tail to the tip.")),
        ("text", tr("Text label"), "N", tr("Click and type. Drag a label to move it.")),
        ("probe", tr("Probe"), "O", tr("Click to leave a probe that shows the probability there.")),
    )

    def holds(name: str, value: object) -> bool:
        return bool(getattr(store, name) == value)

    for tool, text, key, tip in tools:
        yield Command(tool, text, partial(store.take, tool), key, tip, partial(holds, "tool", tool))
    for label in range(MAX_CLASSES):
        yield Command(
            f"class-{label}",
            class_name(store.experiment.data, label),
            partial(editing.choose_class, store, label),
            str((label + 1) % 10),
            checked=partial(holds, "pen", label),
        )
    yield Command(
        "wipe",
        tr("Wipe the annotations"),
        partial(labelling.wipe, store),
        "X",
        enabled=lambda: store.view.annotations,
    )
    yield Command(
        "name-class", tr("Name this class…"), _on_canvas(window, CanvasView.type_class_name), "F2"
    )
    yield Command("next-class", tr("Next class"), partial(editing.next_class, store), "C")
    yield Command("select-all", tr("Select all"), partial(editing.select_all, store), "Ctrl+A")
    yield Command(
        "delete",
        tr("Delete selected points"),
        partial(editing.delete_selection, store),
        "Del Backspace",
        enabled=lambda: len(store.selection) and store.tool != "look",
    )
    tip = tr("Remove every point, also those out of view.")
    yield Command("clear", tr("Clear the canvas"), session.clear, "Ctrl+N", tip, short=tr("Clear"))
    for name in (*GENERATED_NAMES, *BUILTIN_NAMES):
        yield Command(f"data-{name}", choice_name("name", name), partial(session.choose_data, name))


def run_commands(window: Shell) -> Iterator[Command]:
    store, player = window.session.store, window.session.player
    yield Command("play", tr("Play or pause"), lambda: player.play(not player.playing), "Space")
    yield Command("step", tr("One step"), player.step, ".")
    yield Command("back", tr("One step back"), player.step_back, ",")
    yield Command("restart", tr("Restart"), player.restart, "R")
    tip = tr("Jump to the optimum, and stay on it as you edit.")
    yield Command(
        "solve",
        tr("Solve"),
        lambda: player.solve(not player.solving),
        "S",
        tip,
        lambda: player.solving,
    )
    yield Command(
        "remedy", tr("Apply the remedy"), lambda: window.page.status.apply_remedy(), "Ctrl+Return"
    )
    yield Command("pin", tr("Pin this run"), partial(deck.pin, store), "P")
    yield Command(
        "unpin",
        tr("Unpin the newest"),
        partial(deck.unpin, store),
        "Shift+P",
        enabled=lambda: store.scene.pins,
    )
    for name, by, text, key in (
        ("rate", 1, tr("Raise α"), "Q"),
        ("rate", -1, tr("Lower α"), "Shift+Q"),
        ("lam", 1, tr("Raise λ"), "W"),
        ("lam", -1, tr("Lower λ"), "Shift+W"),
        ("degree", 1, tr("Raise the degree"), "D"),
        ("degree", -1, tr("Lower the degree"), "Shift+D"),
    ):
        act = partial(editing.nudge, store, name, main_stops()[name], by)
        yield Command(f"{name}-{'up' if by > 0 else 'down'}", text, act, key)


def view_commands(window: Shell) -> Iterator[Command]:
    store = window.session.store

    def in_hand(command: Callable[[Store, int], None]) -> Callable[[], None]:
        return lambda: command(store, window.page.board.pane_in_hand())

    def zoom(factor: float) -> None:
        if canvas := window.page.board.canvas:
            canvas.zoom_by(factor)

    def next_theme() -> None:
        names = list(THEMES)
        window.set_theme(names[(names.index(window.theme.name) + 1) % len(names)])

    def escape() -> None:
        if window.presenting:
            window.present(False)
        else:
            window.spotlight.hide()
            store.select(NO_ROWS)
            window.page.board.take_focus()

    def toggle(name: str, field: str, text: str, keys: str = "", short: str = "") -> Command:
        def flip() -> None:
            store.look(**{field: not getattr(store.view, field)})

        return Command(name, text, flip, keys, "", lambda: getattr(store.view, field), short=short)

    yield Command(
        "fit", tr("Fit to data"), partial(editing.fit_to_data, store), "F", short=tr("Fit")
    )
    yield Command("home", tr("Reset the view"), lambda: store.look(window=None), "Shift+F")
    yield Command(
        "range", tr("Type the range…"), _on_canvas(window, CanvasView.type_range), "Shift+R"
    )
    yield Command("zoom-in", tr("Zoom in"), partial(zoom, 1.25), "+ =")
    yield Command("zoom-out", tr("Zoom out"), partial(zoom, 0.8), "-")
    yield toggle("shading", "shading", tr("Probability shading"))
    yield toggle("contours", "contours", tr("Probability contours"))
    yield toggle("colour-bar", "colour_bar", tr("Colour bar"))
    yield toggle("trail", "trail", tr("Trail of earlier boundaries"))
    yield toggle("mistakes", "mistakes", tr("Mark misclassified points"))
    yield toggle("band", "band", tr("95% band"))
    yield toggle("bootstrap", "bootstrap", tr("Bootstrap boundaries"))
    yield toggle("log-axis", "log_loss_axis", tr("Log axis for the loss"), "G")
    yield Command("next-view", tr("Next view in this pane"), in_hand(panes.show_next), "T")
    yield Command(
        "enlarge",
        tr("Enlarge this pane"),
        in_hand(panes.enlarge_or_restore),
        "Z",
        checked=lambda: store.enlarged is not None,
    )
    yield Command(
        "add-pane",
        tr("Add a pane"),
        partial(panes.add, store),
        enabled=partial(panes.can_add, store),
    )
    for name, text in theme_names().items():
        yield Command(
            f"theme-{name}",
            text,
            partial(window.set_theme, name),
            checked=lambda n=name: window.theme.name == n,  # type: ignore[misc]
        )
    yield Command("next-theme", tr("Next theme"), next_theme, "Shift+T")
    tip = tr("Full screen, for the lecture hall. Esc comes back.")
    yield Command(
        "present",
        tr("Present"),
        lambda: window.present(not window.presenting),
        "F5 Ctrl+Shift+Return",
        tip,
    )
    yield Command("escape", tr("Leave presenting"), escape, "Esc")
    light = window.spotlight
    yield Command(
        "spotlight",
        tr("Pointer spotlight"),
        lambda: light.setVisible(light.isHidden()),
        "H",
        checked=light.isVisible,
    )


def lesson_commands(window: Shell, files: FileCommands) -> Iterator[Command]:
    store = window.session.store

    yield Command("lessons", tr("Start the lessons"), files.open_lessons, "Ctrl+L")
    yield Command(
        "revert",
        tr("Revert the scene"),
        partial(deck.revert, store),
        tip=tr("Go back to the scene as it was captured."),
        enabled=partial(deck.can_revert, store),
        short=tr("Revert"),
    )
    yield Command("keys", tr("Keys"), partial(show_keys, window), "? F1")
