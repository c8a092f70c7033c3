"""A setting is declared once, with its range and default. Controls, options and files read that."""

from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, inspect, structs

from .errors import InputError
from .translation import tr

S = TypeVar("S", bound=Struct)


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
