"""Pictures, animations, tables and scripts out of the window."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage

from ...exports.formats import export, format_of
from ...exports.options import FigureOptions
from ...exports.subject import Subject
from ...files.privacy import is_private, withholds_rows
from ...model.analysis.describe import equation_text
from ...model.data.dataset import Dataset
from ...model.support.declarations import changed
from ...model.support.translation import tr
from ...model.training.race import Race
from ...model.training.scene import Document
from ...plots.picture import Picture
from ...state.worker import Job
from ..views.plot_view import picture_of
from .files import FileCommands, ask_for_path, next_free_name
from .shell import Shell

SLIDE_4K = QSize(3840, 2160)


class Moment(NamedTuple):
    """What was on show when the user asked. Training goes on behind the dialogs."""

    picture: Picture
    document: Document

    @property
    def data(self) -> Dataset:
        return self.picture.frame.experiment.data


class ExportCommands:
    def __init__(self, window: Shell, files: FileCommands) -> None:
        self._window, self._session, self._files = window, window.session, files
        self._store = window.session.store
        self._last: tuple[Path, FigureOptions] | None = None
        self._last_data: Dataset | None = None
        self._promised: set[Path] = set()  # an export that is under way has no file yet

    def default_options(self) -> FigureOptions:
        return changed(FigureOptions(), theme=self._window.theme.name)

    def open_dialog(self) -> None:
        from ..dialogs.export import ExportDialog

        if moment := self._moment():
            ending, options = ".png", self.default_options()
            if self._last:
                ending, options = self._last[0].suffix, self._repeatable(moment)
            # Consent given for a script is not consent for a picture.
            options = changed(options, embed_data=options.embed_data and ending == ".png")
            save = partial(self._ask_where, moment=moment)
            ExportDialog(self._window, self._session, moment.picture, ending, options, save).open()

    def copy_picture(self) -> None:
        """The pane under the pointer, or else what the board shows, in the shape that it has."""
        if (picture := self._on_screen()) is None:
            return
        board, worker = self._window.page.board, self._session.copies
        pane = board.pane_under_pointer()
        pane = self._store.enlarged if pane is None else pane
        shown = board if pane is None else board.panes[pane].body
        size = shown.size().scaled(SLIDE_4K, Qt.AspectRatioMode.KeepAspectRatio)
        size = size.expandedTo(SLIDE_4K / 4)
        content = () if pane is None else (picture.view.board[pane],)
        options = changed(
            self.default_options(), content=content, width=size.width(), height=size.height()
        )

        def paint() -> QImage:
            from ...exports.figure import page_image, prepare_page

            return page_image(prepare_page([picture], options), options, worker.on_gui)

        def done(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self._store.say(tr("The picture is on the clipboard."))

        worker.replace(Job(paint, done, self._store.report, tr("Copying the picture…"), vital=True))

    def copy_equation(self) -> None:
        frame = self._store.frame
        if frame and frame.problem.trainable:
            QGuiApplication.clipboard().setText(equation_text(frame))
            self._store.say(tr("The equation is on the clipboard."))

    def repeat(self) -> None:
        if not self._last:
            self.open_dialog()
        elif moment := self._moment():
            path = next_free_name(self._last[0], self._promised)
            self.write(path, self._repeatable(moment), moment)

    def ask_for(self, ending: str) -> None:
        from ..dialogs.export_script import ScriptDialog

        if (moment := self._moment()) is None:
            return

        def ask_where(embed_data: bool) -> None:
            self._ask_where(ending, changed(self.default_options(), embed_data=embed_data), moment)

        if ending == ".py" and is_private(moment.data):
            ScriptDialog(self._window, ask_where).open()
        else:
            ask_where(False)

    def write(self, path: Path, options: FigureOptions, moment: Moment | None = None) -> None:
        moment, session = moment or self._moment(), self._session
        if moment is None:
            return
        picture, document = moment
        self._last, self._last_data = (path, options), moment.data
        withheld = withholds_rows(moment.data, embed_data=options.embed_data)
        self._promised.add(path)

        kind = format_of(path)

        def work(history: Race | None) -> None:
            export(path, Subject(document, picture, options, history, session.exports.on_gui))

        def done(_: None) -> None:
            if withheld and "embed_data" in kind.takes:
                self._store.say(tr("Exported {name}, without your table's rows.", name=path.name))
            else:
                self._store.say(tr("Exported {name}.", name=path.name))

        def start(history: Race | None) -> None:
            label = tr("Exporting {name}…", name=path.name)
            job = Job(lambda: work(history), done, self._store.report, label, vital=True)
            session.exports.submit(job)

        if options.filmstrip or kind.is_animated:
            session.player.lend_run(start)
        else:
            start(None)

    def _moment(self) -> Moment | None:
        picture, document = self._on_screen(), self._store.with_edits_kept()
        # A frame left over from other data would mix that data into this scene's file.
        if picture is None or self._store.opened_frame is None:
            self._store.say(tr("The data is still opening. Export it in a moment."))
            return None
        scene = replace(document.current.at(picture.frame), view=picture.view)
        return Moment(picture, replace(document, current=scene))

    def _on_screen(self) -> Picture | None:
        """With the range that the canvas really has, which its shape may have widened."""
        picture, canvas = picture_of(self._store), self._window.page.board.canvas
        if picture and canvas and canvas.plot.ready and canvas.plot.chart.scales.equal:
            window = tuple(map(float, canvas.plot.chart.viewport.window))
            return replace(picture, view=changed(picture.view, window=window))
        return picture

    def _repeatable(self, moment: Moment) -> FigureOptions:
        """Consent to embed a table's rows holds for that table alone."""
        assert self._last
        options = self._last[1]
        same = moment.data is self._last_data
        return changed(options, embed_data=options.embed_data and same)

    def _ask_where(self, ending: str, options: FigureOptions, moment: Moment) -> None:
        folder = self._last[0].parent if self._last else self._files.folder
        suggestion = next_free_name(folder / f"logitlab{ending}")

        def use(path: Path) -> None:
            if path.suffix.lower() != ending:
                path = next_free_name(path.with_name(path.name + ending))
            self.write(path, options, moment)

        kinds = f"{ending[1:].upper()} (*{ending})"
        ask_for_path(self._window, tr("Export"), suggestion, kinds, use)
