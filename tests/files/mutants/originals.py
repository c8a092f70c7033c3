"""Sound files to damage: documents and pictures of both formats, and tables."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from logitlab.files.document import encode_document
from logitlab.files.png import SCENE_CHUNKS, _chunks, _decompressed
from logitlab.files.sources import load_source
from logitlab.model.data.names import Names
from logitlab.model.data.recipe import Recipe
from logitlab.model.training.annotation import Annotation
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Document, Pin, Scene
from logitlab.model.training.settings import Settings
from logitlab.model.training.staging import Staging
from logitlab.model.training.view import View
from tests.files.tables.making import X, Y, csv
from tests.files.tables.test_formats import FILES

FIXTURES = Path(__file__).parents[1] / "fixtures"
VIEW = View(
    window=(-5.0, 5.0, -4.0, 4.0),
    annotations=(
        Annotation("pen", (0, 1), ((0, 0), (1, 1), (2, 0))),
        Annotation("arrow", (1, 0), ((0, 0), (1, 2))),
        Annotation("text", (0, 1), ((1, 1),), "$x_1$"),
        Annotation("probe", (0, 1), ((-1, 1),)),
        Annotation("probe", (0, None), ((1, 0.5),)),
    ),
    case=((0, 1.0),),
    surface_terms=(1, 2),
    contours=True,
)
SCRIPT = {"title": r"Why $\lambda$?", "caption": r"$\frac{1}{1+e^{-z}}$", "notes": "Ask: $x^2$"}
SCRIPT |= {"chapter": "One", "staging": Staging(("step", "f1"), ("play", "lam"), speed=5)}


def _trained(experiment, *, solve=False):
    run = Scene(experiment).run()
    run.advance(4)
    if solve:
        run.solve()
    frame = run.frame()
    experiment = replace(experiment, start=frame.classifier).named(Names(("a", "b"), ("u",), "h"))
    scene = Scene(experiment, view=VIEW, pins=(Pin.of(frame),), **SCRIPT)
    return replace(scene.at(frame), experiment=experiment)


def documents(folder):
    """As JSON."""

    def drawn(name, **settings):
        return Experiment.generated(Recipe(name, 12), Settings(degree=2, **settings))

    table = folder / "sound.csv"
    table.write_text(csv(a=X[:, 0], b=X[:, 1], c=np.resize(list("pqr"), len(Y)), y=Y))
    scenes = [
        _trained(drawn("moons", optimizer="adam", test_fraction=0.3).comparing("lam", [0.1, 1])),
        _trained(drawn("blobs", classes=3, optimizer="sgd")),
        _trained(drawn("moons", optimizer="lbfgs", balance="weights"), solve=True),
        _trained(load_source(str(table)).current.experiment),
    ]
    made = [Document(scene) for scene in scenes]
    made.append(Document(scenes[1], (replace(scenes[1], original=scenes[2]), scenes[0]), 0))
    texts = [b"".join(encode_document(each)) for each in made]
    texts += [path.read_bytes() for path in sorted(FIXTURES.glob("*.logitlab"))]
    for name in ("version-1.png", "version-1-table.png"):
        chunks = _chunks((FIXTURES / name).read_bytes())
        texts.append(_decompressed(b"".join(c[8:-4] for kind, c in chunks if kind in SCENE_CHUNKS)))
    return list(map(json.loads, texts))


def tables(folder):
    return {name: make(folder / name) for name, make in FILES.items()}
