"""Tables as people save them, turned into data sets, and points written back as CSV."""

from .arrays import table_of_columns
from .choice import Choice, choose
from .convert import Imported, needs_question, to_dataset
from .encodings import common_encodings
from .reading import read_table
from .summary import Doubt, doubts
from .table import Skipped, Table, table_of
from .writing import write_csv

__all__ = [
    "Choice",
    "Doubt",
    "Imported",
    "Skipped",
    "Table",
    "choose",
    "common_encodings",
    "doubts",
    "needs_question",
    "read_table",
    "table_of",
    "table_of_columns",
    "to_dataset",
    "write_csv",
]
