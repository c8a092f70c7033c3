"""The SOURCE with the options applied to it, ready to train."""

from dataclasses import replace

from ..cli.arguments import Options, given, refuse
from ..cli.console import tell
from ..files.sources import Selection, SourceKind, load_source, source_kind
from ..model.analysis.diagnosis import safe_rate
from ..model.data.recipe import Recipe
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.training.experiment import Experiment
from ..model.training.problem import Problem
from ..model.training.scene import Document, Scene
from ..model.training.settings import Settings, conflict
from ..model.training.transfer import typed_start

SAVED = ("document", "png")


def opened(options: Options) -> Document:
    """The scene keeps its progress only if it was saved work that the options let stand."""
    source, changes = options["source"], given(options, Settings)
    kind = source_kind(source)
    _check_suits_source(options, kind)
    document = load_source(
        source,
        settings=changes,
        recipe=given(options, Recipe),
        selection=Selection(**{key: options[key] for key in Selection._fields if key in options}),
        tell=tell,
    )
    if "scene" in options:
        document = _at_scene(document, options["scene"])
    scene = document.current
    experiment = _with_changes(scene.experiment, changes) if kind in SAVED else scene.experiment
    _check_suits_settings(options, experiment)
    if "loss" in options and "rate" not in options:
        experiment = _with_stable_rate(experiment)
    if "start" in options:
        start = typed_start(Problem(experiment), options["start"])
        scene = replace(scene, experiment=replace(experiment, start=start), progress=None)
    elif experiment is not scene.experiment:
        scene = _edited(scene, experiment)
    return replace(document, current=scene)


def _check_suits_source(options: Options, kind: SourceKind) -> None:
    if kind != "generated":
        refuse(options, ("points", "noise", "classes"), "is for generated data, such as blobs")
    if kind != "table":
        refuse(options, ("sheet", "encoding"), "is for tables")
    if kind not in ("table", "builtin"):
        refuse(options, Selection._fields, "is for tables and built-in sets")
    if kind != "document":
        refuse(options, ("scene", "deck"), "is for .logitlab documents")


def _check_suits_settings(options: Options, experiment: Experiment) -> None:
    settings = experiment.settings
    if settings.optimizer != "sgd":
        refuse(options, ["batch_size"], "needs --optimizer sgd")
    if settings.optimizer != "momentum":
        refuse(options, ["momentum"], "needs --optimizer momentum")
    if not settings.has_mixed_penalty:
        refuse(options, ["l1_ratio"], "needs --penalty elastic")
    if settings.balance != "weights":
        refuse(options, ["class_weights"], "needs --balance weights")
    if len(settings.class_weights) != settings.classes:
        names = ", ".join(experiment.class_names)
        refuse(options, ["class_weights"], f"needs one weight for each class: {names}")


def _at_scene(document: Document, number: int) -> Document:
    if not 1 <= number <= len(document.deck):
        raise InputError(f"There is no scene {number}: the deck has {len(document.deck)}.")
    return document.turned_to(number - 1)


def _with_changes(experiment: Experiment, changes: Options) -> Experiment:
    # with_settings would settle a conflict by quietly changing another setting.
    if found := conflict(changed(experiment.settings, **changes)):
        raise InputError(found.reason)
    return experiment.with_settings(**changes)


def _with_stable_rate(experiment: Experiment) -> Experiment:
    """A rate that suits log-loss makes squared loss diverge."""
    if experiment.settings.two_class_loss.gives_probabilities:
        return experiment
    if (rate := safe_rate(Problem(experiment))) == experiment.settings.rate:
        return experiment
    tell(f"The learning rate is {rate:g}, which is stable for squared loss; --rate sets another.")
    return experiment.with_settings(rate=rate)


def _edited(scene: Scene, experiment: Experiment) -> Scene:
    """Saved weights outlive a new rate or threshold, but not a change to what is minimised."""
    if scene.progress is not None:
        run = scene.run()
        if Problem(experiment, run.problem).has_same_cost(run.problem):
            run.edit(experiment)
            return scene.at(run.frame())
    return replace(scene, experiment=experiment, progress=None)
