"""The formats that are pictures."""

import os
from dataclasses import replace
from io import BytesIO

from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from ..files.png import with_scene
from ..model.support.errors import InputError
from ..model.support.tasks import check_in
from ..model.support.translation import tr
from ..model.training.race import Race
from ..model.training.scene import Document
from ..plots.picture import Picture
from .figure import Page, page_image, prepare_page
from .options import FigureOptions
from .sizes import resolution
from .storyboard import frames_at, played, replay_note, strip_of
from .subject import Subject
from .vectors import pdf_of, svg_of

MAX_FILMSTRIP = 24


def start_qt_without_display() -> None:
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen" if os.name != "nt" else "windows"
        QApplication([])


def png(subject: Subject) -> bytes:
    options = subject.options
    image = _png(page_image(_page(subject), options, subject.on_gui), options)
    return with_scene(image, subject.document.current, embed_data=options.embed_data)


def svg(subject: Subject) -> bytes:
    return svg_of(_page(subject), subject.options, subject.on_gui)


def pdf(subject: Subject) -> bytes:
    options = subject.options
    pages = _deck_pages(subject.document, options) if options.deck else [_page(subject)]
    return pdf_of(pages, options, subject.on_gui)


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
        frame = frame if scene.progress else played(frame, scene.staging.speed).frame()
        picture = Picture(frame, scene.view, scene.pins)
        pages.append(prepare_page([picture], options, scene.title, scene.caption))
    return pages


def pillow_image(image: QImage, mode: str = "RGB") -> Image.Image:
    layout = "BGRa" if mode == "RGBA" else "BGRX"
    size = (image.width(), image.height())
    return Image.frombytes(
        mode, size, bytes(image.constBits()), "raw", layout, image.bytesPerLine()
    )


def _png(image: QImage, options: FigureOptions) -> bytes:
    buffer, dpi = BytesIO(), resolution(options)
    picture = pillow_image(image, "RGBA" if options.transparent else "RGB")
    picture.save(buffer, "PNG", compress_level=3, dpi=(dpi, dpi))
    return buffer.getvalue()
