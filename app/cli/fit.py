"""`logitlab fit`: train, then report."""

import json

from ..api.results import results
from ..api.source import opened
from ..api.training import trained
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.training.view import View
from .arguments import Options, given, refuse
from .console import show_remarks, tell
from .report import report


def fit(options: Options) -> int:
    scene = opened(options).current
    view = changed(scene.view, **given(options, View))
    settings = scene.experiment.settings
    if not settings.two_class_loss.gives_probabilities:
        refuse(options, ["confidence"], "needs probabilities, and squared loss gives none")
    if not scene.experiment.held_out.any():
        refuse(options, ["confidence"], "lists test cases, so it needs --test-fraction")

    frame = trained(scene, options)
    if not frame.problem.trainable:
        raise InputError("There is nothing to fit until two classes have training points.")
    if settings.lam == 0 and settings.loss == "log" and not frame.diverged:
        frame = frame.with_optimum()  # which decides whether the classes are separable
    found = results(frame, view.confidence)
    if "json" in options and not found["coefficients_precise"]:
        tell('In the data\'s units this model loses digits: predict with "centred" instead.')
    show_remarks()
    print(json.dumps(found, allow_nan=False) if "json" in options else report(frame, found))
    return 0
