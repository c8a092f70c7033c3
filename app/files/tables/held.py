"""Values typed for some of a table's columns, at which a scene holds them."""

import numpy as np

from ...model.data.category import Category
from ...model.data.dataset import Dataset
from ...model.support.errors import InputError
from ...model.support.translation import tr
from ...model.training.view import Case
from .cases import chosen_columns, encode_column
from .cells import listed, quoted


def with_value(case: Case, data: Dataset, name: str, text: str) -> Case:
    """An empty text puts the column back at its mean."""
    chosen = chosen_columns(data)
    if name not in chosen:
        raise InputError(
            tr(
                "The model has no column {name}. It has {names}.",
                name=quoted(name),
                names=listed(chosen),
            )
        )
    place = chosen[name]
    columns = place.columns if isinstance(place, Category) else (place,)
    values = {column: value for column, value in case if column not in columns}
    if text.strip():
        encoded = encode_column(name, place, np.array([text.strip()]))
        values.update(zip(columns, encoded[0].tolist(), strict=True))
    return tuple(sorted(values.items()))
