"""Remarks go to standard error, so that standard output holds only the result."""

import io
import sys


def show_remarks(remarks: list[str]) -> None:
    """Only once the work has succeeded, since a refusal must be the only line."""
    for remark in remarks:
        print(" ".join(remark.splitlines()), file=sys.stderr)


def complain(cause: object) -> None:
    show_remarks([f"logitlab: {cause}"])


def tolerate_any_text() -> None:
    """A column's name may have letters that the console's encoding lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
