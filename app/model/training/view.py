"""How a scene is looked at. Nothing here changes a result."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..support.arrays import Ranges
from ..support.limits import MAX_MAGNITUDE
from .annotation import Annotations

Index = Annotated[int, Meta(ge=0)]
MOST_PANES = 4
Board = Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_PANES)]
# Values that were typed for some of the columns, each after its column's position.
Case = tuple[tuple[Index, Annotated[float, Meta(ge=-MAX_MAGNITUDE, le=MAX_MAGNITUDE)]], ...]


class View(Struct, frozen=True, forbid_unknown_fields=True):
    board: Board = ("canvas", "loss", "weights")  # the view in each pane
    main_share: Annotated[float, Meta(ge=0.2, le=0.8)] = 0.65  # the first pane's part of the board
    overlaid: bool = False  # the sides of a comparison share one canvas
    side_score: Literal["accuracy", "recall", "precision", "none"] = "accuracy"  # over each side
    window: Ranges | None = None  # None is −5 to 5 for drawn points, else all of the data
    exact_window: bool = False  # it was typed, so it is not widened to keep circles round
    annotations: Annotations = ()
    columns: tuple[Index, Index] = (0, 1)
    log_odds: bool = False  # plot z against the first of `columns`
    case: Case = ()  # the slice passes through it
    band: bool = False
    bootstrap: bool = False
    shading: bool = True
    contours: bool = False
    colour_bar: bool = False
    counts: bool = True  # of points that coincide
    trail: bool = True
    mistakes: bool = True
    class_boundaries: bool = False
    pull: bool = False
    ring_unsure: bool = False
    confidence: Annotated[float, Meta(ge=0.5, le=0.999)] = 0.9
    log_loss_axis: bool = False
    weight_row: Index = 0
    sweep: Literal["none", "lambda", "degree"] = "none"
    sweep_paths: bool = True  # of the weights, above the losses
    surface_terms: tuple[Index, Index] | None = None  # None is the plane that holds the path
    surface_ball: bool = False
    surface_squared: bool = False
    unit_step: bool = False
    distribution: bool = False
    mu: Annotated[float, Meta(ge=-5, le=5)] = 0.0
    gamma: Annotated[float, Meta(ge=0.1, le=5)] = 1.0
    cost_curves: bool = False
    costs_against_h: bool = False
    step_shows: Literal["all", "formulas", "equation", "likelihood"] = "all"
    # Where every view in three dimensions is seen from, in degrees.
    azimuth: Annotated[float, Meta(ge=-180, le=180)] = -30.0
    elevation: Annotated[float, Meta(ge=0, le=90)] = 26.0
