"""A seeded monkey at the real window.

LOGITLAB_MONKEY_ACTIONS and LOGITLAB_MONKEY_SEED set the length of the run and its seed.
"""

import gc
import os
import re
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path
from traceback import format_exc

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QLineEdit, QPushButton, QSlider
from shiboken6 import isValid

from logitlab.files.document import decode_document, encode_document, open_document
from logitlab.model.support.declarations import changed
from logitlab.model.support.numbers import percent, steady
from logitlab.model.training.problem import Problem
from logitlab.plots.catalogue import VIEWS
from logitlab.plots.drawing.sketch import Sketch
from logitlab.state import deck
from logitlab.state.store import Store
from logitlab.ui.window import Window
from tests.state.waiting import lagging
from tests.ui.user import CONTROL, LEFT, PLAIN, RIGHT, SHIFT, User, generated

ACTIONS = int(os.environ.get("LOGITLAB_MONKEY_ACTIONS", 200))
SEED = int(os.environ.get("LOGITLAB_MONKEY_SEED", 0))
ACTIONS_PER_WINDOW = 100
NAN = re.compile(r"\b(nan|NaN)\b")
ASK_A_QUESTION = {"open", "save", "save-as", "quit", "keys", "paste", "repeat-export"}
# More points would make actions slow, and add no kind of fault.
LEFT_ALONE = {"points-slider", "points-box", "check"}
TEXTS = ["0", "1", "2", "3", "10", "-1", "0,5", "1e-4", "100", "1000", "1e999", "NAN", "", "<b>"]
TEXTS += ["1, 9", "-3 1 1", "1e300 1e300 1e300"]
TABLES = [
    "x,y\n" + "".join(f"{1e6 + i / 9},{i % 3 == 0}\n" for i in range(12)),
    "a<b,c,kind\n" + "".join(f"{i % 5 * 1e-9},7,{'pqr'[i % 3]}\n" for i in range(15)),
    "\0\0\0",
]
COMPARISONS = [
    (None,),
    (None,),
    ("lam", [0, 1, 100]),
    ("rate", [100, 0.1]),
    ("degree", [1, 2, 3, 9]),
]
COMPARISONS += [("optimizer", ["sgd", "newton"]), ("balance", ["easy-ensemble", "none"])]
EVERYDAY = "undo undo redo play step back solve next-view add brush move erase line remedy next"
EVERYDAY += " previous capture revert pen arrow text probe"


class Monkey(RuleBasedStateMachine):
    """Hypothesis supplies seeds, for choices among whatever controls are on show."""

    done = 0
    painted: list[str]
    escaped: list[BaseException]
    faults: list[str]
    placed: set[tuple[float, ...]]

    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.folder, self.first = Path(self.temporary.name), generated(points=40)
        self.window = Window(self.first, self.folder / "home")
        self.window.resize(1024, 640)
        self.user = User(self.window)
        self.store, self.log, self.broken = self.user.store, [], False
        self.placed.clear()
        self.user.unfold(*self.window.desk.sidebar.folds)

    @rule(number=st.integers(0, 2**32))
    def act(self, number):
        self.random = np.random.default_rng([SEED, Monkey.done, number])
        Monkey.done += 1
        everyday = [self.click, self.drag, self.slide, self.everyday_command, self.command] * 3
        others = [self.type, self.choose, self.press, self.poke_a_plot] * 2
        others += [self.rearrange, self.compare]
        action = self.pick([*everyday, *others, self.zoom, self.key, self.file, self.outrun])
        self.log.append(action.__name__)
        self.attempt(action)

    def pick(self, options):
        choice = options[self.random.integers(len(options))]
        if isinstance(choice, str):
            self.log.append(choice)
        return choice

    def control(self, *kinds):
        found = [
            each
            for kind in kinds
            for each in self.window.page.findChildren(kind)
            if each.isVisible() and each.isEnabled() and each.objectName() not in LEFT_ALONE
        ]
        control = self.pick(found) if found else None
        self.log.append(control and control.accessibleName())
        return control

    def spot(self, widget):
        return QPoint(*map(int, self.random.integers((widget.width(), widget.height()))))

    def click(self):
        canvas = self.surface.viewport()
        button, modifier = self.pick([(LEFT, PLAIN), (LEFT, PLAIN), (LEFT, SHIFT), (RIGHT, PLAIN)])
        QTest.mouseClick(canvas, button, modifier, self.spot(canvas))

    def drag(self):
        """Sometimes with a command in the middle."""
        canvas = self.surface.viewport()
        start = self.spot(canvas)
        if self.user.canvas and len(self.user.data) and self.random.random() < 0.5:
            frame = self.store.frame
            x, y = self.user.canvas.plot.projection.positions(frame)
            start = self.user.pixel(x[0], y[0]) if len(x) and abs(x[0]) < 1e3 else start
        QTest.mousePress(canvas, LEFT, self.pick([PLAIN] * 5 + [SHIFT, CONTROL]), start)
        QTest.mouseMove(canvas, self.spot(canvas))
        if self.random.random() < 0.3:
            self.everyday_command()
        if not isValid(canvas):  # the command has changed the board
            return
        QTest.mouseMove(canvas, end := self.spot(canvas))
        QTest.mouseRelease(canvas, LEFT, PLAIN, end)

    def zoom(self):
        canvas = self.surface.viewport()
        self.user.wheel(canvas, self.spot(canvas), self.pick([-200, -3, 3, 200]))

    def slide(self):
        if slider := self.control(QSlider):
            self.user.slide(slider, self.pick([0, 1, *self.random.random(3)]))

    def type(self):
        if box := self.control(QLineEdit):
            self.user.type(box, self.pick(TEXTS))

    def choose(self):
        if (box := self.control(QComboBox)) and box.count():
            box.setFocus()
            self.user.keys(self.pick(["Up", "Down", "Down", "Home", "End"]))

    def press(self):
        if control := self.control(QPushButton, QCheckBox):
            self.user.press(control)

    def poke_a_plot(self):
        view = self.pick(self.window.page.board.views)
        QTest.mouseClick(view.viewport(), LEFT, PLAIN, self.spot(view))

    def rearrange(self):
        names = [self.pick(["canvas", *VIEWS]) for _ in range(self.random.integers(1, 5))]
        self.store.look(board=names, overlaid=self.pick([False, True]))

    def compare(self):
        self.user.session.compare(*self.pick(COMPARISONS))

    @property
    def surface(self):
        """The canvas, or whatever the board has in its place."""
        return self.user.canvas or self.window.page.board.views[0]

    def key(self):
        self.surface.setFocus()
        self.user.keys(*(self.pick(["Left", "Shift+Up", "Ctrl+Down", "Return"]) for _ in range(3)))

    def everyday_command(self):
        self.window.commands.by_name[self.pick(EVERYDAY.split())].trigger()

    def command(self):
        actions = self.window.commands.by_name
        names = [n for n in actions if n not in ASK_A_QUESTION and not n.startswith("export")]
        actions[self.pick(names)].trigger()

    def outrun(self):
        """Several actions before any frame arrives, as with a million rows."""
        with lagging(self.user.player) if self.user.player.settled else nullcontext():
            for _ in range(4):
                self.pick([self.click, self.drag, self.everyday_command, self.command])()

    def file(self):
        files, exporting = self.window.files, self.window.exporting
        path = self.folder / self.pick(["a.logitlab", "a.png", "a.svg", "a.csv", "a.py", "t.txt"])
        if path.suffix == ".txt":
            path.write_text(self.pick(TABLES))
        if path.exists() and path.suffix in (".logitlab", ".png", ".txt"):
            self.user.drop(path)
            self.user.settle()
            path.rename(path.with_stem(f"opened-{Monkey.done}"))
            if dialog := self.window.findChild(QPushButton, "open-table"):
                self.user.press(dialog)
                self.user.come_back()
        elif path.suffix == ".logitlab":
            files.save_to(path)
        else:
            exporting.write(path, changed(exporting.default_options(), width=480, height=320))

    def check(self):
        if self.escaped:
            raise self.escaped[0]
        self.store.announce()  # while slow frames play, the newest may not have been announced
        self.store.announce()  # while training plays, a frame may have just arrived
        page, frame = self.window.page, self.store.frame
        assert not [text for text in self.user.troubles if "went wrong" in text]
        assert frame.experiment is self.store.experiment
        assert not self.user.canvas or self.user.canvas.plot.picture.frame in frame.sides
        assert (self.store.selection < len(frame.experiment.data)).all()
        words = [each.text() for each in page.findChildren(QLabel) if each.isVisible()]
        assert not list(filter(NAN.search, words + self.painted))
        self.painted.clear()
        readouts = page.strip.readouts if self.window.presenting else [page.transport.readouts]
        values = [value for each in readouts for _, value in each.values]
        if self.window.presenting and not self.store.scene.staging.readouts:
            assert not values
        elif not (self.window.presenting and frame.rivals):
            assert values == fresh_readouts(frame)

    def undo_everything(self):
        decode_document(b"".join(encode_document(self.store.captured())))
        with lagging(self.user.player):
            while self.store.history.past:
                self.store.undo()
        self.user.settle()
        assert self.store.frame.experiment is self.first.current.experiment
        assert self.store.document.deck == self.store.scene.pins == ()

    def teardown(self):
        if Monkey.done // ACTIONS_PER_WINDOW % 2:
            self.attempt(self.undo_everything)
        self.user.leave()
        documents = map(open_document, self.folder.rglob("*.logitlab"))
        if lost := self.placed.difference(*map(points_of, documents)):
            self.faults.append(f"{len(lost)} points were lost by action {Monkey.done}: {self.log}")
        self.temporary.cleanup()
        gc.collect()

    def attempt(self, action):
        """Timers make each run differ in detail, so a fault is noted and not replayed."""
        if self.broken:
            return
        try:
            action()
            self.user.settle()
            self.check()
        except Exception:
            self.broken = True
            self.faults.append(f"Action {Monkey.done}, after {self.log[-30:]}\n{format_exc()}")
            self.escaped.clear()
            self.painted.clear()


def points_of(document):
    return {tuple(row) for scene in document.scenes() for row in scene.experiment.data.x.tolist()}


@pytest.fixture
def placed(monkeypatch):
    """The points that were placed by hand, less those that were deleted or undone."""
    points = set()

    def watch(owner, name, held, adds):
        change = getattr(owner, name)

        def watched(store, *arguments):
            before = held(store)
            result = change(store, *arguments)
            points.difference_update(before - held(store))
            points.update(held(store) - before if adds and not store.experiment.recipe else ())
            return result

        monkeypatch.setattr(owner, name, watched)

    watch(Store, "edit", lambda store: set(map(tuple, store.experiment.data.x.tolist())), True)
    watch(Store, "_restore", lambda store: points_of(store.document), False)
    for name in ("delete", "recapture"):
        watch(deck, name, lambda store: points_of(store.document), False)
    return points


def fresh_readouts(frame):
    problem, theta = Problem(frame.experiment), frame.state.theta
    design = problem.design
    parts = [design.train] + [design.test] * design.has_test
    if not problem.trainable:
        return [f"{frame.step:,}", steady(np.nan), *["–"] * len(parts)]
    weights = problem.mean_weights(theta)
    right = problem.classifier(weights).predict(weights @ design.terms) == design.y
    accuracies = [percent(1 - np.mean(~right[part])) for part in parts]
    step = "solved" if frame.solved else f"{frame.step:,}"
    return [step, steady(problem.cost.evaluate(theta).loss), *accuracies]


@pytest.fixture
def painted(monkeypatch):
    """Every line of text that a plot draws."""
    texts, draw = [], Sketch.text

    def recorded(sketch, x, middle, text, *others, **options):
        texts.append(text)
        return draw(sketch, x, middle, text, *others, **options)

    monkeypatch.setattr(Sketch, "text", recorded)
    return texts


def test_the_window_survives_a_monkey(process, painted, placed, monkeypatch):
    escaped = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: escaped.append(error))
    Monkey.painted, Monkey.escaped, Monkey.faults, Monkey.done = painted, escaped, [], 0
    Monkey.placed = placed
    rules = settings(
        max_examples=2,
        stateful_step_count=ACTIONS_PER_WINDOW,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    while Monkey.done < ACTIONS:
        run_state_machine_as_test(seed(SEED + Monkey.done)(Monkey), settings=rules)
    assert not Monkey.faults, "\n\n".join(Monkey.faults)
