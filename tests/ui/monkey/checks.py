"""What must hold after any action."""

import re
import sys
from functools import lru_cache
from traceback import format_stack

import numpy as np
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QLabel

from logitlab.model.support.numbers import percent, steady
from logitlab.model.support.translation import tr
from logitlab.model.training.problem import Problem
from logitlab.plots.board import side_label
from logitlab.plots.drawing.sketch import Sketch
from logitlab.state.announcer import log
from logitlab.ui.widgets.readouts import readings

NAN = re.compile(r"\b(nan|NaN)\b")


def hide_offscreen_warnings():
    """With no display, Qt says each time that it cannot raise a window or grab the keyboard."""

    def show(kind, context, text):
        if not text.startswith("This plugin does not support"):
            print(text, *format_stack(limit=5)[:-1], sep="\n", file=sys.stderr)

    qInstallMessageHandler(show)


class Checks:
    def __init__(self, patch):
        self.errors, self.painted, draw = [], set(), Sketch.text

        def recorded(sketch, x, middle, text, *others, **options):
            self.painted.add(text)
            return draw(sketch, x, middle, text, *others, **options)

        patch.setattr(Sketch, "text", recorded)
        patch.setattr(sys, "excepthook", lambda kind, error, trace: self.errors.append(error))
        patch.setattr(log, "error", lambda _, exc_info: self.errors.append(exc_info))

    def check_errors(self):
        if self.errors:
            raise self.errors[0]

    def check(self, user):
        window, store = user.window, user.store
        # While training plays, each round of announcements may bring the next frame.
        while store.has_news:
            store.announce()
        self.check_errors()
        words = [each.text() for each in window.page.findChildren(QLabel) if each.isVisible()]
        assert not list(filter(NAN.search, [*words, *self.painted]))
        self.painted.clear()
        assert (store.selection < len(store.experiment.data)).all()
        if user.player.settled:
            assert store.frame.experiment is store.experiment
        if store.frame:
            _check_pages(window, store.frame, store.scene.staging)


def _check_pages(window, frame, staging):
    for page in filter(lambda page: page and page.isVisible(), (window.desk, window.stage)):
        canvas = page.board.canvas
        assert not canvas or canvas.plot.picture.frame in frame.sides
        if page is window.desk:
            whose = [side_label(frame, frame)] if frame.rivals else []
            shown = [value for _, value in page.transport.readouts.values]
            assert shown == whose + _fresh_readouts(frame)
        else:
            wanted = [list(readings(kind, frame.sides)) for kind in staging.readouts]
            assert [each.values for each in page.strip.readouts] == wanted


_fresh_problem = lru_cache(1)(Problem)


def _fresh_readouts(frame):
    """Worked out from the experiment and the weights alone."""
    problem, theta = _fresh_problem(frame.experiment), frame.state.theta
    design = problem.design
    parts = [design.train] + [design.test] * design.has_test
    if not problem.trainable:
        return [f"{frame.step:,}", steady(np.nan), *["–"] * len(parts)]
    weights = problem.mean_weights(theta)
    right = problem.classifier(weights).predict(weights @ design.terms) == design.y
    accuracies = [percent(1 - np.mean(~right[part])) for part in parts]
    step = tr("solved") if frame.solved else f"{frame.step:,}"
    return [step, steady(problem.cost.evaluate(theta).loss), *accuracies]
