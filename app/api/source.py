"""The SOURCE with the options applied to it, ready to train."""

from dataclasses import replace
from typing import Any

from ..files.sources import Selection, SourceKind, load_source, source_kind
from ..model.analysis.diagnosis import safe_rate
from ..model.analysis.sweep import CROSS_VALIDATED, cross_validate_lambda
from ..model.data.recipe import Recipe
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.training.experiment import Experiment
from ..model.training.problem import Problem
from ..model.training.scene import Document, Scene
from ..model.training.settings import Settings, conflict
from ..model.training.transfer import typed_start
from .looks import has_slider, with_comparison, with_looks
from .options import Options

SAVED = ("document", "png", "lessons")


def opened(options: Options) -> Document:
    """The scene keeps its progress only if it was saved work that the options let stand."""
    source, changes = options["source"], options.of(Settings)
    kind = source_kind(source)
    if validating := changes.get("lam") == CROSS_VALIDATED:
        del changes["lam"]
    _check_suits_source(options, kind)
    document = load_source(
        source,
        settings=changes,
        recipe=options.of(Recipe),
        selection=Selection(**{key: options[key] for key in Selection._fields if key in options}),
        tell=options.tell,
    )
    if "scene" in options:
        document = _at_scene(document, options["scene"])
    scene = with_looks(document.current, options)
    experiment = _with_changes(scene.experiment, changes) if kind in SAVED else scene.experiment
    if validating:
        experiment = _with_best_lambda(experiment, options)
    if "penalty" in options and "lam" not in options and not experiment.settings.lam:
        options.warn("The penalty has no effect until --lambda is above 0.")
    if "loss" in options and "rate" not in options:
        experiment = _with_stable_rate(experiment, options)
    if "start" in options:
        start = typed_start(Problem(experiment), options["start"])
        scene = replace(scene, experiment=replace(experiment, start=start), progress=None)
    elif experiment is not scene.experiment:
        scene = _edited(scene, experiment)
    scene = with_comparison(scene, options)
    _check_suits_settings(options, scene.experiment)
    return replace(document, current=scene)


def opened_for_window(options: Options) -> Document:
    """The window trains as people watch, so only the steps that were asked for are taken here."""
    options.setdefault("source", Recipe().name)
    document = opened(options)
    if "steps" not in options:
        return document
    run = document.current.run()
    run.advance(options["steps"])
    return replace(document, current=document.current.at(run.frame()))


def _check_suits_source(options: Options, kind: SourceKind) -> None:
    if kind != "generated":
        options.refuse(("points", "noise", "classes"), "is for generated data, such as blobs")
    if kind != "table":
        options.refuse(("sheet", "encoding"), "is for tables")
    if kind not in ("table", "builtin"):
        options.refuse(Selection._fields, "is for tables and built-in sets")
    if kind not in ("document", "lessons"):
        options.refuse(("scene", "deck"), "is for .logitlab documents and the lessons")


def _check_suits_settings(options: Options, experiment: Experiment) -> None:
    settings = experiment.settings
    sides = [side.settings for side in (experiment, *experiment.rivals)]
    if has_slider(options):
        setting, values = options["compare"]
        sides = [changed(settings, **{setting: value}) for value in values]
    if all(side.optimizer != "sgd" for side in sides):
        options.refuse(["batch_size"], "needs --optimizer sgd")
    if all(side.optimizer != "momentum" for side in sides):
        options.refuse(["momentum"], "needs --optimizer momentum")
    if not any(side.has_mixed_penalty for side in sides):
        options.refuse(["l1_ratio"], "needs --penalty elastic")
    if all(side.balance != "weights" for side in sides):
        options.refuse(["class_weights"], "needs --balance weights")
    if len(settings.class_weights) != settings.classes:
        names = ", ".join(experiment.class_names)
        options.refuse(["class_weights"], f"needs one weight for each class: {names}")


def _at_scene(document: Document, number: int) -> Document:
    if not 1 <= number <= len(document.deck):
        raise InputError(f"There is no scene {number}: the deck has {len(document.deck)}.")
    return document.turned_to(number - 1)


def _with_changes(experiment: Experiment, changes: dict[str, Any]) -> Experiment:
    # with_settings would settle a conflict by quietly changing another setting.
    if found := conflict(changed(experiment.settings, **changes)):
        raise InputError(found.reason)
    return experiment.with_settings(**changes)


def _with_best_lambda(experiment: Experiment, options: Options) -> Experiment:
    found = cross_validate_lambda(Problem(experiment))
    best = found.best
    end = {0: ", the least that was tried", len(found.values) - 1: ", the most that was tried"}
    options.tell(
        f"{len(found.losses)}-fold cross-validation chose lambda {found.best_value:g}"
        f"{end.get(best, '')}. Its mean loss is {found.mean[best]:.4g}, "
        f"with a standard error of {found.error[best]:.2g}."
    )
    return experiment.with_settings(lam=found.best_value)


def _with_stable_rate(experiment: Experiment, options: Options) -> Experiment:
    """A rate that suits log-loss makes squared loss diverge."""
    if experiment.settings.two_class_loss.gives_probabilities:
        return experiment
    if (rate := safe_rate(Problem(experiment))) == experiment.settings.rate:
        return experiment
    options.tell(
        f"The learning rate is {rate:g}, which is stable for squared loss; --rate sets another."
    )
    return experiment.with_settings(rate=rate)


def _edited(scene: Scene, experiment: Experiment) -> Scene:
    """Saved weights outlive a new rate or threshold, but not a change to what is minimised."""
    if scene.progress is not None:
        run = scene.run()
        if Problem(experiment, run.problem).has_same_cost(run.problem):
            run.edit(experiment)
            return scene.at(run.frame())
    return replace(scene, experiment=experiment, progress=None)
