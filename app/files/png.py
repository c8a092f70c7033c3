"""A PNG that carries its scene, so that the picture reopens as an experiment."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from ..model.support.errors import InputError
from ..model.support.limits import MAX_FILE_BYTES
from ..model.support.translation import tr
from ..model.training.scene import Document, Scene
from .document import decode_document, encode_document
from .privacy import alone, withholds_rows
from .reading import read_bytes

SIGNATURE = b"\x89PNG\r\n\x1a\n"
# A private chunk, in pieces: Pillow and libpng refuse pictures with large text chunks.
# The last capital marks it unsafe to copy, so an editor that crops or blurs must drop it.
SCENE_CHUNK = b"loGL"
SCENE_CHUNKS = (SCENE_CHUNK, b"loGl")  # the second is format 1's
CHUNK_BYTES = 1_000_000
MAX_SCENE_BYTES = MAX_FILE_BYTES


def with_scene(png: bytes, scene: Scene, *, embed_data: bool) -> bytes:
    """Pictures get shared, so a table's scene is left out whole unless `embed_data`."""
    withheld = withholds_rows(scene.experiment.data, embed_data=embed_data)
    packed = b"" if withheld else _compressed(scene)
    # An empty chunk records that the scene was left out on purpose.
    pieces = [packed[at : at + CHUNK_BYTES] for at in range(0, len(packed) or 1, CHUNK_BYTES)]
    *picture, end = (whole for kind, whole in _chunks(png) if kind not in SCENE_CHUNKS)
    return b"".join([SIGNATURE, *picture, *map(_scene_chunk, pieces), end])


def scene_in_png(path: Path) -> Document:
    png = read_bytes(path, MAX_FILE_BYTES)
    pieces = [whole[8:-4] for kind, whole in _chunks(png) if kind in SCENE_CHUNKS]
    if not pieces:
        raise InputError(
            tr(
                "This picture holds no experiment: it was not exported by Logit Lab, "
                "or another program has saved it since."
            )
        )
    if not any(pieces):
        raise InputError(
            tr(
                "This picture shows a table whose rows were left out of it. "
                "Open the table, or export the picture again with its data embedded."
            )
        )
    return decode_document(_decompressed(b"".join(pieces)))


def _chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Each chunk's type, and the whole of it: length, type, content and checksum."""
    if not png.startswith(SIGNATURE):
        raise InputError(tr("This file is not a PNG picture."))
    start, kind = len(SIGNATURE), b""
    while kind != b"IEND":
        end = start + 12 + int.from_bytes(png[start : start + 4])
        if end > len(png):
            raise InputError(tr("This picture is damaged: it is cut short."))
        kind = png[start + 4 : start + 8]
        yield kind, memoryview(png)[start:end]
        start = end


def _scene_chunk(content: bytes) -> bytes:
    checked = SCENE_CHUNK + content
    return len(content).to_bytes(4) + checked + zlib.crc32(checked).to_bytes(4)


def _compressed(scene: Scene) -> bytes:
    compressor, pieces, size = zlib.compressobj(1), [], 0
    for text in encode_document(alone(scene)):
        size += len(text)
        if size > MAX_SCENE_BYTES:
            raise _too_large()
        pieces.append(compressor.compress(text))
    return b"".join([*pieces, compressor.flush()])


def _decompressed(packed: bytes) -> bytes:
    decompressor = zlib.decompressobj()
    try:
        text = decompressor.decompress(packed, MAX_SCENE_BYTES + 1)
    except zlib.error:
        text = b""
    if len(text) > MAX_SCENE_BYTES:
        raise _too_large()
    if not decompressor.eof:
        raise InputError(tr("The experiment in this picture is damaged."))
    return text


def _too_large() -> InputError:
    limit = MAX_SCENE_BYTES // 10**6
    return InputError(tr("A picture cannot carry more than {mb:,} MB of data.", mb=limit))
