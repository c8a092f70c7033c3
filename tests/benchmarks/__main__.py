import argparse
import json
import os

# As the program itself does. The solver's peer is also timed with every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from . import (  # noqa: F401
    command_line,
    frames,
    freezes,
    interactions,
    python_calls,
    solves,
    spaces,
    starting,
    studies,
)
from .goals import verdict
from .timing import CASES, Effort

COLUMNS = ("case", "median_ms", "p95_ms", "baseline_ms", "ratio")


def print_row(values, more=""):
    case, *numbers = ("" if value is None else value for value in values)
    print(f"{case:<38}", *(f"{number:>12}" for number in numbers), more, flush=True)


def main():
    parser = argparse.ArgumentParser(prog="./run bench")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(CASES)}")
    parser.add_argument("--json", action="store_true", help="print a list of objects")
    parser.add_argument("--quick", action="store_true", help="tiny sizes, to see that it runs")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(CASES):
        parser.error(f"no such group: {', '.join(unknown)}")
    Effort.quick = options.quick

    rows = []
    if not options.json:
        print_row(COLUMNS)
    for name in options.groups or CASES:
        for found in CASES[name]():
            judged = verdict(found)
            rows.append(found | judged)
            if not options.json:
                more = " ".join(f"{k}={v}" for k, v in found.items() if k not in COLUMNS)
                if judged:
                    more = f"goal {judged['goal']}: {'met' if judged['met'] else 'MISSED'}  {more}"
                print_row([found[column] for column in COLUMNS], more)
    if options.json:
        print(json.dumps(rows, indent=1))


if __name__ == "__main__":
    main()
