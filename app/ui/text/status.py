"""A diagnosis in plain words, and the name of its remedy."""

from math import inf

from ...model.analysis.describe import choice_name
from ...model.analysis.diagnosis import Diagnosis
from ...model.support.numbers import short
from ...model.support.translation import tr
from ...model.training.frame import Frame


def status_text(diagnosis: Diagnosis, frame: Frame, *, playing: bool, solving: bool) -> str:
    match diagnosis.kind:
        case "empty":
            return tr("There are no points yet. Click the canvas to place some.")
        case "one-class":
            return tr("Only one class has training points, so there is no boundary to find.")
        case "diverged":
            return tr("The loss blew up: each step overshot further. This is the last sound step.")
        case "rising":
            return tr("The loss is rising: the steps are so long that they overshoot.")
        case "oscillating":
            return tr("The loss is bouncing: the steps jump across the valley.")
        case "separable" if len(frame.problem.classes) > 2:
            return tr("A class can be cut off cleanly, so with λ = 0 the weights grow for ever.")
        case "separable":
            return tr("The classes are separable, so with λ = 0 the weights grow for ever.")
        case "stalled":
            return tr("No step lowers the loss any further, though the slope is not quite zero.")
    if frame.step < frame.timeline.last:
        return tr("Replaying an earlier step. An edit goes on from here.")
    if solving and diagnosis.kind == "converged":
        return tr("Solved. The boundary stays at the optimum as you edit.")
    if diagnosis.kind == "converged":
        return tr("Converged: the loss is almost at its least. Any edit wakes training.")
    if solving:
        return tr("As near to the optimum as Solve could get.")
    if diagnosis.kind == "untrained" and not frame.step:
        return tr("Every weight is zero, so there is no boundary yet. Space plays.")
    if playing:
        return tr("Training. Edit the points or move a slider at any time.")
    return tr("Paused. Space plays on.")


def remedy_text(diagnosis: Diagnosis) -> str:
    remedy = diagnosis.remedy
    if "scale" in remedy:
        return tr("Scale the terms")
    if "rate" in remedy:
        return tr("Use α = {value}", value=short(remedy["rate"]))
    if "lam" in remedy:
        return tr("Use λ = {value}", value=short(remedy["lam"]))
    if "optimizer" in remedy:
        return tr("Use {name}", name=choice_name("optimizer", remedy["optimizer"]))
    return ""


def speed_name(speed: float) -> str:
    if speed == inf:
        return tr("full speed")
    return tr("1 step/s") if speed == 1 else tr("{count} steps/s", count=f"{speed:,g}")
