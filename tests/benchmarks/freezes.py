"""The longest that the window stops answering during each action, at the largest size."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint

from logitlab.exports.options import FigureOptions
from logitlab.model.training.view import View
from logitlab.plots.catalogue import VIEWS
from logitlab.state import editing
from logitlab.ui.dialogs.picker import Picker
from tests.model.making import given
from tests.state.waiting import wait_until

from .driver import experiment, window_on
from .timing import Effort, group, row

ROWS = 1_000_000
# Refits at the largest size would take minutes, and leave the window no more to do.
REFITTED_ROWS = 2_000
REFITTING_VIEWS = ("learning-curve",)


def actions(driver):
    window, store, player, folder = driver.window, driver.store, driver.player, driver.folder
    centre = driver.canvas.rect().center()

    def stroke(tool):
        store.take(tool)
        driver.press(centre)
        driver.move(centre + QPoint(9, 0))
        driver.release(centre + QPoint(9, 0))

    def export(name, **options):
        return lambda: window.exporting.write(folder / name, FigureOptions(**options))

    def open_paused(name):
        window.files.open(folder / name)
        driver.settle()
        player.play(False)

    def show(*views):
        return lambda: store.look(board=views)

    def open_wide():
        driver.session.open_table(wide)
        player.play(False)

    random = np.random.default_rng(0)
    x = random.normal(size=(Effort.size(5_000), Effort.size(1_000)))
    wide = given(x, (x[:, :10] + random.gumbel(size=(len(x), 10))).argmax(axis=1), degree=1).data

    yield "generate", lambda: driver.session.change_recipe(points=Effort.size(ROWS))
    yield "seed", lambda: driver.session.change_setting("seed", 1)
    yield "step", player.step
    yield "solve", player.solve
    yield "degree", lambda: store.set(degree=4)
    yield "lambda", lambda: store.set(lam=10)
    yield "test-fraction", lambda: store.set(test_fraction=0.2)
    yield "restart", lambda: (player.restart(), player.play(False))
    yield "newton", lambda: (store.set(optimizer="newton"), player.step())
    for tool in ("erase", "add", "brush", "move", "pen", "arrow", "probe"):
        yield tool, lambda tool=tool: stroke(tool)
    yield "select-all", lambda: editing.select_all(store)
    yield "undo", store.undo
    yield "zoom", lambda: driver.canvas.zoom_by(1.5)
    for view in list(VIEWS)[2:]:
        if view not in REFITTING_VIEWS:
            yield f"view-{view}", show("canvas", "loss", view)
    yield "band", lambda: store.look(board=View().board, band=True)
    yield "compare", lambda: (store.look(band=False), driver.session.compare("lam", (0, 1, 100)))
    yield "compare-step", player.step
    yield "compare-overlaid", lambda: store.look(overlaid=True)
    yield "compare-end", lambda: driver.session.compare(None)
    yield "picker", window.commands.by_name["pick"].trigger
    yield "picker-close", window.desk.findChild(Picker).hide
    yield "pull", lambda: store.look(pull=True)
    yield "undersample", lambda: (store.look(pull=False), store.set(balance="undersample"))
    yield "sklearn", driver.session.check_with_sklearn
    yield "theme", window.commands.by_name["next-theme"].trigger
    yield "present", window.present
    yield "leave", lambda: window.present(False)
    yield "copy", window.exporting.copy_picture
    yield "export-png-4k", export("out.png", width=3840, height=2160)
    yield "export-svg", export("out.svg")
    yield "export-pdf", export("out.pdf")
    yield "export-csv", export("out.csv")
    yield "export-python", export("out.py")
    for ending in ("gif", "html"):
        yield f"export-{ending}", export(f"out.{ending}", animate="threshold", values=(0.3, 0.7))
    yield "save", lambda: window.files.save_to(folder / "work.logitlab")
    yield "open-document", lambda: open_paused("work.logitlab")
    yield "open-table", lambda: open_paused("out.csv")
    yield "clear", driver.session.clear
    yield "other-data", lambda: store.open_experiment(experiment(REFITTED_ROWS, 5, 10))
    yield "solve-many-classes", player.solve
    for view in REFITTING_VIEWS:
        yield f"view-{view}", show("canvas", "loss", view)
    yield "bootstrap", lambda: store.look(board=View().board, bootstrap=True)
    yield "bootstrap-zoom", lambda: driver.canvas.zoom_by(1.5)
    yield "open-wide-table", lambda: (store.look(bootstrap=False), open_wide())
    for view in ("step", "coefficients", "surface", "probability-3d"):
        yield f"wide-{view}", show("canvas", "loss", view)


def until_painted(driver, action):
    """New plots of many points are painted in turn, after the session has settled."""
    action()
    driver.settle()
    wait_until(lambda: all(view.updatesEnabled() for view in driver.window.page.board.views))


@group("freeze")
def freezes():
    with window_on(experiment(200)) as driver:
        longest = {}
        for name, action in actions(driver):
            longest[name] = driver.longest_freeze(partial(until_painted, driver, action))
            yield row(f"freeze-{name}", [longest[name]])
        worst = max(longest, key=longest.get)
        yield row("freeze", [longest[worst]], during=worst)
