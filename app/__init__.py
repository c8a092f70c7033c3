"""Logit Lab: watch logistic regression learn.

fit = logitlab.fit(X, y, degree=3, lam=1)
drawn = logitlab.show()
"""

from typing import TYPE_CHECKING, Any

from .model.support.errors import InputError

if TYPE_CHECKING:
    from .api.fitting import Fit, fit, show

__all__ = ["Fit", "InputError", "fit", "show"]


def __getattr__(name: str) -> Any:
    """numpy loads on first use, since the command line must set its threads before it does."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .api import fitting

    return getattr(fitting, name)


def __dir__() -> list[str]:
    return __all__
