"""When a user's table may leave the program. Every export asks here.

A file gets the table only if it was saved as that table's document, is its CSV, or the user
chose to embed the rows in it.
"""

from dataclasses import replace

from ..model.data.dataset import Dataset
from ..model.training.scene import Document, Scene


def is_private(data: Dataset) -> bool:
    """A table stays private however much it is edited."""
    return data.origin == "table"


def withholds_rows(data: Dataset, *, embed_data: bool) -> bool:
    return is_private(data) and not embed_data


def holds_table(document: Document) -> bool:
    return any(is_private(scene.experiment.data) for scene in document.scenes())


def alone(scene: Scene) -> Document:
    """The scene without its deck or an earlier version, either of which may hold other rows."""
    return Document(replace(scene, original=None))
