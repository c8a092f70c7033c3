"""Round numbers, and numbers as people write them."""

from bisect import bisect_left, bisect_right
from functools import cache
from math import floor, isfinite, log10

SUPERSCRIPT = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
LEADS = (1, 2, 5)
LARGEST_RATIO = 1e300  # a little more overflows


@cache
def _near(power: int, leads: tuple[float, ...]) -> list[float]:
    return [float(f"{lead}e{p}") for p in (power - 1, power, power + 1) for lead in leads]


def round_down(value: float, leads: tuple[float, ...] = LEADS) -> float:
    """To one of `leads` times a power of ten."""
    numbers = _near(floor(log10(value)), leads)
    return numbers[bisect_right(numbers, value) - 1]


def round_up(value: float, leads: tuple[float, ...] = LEADS) -> float:
    numbers = _near(floor(log10(value)), leads)
    return numbers[bisect_left(numbers, value)]


def short(value: float, digits: int = 3) -> str:
    """0.214, −25.2, 1200, 3.03×10⁻⁶. A dash stands for no value."""
    if not isfinite(value):
        return "–" if value != value else "∞" if value > 0 else "−∞"
    rounded = float(f"{value:.{digits}g}")
    if rounded == 0 or 1e-4 <= abs(rounded) < 10 ** max(digits, 5):
        return f"{rounded + 0:.{max(digits, 15)}g}".replace("-", "−")
    lead, power = f"{rounded:.{digits - 1}e}".split("e")
    lead = lead.rstrip("0").rstrip(".") if "." in lead else lead
    return f"{lead}×10{str(int(power)).translate(SUPERSCRIPT)}".replace("-", "−")


def significant(value: float, digits: int) -> str:
    """With its trailing zeros, as in a table of results: 0.04800."""
    text = f"{value + 0:#.{digits}g}"
    if value == 0 or "e" in text or not isfinite(value):
        return short(value, digits)
    return text.removesuffix(".").replace("-", "−")


def ratio_digits(value: float, digits: int) -> int:
    """A ratio near 1 says what it has to say in its later digits: 1.00012 is not 1."""
    distance = abs(value - 1)
    return max(digits, min(2 - floor(log10(distance)), 7)) if 0 < distance < 0.01 else digits


def ratio(value: float, digits: int) -> str:
    """An odds ratio is never 0 or infinite, even where floating point is."""
    if value > LARGEST_RATIO:
        return ">10³⁰⁰"
    if value < 1 / LARGEST_RATIO:
        return "<10⁻³⁰⁰"
    return significant(value, ratio_digits(value, digits))


def steady(value: float, decimals: int = 4) -> str:
    """With a fixed number of decimals where that is sensible, so that a read-out holds still."""
    if value == 0 or 10.0 ** (1 - decimals) <= abs(value) < 1000:
        decimals -= (abs(value) >= 10) + (abs(value) >= 100)  # the same width
        return f"{value + 0:.{decimals}f}".replace("-", "−")
    if not isfinite(value):
        return short(value)
    return (
        f"{value:.1e}".replace("e-0", "e-").replace("e+0", "e").replace("+", "").replace("-", "−")
    )


def percent(share: float) -> str:
    """Never rounds up to 100% or down to 0%."""
    return f"{share:.0%}" if share in (0, 1) else chance(share)


def chance(probability: float) -> str:
    """A model is never certain, even where floating point is."""
    if not 0.0005 <= probability < 0.9995:
        return "<0.1%" if probability < 0.5 else ">99.9%"
    return f"{probability:.1%}"


def four_places(probability: float) -> str:
    """As `chance`, for a prediction that is to be checked by hand."""
    if not 1e-4 <= probability <= 0.9999:
        return "<0.0001" if probability < 0.5 else ">0.9999"
    return f"{probability:.4f}"
