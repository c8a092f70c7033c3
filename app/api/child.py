"""Qt runs in a process of its own, so that the caller's is left just as it was.

The document goes in on standard input, and the picture or the edited document comes back on
standard output.
"""

import json
import subprocess
import sys

import msgspec

from ..exports.formats import FORMATS, Format
from ..exports.options import FigureOptions
from ..exports.subject import Subject
from ..files.document import decode_document, encode_document
from ..files.processes import python_command, python_environment
from ..model.support.errors import InputError
from ..model.training.scene import Document
from ..plots.picture import Picture
from .exporting import paint_here

BAD_INPUT = 2


def paint_apart(kind: Format, subject: Subject) -> bytes:
    return _ask(
        subject.document, "paint", kind.ending, msgspec.json.encode(subject.options).decode()
    )


def edited_in_window(document: Document, theme: str | None, remarks: list[str]) -> Document:
    return decode_document(_ask(document, "show", theme or "", json.dumps(remarks)))


def _ask(document: Document, *words: str) -> bytes:
    done = subprocess.run(
        python_command(__name__, *words),
        input=b"".join(encode_document(document)),
        capture_output=True,
        env=python_environment(),
    )
    complaint = done.stderr.decode(errors="replace").strip()
    if done.returncode == BAD_INPUT:
        raise InputError(complaint.splitlines()[-1])
    if done.returncode:
        raise RuntimeError(f"Logit Lab ended with status {done.returncode}.\n{complaint}")
    return done.stdout


def _answer(verb: str, choice: str, options: str) -> None:
    document, write = decode_document(sys.stdin.buffer.read()), sys.stdout.buffer.writelines
    if verb == "show":
        from ..ui.launch import launch

        def closed(work: Document) -> None:
            write(encode_document(work))

        launch(document, None, choice or None, closed, remarks=json.loads(options))
    else:
        picture = Picture.of(document.current, document.current.run().frame())
        figure = msgspec.json.decode(options, type=FigureOptions)
        contents = paint_here(FORMATS[choice], Subject(document, picture, figure))
        write([contents] if isinstance(contents, bytes) else contents)


if __name__ == "__main__":
    try:
        _answer(*sys.argv[1:])
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
