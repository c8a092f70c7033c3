"""The manual's examples, run as a notebook in a real kernel."""

import re
from pathlib import Path
from threading import Thread

import nbformat
from nbclient import NotebookClient

from tests.desktop import needs_desktop, poll_until

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
STATE = "(dict(os.environ), gc.isenabled(), gc.get_freeze_count(), sys.getswitchinterval())"


def executed(cells, folder):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    return NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()


def test_the_examples_run_and_a_fit_shows_its_picture(tmp_path):
    notebook = executed([cell for cell in EXAMPLES if "show()" not in cell], tmp_path)
    assert notebook.cells[0].outputs[-1].data["image/png"].startswith("iVBOR")
    assert (tmp_path / "descent.pdf").read_bytes().startswith(b"%PDF")


@needs_desktop
def test_the_kernel_survives_the_window_twice(desktop, tmp_path, monkeypatch):
    def draw():
        for turn in (1, 2):
            poll_until((tmp_path / f"turn-{turn}").exists)
            desktop.point_at_window()
            desktop.do("key ctrl+n sleep 0.5" + " mousemove_relative 30 0 click 1" * turn)
            desktop.do("key ctrl+q")

    for name in ("DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.setenv(name, desktop.environment[name])
    (example,) = (cell for cell in EXAMPLES if "show()" in cell)
    cells = [f"import gc, os, sys, logitlab; before = {STATE}"]
    for turn in (1, 2):
        cells += [f"open('turn-{turn}', 'w').close()", example, f"assert X.shape == ({turn}, 2)"]
    cells += [f"assert before == {STATE} and 'PySide6' not in sys.modules", "y.tolist()"]
    Thread(target=draw, daemon=True).start()
    assert executed(cells, tmp_path).cells[-1].outputs[0].data["text/plain"] == "[0, 0]"
