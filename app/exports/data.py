"""The formats that are not pictures."""

from collections.abc import Iterator

from ..files.document import encode_document
from .points import points_csv
from .script import python_script
from .subject import Subject


def points(subject: Subject) -> Iterator[bytes]:
    return points_csv(subject.picture.frame)


def script(subject: Subject) -> bytes:
    return python_script(subject.picture.frame, embed_data=subject.options.embed_data).encode()


def document(subject: Subject) -> Iterator[bytes]:
    return encode_document(subject.document)
