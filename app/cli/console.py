"""Remarks go to standard error, so that standard output holds only the result."""

import io
import sys

_remarks: list[str] = []


def tell(message: str) -> None:
    """Held back until the work has succeeded, since a refusal must be the only line."""
    _remarks.append(message)


def show_remarks() -> None:
    while _remarks:
        print(" ".join(_remarks.pop(0).splitlines()), file=sys.stderr)


def complain(cause: object) -> None:
    _remarks[:] = [f"logitlab: {cause}"]
    show_remarks()


def tolerate_any_text() -> None:
    """A column's name may have letters that the console's encoding lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
