"""The formats that are pictures."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

from PIL import Image
from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from ..files.png import with_scene
from ..model.support.errors import InputError
from ..model.support.tasks import check_in
from ..model.support.translation import tr
from ..model.training.race import Race
from ..model.training.scene import Document
from ..plots.picture import Picture
from ..plots.theme import font
from .figure import Page, page_image, paint_page, painting, prepare_page
from .options import FigureOptions
from .storyboard import frames_at, played, replay_note, strip_of
from .subject import OnGui, Subject

PDF_DPI = 96  # finer resolutions break Qt's text layout
MAX_FILMSTRIP = 24
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Inter turns the x of "2 x1" into a times sign. Browsers obey a style; librsvg needs a span.
_TIMES_LIKE = re.compile(r"(?<=\d )x(?=\d)")


def start_qt_without_display() -> None:
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen" if os.name != "nt" else "windows"
        QApplication([])


def png(subject: Subject) -> bytes:
    options = subject.options
    image = _png(page_image(_page(subject), options, subject.on_gui), options)
    return with_scene(image, subject.document.current, embed_data=options.embed_data)


def svg(subject: Subject) -> bytes:
    return _svg(_page(subject), subject.options, subject.on_gui)


def pdf(subject: Subject) -> bytes:
    options = subject.options
    pages = _deck_pages(subject.document, options) if options.deck else [_page(subject)]
    return _pdf(pages, options, subject.on_gui)


def _page(subject: Subject) -> Page:
    return still_page(subject.picture, subject.options, subject.history)


def still_page(picture: Picture, options: FigureOptions, history: Race | None = None) -> Page:
    steps = sorted(set(options.filmstrip))
    if not steps:
        return prepare_page([picture], options)
    if len(steps) > MAX_FILMSTRIP:
        raise InputError(tr("A filmstrip holds at most {limit} steps.", limit=MAX_FILMSTRIP))
    run = strip_of(picture.frame, history, steps)
    pictures = [replace(picture, frame=frame) for frame in frames_at(run, steps)]
    return prepare_page(pictures, options, caption_text=replay_note(run, picture.frame))


def _deck_pages(document: Document, options: FigureOptions) -> list[Page]:
    pages, scenes = [], document.deck or (document.current,)
    for done, scene in enumerate(scenes):
        check_in(done / len(scenes))
        frame = scene.run().frame()
        picture = Picture(
            frame if scene.progress else played(frame).frame(), scene.view, scene.pins
        )
        pages.append(prepare_page([picture], options, scene.title, scene.caption))
    return pages


def pillow_image(image: QImage, mode: str = "RGB") -> Image.Image:
    layout = "BGRa" if mode == "RGBA" else "BGRX"
    size = (image.width(), image.height())
    return Image.frombytes(
        mode, size, bytes(image.constBits()), "raw", layout, image.bytesPerLine()
    )


def _png(image: QImage, options: FigureOptions) -> bytes:
    buffer = BytesIO()
    pillow_image(image, "RGBA" if options.transparent else "RGB").save(
        buffer, "PNG", compress_level=3
    )
    return buffer.getvalue()


def _svg(page: Page, options: FigureOptions, on_gui: OnGui) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setSize(QSize(options.width, options.height))
    generator.setViewBox(QRect(0, 0, options.width, options.height))
    generator.setResolution(PDF_DPI)
    generator.setTitle(page.title or "Logit Lab")
    generator.setDescription("")
    with painting(generator, on_gui) as painter:
        paint_page(painter, page, options, on_gui)
    family = f'font-family="{font().family()}'
    text = _NOT_XML.sub(" ", bytes(buffer.data().data()).decode(errors="replace"))
    return (
        _TIMES_LIKE.sub("<tspan>x</tspan>", text)
        .replace(family + '"', family + ', Inter, Helvetica, Arial, sans-serif"')
        .replace("<svg ", '<svg style="font-variant-ligatures:no-contextual" ', 1)
        .replace('image-rendering="optimizeSpeed"', "")
        .encode()
    )


def _pdf(pages: Sequence[Page], options: FigureOptions, on_gui: OnGui) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(PDF_DPI)
    writer.setCreator("Logit Lab")
    points = QSizeF(options.width, options.height) * (72 / PDF_DPI)
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exactly))
    writer.setPageMargins(QMarginsF())
    with painting(writer, on_gui) as painter:
        on_gui(lambda: painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering))
        for number, page in enumerate(pages):
            check_in(number / len(pages))
            if number:
                on_gui(writer.newPage)
            paint_page(painter, page, options, on_gui)
    return bytes(buffer.data().data())
