"""How far `fit` and `export` train."""

from dataclasses import replace

from ..files.sources import source_kind
from ..model.analysis.diagnosis import diagnose
from ..model.data.generators import FOLLOW_CLASSES
from ..model.optimisers import USES_RATE
from ..model.training.comparison import HOW_IT_DESCENDS
from ..model.training.frame import Frame
from ..model.training.scene import Document, Progress, Scene
from ..model.training.settings import Settings
from .arguments import SGD_STEP_LIMIT, STEP_LIMIT
from .looks import with_comparison, with_looks
from .options import Options, flag
from .results import typed_rows
from .source import SAVED, opened


def trained(scene: Scene, options: Options) -> Frame:
    recipe, optimizer = scene.experiment.recipe, scene.experiment.settings.optimizer
    # Only the window can make use of a class that has no points.
    if recipe and recipe.name not in FOLLOW_CLASSES and options.get("classes") != 2:
        others = ", ".join(FOLLOW_CLASSES)
        options.refuse(["classes"], f"is for {others}: {recipe.name} has two classes")

    run = scene.run()
    if "steps" in options:
        run.advance(options["steps"])
    elif "optimizer" in options or _compares_descents(options):
        never_settles = any(each.problem.settings.optimizer == "sgd" for each in run.runs)
        limit = SGD_STEP_LIMIT if never_settles else STEP_LIMIT
        run.advance(limit, until_finished=True)
        if not run.finished:
            options.tell(f"Stopped at the limit of {limit:,} steps; --steps sets another.")
    elif not _stays_as_saved(scene, options):
        run.solve()
        for name in sorted({"rate", "start"} & options.keys()):
            options.tell(
                f"{flag(name)} does not change the optimum; add --steps to see it at work."
            )
    if "rate" in options and optimizer not in USES_RATE:
        options.tell(f"--rate has no effect on {optimizer}, which chooses its own step.")
    frame = run.frame()
    found = diagnose(frame)
    if found.kind in ("rising", "oscillating"):
        remedy = " ".join(f"{flag(name)} {value}" for name, value in found.remedy.items())
        options.tell(f"The loss is {found.kind}: the steps overshoot. Try {remedy}.")
    return frame


def _compares_descents(options: Options) -> bool:
    """Solved, such sides would all be the same."""
    return options.get("compare", [None])[0] in HOW_IT_DESCENDS


def _stays_as_saved(scene: Scene, options: Options) -> bool:
    if source_kind(options["source"]) not in SAVED:
        return False
    return scene.progress is not None or not (
        options.of(Settings) or options.keys() & {"start", "compare"}
    )


def fitted(options: Options) -> tuple[Document, Frame]:
    """The one place where a source and options become a trained model."""
    document = opened(options)
    scene = document.current
    if not scene.experiment.settings.two_class_loss.gives_probabilities:
        options.refuse(["confidence"], "needs probabilities, and squared loss gives none")
    if not scene.experiment.held_out.any():
        options.refuse(["confidence"], "lists test cases, so it needs --test-fraction")
    typed_rows(scene.experiment.data, options.get("predict", ()))  # refused before any training
    frame = trained(scene, options)
    return replace(document, current=scene.at(frame)), frame


def reworked(document: Document, frame: Frame, options: Options) -> tuple[Document, Frame]:
    """A trained model with the looks that its export asks for. New sides train as far as it did."""
    scene = with_comparison(with_looks(document.current, options), options)
    if "compare" in options:
        as_far = {} if frame.solved else {"steps": frame.step}
        frame = trained(scene, Options(options | as_far))
    elif scene.experiment is not frame.experiment:  # it has new names
        frame = replace(scene, progress=Progress.of(frame)).run(frame.problem).frame()
    return replace(document, current=scene.at(frame)), frame
