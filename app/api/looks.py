"""The options that change what a scene shows, whether it is opened or exported."""

from dataclasses import replace

from ..model.support.declarations import changed
from ..model.training.scene import Scene
from ..model.training.view import View
from .options import Options


def with_looks(scene: Scene, options: Options) -> Scene:
    changes = options.of(View) | ({"board": options["content"]} if "content" in options else {})
    return replace(scene, view=changed(scene.view, **changes))


def with_comparison(scene: Scene, options: Options) -> Scene:
    """All of its sides start from step 0."""
    if "compare" not in options:
        if not scene.experiment.comparison:
            options.refuse(["overlaid"], "needs --compare")
        return scene
    setting, values = options["compare"]
    options.refuse([setting], "is the setting that --compare varies")
    return replace(scene, experiment=scene.experiment.comparing(setting, values), progress=None)
