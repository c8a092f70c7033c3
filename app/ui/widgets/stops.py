"""The values that each setting's slider stops at."""

from collections.abc import Sequence

from ...model.support.declarations import specs
from ...model.training.settings import Settings
from .controls import even_stops, log_stops


def _whole_numbers(name: str) -> range:
    spec = specs(Settings)[name]
    return range(int(spec.low), int(spec.high) + 1)


SETTING_STOPS: dict[str, Sequence[float]] = {
    "rate": log_stops(-4, 2),
    "lam": [0, *log_stops(-4, 3)],
    "degree": _whole_numbers("degree"),
    "classes": _whole_numbers("classes"),
    "l1_ratio": even_stops(0, 1, 0.01),
    "batch_size": [2**power for power in range(13)],
    "momentum": even_stops(0, 0.99, 0.01),
    "test_fraction": even_stops(0, 0.9, 0.05),
    "threshold": even_stops(0.01, 0.99, 0.01),
}
