"""Figures as files. Only the painting needs the GUI thread; `on_gui` takes it there."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from ..files.atomic import write_atomically
from ..files.png import with_scene
from ..model.support.errors import InputError
from ..model.support.tasks import check_in
from ..model.support.translation import tr
from ..model.training.frame import Frame
from ..model.training.run import Run
from ..model.training.scene import Document
from ..plots.picture import Picture
from ..plots.theme import font
from .figure import OnGui, Page, at_once, page_image, paint_page, prepare_page
from .gif import gif
from .options import FigureOptions
from .storyboard import frames_at, played, retraces, story_of, strip_of

PDF_DPI = 96  # finer resolutions break Qt's text layout
MAX_GIF_PIXELS = 3840 * 2160
MAX_FILMSTRIP = 24
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Inter turns the x of "2 x1" into a times sign. Browsers obey a style; librsvg needs a span.
_TIMES_LIKE = re.compile(r"(?<=\d )x(?=\d)")


def export_headless(path: Path, document: Document, frame: Frame, options: FigureOptions) -> None:
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen" if os.name != "nt" else "windows"
        QApplication([])
    scene = document.current
    export(path, document, Picture(frame, scene.view, scene.pins), options, at_once)


def export(
    path: Path,
    document: Document,
    picture: Picture,
    options: FigureOptions,
    on_gui: OnGui,
    history: Run | None = None,
) -> None:
    """`history` is the run that led to the picture. Without it, the run is made again."""
    ending = path.suffix.lower()
    if options.deck and ending != ".pdf":
        raise InputError(tr("A whole deck can be exported only as PDF."))
    if ending == ".gif":
        content = _gif(picture, options, on_gui, history)
    elif options.deck:
        content = _pdf(_deck_pages(document, options), options, on_gui)
    else:
        page = still_page(picture, options, history)
        if ending == ".pdf":
            content = _pdf([page], options, on_gui)
        elif ending == ".svg":
            content = _svg(page, options, on_gui)
        else:
            png = _png(page_image(page, options, on_gui), options)
            content = with_scene(png, document.current, embed_data=options.embed_data)
    write_atomically(path, content)


def still_page(picture: Picture, options: FigureOptions, history: Run | None = None) -> Page:
    steps = sorted(set(options.filmstrip))
    if not steps:
        return prepare_page([picture], options)
    if len(steps) > MAX_FILMSTRIP:
        raise InputError(tr("A filmstrip holds at most {limit} steps.", limit=MAX_FILMSTRIP))
    run = strip_of(picture.frame, history, steps)
    pictures = [replace(picture, frame=frame) for frame in frames_at(run, steps)]
    return prepare_page(pictures, options, caption_text=_replay_note(run, picture.frame))


def _replay_note(run: Run, frame: Frame) -> str:
    """The steps before an edit are not saved, and a figure must not pass others off as them."""
    if retraces(run, frame):
        return ""
    return tr("A fresh run with the final settings. The original was edited on its way.")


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


def _pillow(image: QImage, mode: str = "RGB") -> Image.Image:
    layout = "BGRa" if mode == "RGBA" else "BGRX"
    size = (image.width(), image.height())
    return Image.frombytes(
        mode, size, bytes(image.constBits()), "raw", layout, image.bytesPerLine()
    )


def _png(image: QImage, options: FigureOptions) -> bytes:
    buffer = BytesIO()
    _pillow(image, "RGBA" if options.transparent else "RGB").save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def _svg(page: Page, options: FigureOptions, on_gui: OnGui) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setSize(QSize(options.width, options.height))
    generator.setViewBox(QRect(0, 0, options.width, options.height))
    generator.setResolution(PDF_DPI)
    generator.setTitle(page.title or "Logit Lab")
    generator.setDescription("")
    with QPainter(generator) as painter:
        paint_page(painter, page, options, on_gui)
    family = f'font-family="{font().family()}'
    text = _NOT_XML.sub(" ", bytes(buffer.data().data()).decode(errors="replace"))
    return (
        _TIMES_LIKE.sub("<tspan>x</tspan>", text)
        .replace(family + '"', family + ', Helvetica, Arial, sans-serif"')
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
    painter = on_gui(lambda: QPainter(writer))
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    try:
        for number, page in enumerate(pages):
            check_in(number / len(pages))
            if number:
                on_gui(writer.newPage)
            paint_page(painter, page, options, on_gui)
    finally:
        painter.end()
    return bytes(buffer.data().data())


def _gif(picture: Picture, options: FigureOptions, on_gui: OnGui, history: Run | None) -> bytes:
    if options.transparent or options.filmstrip:
        raise InputError(tr("A GIF can be neither transparent nor a filmstrip."))
    if options.width * options.height > MAX_GIF_PIXELS:
        raise InputError(tr("A GIF can be at most 3840 × 2160 pixels."))
    run, steps = story_of(picture.frame, history)
    note = _replay_note(run, picture.frame)

    def paint(frame: Frame) -> Image.Image:
        words = "" if frame is picture.frame else note
        page = prepare_page([replace(picture, frame=frame)], options, caption_text=words)
        return _pillow(page_image(page, options, on_gui))

    def frames() -> Iterator[Frame]:
        yield from frames_at(run, steps)
        # A run that was edited on its way cannot be made again, but must end where it did.
        if note:
            yield picture.frame

    sampled = sorted({steps[len(steps) // 20], steps[len(steps) // 3], steps[-1]})
    samples = [paint(frame) for frame in (*frames_at(run, sampled), picture.frame)]
    return gif(map(paint, frames()), samples, picture.frame.settings.classes)
