"""The menu bar."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QMenuBar

from ...files.autosaves import note_of
from ...files.lessons import lesson_chapters, lesson_titles
from ...files.sources import GENERATED_NAMES
from ...model.data.builtin import BUILTIN_NAMES
from ...model.support.translation import tr
from ..text.language import LANGUAGES
from .files import FileCommands
from .restoring import restore
from .shell import Shell

AUTOSAVES_PER_MENU = 20


def menu_bar(window: Shell, files: FileCommands, actions: Mapping[str, QAction]) -> QMenuBar:
    generated, real = (
        " ".join(f"data-{n}" for n in names) for names in (GENERATED_NAMES, BUILTIN_NAMES)
    )
    contents = {
        tr("&File"): "open recent | save save-as | "
        "export repeat-export export-csv export-python | quit",
        tr("&Edit"): "undo redo | copy copy-equation copy-table copy-latex paste | "
        "look add brush move erase line next-class name-class | pen arrow text probe wipe | "
        "select-all delete clear",
        tr("&Data"): f"{generated} | {real} | open paste columns",
        tr("&Run"): "play step back restart solve remedy | pin unpin | "
        "rate-up rate-down lam-up lam-down degree-up degree-down",
        tr("&View"): "fit home range zoom-in zoom-out | "
        "shading contours colour-bar trail mistakes band bootstrap log-axis | "
        "add-pane next-view enlarge | "
        "theme-light theme-dark theme-contrast next-theme language | "
        "present display spotlight blank",
        tr("&Lessons"): "lessons pick lesson-list | next previous first last | capture revert",
        tr("&Help"): "keys",
    }
    submenus: dict[str, tuple[str, Callable[[QMenu], None]]] = {
        "recent": (tr("Recent"), partial(_fill_recent, window, files)),
        "language": (tr("Language"), partial(_fill_languages, window)),
        "display": (tr("Present on"), partial(_fill_displays, window)),
        "lesson-list": (tr("Go to a lesson"), partial(_fill_lessons, files)),
    }
    bar = QMenuBar()
    for title, names in contents.items():
        menu = QMenu(title, bar)
        bar.addMenu(menu)
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            elif name in submenus:
                submenu = QMenu(submenus[name][0], menu)
                menu.addMenu(submenu)
                submenu.setObjectName(name)
                submenu.aboutToShow.connect(partial(_refill, submenus[name][1], submenu))
            else:
                menu.addAction(actions[name])
    return bar


def _refill(fill: Callable[[QMenu], None], menu: QMenu) -> None:
    for submenu in menu.findChildren(QMenu):  # which clear() would leave behind
        submenu.deleteLater()
    menu.clear()
    fill(menu)


def _add(menu: QMenu, text: str, act: Callable[[], object], checked: bool | None = None) -> None:
    action = menu.addAction(text.replace("&", "&&"))
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.triggered.connect(lambda: act())


def _fill_recent(window: Shell, files: FileCommands, menu: QMenu) -> None:
    for path in window.preferences.recent():
        _add(menu, f"{path.name}  –  {path.parent}", partial(files.open, path))
    menu.addSeparator()
    for place, path in enumerate(window.session.autosave.earlier()):
        if place and place % AUTOSAVES_PER_MENU == 0:
            menu = menu.addMenu(tr("Older"))
        when = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
        text = tr("Autosaved {when}", when=when) + f"  –  {note_of(path).description}"
        _add(menu, text.removesuffix("  –  "), partial(restore, window.session, path))
    if menu.isEmpty():
        menu.addAction(tr("Nothing yet")).setEnabled(False)


def _fill_languages(window: Shell, menu: QMenu) -> None:
    for code, name in {"": tr("Follow the system"), **LANGUAGES}.items():
        _add(
            menu,
            name,
            partial(window.set_language, code),
            window.preferences.text("language") == code,
        )


def _fill_displays(window: Shell, menu: QMenu) -> None:
    for screen in QGuiApplication.screens():
        name = f"{screen.name()}  {screen.size().width()} × {screen.size().height()}"
        choose = partial(window.presenter.choose, screen)
        _add(menu, name, choose, screen is window.presenter.stage_screen())


def _fill_lessons(files: FileCommands, menu: QMenu) -> None:
    within = menu
    for position, (chapter, title) in enumerate(
        zip(lesson_chapters(), lesson_titles(), strict=True)
    ):
        if chapter:
            within = QMenu(chapter.replace("&", "&&"), menu)
            menu.addMenu(within)
        _add(within, f"{position + 1}. {title}", partial(files.open_lessons, position))
