"""The command line. Each verb imports what it needs when it runs, so that all start quickly."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from ..model.support.errors import InputError
from .console import complain, prepare_streams, show_result

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None, *, has_console: bool = True) -> int:
    # Our matrices are small, and threads cost them more than they save. numpy reads this once.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    words = sys.argv[1:] if argv is None else argv
    try:
        _run(words)
    except InputError as error:
        # pythonw.exe has no standard error.
        if not has_console or sys.stderr is None:
            _open_window_with(f"{' '.join(words)}\n\n{error}")
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return 0


def window(argv: Sequence[str] | None = None) -> int:
    """For icons and double clicks, where nobody is reading a console."""
    return main(argv, has_console=False)


def _run(words: Sequence[str]) -> None:
    from .verbs import run

    try:
        run(words)
    except MemoryError:
        raise InputError("There is not enough memory. Try fewer rows or a lower degree.") from None
    show_result("", end="")  # flushes what --help has printed


def _open_window_with(trouble: str) -> None:
    """It returns only if there is no display."""
    from ..ui.launch import launch

    with suppress(InputError):
        launch(None, None, None, trouble=trouble)
