"""What the chapters are made from."""

from dataclasses import replace

import numpy as np

from logitlab.model.data.dataset import Dataset
from logitlab.model.data.generators import generate
from logitlab.model.data.recipe import Recipe
from logitlab.model.training.annotation import Annotation
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.problem import Problem
from logitlab.model.training.race import Race
from logitlab.model.training.scene import Progress, Scene
from logitlab.model.training.settings import Settings
from logitlab.model.training.staging import Staging
from logitlab.model.training.transfer import typed_start
from logitlab.model.training.view import View

PLANE, CURVE = (0, 1), (0, None)  # the axes of a canvas with two features, and with one
ZERO_TO_ONE = (-0.12, 1.12)


def points(*classes, **names):
    """An array of points for each class, rounded to keep the document small."""
    x = np.concatenate(classes).astype(float).round(2)
    y = np.repeat(np.arange(len(classes), dtype=np.int8), [len(c) for c in classes])
    names.setdefault("classes", tuple(map(str, range(len(classes)))))
    return Dataset(x.reshape(len(y), -1), y, **names)


def measured(columns, label="label", **classes):
    """Points with units of their own. Their names are translated, as a built-in set's are."""
    names = {"columns": columns, "classes": tuple(classes), "label": label}
    return points(*classes.values(), **names, origin="builtin")


def generated(name, count, noise, seed):
    data = generate(Recipe(name, count, noise), 2, seed)
    return points(data.x[data.y == 0], data.x[data.y == 1])


def clouds(centres, spread, count, seed):
    rng, counts = np.random.default_rng(seed), np.resize(count, len(centres))
    return points(*(rng.normal(at, spread, (n, 2)) for at, n in zip(centres, counts, strict=True)))


EXAM = measured(
    ("hours of study",),
    **{
        "fail": [0.5, 1, 1.6, 2.2, 2.8, 3.4, 4, 4.7, 5.5, 6.4],
        "pass": [3.6, 4.5, 5.3, 6, 6.6, 7.2, 7.8, 8.4, 9, 9.5],
    },
)
EXAM_WINDOW = (0, 10, *ZERO_TO_ONE)


def experiment(data, degree=1, lam=0, start=None, **settings):
    """A straight boundary with no penalty, unless told. `start` is in the data's units."""
    settings = Settings(degree=degree, lam=lam, classes=len(data.classes), **settings)
    made = Experiment.of(data, settings)
    return made if start is None else replace(made, start=typed_start(Problem(made), start))


def optimum(experiment):
    race = Race.start(experiment)
    race.solve()
    return race.frame()


def solved(experiment, **staging):
    """It opens at the optimum, and stays on it through every edit."""
    return Scene(experiment, Progress.of(optimum(experiment)), staging=Staging(**staging))


def paused(experiment, **staging):
    """It opens at its starting weights, and Page Down goes past it."""
    progress = Progress.of(Race.start(experiment).frame())
    return Scene(experiment, progress, staging=Staging(**staging))


def played(experiment, speed, **staging):
    """It waits at its starting weights for the clicker's first press."""
    return Scene(experiment, staging=Staging(waits=True, speed=speed, **staging))


def lesson(scene, title, caption, notes, to_try, board, **view):
    """The canvas has no trail and no rings unless they are asked for."""
    view = View(board=tuple(board.split()), **{"trail": False, "mistakes": False} | view)
    return replace(scene, title=title, caption=caption, notes=f"{notes}\nTry: {to_try}", view=view)


def probe(x, y, axes=PLANE):
    return Annotation("probe", axes, ((x, y),))


def label(text, x, y, axes=PLANE):
    return Annotation("text", axes, ((x, y),), text)


def arrow(tail, head, axes=PLANE):
    return Annotation("arrow", axes, (tail, head))
