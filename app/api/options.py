"""The options that were given, and the remarks made while following them."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from ..exports.options import FigureOptions
from ..model.data.recipe import Recipe
from ..model.support.declarations import specs
from ..model.support.errors import InputError
from ..model.training.settings import Settings
from ..model.training.view import View

SPECS = specs(View) | specs(FigureOptions) | specs(Recipe) | specs(Settings)


class Options(dict[str, Any]):
    def __init__(self, given: dict[str, Any]) -> None:
        super().__init__(given)
        self.remarks: list[str] = []
        self.cautions: list[str] = []  # the remarks that Python gives as warnings

    def of(self, kind: type[Struct]) -> dict[str, Any]:
        return {name: self[name] for name in specs(kind) if name in self}

    def refuse(self, names: Iterable[str], reason: str) -> None:
        """Stop at the first of `names` that was given."""
        for name in names:
            if name in self:
                raise InputError(f"{flag(name)} {reason}.")

    def tell(self, remark: str) -> None:
        self.remarks.append(remark)

    def warn(self, remark: str) -> None:
        self.tell(remark)
        self.cautions.append(remark)


def flag(name: str) -> str:
    """An option as it is typed on the command line."""
    spec = SPECS.get(name)
    key = (spec.key if spec else name).replace("_", "-")
    return f"--no-{key}" if spec and spec.default is True else f"--{key}"
