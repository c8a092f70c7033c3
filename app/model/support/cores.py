"""Large arrays of pixels, worked on a band at a time by several of the processor's cores."""

import gc
import os
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor

BAND_CELLS = 160_000  # the arrays for so many stay in the processor's cache
HELPERS = min((os.cpu_count() or 1) - 1, 3)


def in_bands(work: Callable[[slice], object], rows: int, cells: int) -> None:
    """Call `work` for stretches of rows that together hold so many cells."""
    count = min(cells // BAND_CELLS + 1, rows)
    if count == 1:
        work(slice(None))
        return
    edges = [rows * band // count for band in range(count + 1)]
    bands = iter([slice(*ends) for ends in pairwise(edges)])

    def take_turns() -> None:
        for band in bands:
            work(band)

    # Where garbage is collected automatically, a helper could destroy Qt's objects.
    helpers = 0 if gc.isenabled() else min(HELPERS, count - 1)
    helping = [_pool().submit(take_turns) for _ in range(helpers)]
    take_turns()
    for each in helping:
        if not each.cancel():
            each.result()


@cache
def _pool() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(HELPERS, "logitlab-bands")
