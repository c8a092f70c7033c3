"""Remarks go to standard error, so that standard output holds only the result."""

import io
import sys


def tell(message: str) -> None:
    print(" ".join(message.splitlines()), file=sys.stderr)


def tolerate_any_text() -> None:
    """A column's name may have letters that the console's encoding lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
