"""Settings and results in words, for labels, captions and reports."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from msgspec import structs

from ..data.dataset import Dataset
from ..data.glossary import translated
from ..support.numbers import percent, short, steady
from ..support.translation import tr
from ..training.frame import Frame
from ..training.settings import Settings
from .equation import ALL_DIGITS, Equation

COPIED_DIGITS = 8
_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_DEFAULT_NAME = re.compile("x[0-9]+")


def choice_name(setting: str, value: str) -> str:
    names = {
        "penalty": {"l2": "L2", "l1": "L1", "elastic": tr("Elastic net")},
        "multiclass": {"softmax": tr("Softmax"), "ovr": tr("One-vs-rest")},
        "scale": {"shared": tr("Shared"), "standard": tr("Standard"), "none": tr("None")},
        "loss": {"log": tr("Log-loss"), "squared": tr("Squared (linear)")},
        "optimizer": {
            "gd": tr("Gradient descent"),
            "sgd": tr("Mini-batch SGD"),
            "momentum": tr("Momentum"),
            "adam": "Adam",
            "newton": tr("Newton"),
            "lbfgs": "L-BFGS",
        },
        "balance": {
            "none": tr("None"),
            "weights": tr("Class weights"),
            "undersample": tr("Undersample"),
            "oversample": tr("Oversample"),
            "smote": "SMOTE",
            "easy-ensemble": "EasyEnsemble",
            "threshold": tr("Threshold moving"),
        },
        "name": {
            "moons": tr("Moons"),
            "circles": tr("Circles"),
            "blobs": tr("Blobs"),
            "xor": tr("XOR"),
            "spirals": tr("Spirals"),
            "imbalanced": tr("Imbalanced"),
            "iris": tr("Iris"),
            "wine": tr("Wine"),
            "breast-cancer": tr("Breast cancer"),
        },
    }
    return names.get(setting, {}).get(value, value)


def phrase(settings: Settings, name: str) -> str:
    """One setting, such as `λ = 0.1`."""
    value = getattr(settings, name)
    if name == "intercept":
        return tr("with intercept") if value else tr("no intercept")
    if name == "class_weights":
        typed = " : ".join(map(short, value))
        return tr("weights {value}", value=typed) if value else tr("balanced weights")
    if name == "balance" and value == "none":
        return tr("no balancing")
    text = choice_name(name, value) if isinstance(value, str) else short(value, 10)
    return {
        "rate": f"α = {text}",
        "lam": f"λ = {text}",
        "l1_ratio": tr("L1 ratio {value}", value=text),
        "momentum": f"β = {text}",
        "degree": tr("degree {value}", value=text),
        "classes": tr("{value} classes", value=text),
        "scale": tr("scaling: {value}", value=text),
        "batch_size": tr("batch {value}", value=text),
        "test_fraction": tr("test fraction {value}", value=text),
        "threshold": tr("threshold {value}", value=text),
        "seed": tr("seed {value}", value=text),
    }.get(name, text)


def differences(settings: Settings, others: Iterable[Settings]) -> str:
    """What sets one run apart from the others."""
    columns = zip(*map(structs.astuple, (settings, *others)), strict=True)
    return ", ".join(
        phrase(settings, name)
        for name, values in zip(Settings.__struct_fields__, columns, strict=True)
        if len(set(values)) > 1
    )


def class_name(data: Dataset, label: int) -> str:
    name = translated(data, data.class_names[label])
    return tr("class {name}", name=name) if data.origin == "drawn" and name.isdecimal() else name


def shown_names(data: Dataset) -> tuple[str, ...]:
    """The columns on screen, where x1 is x₁ and a built-in set speaks the window's language.

    What is copied or printed keeps the names that a program can read.
    """
    if data.origin == "builtin":
        return _subscripted(tuple(translated(data, name) for name in data.columns))
    return _subscripted(data.columns)


@lru_cache(maxsize=8)
def _subscripted(columns: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        name.translate(_SUBSCRIPT) if _DEFAULT_NAME.fullmatch(name) else name for name in columns
    )


def term_names(frame: Frame, *, on_screen: bool = True) -> list[str]:
    data = frame.experiment.data
    columns = shown_names(data) if on_screen else data.columns
    names = frame.problem.scaling.terms.names(columns, pretty=True)
    return [tr("intercept"), *names[1:]]


def step_name(frame: Frame) -> str:
    """Solve takes one place on the timeline, but it is not a step of the optimiser."""
    if frame.solved and frame.status == "separable":
        return tr("separable: no finite optimum")
    return tr("solved") if frame.solved else tr("step {step:,}", step=frame.step)


def score_name(frame: Frame, row: int) -> str:
    if len(frame.weights) == 1:
        return "z"
    return f"z({class_name(frame.experiment.data, frame.problem.row_classes[row])})"


def written_columns(
    equation: Equation,
    columns: Sequence[str],
    digits: int,
    number: Callable[[float, int], str] = short,
    minus: str = "−",
) -> tuple[str, ...]:
    """Each column as it enters the terms: `year`, or `(year − 2010.5)` if it is centred."""
    scores, written = equation.scores, []
    each = zip(columns, scores.origin, scores.unit, equation.origin_digits(digits), strict=True)
    for name, origin, unit, needed in each:
        text = name
        if origin:
            text = f"({name} {minus if origin > 0 else '+'} {number(abs(origin), needed)})"
        written.append(text if unit == 1 else f"({text} / {number(unit, ALL_DIGITS)})")
    return tuple(written)


def product(number: str, term: str) -> str:
    """`2 x`, but `x` and `−x` rather than `1 x` and `−1 x`."""
    if term and number in ("1", "−1"):
        return number[:-1] + term
    return f"{number} {term}" if term else number


def summands(
    equation: Equation, row: int, digits: int, most: int | None = None, *, on_screen: bool = False
) -> list[str]:
    """`z =` and its summands: the first `most` that are not zero."""
    frame, coefficients = equation.frame, equation.coefficients[row]
    data = frame.experiment.data
    columns = written_columns(equation, shown_names(data) if on_screen else data.columns, digits)
    names, used = equation.scores.terms.names(columns, pretty=True), coefficients.nonzero()[0]
    parts: list[str] = []
    for term in used[:most]:
        value = float(coefficients[term])
        sign = ("− " if value < 0 else "+ ") if parts else "−" * (value < 0)
        parts.append(sign + product(short(abs(value), digits), names[term] if term else ""))
    if len(used) > len(parts):
        parts.append(tr("+ … ({count} more)", count=len(used) - len(parts)))
    return [f"{score_name(frame, row)} =", *(parts or ["0"])]


def equation_text(frame: Frame) -> str:
    """The whole model for the clipboard, with the digits that reproduce its predictions."""
    equation = Equation.of(frame)
    digits = equation.digits(COPIED_DIGITS)
    lines = [" ".join(summands(equation, row, digits)) for row in range(len(frame.weights))]
    return "\n".join(lines + _unusual_decision(frame, digits))


def _unusual_decision(frame: Frame, digits: int) -> list[str]:
    """How z decides the class, unless it is by its sign or by which is largest."""
    classifier, data = frame.classifier, frame.experiment.data
    if classifier.is_binary and classifier.cut:
        name, cut = class_name(data, classifier.classes[1]), short(classifier.cut, digits)
        return [tr("Predict {name} where z ≥ {cut}.", name=name, cut=cut)]
    if not classifier.is_binary and classifier.offsets:
        counts = frame.design.counts
        ratios = ", ".join(f"P({class_name(data, k)}) / {counts[k]}" for k in classifier.classes)
        return [tr("Predict the class with the largest of {ratios}.", ratios=ratios)]
    return []


def caption(frame: Frame) -> str:
    """The settings that made a picture, and the result."""
    settings, design = frame.settings, frame.design
    names = ["degree", "lam"] + ["penalty"] * (settings.lam > 0)
    names += ["l1_ratio"] * (settings.lam > 0 and settings.has_mixed_penalty)
    plain = Settings()
    # What λ does depends on the scaling.
    names += ["scale"] * (settings.lam > 0 or settings.scale != plain.scale)
    names += ["multiclass"] * (len(frame.problem.classes) > 2)
    unusual = ("loss", "intercept", "balance", "threshold")
    names += [name for name in unusual if getattr(settings, name) != getattr(plain, name)]
    if not frame.solved:
        names += ["optimizer"] + ["rate"] * (settings.optimizer not in ("newton", "lbfgs"))
    comparison = frame.experiment.comparison
    parts = [phrase(settings, n) for n in names if not comparison or n != comparison.setting]
    sides_agree = not frame.solved or len(set(map(step_name, frame.sides))) == 1
    if frame.problem.trainable and sides_agree:
        parts.append(step_name(frame))
    if frame.problem.trainable and not comparison:  # each side has its own results
        parts.append(f"J = {steady(frame.loss)}")
        parts.append(tr("train accuracy {share}", share=percent(frame.accuracy(design.train))))
        if design.has_test:
            parts.append(tr("test accuracy {share}", share=percent(frame.accuracy(design.test))))
    return "  ·  ".join(parts)
