"""What a model says of a case that was typed in."""

from collections.abc import Mapping

import numpy as np

from ..classifier import Classifier
from ..data.category import Category
from ..data.dataset import Dataset
from ..data.glossary import translated
from ..support.arrays import Floats
from ..support.errors import InputError
from ..support.numbers import short
from ..support.translation import tr
from ..training.view import Case


def case_scores(classifier: Classifier, x: Floats) -> Floats:
    """Typed values can be far larger than the data's, and their powers can overflow."""
    with np.errstate(over="ignore", invalid="ignore"):
        z = classifier.scores(x)
    if not np.isfinite(z).all():
        raise InputError(tr("This case is too far from the data for the model to score."))
    return z


def level_in(category: Category, values: Mapping[int, float]) -> str | None:
    """The level that some columns' values stand for, if they give all of its indicators."""
    if category.baseline is None or any(values.get(k) not in (0, 1) for k in category.columns):
        return None
    levels = zip(category.levels, category.columns, strict=True)
    return next((level for level, column in levels if values[column]), category.baseline)


def case_phrases(data: Dataset, case: Case) -> list[tuple[str, str]]:
    """A name and a value for each of the table's own columns that the case gives."""
    values = dict(case)
    phrases = {k: (translated(data, data.columns[k]), short(value, 7)) for k, value in case}
    for category in data.categories:
        if (level := level_in(category, values)) is not None:
            phrases |= dict.fromkeys(category.columns, (category.name, level))
    return list(dict.fromkeys(phrases.values()))
