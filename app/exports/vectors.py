"""Pages as SVG and PDF, at their true size."""

import re
from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from ..model.support.tasks import check_in
from .figure import Page, paint_page, painting
from .large_images import LARGE_IN_SVG, StandInPainter, into_pdf, into_svg
from .options import FigureOptions
from .sizes import POINTS_PER_INCH, SCREEN_DPI, inches, size_of
from .subject import OnGui
from .svg_text import with_outlines

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_PAGE_BOX = re.compile(rb"(?<=/MediaBox \[)0 0 [\d. ]+(?=\])|(?<=/TrimBox \[)0 0 [\d. ]+(?=\])")


def svg_of(page: Page, options: FigureOptions, on_gui: OnGui) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setViewBox(area := QRect(0, 0, options.width, options.height))
    generator.setSize(area.size())
    generator.setResolution(SCREEN_DPI)
    generator.setTitle(page.title or "Logit Lab")
    generator.setDescription("")
    with painting(generator, painter := StandInPainter(LARGE_IN_SVG), on_gui):
        paint_page(painter, page, options, on_gui)
    text = _NOT_XML.sub(" ", bytes(buffer.data().data()).decode(errors="replace"))
    width, height, unit = size_of(options)
    size = f'<svg width="{width:g}{unit}" height="{height:g}{unit}"'
    text = re.sub(r'<svg width="[^"]*" height="[^"]*"', size, text, count=1)
    text = with_outlines(text.replace('image-rendering="optimizeSpeed"', ""), on_gui)
    return into_svg(text, painter.images).encode()


def pdf_of(pages: Sequence[Page], options: FigureOptions, on_gui: OnGui) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(SCREEN_DPI)  # finer resolutions break Qt's text layout
    writer.setCreator("Logit Lab")
    width, height = (round(side * POINTS_PER_INCH, 3) for side in inches(options))
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(
        QPageSize(QSizeF(ceil(width), ceil(height)), QPageSize.Unit.Point, "", exactly)
    )
    writer.setPageMargins(QMarginsF())
    scale = inches(options)[0] * SCREEN_DPI / options.width
    with painting(writer, painter := StandInPainter(), on_gui):
        on_gui(lambda: painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering))
        on_gui(lambda: painter.scale(scale, scale))
        for number, page in enumerate(pages):
            check_in(number / len(pages))
            if number:
                on_gui(writer.newPage)
            paint_page(painter, page, options, on_gui)
    return into_pdf(_trimmed(bytes(buffer.data().data()), width, height), painter.images)


def _trimmed(pdf: bytes, width: float, height: float) -> bytes:
    """Qt's pages are whole points. The new boxes are as long as the old, so no offset moves."""
    box = f"0 {ceil(height) - height:.3f} {width:.3f} {ceil(height)}".encode()
    return _PAGE_BOX.sub(lambda found: box.ljust(len(found[0])), pdf)
