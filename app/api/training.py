"""How far `fit` and `export` train."""

from ..cli.arguments import SGD_STEP_LIMIT, STEP_LIMIT, Options, flag, given, refuse
from ..cli.console import tell
from ..files.sources import source_kind
from ..model.analysis.diagnosis import diagnose
from ..model.data.generators import FOLLOW_CLASSES
from ..model.optimisers import USES_RATE
from ..model.training.frame import Frame
from ..model.training.scene import Scene
from ..model.training.settings import Settings
from .source import SAVED


def trained(scene: Scene, options: Options) -> Frame:
    recipe, optimizer = scene.experiment.recipe, scene.experiment.settings.optimizer
    # Only the window can make use of a class that has no points.
    if recipe and recipe.name not in FOLLOW_CLASSES and options.get("classes") != 2:
        others = ", ".join(FOLLOW_CLASSES)
        refuse(options, ["classes"], f"is for {others}: {recipe.name} has two classes")

    run = scene.run()
    if "steps" in options:
        run.advance(options["steps"])
    elif "optimizer" in options:
        limit = SGD_STEP_LIMIT if optimizer == "sgd" else STEP_LIMIT
        run.advance(limit, until_finished=True)
        if not run.finished:
            tell(f"Stopped at the limit of {limit:,} steps; --steps sets another.")
    elif not _stays_as_saved(scene, options):
        run.solve()
        for name in sorted({"rate", "start"} & options.keys()):
            tell(f"{flag(name)} does not change the optimum; add --steps to see it at work.")
    if "rate" in options and optimizer not in USES_RATE:
        tell(f"--rate has no effect on {optimizer}, which chooses its own step.")
    frame = run.frame()
    found = diagnose(frame)
    if found.kind in ("rising", "oscillating"):
        remedy = " ".join(f"{flag(name)} {value}" for name, value in found.remedy.items())
        tell(f"The loss is {found.kind}: the steps overshoot. Try {remedy}.")
    return frame


def _stays_as_saved(scene: Scene, options: Options) -> bool:
    if source_kind(options["source"]) not in SAVED:
        return False
    return scene.progress is not None or not (given(options, Settings) or "start" in options)
