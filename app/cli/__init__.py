"""The command line. Each verb imports what it needs when it runs, so that all start quickly."""

import os
import sys
from collections.abc import Sequence

from ..model.support.errors import InputError
from .console import complain, tolerate_any_text

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    # Our matrices are small, and threads cost them more than they save. numpy reads this once.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    tolerate_any_text()
    try:
        _run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)
    except InputError as error:
        complain(error)
        return BAD_INPUT
    except MemoryError:
        complain("There is not enough memory. Try fewer rows or a lower degree.")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return 0


def _run(argv: Sequence[str]) -> None:
    from .verbs import run

    run(argv)
