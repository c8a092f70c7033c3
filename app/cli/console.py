"""Remarks go to standard error, so that standard output holds only the result."""

import errno
import io
import sys
from collections.abc import Callable
from time import monotonic

from ..model.support.tasks import Task

QUIET_SECONDS, SECONDS_BETWEEN = 1.0, 0.1


def show_result(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        if error.errno == errno.EINVAL:  # what Windows says of a closed pipe
            raise BrokenPipeError from error
        raise


def show_remarks(remarks: list[str]) -> None:
    """Only once the work has succeeded, since a refusal must be the only line."""
    for remark in remarks:
        print(" ".join(remark.splitlines()), file=sys.stderr)


def with_progress(work: Callable[[], None]) -> None:
    """Slow work shows how far it is, if a person is watching, on a line that is then wiped."""
    if sys.stderr is None or not sys.stderr.isatty():
        work()
        return
    due = monotonic() + QUIET_SECONDS

    def tell(done: float) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + SECONDS_BETWEEN
            print(f"\r{done:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        Task(tell=tell).run(work)
    finally:
        print("\r      \r", end="", file=sys.stderr, flush=True)


def complain(cause: object) -> None:
    show_remarks([f"logitlab: {cause}"])


def prepare_streams() -> None:
    """Files and pipes get UTF-8: on Windows they would get a code page that may lack θ or 密."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
