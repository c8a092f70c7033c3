"""Puts large images into an SVG or a PDF after the painting is done.

Qt would compress each one as it is painted, on the GUI thread, and a crowd of points takes long
enough to freeze the window. So a tiny stand-in keeps its place, and is known again by its size.
"""

import re
import struct
import zlib
from base64 import b64decode, b64encode
from io import BytesIO

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

LARGE_PIXELS = 250_000
LARGE_IN_SVG = 20_000  # Pillow also writes a PNG faster than Qt does
_PDF_IMAGE = rb"(\d+) 0 obj\s*<<\s*/Type /XObject\s*/Subtype /Image\s*/Width %d\s*/Height %d\s"
_SVG_IMAGE = re.compile(r'(xlink:href="data:image/png;base64,)([^"]+)')


class StandInPainter(QPainter):
    def __init__(self, large_pixels: int = LARGE_PIXELS) -> None:
        super().__init__()
        self._large_pixels = large_pixels
        self.images: dict[tuple[int, int], QImage] = {}  # by the size of the stand-in

    def drawImage(self, rect: QRectF, image: QImage) -> None:  # type: ignore[override]
        if image.width() * image.height() > self._large_pixels:
            size = 1001 + len(self.images), 1
            self.images[size] = image
            image = QImage(*size, QImage.Format.Format_RGB32)
            image.fill("red")
        super().drawImage(rect, image)


def into_svg(svg: str, images: dict[tuple[int, int], QImage]) -> str:
    def real(found: re.Match[str]) -> str:
        size = struct.unpack(">16xII", b64decode(found[2][:32]))
        if size not in images:
            return found[0]
        mode = "RGBA" if images[size].hasAlphaChannel() else "RGB"
        _rgba(images[size]).convert(mode).save(png := BytesIO(), "PNG")
        return found[1] + b64encode(png.getvalue()).decode()

    return _SVG_IMAGE.sub(real, svg)


def into_pdf(pdf: bytes, images: dict[tuple[int, int], QImage]) -> bytes:
    """As an incremental update: objects at the end of a PDF replace those of the same number."""
    if not images:
        return pdf
    trailer = pdf[pdf.rindex(b"trailer") :]
    count, previous = _number(rb"/Size (\d+)", trailer), _number(rb"startxref\s+(\d+)", trailer)
    table = b"xref\n0 1\n0000000000 65535 f \n"
    for size, image in images.items():
        picture = _rgba(image)
        for number, channels, colours in (
            (_number(_PDF_IMAGE % size, pdf), picture.convert("RGB"), b"RGB /SMask %d 0 R" % count),
            (count, picture.getchannel("A"), b"Gray"),
        ):
            table += b"%d 1\n%010d 00000 n \n" % (number, len(pdf))
            pdf += _image_object(number, channels, colours)
        count += 1
    entries = trailer[: trailer.rindex(b"startxref")]
    entries = re.sub(rb"/Size \d+", b"/Size %d /Prev %d" % (count, previous), entries)
    return pdf + table + entries + b"startxref\n%d\n%%%%EOF\n" % len(pdf)


def _rgba(image: QImage) -> Image.Image:
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (plain.width(), plain.height()), bytes(plain.constBits()))


def _number(pattern: bytes, text: bytes) -> int:
    return int(re.findall(pattern, text)[0])


def _image_object(number: int, channels: Image.Image, colours: bytes) -> bytes:
    packed = zlib.compress(channels.tobytes())
    return (
        b"%d 0 obj\n<< /Type /XObject /Subtype /Image /Width %d /Height %d /BitsPerComponent 8 "
        b"/ColorSpace /Device%b /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream\nendobj\n"
    ) % (number, *channels.size, colours, len(packed), packed)
