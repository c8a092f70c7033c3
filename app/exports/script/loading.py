"""The lines of a script that define `X`, `y` and `train`."""

from collections.abc import Iterator

import numpy as np

from ...files.builtin_name import stored_name
from ...files.privacy import withholds_rows
from ...model.data.builtin import SWAPPED
from ...model.support.tasks import check_in
from ...model.training.design import Design
from ...model.training.problem import Problem

CHUNK_CELLS = 20_000

_READING = r"""# The table's rows are not in this script. In a notebook, put their file's name here.
path = sys.argv[1] if len(sys.argv) > 1 else ""
if not os.path.exists(path):
    sys.exit("Name the file of points, as Logit Lab exports it: python SCRIPT.py POINTS.csv")
with open(path, encoding="utf-8-sig", newline="") as file:
    # An apostrophe guards any text that a spreadsheet would run as a formula.
    guard = re.compile(r"^'(?='*[=+\-@\t\r])")
    table = [[guard.sub("", cell) for cell in row] for row in csv.reader(file) if row]
header = table.pop(0) if table else []
if missing := [name for name in {needed} if name not in header]:
    sys.exit(f"{{path}} has no column {{missing[0]!r}}. Export the points with the same settings.")
positions, label = [header.index(name) for name in COLUMNS], header.index(LABEL)
rows = [row for row in table if row[label] in CLASSES]
if len(rows) < len(table):
    print(f"Rows left out, being of other classes: {{len(table) - len(rows)}}", file=sys.stderr)
X = np.array([[float(row[position]) for position in positions] for row in rows])
y = np.array([CLASSES.index(row[label]) for row in rows])"""


class Listing(str):
    """Lines of points, and no code."""


def loading(problem: Problem, *, embed_data: bool) -> Iterator[str]:
    experiment = problem.experiment
    if withholds_rows(experiment.data, embed_data=embed_data):
        return _from_csv(problem.design)
    if not experiment.hidden_count and (name := stored_name(experiment.data)):
        return _built_in(problem, name)
    return _listed(problem.design)


def _from_csv(design: Design) -> Iterator[str]:
    if design.has_test:
        yield _READING.format(needed='[*COLUMNS, LABEL, "split"]')
        # The last of that name, since the table may have had a "split" of its own.
        yield 'split = max(position for position, name in enumerate(header) if name == "split")'
        yield 'train = np.array([row[split] != "test" for row in rows])'
    else:
        yield _READING.format(needed="[*COLUMNS, LABEL]")
        yield "train = np.ones(len(y), bool)"


def _built_in(problem: Problem, name: str) -> Iterator[str]:
    yield f"X, y = load_{name.removesuffix(SWAPPED).replace('-', '_')}(return_X_y=True)"
    if name.endswith(SWAPPED):
        yield "y = 1 - y  # scikit-learn has the two CLASSES the other way round"
    held_out = np.flatnonzero(problem.experiment.held_out).tolist()
    yield "train = np.ones(len(y), bool)"
    if held_out:
        yield "held_out = ["
        for start in range(0, len(held_out), 18):
            yield "    " + ", ".join(map(str, held_out[start : start + 18])) + ","
        yield "]"
        yield "train[held_out] = False"


def _listed(design: Design) -> Iterator[str]:
    yield "# A row for each point: its COLUMNS, its position in CLASSES, and 1 if it is held out."
    yield 'POINTS = """\\'
    size = CHUNK_CELLS // design.x.shape[1]
    for start in range(0, len(design), size):
        check_in(start / len(design))
        points = zip(
            design.x[start : start + size].tolist(), design.y[start : start + size], strict=True
        )
        lines = (
            f"{','.join(map(repr, x))},{y},{row >= design.test.start:d}"
            for row, (x, y) in enumerate(points, start)
        )
        yield Listing("\n".join(lines))
    yield '"""'
    yield 'rows = np.loadtxt(POINTS.splitlines(), delimiter=",")'
    yield "X, y, train = rows[:, :-2], rows[:, -2].astype(int), rows[:, -1] == 0"
