"""When a user's table may leave the program. Every export asks here.

A file gets the table only if it was saved as that table's document, is its CSV, or the user
chose to embed the rows in it.
"""

from ..model.dataset import Dataset

# The formats that can carry rows. SVG, PDF and GIF hold only what is drawn.
EMBEDDING_ENDINGS = (".png", ".py", ".logitlab")


def is_private(data: Dataset) -> bool:
    """A table stays private however much it is edited."""
    return data.origin == "table"


def withholds_rows(data: Dataset, *, embed_data: bool) -> bool:
    return is_private(data) and not embed_data
