"""Pictures, animations, tables and scripts out of the window."""

import re
from collections.abc import Container
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QGuiApplication

from ..files.atomic import write_atomically
from ..model.describe import equation_text
from ..model.run import Run
from ..model.scene import Document
from ..model.settings import changed
from ..model.words import tr
from ..plots.figure import page_image, prepare_page
from ..plots.figure_options import FigureOptions
from ..plots.picture import Picture
from ..state.worker import Job
from .filing import ask_for_path
from .plot_view import picture_of

if TYPE_CHECKING:
    from .window import Window


class Moment(NamedTuple):
    """What was on show when the user asked. Training goes on behind the dialogs."""

    picture: Picture
    document: Document


def next_free_name(path: Path, promised: Container[Path] = ()) -> Path:
    """figure.png, then figure-2.png, figure-3.png and so on."""
    stem, number = re.sub(r"-\d{1,3}$", "", path.stem), 2
    while path in promised or path.exists():
        path, number = path.with_stem(f"{stem}-{number}"), number + 1
    return path


class Exporting:
    def __init__(self, window: "Window") -> None:
        self._window, self._session, self._filing = window, window.session, window.filing
        self._store = window.session.store
        self._last: tuple[Path, FigureOptions] | None = None
        self._last_data: object = None
        self._promised: set[Path] = set()  # an export that is under way has no file yet

    def default_options(self) -> FigureOptions:
        return changed(FigureOptions(), theme=self._window.theme.name)

    def open_dialog(self) -> None:
        from .dialogs.export import ExportDialog

        ending, options = (
            (self._last[0].suffix, self._repeatable()) if self._last else (".png", None)
        )
        options = options or self.default_options()
        if moment := self._moment():
            save = partial(self._ask_where, moment=moment)
            ExportDialog(self._window, self._session, moment.picture, ending, options, save).open()

    def copy_picture(self) -> None:
        if picture := picture_of(self._store):
            options = self.default_options()
            # The shape of the canvas on screen, so that the same part of the data shows.
            canvas = self._window.page.canvas
            width = round(options.height * canvas.width() / canvas.height())
            options = changed(options, width=min(max(width, options.height), 2400))
            image = page_image(prepare_page([picture], options), options)
            QGuiApplication.clipboard().setImage(image)
            self._store.say(tr("The picture is on the clipboard."))

    def copy_equation(self) -> None:
        frame = self._store.frame
        if frame and frame.problem.trainable:
            QGuiApplication.clipboard().setText(equation_text(frame))
            self._store.say(tr("The equation is on the clipboard."))

    def repeat(self) -> None:
        if self._last:
            self.write(next_free_name(self._last[0], self._promised), self._repeatable())
        else:
            self.open_dialog()

    def ask_for(self, ending: str) -> None:
        self._ask_where(ending, self.default_options(), self._moment())

    def write(self, path: Path, options: FigureOptions, moment: Moment | None = None) -> None:
        moment, session = moment or self._moment(), self._session
        if moment is None:
            return
        picture, document = moment
        self._last, self._last_data = (path, options), picture.frame.experiment.data
        self._promised.add(path)

        def work(history: Run | None) -> None:
            from ..files.points import points_csv
            from ..files.script import python_script
            from ..plots.export import export

            if path.suffix.lower() == ".csv":
                write_atomically(path, points_csv(picture.frame))
            elif path.suffix.lower() == ".py":
                write_atomically(path, python_script(picture.frame).encode())
            else:
                export(path, document, picture, options, session.exports.on_gui, history)

        def done(_: None) -> None:
            self._store.say(tr("Exported {name}.", name=path.name))

        def start(history: Run | None) -> None:
            label = tr("Exporting {name}…", name=path.name)
            job = Job(lambda: work(history), done, self._store.report, label)
            session.exports.submit(job)

        if options.filmstrip or path.suffix.lower() == ".gif":
            session.player.lend_run(start)
        else:
            start(None)

    def _moment(self) -> Moment | None:
        picture, document = picture_of(self._store), self._store.captured()
        if picture is None:
            return None
        return Moment(picture, replace(document, current=document.current.at(picture.frame)))

    def _repeatable(self) -> FigureOptions:
        """Leave to embed a table's rows was given for that table alone."""
        assert self._last
        options = self._last[1]
        same = self._store.experiment.data is self._last_data
        return changed(options, embed_data=options.embed_data and same)

    def _ask_where(self, ending: str, options: FigureOptions, moment: Moment | None) -> None:
        folder = self._last[0].parent if self._last else self._filing.folder
        suggestion = next_free_name(folder / f"logitlab{ending}")

        def use(path: Path) -> None:
            if path.suffix.lower() != ending:
                path = next_free_name(path.with_name(path.name + ending))
            self.write(path, options, moment)

        kinds = f"{ending[1:].upper()} (*{ending})"
        ask_for_path(self._window, tr("Export"), suggestion, kinds, use)
