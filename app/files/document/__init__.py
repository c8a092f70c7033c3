"""`.logitlab` documents: versioned JSON that reopens exactly as it was saved."""

from pathlib import Path

from ...model.training.scene import Document
from ..atomic import write_atomically
from ..reading import read_bytes
from .decoding import decode_document
from .encoding import encode_document
from .schema import MAX_DOCUMENT_BYTES

__all__ = [
    "DOCUMENT_ENDING",
    "decode_document",
    "encode_document",
    "open_document",
    "save_document",
]

DOCUMENT_ENDING = ".logitlab"


def save_document(path: Path, document: Document) -> None:
    write_atomically(path, encode_document(document))


def open_document(path: Path) -> Document:
    return decode_document(read_bytes(path, MAX_DOCUMENT_BYTES))
