"""Every setting, declared once. The panel, the command line and the file format derive from it."""

from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct, field, inspect, structs

from .arrays import Floats
from .limits import MAX_CLASSES, MAX_ROWS
from .losses import TWO_CLASS_LOSSES, Loss
from .penalties import NO_PENALTY, PENALTIES, Penalty
from .words import InputError, tr

Generator = Literal["moons", "circles", "blobs", "xor", "spirals", "imbalanced"]
Scale = Literal["shared", "standard", "none"]
Balance = Literal[
    "none", "weights", "undersample", "oversample", "smote", "easy-ensemble", "threshold"
]
S = TypeVar("S", bound=Struct)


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


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """How to generate a set, together with the settings `classes` and `seed`."""

    name: Generator = "moons"
    points: Annotated[int, Meta(ge=2, le=MAX_ROWS)] = 200
    noise: Annotated[float, Meta(ge=0, le=2)] = 0.2


class Spec(NamedTuple):
    """What a control or an option needs to know about one setting."""

    name: str
    key: str  # its name in files and, with dashes, on the command line
    default: Any
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()


@cache
def specs(kind: type[Struct]) -> dict[str, Spec]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    found = {}
    for item in info.fields:
        values = getattr(item.type, "item_type", item.type)
        found[item.name] = Spec(
            item.name,
            item.encode_name,
            item.default,
            getattr(values, "ge", 0),
            getattr(values, "le", 0),
            getattr(kind.__annotations__[item.name], "__args__", ())
            if isinstance(values, inspect.LiteralType)
            else (),
        )
    return found


def changed(value: S, **changes: Any) -> S:
    """A copy with new values, each checked against its declaration."""
    for name, new in changes.items():
        spec = specs(type(value))[name]
        try:
            changes[name] = msgspec.convert(new, type(value).__annotations__[name])
        except msgspec.ValidationError:
            allowed = ", ".join(spec.choices) or f"{spec.low:.10g} … {spec.high:.10g}"
            raise InputError(
                tr(
                    "{name} cannot be {value}; it takes {allowed}.",
                    name=spec.key.replace("_", " "),
                    value=new,
                    allowed=allowed,
                )
            ) from None
    return structs.replace(value, **changes)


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
