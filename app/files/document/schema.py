"""What a document's JSON holds. docs/file-formats.md says the same in words."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Raw, Struct

from ...model.data.category import Category
from ...model.data.dataset import Origin
from ...model.data.names import NO_NAMES, Names
from ...model.data.recipe import Recipe
from ...model.features.monomials import Groups
from ...model.support.limits import MAX_CELLS, MAX_CLASSES, MAX_COLUMNS
from ...model.training.comparison import Comparison
from ...model.training.scene import MAX_PINS
from ...model.training.settings import Settings
from ...model.training.staging import Staging
from .format_1 import StoredView

FORMAT: Final = "logitlab"
VERSION: Final = 2
MAX_DOCUMENT_BYTES = 12 * MAX_CELLS  # room for the largest table that can be opened
MAX_COUNT = 2**53
MAX_STEPS = 10**12  # years of training

# How each kind of number is packed, whatever the machine.
FLOAT, INTEGER, LABEL = "<f8", "<i8", "<i1"

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Steps = Annotated[int, Meta(ge=0, le=MAX_STEPS)]
Label = Annotated[int, Meta(ge=0, lt=MAX_CLASSES)]


class Header(Struct):
    """What every version will have."""

    format: str = ""
    version: int = 0


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Array(Record):
    """Row after row, either written out in `values` (null is NaN) or in the document's `packed`."""

    shape: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=2)]
    values: list[int | float | None] = []
    packed: Count | None = None


class PointsRecord(Record):
    x: Array
    y: Array
    columns: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_COLUMNS)]
    classes: Annotated[tuple[str, ...], Meta(max_length=MAX_CLASSES)]
    label: str
    origin: Origin
    rows_skipped: Count = 0
    edited: bool = False
    categories: tuple[Category, ...] = ()
    two_valued: tuple[int, ...] = ()
    tied_pairs: tuple[tuple[int, int], ...] = ()


class ClassifierRecord(Record):
    origin: Array
    unit: Array
    degree: Annotated[int, Meta(ge=1, le=10)]
    coefficients: Array
    classes: Annotated[tuple[Label, ...], Meta(min_length=2)]
    kind: str  # the loss's name
    handicaps: tuple[float, ...] = ()  # the classifier's offsets
    groups: Groups = ()


class CurveRecord(Record):
    steps: Array
    train: Array
    test: Array | None = None  # where nothing was ever held out


class CheckpointRecord(Record):
    step: Steps
    theta: Array
    taken: Steps = 0
    memory: tuple[Array, ...] = ()


class ProgressRecord(CheckpointRecord):
    curve: CurveRecord | None = None
    solved: bool = False
    diverged: bool = False
    path: Annotated[tuple[CheckpointRecord, ...], Meta(max_length=1_000)] = ()
    rivals: "tuple[ProgressRecord, ...]" = ()


class PinRecord(Record):
    settings: Settings
    classifier: ClassifierRecord
    curve: CurveRecord | None = None
    path: Array | None = None  # the classifier's rows of coefficients, step after step
    solved: bool = False


class SceneRecord(Record):
    dataset: Count
    settings: Settings
    view: StoredView
    title: str = ""
    caption: str = ""
    notes: str = ""
    chapter: str = ""
    staging: Staging = Staging()
    names: Names = NO_NAMES  # the data set is kept under its own
    recipe: Recipe | None = None
    held_out: Array | None = None  # row numbers
    start: ClassifierRecord | None = None
    comparison: Comparison | None = None
    progress: ProgressRecord | None = None
    pins: Annotated[tuple[PinRecord, ...], Meta(max_length=MAX_PINS)] = ()
    original: "SceneRecord | None" = None


class DocumentRecord(Record):
    format: Literal["logitlab"]
    version: Literal[1, 2]
    scenes: Annotated[list[SceneRecord], Meta(min_length=1)]  # the canvas, then the deck
    datasets: list[PointsRecord | str]  # a string names a built-in set
    position: Count | None = None
    # Each large array as blocks of base64. Raw defers them, so that each is decoded by itself.
    packed: list[list[Raw]] = []
