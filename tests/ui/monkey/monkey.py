"""The monkey's life: it works, gives talks, handles files, quits and starts again."""

from collections import Counter
from contextlib import nullcontext
from dataclasses import replace
from time import monotonic, process_time

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QMenu, QPushButton

from logitlab.files.document import decode_document, encode_document
from logitlab.model.support.declarations import changed
from logitlab.model.training.staging import CONTROLS, READOUTS
from logitlab.plots.catalogue import VIEWS
from logitlab.state import deck
from logitlab.ui.launch import open_window
from tests.state.waiting import lagging, settle, wait_until
from tests.ui.user import User, generated

from .checks import Checks
from .hands import Hands
from .ledger import Ledger

# Nearly all of a patient monkey's time would go on waiting for sweeps, refits and frames of play.
PATIENCE = 0.01
SLOW_ACTION, MOST_SLOW_IN_A_ROW = 0.05, 3
ACTIONS_PER_REST = 100
TABLES = [
    "x,y\n" + "".join(f"{1e6 + i / 9},{i % 3 == 0}\n" for i in range(12)),
    "a<b,c,kind\n" + "".join(f"{i % 5 * 1e-9},7,{'pqr'[i % 3]}\n" for i in range(15)),
    "\0\0\0",
]
COMPARISONS = [(None,), (None,), (None,), ("lam", [0, 1, 100]), ("rate", [100, 0.1])]
COMPARISONS += [("degree", [1, 2, 3, 9]), ("optimizer", ["sgd", "newton"])]
COMPARISONS += [("balance", ["easy-ensemble", "none"]), ("loss", ["log", "squared"])]
SIZES = [(900, 520), (900, 520), (1024, 640), (900, 900), (1366, 520)]
SCREENS = QGuiApplication.screens
# How often each action is taken.
WEIGHTS = {"click": 30, "drag": 30, "everyday_command": 40, "command": 25, "slide": 20}
WEIGHTS |= {"type": 12, "choose": 12, "press": 15, "poke_a_plot": 12, "zoom": 5, "key": 8}
WEIGHTS |= {"annotate": 12, "name": 6, "write": 4, "edit_scene": 10, "turn_in_3d": 6}
WEIGHTS |= {"rearrange": 6, "compare": 5, "outrun": 4, "file": 4, "take_recent": 1}
WEIGHTS |= {"present": 3, "change_screen": 2, "change_language": 0.3, "start_again": 1}


class HastyUser(User):
    """Goes on to the next thing while slow work is still being done."""

    def settle(self):
        deadline = monotonic() + PATIENCE
        wait_until(lambda: self.session.settled or monotonic() > deadline)
        for _ in range(2):  # a scene tells its view what changed, and the view then repaints
            QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Monkey(Hands):
    """It lives in `folder`. Timers make each life differ in detail, so none can be replayed."""

    def __init__(self, random, folder, patch):
        super().__init__(random)
        self.folder, self.patch = folder, patch
        self.ledger, self.checks = Ledger(patch), Checks(patch)
        self.done, self.seconds, self._slow_in_a_row = Counter(), Counter(), 0
        patch.setenv("LOGITLAB_HOME", str(folder / "home"))
        self.start(generated(points=40))

    def live(self, actions):
        shares = [weight / sum(WEIGHTS.values()) for weight in WEIGHTS.values()]
        for number, name in enumerate(self.random.choice(list(WEIGHTS), actions, p=shares), 1):
            self.act(str(name))
            if self._slow_in_a_row >= MOST_SLOW_IN_A_ROW:
                self.act("simplify")
            if number % ACTIONS_PER_REST == 0:
                self.act("rest")
        if self.chance(0.5):
            self.act("undo_everything")
        self.quit()

    def act(self, name):
        began = process_time()
        self.log.append(name.upper())
        getattr(self, name)()
        self.user.settle()
        self.checks.check(self.user)
        seconds = process_time() - began
        self._slow_in_a_row = self._slow_in_a_row + 1 if seconds > SLOW_ACTION else 0
        self.done[name] += 1
        self.seconds[name] += seconds

    def rest(self):
        """All that was asked for must end, or stop when it is cancelled."""
        workers = (*self.user.session.asked_for, *self.user.session.views, self.user.player.worker)
        self.user.player.play(False)
        deadline = monotonic() + 30 * PATIENCE
        wait_until(lambda: self.user.session.settled or monotonic() > deadline)
        if any(worker.busy for worker in workers):
            self.simplify()
        settle(self.user.session)

    def simplify(self):
        """As anyone would, when everything has been slow for a while."""
        self._slow_in_a_row = 0
        self.user.session.compare(None, degree=2, balance="none")
        self.store.look(board=("canvas",), sweep="none", bootstrap=False)
        self.user.player.play(False)

    def rearrange(self):
        names = [self.pick(["canvas", *VIEWS]) for _ in range(self.random.integers(1, 5))]
        share = float(self.random.uniform(0.2, 0.8))
        self.store.look(board=names, overlaid=self.chance(0.5), main_share=share)

    def compare(self):
        self.user.session.compare(*self.pick(COMPARISONS))

    def edit_scene(self):
        def some(names):
            return [name for name in names if self.random.random() < 2 / len(names)]

        store, name = self.store, self.pick(["recapture", "delete", "move", "restage", "go_to"])
        if not store.document.deck:
            deck.capture(store)
        elif name == "restage":
            readouts, controls, speed = some(READOUTS), some(CONTROLS), self.pick([None, 0.5, 3000])
            waits = self.chance(0.3)
            deck.restage(store, readouts=readouts, controls=controls, waits=waits, speed=speed)
        elif name in ("move", "go_to"):
            getattr(deck, name)(store, int(self.random.integers(-1, len(store.document.deck))))
        else:
            getattr(deck, name)(store)

    def outrun(self):
        """Several actions before any frame arrives, as with a million rows."""
        with lagging(self.user.player) if self.user.player.settled else nullcontext():
            for _ in range(4):
                self.pick([self.click, self.drag, self.everyday_command, self.command])()

    def present(self):
        self.trigger("present")

    def change_screen(self):
        """A projector comes or goes, where Qt has two screens. Or else the window is resized."""
        screens, application = SCREENS(), QGuiApplication.instance()
        if len(screens) > 1 and self.chance(0.5):
            plugged = len(QGuiApplication.screens()) == 1
            self.patch.setattr(QGuiApplication, "screens", lambda *_: SCREENS()[: 1 + plugged])
            (application.screenAdded if plugged else application.screenRemoved).emit(screens[1])
        else:
            self.window.page.window().resize(*self.pick(SIZES))
        if self.window.presenter.settling.isActive() and self.chance(0.7):
            self.window.presenter.settling.stop()
            self.window.presenter.settling.timeout.emit()

    def change_language(self):
        self.window.set_language(self.pick(["en", "zh_CN"]))

    def file(self):
        files, exporting = self.window.files, self.window.exporting
        path = self.folder / self.pick(["a.logitlab", "a.png", "a.svg", "a.csv", "a.py", "t.txt"])
        if path.suffix == ".txt":
            path.write_text(self.pick(TABLES))
        if path.exists() and path.suffix in (".logitlab", ".png", ".txt"):
            (files.open if self.window.presenter.is_apart else self.user.drop)(path)
            wait_until(lambda: not self.user.session.errands.busy)
            path.rename(path.with_stem(f"opened-{self.done.total()}"))
            if button := self.window.findChild(QPushButton, "open-table"):
                settle(self.user.session)
                self.user.press(button)
                self.user.come_back()
        elif path.suffix == ".logitlab":
            files.save_to(path)
        else:
            exporting.write(path, changed(exporting.default_options(), width=480, height=320))

    def take_recent(self):
        menu = self.window.menuBar().findChild(QMenu, "recent")
        menu.aboutToShow.emit()
        self.pick(menu.actions()).trigger()

    def undo_everything(self):
        self.rest()
        decode_document(b"".join(encode_document(self.store.captured())))
        with lagging(self.user.player):
            while self.store.history.past:
                self.store.undo()
        settle(self.user.session)
        assert self.store.frame.experiment is self._first.current.experiment
        # Presenting puts restored edits into their scene, which is no edit for Undo to take back.
        decks = (each.with_edits_kept().deck for each in (self.store.document, self._first))
        for now, first in zip(*decks, strict=True):
            # Undo also leaves alone the way of looking, and the language of the lessons.
            assert replace(now, view=first.view).is_like(first)
            assert now.view.annotations == first.view.annotations
            assert now.script == first.script or self.done["change_language"]
        assert self.store.scene.pins == self._first.current.pins

    def start_again(self):
        if self.chance(0.5):
            self.pick([self.click, self.annotate])()  # with no time for an autosave
        self.quit()
        self.start(None)

    def quit(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        # It stays open until its files are written, and for good if one of them is refused.
        wait_until(lambda: not self.user.session.writing)
        assert self.window.close()
        self.user.leave()
        self.checks.check_errors()
        self.ledger.check(self.folder)

    def start(self, document):
        window = open_window(document, None, None)
        window.resize(*SIZES[0])
        self.user = HastyUser(window)
        wait_until(lambda: not self.user.session.errands.busy and self.store.current_frame)
        assert not self.user.troubles
        self._first = self.store.document
        for fold in window.desk.sidebar.folds.values():
            fold.header.setChecked(True)
