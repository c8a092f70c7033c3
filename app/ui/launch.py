"""Starts the program's window, and sees it out."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication, QMessageBox

from ..files.atomic import stamp_of
from ..files.lessons import retranslation
from ..files.sources import TableFile
from ..model.data.recipe import Recipe
from ..model.support.errors import InputError
from ..model.training.experiment import Experiment
from ..model.training.scene import Document, Scene
from ..model.training.settings import Settings
from ..state.work import Work
from .commands.restoring import resume
from .preferences import home_folder
from .window import Window

REUSED_BLOCK_BYTES = 30_000_000
LAYER_CACHE_KB = 200_000  # a 4K layer alone is over Qt's default


class Application(QApplication):
    """The Finder hands documents to a program as events, and never as arguments."""

    asked_to_open = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.asked_to_open.emit(Path(event.file()))
            return True
        return super().event(event)


def first_document() -> Document:
    return Document(Scene(Experiment.generated(Recipe(), Settings())))


def prepare_process() -> QApplication:
    """Settings of the whole process on which a smooth window depends."""
    # Qt draws letters over 64 pixels afresh each time, and a 4K stage is full of them.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "256")
    application = QApplication.instance() or Application(["logitlab"])
    assert isinstance(application, QApplication)
    application.setApplicationName("Logit Lab")
    application.setStyle("Fusion")
    QPixmapCache.setCacheLimit(LAYER_CACHE_KB)
    # Painting gives up the interpreter at many calls, and must get it back from a worker quickly.
    sys.setswitchinterval(0.0002)
    # Once it has freed a block this large, glibc reuses memory for smaller ones, instead of
    # asking the system for fresh pages for each frame's arrays.
    bytes(REUSED_BLOCK_BYTES)
    # Workers collect on the GUI thread instead, and skip everything that was imported.
    gc.disable()
    gc.freeze()
    return application


def open_window(document: Document | None, path: Path | None, theme: str | None) -> Window:
    work = Work.of_file(document, path.absolute(), stamp_of(path)) if document and path else None
    window = Window(document or first_document(), home_folder(), theme, work)
    if document is None:
        resume(window.session)
    elif path:
        window.files.remember(path)
    elif isinstance(table := document.current.experiment.data.lineage, TableFile):
        window.files.remember(table.path)
    elif document.deck:  # the lessons, read before the window's language was known
        window.session.store.reword_all(retranslation(spoken=str))
    window.files.tidy_up()
    window.show()
    window.files.check_encoding()
    return window


def launch(
    document: Document | None,
    path: Path | None,
    theme: str | None,
    closed: Callable[[Document], None] | None = None,
    trouble: str = "",
    remarks: Sequence[str] = (),
) -> NoReturn:
    """It takes over the process, and ends it. `closed` is given the work first.

    `trouble` is why the window does not open on what was asked for. `remarks` say how it was read.
    """
    if sys.platform == "linux" and not any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    ):
        raise InputError("There is no display for the window; fit and export need none.")
    application = prepare_process()
    _keep_log(home_folder())
    window = open_window(document, path, theme)
    if isinstance(application, Application):
        application.asked_to_open.connect(window.files.open)
    if remarks:
        window.session.store.say("   ".join(remarks))
    if trouble:
        _explain(window, trouble)
    sys.excepthook = lambda kind, error, trace: window.session.store.report(error)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    code = application.exec()
    window.session.close()
    if closed:
        closed(window.session.store.with_edits_kept())
    logging.shutdown()
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    # What was copied is only promised to the system, until Qt hands it over as it shuts down.
    application.shutdown()
    # All is saved. A solver that cannot be interrupted may still be running, and tearing the
    # interpreter down under it would crash.
    os._exit(code)


def _explain(window: Window, trouble: str) -> None:
    """In a box, since the work behind it could be taken for the document that was asked for."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Logit Lab", trouble, parent=window)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.open()


def _keep_log(home: Path) -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    with suppress(OSError):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        log = home / "logitlab.log"
        handlers.append(RotatingFileHandler(log, "a", 1_000_000, 1, "utf-8", delay=True))
    logging.basicConfig(format="%(asctime)s %(message)s", handlers=handlers)
