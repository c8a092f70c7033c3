"""The longest that the window stops answering during each action, at the largest size."""

from PySide6.QtCore import QPoint

from logitlab.exports.options import FigureOptions
from logitlab.plots.catalogue import VIEWS
from logitlab.state import editing

from .driver import experiment, window_on
from .timing import Effort, group, row

ROWS = 1_000_000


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

    yield "generate", lambda: driver.session.change_recipe(points=Effort.size(ROWS))
    yield "seed", lambda: driver.session.change_setting("seed", 1)
    yield "step", player.step
    yield "solve", player.solve
    yield "degree", lambda: store.set(degree=4)
    yield "lambda", lambda: store.set(lam=10)
    yield "test-fraction", lambda: store.set(test_fraction=0.2)
    yield "restart", lambda: (player.restart(), player.play(False))
    yield "newton", lambda: (store.set(optimizer="newton"), player.step())
    for tool in ("erase", "add", "brush", "move"):
        yield tool, lambda tool=tool: stroke(tool)
    yield "select-all", lambda: editing.select_all(store)
    yield "undo", store.undo
    yield "zoom", lambda: driver.canvas.zoom_by(1.5)
    for view in list(VIEWS)[2:]:
        yield f"view-{view}", lambda view=view: store.look(board=("canvas", "loss", view))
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
    yield "save", lambda: window.files.save_to(folder / "work.logitlab")
    yield "open-document", lambda: open_paused("work.logitlab")
    yield "open-table", lambda: open_paused("out.csv")
    yield "clear", driver.session.clear


@group("freeze")
def freezes():
    with window_on(experiment(200)) as driver:
        longest = {}
        for name, action in actions(driver):
            longest[name] = driver.longest_freeze(action)
            yield row(f"freeze-{name}", [longest[name]])
        worst = max(longest, key=longest.get)
        yield row("freeze", [longest[worst]], during=worst)
