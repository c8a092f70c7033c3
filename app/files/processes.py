"""How to run one of our modules in a process of its own."""

import os
import sys


def python_command(module: str, *words: str) -> list[str]:
    return [sys.executable, "-P", "-X", "utf8", "-m", module, *words]


def python_environment() -> dict[str, str]:
    """The child finds its modules where we do, and never in the folder that it runs in."""
    paths = os.pathsep.join(filter(None, sys.path))
    return {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": paths}
