"""One dialog for every kind of figure, with a live preview."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QBrush, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QLineEdit, QWidget
from shiboken6 import isValid

from ...exports.figure import Page, paint_page
from ...exports.formats import FORMATS, OPTIONAL, PAGE_ENDING, PICTURE_ENDINGS
from ...exports.options import FigureOptions
from ...exports.pictures import still_page
from ...exports.sizes import check_font_size
from ...exports.storyboard import paced_steps
from ...files.privacy import is_private, withholds_rows
from ...model.support.declarations import changed, specs
from ...model.support.errors import InputError
from ...model.support.translation import tr
from ...model.training.race import Race
from ...plots.catalogue import VIEWS
from ...plots.picture import Picture
from ...state.session import Session
from ...state.worker import Job
from ..text.settings import theme_names
from ..widgets.controls import ChoiceBox, Switch, TextBox, parse_numbers
from ..widgets.layouts import button, column, described, label, row
from .export_motion import MotionRows, motion_note
from .export_size import SLIDE, WEB, SizeRows, resized

PREVIEW = QSize(560, 400)
CONTENTS: list[tuple[str, ...]] = [(), *((name,) for name in VIEWS)]
THEMES = specs(FigureOptions)["theme"].choices


class ExportDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        picture: Picture,
        ending: str,
        options: FigureOptions,
        save: Callable[[str, FigureOptions], None],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export a figure"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._store, self._picture = session, session.store, picture
        self.ending, self.options = ending if ending in PICTURE_ENDINGS else ".png", options
        self.preview = described(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), tr("Preview"))
        self.preview.setFixedSize(PREVIEW)
        self._note = label(kind="note", wrap=True)
        self._note.setFixedWidth(PREVIEW.width())
        self._redraw = QTimer(self, interval=30, singleShot=True)
        self._redraw.timeout.connect(self._prepare_preview)
        self._export = export = button(tr("Export…"), "", self.accept)
        export.setDefault(True)
        self.accepted.connect(lambda: save(self.ending, self.options))
        buttons = row(None, button(tr("Cancel"), "", self.reject), export)
        settings = column(self._form(), None, buttons)
        self.setLayout(
            row(column(self.preview, self._note), settings, spacing=18, margins=(16,) * 4)
        )
        self._set()

    def _form(self) -> QFormLayout:
        self._format = ChoiceBox(tr("Format"), "", self._choose_format)
        self._content = ChoiceBox(tr("Content"), "", lambda i: self._set(content=CONTENTS[i]))
        self._layout = ChoiceBox(tr("Layout"), "", self._choose_layout)
        self._motion = MotionRows(self._picture, self._set)
        self._size = SizeRows(lambda: self.options, self._adopt)
        self._theme = ChoiceBox(tr("Theme"), "", lambda i: self._set(theme=THEMES[i]))
        tip = tr("The steps to show side by side, such as 0, 5, 50, 500.")
        self._steps = TextBox(
            tr("Steps"), tip, lambda text: self._set(filmstrip=parse_numbers(text))
        )
        title = described(QLineEdit(self.options.title), tr("Title"))
        title.textEdited.connect(lambda text: self._set(title=text))
        embed_tip = tr("Anyone who gets the picture can then read every row of your table.")
        self._switches = {
            name: Switch(text, tip, partial(self._switch, name))
            for name, text, tip in (
                ("legend", tr("Legend"), ""),
                ("caption", tr("Caption with the settings"), ""),
                ("letters", tr("Letter the plots (a), (b), …"), ""),
                ("transparent", tr("Transparent background"), ""),
                ("embed_data", tr("Embed my table's rows"), embed_tip),
            )
        }
        self._rows = form = QFormLayout(verticalSpacing=8)
        for name, field in (
            (tr("Format"), self._format),
            (tr("Content"), self._content),
            (tr("Layout"), self._layout),
            (tr("Steps"), self._steps),
        ):
            form.addRow(name, field)
        self._motion.add_to(form)
        self._size.add_to(form)
        form.addRow(tr("Theme"), self._theme)
        form.addRow(tr("Title"), title)
        for switch in self._switches.values():
            form.addRow("", switch)
        return form

    def _switch(self, name: str, on: bool) -> None:
        self._set(**{name: on})

    def _choose_format(self, index: int) -> None:
        self.ending = PICTURE_ENDINGS[index]
        kind, declared = FORMATS[self.ending], specs(FigureOptions)
        unused = {name: declared[name].default for name in OPTIONAL if name not in kind.takes}
        if kind.is_animated:
            self.options = resized(self.options, SLIDE if self.ending == ".mp4" else WEB)
        self._set(**unused, **({} if kind.is_animated else {"values": ()}))

    def _choose_layout(self, index: int) -> None:
        last = max(self._picture.frame.step, 20)
        steps = paced_steps(0, last, 6) if index == 1 else ()
        self._set(filmstrip=steps, deck=index == 2, animate="run", values=())

    def _set(self, **changes: Any) -> None:
        self._adopt(lambda: changed(self.options, **changes))

    def _adopt(self, make: Callable[[], FigureOptions]) -> None:
        try:
            check_font_size(options := make())
            if any(isinstance(value, str) for value in options.values):
                raise InputError(tr("Type numbers, such as 0, 1, 100."))
            self.options = options
            self._note.setText(self._format_note())
        except InputError as error:
            self._note.setText(str(error))
        self._show_options()

    def _show_options(self) -> None:
        options, moving = self.options, FORMATS[self.ending].is_animated
        formats = [FORMATS[ending].title() for ending in PICTURE_ENDINGS]
        self._format.offer(formats, PICTURE_ENDINGS.index(self.ending))
        contents = [tr("The whole board"), *(kind.title() for kind in VIEWS.values())]
        self._content.offer(contents, CONTENTS.index(options.content))
        refusals = {1: tr("An animation shows the steps one after another.")} if moving else {}
        if "deck" not in FORMATS[self.ending].takes or not self._store.document.deck:
            refusals[2] = tr("This needs a deck of scenes, and PDF or a web page.")
        layouts = [tr("One figure"), tr("Filmstrip of steps"), tr("Whole deck")]
        self._layout.offer(layouts, 2 if options.deck else int(bool(options.filmstrip)), refusals)
        self._steps.show_text(", ".join(map(str, options.filmstrip)))
        self._rows.setRowVisible(self._steps, bool(options.filmstrip))
        kind = FORMATS[self.ending]
        self._motion.show(kind, options)
        self._size.show(options, applies=self.ending != PAGE_ENDING)
        refusal = kind.lack or self._motion.refusal(kind, options, options.animate, options.values)
        self._export.setEnabled(not refusal)
        self._note.setText(refusal or self._note.text())
        names = theme_names() | {"print": tr("Black and white")}
        self._theme.offer([names[name] for name in THEMES], THEMES.index(options.theme))
        for name, switch in self._switches.items():
            switch.setChecked(getattr(options, name))
        self._switches["transparent"].setEnabled(not moving)
        data = self._picture.frame.experiment.data
        private = "embed_data" in FORMATS[self.ending].takes and is_private(data)
        self._rows.setRowVisible(self._switches["embed_data"], private)
        self._redraw.start()

    def _format_note(self) -> str:
        if FORMATS[self.ending].is_animated:
            return motion_note(FORMATS[self.ending], self.options)
        if self.ending != ".png":
            return tr("Points, lines and text stay sharp at any size.")
        if withholds_rows(self._picture.frame.experiment.data, embed_data=self.options.embed_data):
            return tr("Your table's rows stay out of the picture, so it cannot be reopened.")
        return tr("Drop this picture on Logit Lab to reopen the experiment.")

    def _prepare_preview(self) -> None:
        picture, options, scene = self._picture, self.options, self._store.scene

        def show(page: Page) -> None:
            if isValid(self):
                words = (
                    {"title": scene.title, "caption_text": scene.caption} if options.deck else {}
                )
                self._paint_preview(page._replace(**words), options)  # type: ignore[arg-type]

        def failed(error: Exception) -> None:
            if isValid(self):
                self._note.setText(str(error))

        def start(history: Race | None) -> None:
            job = Job(lambda: still_page(picture, options, history), show, failed)
            self._session.previews.replace(job)

        if options.filmstrip:
            self._session.player.lend_run(start)
        else:
            start(None)

    def _paint_preview(self, page: Page, options: FigureOptions) -> None:
        ratio = self.devicePixelRatioF()
        size = QSize(options.width, options.height).scaled(
            PREVIEW * ratio, Qt.AspectRatioMode.KeepAspectRatio
        )
        pixmap = QPixmap(size.expandedTo(QSize(1, 1)))
        pixmap.fill(Qt.GlobalColor.white)
        with QPainter(pixmap) as painter:
            painter.fillRect(
                pixmap.rect(), QBrush(Qt.GlobalColor.gray, Qt.BrushStyle.Dense6Pattern)
            )
            painter.scale(pixmap.width() / options.width, pixmap.width() / options.width)
            paint_page(painter, page, options)
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(Qt.GlobalColor.gray)
            painter.drawRect(pixmap.rect().adjusted(0, 0, -1, -1))
        pixmap.setDevicePixelRatio(ratio)
        self.preview.setPixmap(pixmap)
