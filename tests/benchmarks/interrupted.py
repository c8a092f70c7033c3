"""The real program, set to work so that it can be interrupted. interruptions.py starts it.

`edit PATH` prints how many edits it has restored, waits for a line, then edits and saves for ever.
`ERRAND MILLISECONDS [SOURCE…]` begins the errand, and quits after that time.
"""

import sys
from math import inf
from pathlib import Path
from time import time

import numpy as np
from PySide6.QtCore import QTimer

from logitlab.cli import main
from logitlab.model.training.annotation import Annotation
from logitlab.state import labelling
from logitlab.ui import launch

from .driver import experiment

POINTS = 200_000  # so many that a kill can be aimed at the middle of a write
EDIT_MS, SAVE_MS, SETTLING_MS = 100, 700, 500
ERRANDS = {
    "play": lambda window: window.session.player.set_speed(inf),
    "solve": lambda window: window.session.player.solve(),
    "sweep": lambda window: window.session.store.look(board=["weights"], sweep="lambda"),
    "gif": lambda window: window.exporting.write(
        launch.home_folder() / "x.gif", window.exporting.default_options()
    ),
    "check": lambda window: window.session.check_with_sklearn(),
    "lessons": lambda window: window.files.open_lessons(),
    "present": lambda window: window.present(),
}


def place_of(edit):
    return edit / 1000, 4.0


def label_of(edit):
    return Annotation("text", (0, 1), (place_of(edit),), str(edit))


def edits_in(document):
    """Each edit adds a point and moves the label to it. None may be missing or half done."""
    scene = document.current
    added = list(map(tuple, scene.experiment.data.x[POINTS:].tolist()))
    assert added == [place_of(edit + 1) for edit in range(len(added))]
    assert scene.view.annotations == (label_of(len(added)),) * bool(added)
    return len(added)


def edit_and_save(window, path):
    session, store = window.session, window.session.store

    def edit():
        number = len(store.experiment.data) - POINTS + 1
        store.edit(lambda before: before.with_points(np.array([place_of(number)]), 0))
        labelling.wipe(store)
        labelling.annotate(store, label_of(number))
        print(number, time(), flush=True)

    def begin():
        print(edits_in(store.document), flush=True)
        sys.stdin.readline()
        if len(store.experiment.data) < POINTS:
            session.open_experiment(experiment(POINTS))
        for interval, act in ((EDIT_MS, edit), (SAVE_MS, lambda: window.files.save_to(path))):
            timer = QTimer(window, interval=interval)
            timer.timeout.connect(act)
            timer.start()

    def await_restoring():
        ready = store.current_frame and not session.errands.busy
        QTimer.singleShot(SETTLING_MS if ready else 20, begin if ready else await_restoring)

    await_restoring()


if __name__ == "__main__":
    errand, detail, *source = sys.argv[1:]

    def open_window(*arguments, real=launch.open_window):
        window = real(*arguments)
        if errand == "edit":
            edit_and_save(window, Path(detail))
        else:
            ERRANDS[errand](window)
            QTimer.singleShot(int(detail), window.close)
        return window

    launch.open_window = open_window
    main(source)
