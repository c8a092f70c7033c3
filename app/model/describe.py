"""Settings and results in words, for labels, captions and reports."""

from collections.abc import Iterable

from .dataset import Dataset
from .frame import Frame
from .numbers import percent, short, steady
from .settings import Settings, specs
from .words import tr


def choice_name(setting: str, value: str) -> str:
    names = {
        "penalty": {"l2": "L2", "l1": "L1"},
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
    others = list(others)
    return ", ".join(
        phrase(settings, name)
        for name in specs(Settings)
        if any(getattr(other, name) != getattr(settings, name) for other in others)
    )


def class_name(data: Dataset, label: int) -> str:
    name = data.class_names[label]
    return tr("class {name}", name=name) if data.origin == "drawn" else name


def term_names(frame: Frame) -> list[str]:
    names = frame.problem.scaling.terms.names(frame.experiment.data.columns, pretty=True)
    return [tr("intercept"), *names[1:]]


def equation(frame: Frame, row: int, most: int) -> list[str]:
    """`z =` and its summands in the user's units: the first `most` that are not zero."""
    coefficients, names = frame.coefficients[row], term_names(frame)
    used = coefficients.nonzero()[0]
    parts: list[str] = []
    for term in used[:most]:
        value = float(coefficients[term])
        sign = ("− " if value < 0 else "+ ") if parts else "−" * (value < 0)
        parts.append(sign + short(abs(value), 4) + (f" {names[term]}" if term else ""))
    if len(used) > most:
        parts.append(tr("+ … ({count} more)", count=len(used) - most))
    name = "z"
    if len(frame.weights) > 1:
        name = f"z({class_name(frame.experiment.data, frame.problem.row_classes[row])})"
    return [f"{name} =", *(parts or ["0"])]


def caption(frame: Frame) -> str:
    """The settings that made a picture, and the result."""
    settings, design = frame.settings, frame.design
    names = ["degree", "lam"] + ["penalty"] * (settings.lam > 0)
    names += ["multiclass"] * (len(frame.problem.classes) > 2)
    plain = Settings()
    unusual = ("loss", "intercept", "scale", "balance", "threshold")
    names += [name for name in unusual if getattr(settings, name) != getattr(plain, name)]
    if not frame.solved:
        names += ["optimizer"] + ["rate"] * (settings.optimizer not in ("newton", "lbfgs"))
    parts = [phrase(settings, name) for name in names]
    if frame.problem.trainable:
        parts.append(tr("solved") if frame.solved else tr("step {step:,}", step=frame.step))
        parts.append(f"J = {steady(frame.loss)}")
        parts.append(tr("train {share}", share=percent(frame.accuracy(design.train))))
        if design.has_test:
            parts.append(tr("test {share}", share=percent(frame.accuracy(design.test))))
    return "  ·  ".join(parts)
