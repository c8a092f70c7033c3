"""The options that change what a scene shows, whether it is opened or exported."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..exports.formats import PAGE_ENDING
from ..exports.variants import MOST_ON_A_SLIDER, variants
from ..model.geometry.projection import Projection
from ..model.geometry.viewport import typed_window
from ..model.support.arrays import Ranges
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.training.scene import Scene
from ..model.training.view import Case, View
from .options import Options


def with_looks(scene: Scene, options: Options) -> Scene:
    changes = options.of(View) | ({"board": options["content"]} if "content" in options else {})
    if "hold" in options:
        changes["case"] = _held(scene, options["hold"])
        changes |= _axes_beside(changes["case"], scene)
    if scene.view.log_odds and options.keys() & {"hold", "band", "bootstrap"}:
        changes = {"log_odds": False, "window": None} | changes  # these need a slice
    if "range" in options:
        changes |= {"window": _typed_range(options["range"]), "exact_window": True}
    return _with_names(replace(scene, view=changed(scene.view, **changes)), options)


def _typed_range(limits: tuple[float, ...]) -> Ranges:
    try:
        return typed_window(limits)
    except InputError:
        raise InputError("--range takes LEFT,RIGHT,BOTTOM,TOP, each pair rising.") from None


def _with_names(scene: Scene, options: Options) -> Scene:
    """An empty name leaves the data's own."""
    experiment = scene.experiment
    data, names, classes = experiment.data, experiment.data.names, experiment.class_names
    if len(options.get("class_names", classes)) != len(classes):
        options.refuse(["class_names"], f"needs one name for each class: {', '.join(classes)}")
    for label, name in enumerate(options.get("class_names", ())):
        names = names.with_class(label, name)
    present = int((data.counts[: len(classes)] > 0).sum())
    axes = Projection.of_shape(len(data.columns), present, scene.view).axes
    given = options.get("axis_names", ())
    if "axis_names" in options and len(given) not in (2, 1 + (axes[1] is not None)):
        options.refuse(["axis_names"], "needs two names: across, then up")
    for column, name in zip(axes, given, strict=False):
        names = names.with_axis(column, name)
    return replace(scene, experiment=experiment.named(names))


def _axes_beside(case: Case, scene: Scene) -> dict[str, Any]:
    """Held columns leave the axes, if two others can take their place."""
    shown, count = scene.view.columns, len(scene.experiment.data.columns)
    free = [k for k in dict.fromkeys([*shown, *range(count)]) if k not in dict(case) and k < count]
    return (
        {} if len(free) < 2 or tuple(free[:2]) == shown else {"columns": free[:2], "window": None}
    )


def _held(scene: Scene, pairs: list[str]) -> Case:
    from ..files.tables.cases import chosen_columns
    from ..files.tables.held import with_value

    case, data = scene.view.case, scene.experiment.data
    for pair in pairs:
        if "=" not in pair:
            raise InputError(f"--hold takes COLUMN=VALUE, not {pair!r}.")
        # Names and values can both have = in them, as in age=>=65.
        names = [name for name in chosen_columns(data) if pair.startswith(f"{name}=")]
        name = max(names, key=len, default=pair.partition("=")[0])
        case = with_value(case, data, name, pair[len(name) + 1 :])
    return case


def has_slider(options: Options) -> bool:
    """A web page shows the values of `--compare` one at a time."""
    return "compare" in options and Path(options.get("output", "")).suffix.lower() == PAGE_ENDING


def with_comparison(scene: Scene, options: Options) -> Scene:
    """All of its sides start from step 0."""
    if "compare" not in options:
        if not scene.experiment.comparison:
            options.refuse(["overlaid"], "needs --compare")
        return scene
    setting, values = options["compare"]
    options.refuse([setting], "is the setting that --compare varies")
    if has_slider(options):
        options.refuse(["overlaid", "animate"], "cannot go with the slider that --compare makes")
        first = variants(scene.experiment, setting, values, MOST_ON_A_SLIDER)[0]
        return replace(scene, experiment=replace(first, comparison=None), progress=None)
    return replace(scene, experiment=scene.experiment.comparing(setting, values), progress=None)
