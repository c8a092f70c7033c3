"""Every setting, declared once. The panel, the command line and the file format derive from it."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field, structs

from ..data.resampling import Balance
from ..features.scaling import Scale
from ..losses import TWO_CLASS_LOSSES, Loss
from ..penalties import NO_PENALTY, PENALTIES, Penalty
from ..support.arrays import Floats
from ..support.declarations import specs
from ..support.limits import MAX_CLASSES
from ..support.translation import tr


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    rate: Annotated[float, Meta(ge=1e-4, le=100)] = 0.5
    lam: Annotated[float, Meta(ge=0, le=1000)] = field(default=0.1, name="lambda")
    degree: Annotated[int, Meta(ge=1, le=10)] = 3
    classes: Annotated[int, Meta(ge=2, le=MAX_CLASSES)] = 2
    penalty: Literal["l2", "l1", "elastic"] = "l2"
    l1_ratio: Annotated[float, Meta(ge=0, le=1)] = 0.5
    multiclass: Literal["softmax", "ovr"] = "softmax"
    scale: Scale = "shared"
    loss: Literal["log", "squared"] = "log"
    intercept: bool = True
    optimizer: Literal["gd", "sgd", "momentum", "adam", "newton", "lbfgs"] = "gd"
    batch_size: Annotated[int, Meta(ge=1, le=4096)] = 16
    momentum: Annotated[float, Meta(ge=0, le=0.99)] = 0.9
    test_fraction: Annotated[float, Meta(ge=0, le=0.9)] = 0.0
    threshold: Annotated[float, Meta(ge=0.001, le=0.999)] = 0.5
    balance: Balance = "none"
    # One for each class; none at all means balanced.
    class_weights: Annotated[
        tuple[Annotated[float, Meta(ge=1e-6, le=1e6)], ...], Meta(max_length=MAX_CLASSES)
    ] = ()
    seed: Annotated[int, Meta(ge=0, le=2**31 - 1)] = 0

    @property
    def two_class_loss(self) -> Loss:
        return TWO_CLASS_LOSSES[self.loss]

    def penalty_of(self, strength: Floats) -> Penalty:
        return PENALTIES[self.penalty](strength, self.l1_ratio)

    @property
    def l1_share(self) -> float:
        """How much of the penalty is L1, from 0 to 1: scikit-learn's `l1_ratio`."""
        return self.penalty_of(NO_PENALTY.strength).l1_ratio

    @property
    def has_mixed_penalty(self) -> bool:
        return PENALTIES[self.penalty].is_mixed


class Conflict(NamedTuple):
    gives_way: str  # the setting that goes back to its default
    reason: str


def conflict(settings: Settings) -> Conflict | None:
    """The first combination of settings that has no meaning."""
    regression = not settings.two_class_loss.gives_probabilities
    moves_cut = settings.threshold != 0.5
    if regression and settings.classes > 2:
        return Conflict("loss", tr("Squared loss fits 0/1 labels, so it needs two classes."))
    if regression and (moves_cut or settings.balance == "threshold"):
        reason = tr("Squared loss gives no odds, so its cut stays at 0.5.")
        return Conflict("threshold" if moves_cut else "balance", reason)
    if moves_cut and settings.classes > 2:
        return Conflict("threshold", tr("A threshold needs two classes."))
    if settings.optimizer == "newton" and settings.l1_share > 0:
        reason = tr("Newton's method needs a second derivative, and L1 has none at zero.")
        return Conflict("optimizer", reason)
    return None


def reconciled(settings: Settings) -> Settings:
    while found := conflict(settings):
        default = specs(Settings)[found.gives_way].default
        settings = structs.replace(settings, **{found.gives_way: default})
    return settings
