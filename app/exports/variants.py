"""One experiment at many values of one setting, for a sweep or a slider."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..model.analysis.describe import phrase
from ..model.support.declarations import changed, specs
from ..model.support.errors import InputError
from ..model.support.translation import tr
from ..model.training.comparison import NEEDS, Value
from ..model.training.experiment import Experiment
from ..model.training.settings import Settings

MOST_ON_A_SLIDER = 12
MOST_IN_A_SWEEP = 150
_DECADES = {"lam": (-4, 3), "rate": (-3, 1)}
_HUNDREDTHS = {"threshold": (1, 99), "l1_ratio": (0, 100), "momentum": (0, 99)}


def values_through(setting: str, most: int) -> list[Value]:
    """Round values over the setting's range, at most so many."""
    if setting in _DECADES:
        low, high = _DECADES[setting]
        each = min((most - 1) // (high - low), 20)
        return [float(f"{value:.2g}") for value in np.logspace(low, high, each * (high - low) + 1)]
    if setting in _HUNDREDTHS:
        low, high = _HUNDREDTHS[setting]
        stride = next(each for each in (1, 2, 5, 10) if 100 // each < most)
        return [k / 100 for k in range(low, high + 1) if k % stride == 0]
    if setting == "batch_size":
        return [2**power for power in range(9)]
    spec = specs(Settings)[setting]
    return [*spec.choices] or [*range(int(spec.low), int(spec.high) + 1)]


def variants(
    experiment: Experiment, setting: str, values: Sequence[Value], most: int
) -> list[Experiment]:
    """Without `values`, it takes those in the setting's range that this experiment allows."""
    if len(values) == 1 or len(values) > most:
        raise InputError(tr("Give two to {most} values.", most=most))
    if experiment.comparison and experiment.comparison.setting == setting:
        experiment = replace(experiment, comparison=None)
    _check_has_effect(experiment, setting)
    found, refusals = [], []
    for value in values or values_through(setting, most):
        try:
            settings = changed(experiment.settings, **{setting: value})
            found.append(replace(experiment, settings=settings))
        except InputError as error:
            refusals.append(error)
    if refusals and (values or len(found) < 2):
        raise refusals[0]
    return found


def _check_has_effect(experiment: Experiment, setting: str) -> None:
    sides = (experiment, *experiment.rivals)
    if setting in ("penalty", "l1_ratio") and not any(side.settings.lam for side in sides):
        raise InputError(tr("This setting has an effect only with {choice}.", choice="λ > 0"))
    for name, needed in NEEDS.get(setting, {}).items():
        if all(getattr(side.settings, name) != needed for side in sides):
            choice = phrase(changed(experiment.settings, **{name: needed}), name)
            raise InputError(tr("This setting has an effect only with {choice}.", choice=choice))
