"""A lesson as shipped, in the hands of a presenter, with steps counted out in place of a clock."""

import re

import numpy as np
import pytest

from logitlab.files.lessons import lesson_titles, lessons
from logitlab.state.deck import go_to
from logitlab.state.editing import nudge
from logitlab.state.engine import Engine, Goal
from logitlab.state.store import Store
from logitlab.ui.panels.main_controls import main_stops

BLUE, ORANGE = 0, 1
NUDGES = {"Q": "rate", "W": "lam", "D": "degree"}
PATIENCE = 10  # seconds that an audience watches a movement
NUMBER = re.compile(r"(?<![A-Za-z\d.])\d+(?:\.\d+)?")
LANDMARKS = {"0", "0.5", "1"}  # of probability, which are no measurements


def of_lesson(title):
    return pytest.mark.parametrize("lesson", [title], indirect=True)


class Lesson:
    def __init__(self, title):
        self.store, self._engine, self._restarts = Store(lessons()), Engine(), 0
        go_to(self.store, lesson_titles().index(title))
        scene = self.scene = self.store.scene
        self.view, self.solving = scene.view, bool(scene.progress and scene.progress.solved)
        words = [scene.caption, scene.notes, *(each.text for each in scene.view.annotations)]
        self._words = self._unchecked = re.sub(r"\$.*?\$", "", "\n".join(words))

    def says(self, *phrases):
        """Tests put what they have measured into the phrases."""
        phrases = [re.sub(r"-(?=\d)", "−", phrase) for phrase in phrases]
        missing = [phrase for phrase in phrases if phrase not in self._words]
        assert not missing, f"the lesson does not say {missing}"
        for phrase in phrases:
            self._unchecked = self._unchecked.replace(phrase, "")

    @property
    def unchecked_numbers(self):
        return set(NUMBER.findall(self._unchecked)) - LANDMARKS

    @property
    def frame(self):
        return self.play(0)

    @property
    def probes(self):
        return np.array([each.places[0] for each in self.view.annotations if each.kind == "probe"])

    def play(self, steps=None):
        """By default, for as long as the audience watches."""
        store = self.store
        self._engine.reach(
            Goal(store.scene, store.generation, self._restarts, self.solving, None, 0, 0)
        )
        steps = round(PATIENCE * self.scene.staging.speed) if steps is None else steps
        self._engine.run.advance(steps, until_finished=True)
        return self._engine.run.frame()

    def paths(self, steps):
        """The weights of each side from here on, as sides × steps × terms."""
        frames = [self.frame, *(self.play(1) for _ in range(steps))]
        return np.array([[side.weights[0] for side in f.sides] for f in frames]).swapaxes(0, 1)

    def restart(self):
        self._restarts += 1
        return self.frame

    def set(self, **settings):
        self.store.set(**settings)
        return self.frame

    def press(self, keys, *, shift=False):
        for key in keys:
            nudge(self.store, NUDGES[key], main_stops()[NUDGES[key]], -1 if shift else 1)
        return self.frame

    def click(self, place, label):
        self.store.edit(lambda experiment: experiment.with_points(np.array([place], float), label))
        return self.frame

    def remove(self, points):
        rows = self.frame.design.rows[points]
        self.store.edit(lambda experiment: experiment.without(rows))
        return self.frame


def train(frame):
    return frame.scores(frame.design.train)


def held_out(frame):
    return frame.scores(frame.design.test)


def excess(frame):
    """How far J is above the optimum's."""
    return frame.loss - frame.problem.solve().loss


def chances(frame, places):
    """A row for each class."""
    return frame.classifier.probabilities(frame.classifier.scores(np.array(places, float)))


def turns(path):
    """How often one weight changes direction."""
    moves = np.diff(path)
    return int((np.diff(np.sign(moves[abs(moves) > 0.01])) != 0).sum())
