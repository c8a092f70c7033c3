"""Ways to wait for the event loop, and to make a worker slow."""

import sys
from contextlib import contextmanager
from threading import Event, get_ident
from time import monotonic
from traceback import format_stack

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer

from logitlab.state.worker import Job

GIVE_UP_SECONDS = 60


def _other_threads():
    frames = [frame for thread, frame in sys._current_frames().items() if thread != get_ident()]
    return "\n".join("".join(format_stack(f)) for f in frames if f.f_code.co_name != "_serve")


def wait_until(condition):
    deadline, pulse = monotonic() + GIVE_UP_SECONDS, QTimer(interval=20)
    pulse.start()
    while not condition():
        assert monotonic() < deadline, f"gave up waiting\n{_other_threads()}"
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    pulse.stop()


def _catch_up(session):
    """While slow frames play, one is always on order; by the third, all else is answered."""
    frames = set()

    def caught_up():
        asked = any(worker.busy for worker in session.asked_for)
        if session.player.running and not asked and session.store.current_frame:
            frames.add(session.store.frame)
        return session.settled or len(frames) > 3

    wait_until(caught_up)


def settle(session):
    _catch_up(session)
    # A scene first tells its view what changed, and the view then asks for a repaint.
    for _ in range(3):
        QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    _catch_up(session)


@contextmanager
def held_up(worker):
    """The worker is busy throughout, as it would be with a million rows."""
    gate = Event()
    worker.submit(Job(gate.wait, lambda _: None, lambda _: None))
    try:
        yield
    finally:
        gate.set()


@contextmanager
def lagging(player):
    """No frame arrives until the block ends."""
    gate, engine = Event(), player._engine
    reach, player.worker.quick_routine = engine.reach, None
    engine.reach = lambda goal: gate.wait() and reach(goal)
    try:
        yield
    finally:
        del engine.reach
        gate.set()
