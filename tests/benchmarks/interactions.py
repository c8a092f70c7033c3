"""Everything else that a user does in the window, each until it has been painted."""

from itertools import count, cycle

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QSlider

from logitlab.exports.options import FigureOptions
from logitlab.plots.catalogue import VIEWS
from logitlab.state import deck

from . import peers
from .driver import experiment, window_on
from .timing import Effort, group, row, timed


def painted(driver, action, repeats=30):
    def act():
        action()
        driver.paint()

    return timed(act, repeats)


def settled(driver, action, repeats=3):
    def act():
        action()
        driver.settle()

    return timed(act, repeats)


def circling(driver, radius=200):
    centre = driver.canvas.rect().center()
    return (
        centre + QPoint(round(radius * np.cos(angle)), round(radius * np.sin(angle)))
        for angle in count(step=0.15)
    )


def dragging(driver, button=Qt.MouseButton.LeftButton):
    places = circling(driver)
    driver.press(next(places), button)
    times = painted(driver, lambda: driver.move(next(places)), 60)
    driver.release(next(places), button)
    return times


def trained(driver, steps=20):
    for _ in range(Effort.repeats(steps)):
        driver.frame()
    driver.settle()


@group("pointer")
def pointer():
    with window_on(experiment(20_000, 4)) as driver:
        trained(driver)
        driver.store.take("brush")
        yield row("brush-20000", dragging(driver))
        assert len(driver.store.experiment.data) > Effort.size(20_000)
        turns = cycle((driver.store.undo, driver.store.redo))
        yield row("undo-20000", painted(driver, lambda: next(turns)()))
    for points in (300, 100_000, 1_000_000):
        with window_on(experiment(points)) as driver:
            trained(driver, 5)
            yield row(f"pan-{points}", dragging(driver, Qt.MouseButton.MiddleButton))
            factors = cycle([1.2] * 5 + [1 / 1.2] * 5)
            zoom = painted(driver, lambda d=driver, f=factors: d.canvas.zoom_by(next(f)))
            yield row(f"zoom-{points}", zoom)


@group("sliders")
def sliders():
    with window_on(experiment(3_000, 5, 3, "spirals")) as driver:
        trained(driver)
        for name in ("rate", "lam", "degree", "classes"):
            slider = driver.window.findChild(QSlider, f"{name}-slider")
            start = slider.value()
            places = cycle(start + offset for offset in (1, 2, 3, 2, 1, 0))
            times = painted(driver, lambda s=slider, p=places: s.setValue(next(p)), 35)
            yield row(f"slider-{name}-3000x3", times)


@group("scrub")
def scrub():
    with window_on(experiment(200, 6, rate=0.01)) as driver:
        steps = Effort.size(100_000)
        scene = driver.store.scene
        driver.player.set_speed(np.inf)
        driver.player.play()
        while driver.store.frame.step < steps:
            driver.settle()
        driver.player.play(False)
        targets = iter(np.random.default_rng(0).integers(0, steps, 100).tolist())
        yield row("scrub-100000", painted(driver, lambda: driver.player.seek(next(targets)), 60))
        assert driver.store.experiment is scene.experiment


@group("views")
def views():
    for points, classes in ((400, 2), (8_000, 3)):
        with window_on(experiment(points, 5, classes, test_fraction=0.2)) as driver:
            for view in list(VIEWS)[2:]:
                driver.store.look(board=("canvas", "loss", view))
                driver.settle()
                yield row(f"view-{view}-{points}x{classes}", timed(driver.frame, 25))
            sweeps = cycle(("lambda", "degree"))
            times = settled(
                driver,
                lambda d=driver, s=sweeps: d.store.look(
                    board=("canvas", "loss", "weights"), sweep=next(s)
                ),
                4,
            )
            yield row(f"sweep-{points}x{classes}", times)


@group("scenes")
def scenes():
    with window_on(experiment(200)) as driver:
        driver.window.files.open_lessons()
        driver.settle()
        places = cycle(range(len(driver.store.document.deck)))

        def turn():
            deck.go_to(driver.store, next(places))
            driver.player.play(False)

        yield row("scene-change", painted(driver, turn, 28))
        driver.window.files.open_lessons()
        driver.settle()
        driver.player.play(False)
        path, options = driver.folder / "deck.pdf", FigureOptions(deck=True)
        yield row(
            "export-deck", settled(driver, lambda: driver.window.exporting.write(path, options), 1)
        )


@group("files")
def files():
    for points in (200, 200_000):
        with window_on(experiment(points)) as driver:
            trained(driver, 40)  # the same for both, since a GIF has a frame for each step
            files, document = driver.window.files, driver.folder / "work.logitlab"
            yield from exports(driver, points)
            yield row(f"save-{points}", settled(driver, lambda f=files, d=document: f.save_to(d)))
            for name, path in (("document", document), ("table", driver.folder / "out.csv")):

                def reopen(driver=driver, path=path):
                    driver.window.files.open(path)
                    driver.settle()
                    driver.player.play(False)

                yield row(f"open-{name}-{points}", timed(reopen, 3))


def exports(driver, points):
    for name, ending, options in (
        ("png", ".png", FigureOptions()),
        ("png-4k", ".png", FigureOptions(width=3840, height=2160)),
        ("svg", ".svg", FigureOptions()),
        ("pdf", ".pdf", FigureOptions()),
        ("gif", ".gif", FigureOptions(width=1280, height=720)),
        ("filmstrip", ".png", FigureOptions(filmstrip=(0, 1, 2, 3, 4, 5))),
        ("csv", ".csv", FigureOptions()),
        ("python", ".py", FigureOptions()),
    ):
        path = driver.folder / f"out{ending}"
        write = driver.window.exporting.write
        times = settled(
            driver, lambda p=path, o=options, w=write: w(p, o), 1 if name == "gif" else 3
        )
        assert path.stat().st_size
        baseline = None
        if name in ("png", "png-4k", "svg", "pdf") and points < 1_000:
            size, peer = (options.width, options.height), driver.folder / f"peer{ending}"
            baseline = peers.redraws(driver.store.experiment, size, repeats=3, save=peer)
        yield row(f"export-{name}-{points}", times, baseline)
    yield row(f"copy-{points}", painted(driver, driver.window.exporting.copy_picture, 5))
