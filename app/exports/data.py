"""The formats that are not pictures."""

from collections.abc import Iterator

from ..files.document import encode_document
from .points import points_csv
from .script import script_pieces
from .subject import Subject


def points(subject: Subject) -> Iterator[bytes]:
    return points_csv(subject.picture.frame)


def script(subject: Subject) -> Iterator[bytes]:
    pieces = script_pieces(subject.picture.frame, embed_data=subject.options.embed_data)
    return map(str.encode, pieces)


def document(subject: Subject) -> Iterator[bytes]:
    return encode_document(subject.document)
