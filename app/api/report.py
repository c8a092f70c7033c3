"""The results of `fit` for people to read. Its own words are ASCII, which suits any console."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from ..model.analysis.describe import written_columns
from ..model.analysis.equation import Equation
from ..model.analysis.inference import Inference, Obstacle, infer, odds
from ..model.optimisers import USES_RATE
from ..model.support.numbers import LARGEST_RATIO, four_places, percent, ratio_digits
from ..model.training.frame import Frame
from .results import Results

FEWEST_DIGITS = 6
MOST_LISTED = 40
MOST_TERMS = 100

_ADVICE = {
    "diverged": "The loss blew up; this is the last step before it did. Try a smaller --rate.",
    "separable": "The classes can be separated, so with lambda 0 the weights grow for ever and no "
    "optimum exists. Try --lambda 0.1.",
}
_OBSTACLES = {
    "classes": "they are for two classes. Choose two with --keep, or one against the rest with "
    "--positive.",
    "loss": "squared loss is not the likelihood of a label. Use --loss log.",
    "balance": "weighted or resampled rows are not the rows observed. Use --balance none.",
    "penalty": "a penalty pulls the estimates towards zero. Use --lambda 0.",
    "separable": "the classes can be separated, so no finite estimates exist. Use fewer terms "
    "or more rows.",
    "collinear": "the other terms determine {term}. Leave out a column, or lower --degree.",
    "imprecise": "rounding hides the optimum. Lower --degree.",
    "unfinished": "training stopped short of the optimum. Solve it: leave out --steps and "
    "--optimizer.",
    "unscaled": "rounding hides the optimum of these unscaled terms. Use --scale standard.",
}
_SEPARATING_TERM = (
    "some or all rows are separated by {term} alone, so no finite estimates exist. "
    "Leave out its column."
)
_UNUSUAL = {"loss": "log", "balance": "none", "threshold": 0.5}


def report(frame: Frame, found: Results) -> str:
    sections = [section(frame, found) for section in (_overview, _weights, _inference)]
    sections += [section(found) for section in (_scores, _confusion, _unsure, _predictions)]
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _overview(frame: Frame, found: Results) -> Iterator[str]:
    settings, classes = found["settings"], found["classes"]
    rows = f"{found['rows_used']:,} rows"
    if found["test"]:
        rows += f" ({found['train']['rows']:,} train, {found['test']['rows']:,} test)"
    if found["rows_skipped"]:
        rows += f", {found['rows_skipped']:,} skipped"
    binary = len(found["weight_rows"]) == 1
    positive = f"; {found['weight_rows'][0]} is positive" if binary else ""
    yield f"Data    {rows}; classes {', '.join(classes)}{positive}"

    model = [f"degree {settings['degree']}", f"lambda {settings['lambda']:g}"]
    model += [settings["penalty"].upper()] * (settings["lambda"] > 0)
    model += [settings["multiclass"]] * (not binary) + [f"scale {settings['scale']}"]
    model += [f"{key} {settings[key]}" for key, usual in _UNUSUAL.items() if settings[key] != usual]
    model += ["no intercept"] * (not settings["intercept"])
    yield f"Model   {', '.join(model)}"

    method = "the solver" if found["solved"] else settings["optimizer"]
    if method in USES_RATE:
        method += f" at rate {settings['rate']:g}"
    steps = "1 step" if found["steps"] == 1 else f"{found['steps']:,} steps"
    # A run that was solved part-way counts the optimiser's steps too.
    how = "by the solver" if frame.solved and frame.step > 1 else f"after {steps} of {method}"
    yield f"Result  {found['status']} {how}; J = {_number(found['loss'])}"
    if found["status"] in _ADVICE:
        yield f"        {_ADVICE[found['status']]}"


def _weights(frame: Frame, found: Results) -> Iterator[str]:
    equation = Equation.of(frame)
    digits, coefficients = equation.digits(FEWEST_DIGITS), equation.coefficients
    terms, sparse = _term_names(equation, digits), found["survivors"] is not None
    shown = list(range(1, len(terms)))
    heading = f"Weights: {found['nonzero']:,} of {frame.weights[:, 1:].size:,} are not zero"
    if sparse or len(shown) > MOST_LISTED:
        size = abs(frame.weights).max(axis=0)
        shown = sorted((k for k in shown if coefficients[:, k].any()), key=lambda k: -size[k])
        heading += "; the survivors of L1, largest first" if sparse else "; the largest first"
    yield heading

    binary = len(coefficients) == 1
    form = "centred" if equation.is_centred else "own units"
    rows = [["", *([form] if binary else found["weight_rows"])]]
    most = MOST_TERMS if sparse else MOST_LISTED
    listed = [0, *shown[:most]]
    rows += [[terms[k], *(_number(c, f".{digits}g") for c in coefficients[:, k])] for k in listed]
    if binary and frame.settings.scale != "none":
        for row, cell in zip(
            rows, ["scaled", *map(_number, frame.weights[0, listed])], strict=True
        ):
            row.append(cell)
    yield from _table(rows)
    yield from _rest(len(shown) - most)
    if not found["coefficients_precise"]:
        yield "  The columns are centred: multiplied out, the terms would cancel and lose digits."
    elif equation.is_centred:
        count = found["nonzero_coefficients"]
        yield f"  L1's zeros are in these centred terms. Multiplied out, {count:,} are not zero."


def _term_names(equation: Equation, digits: int) -> list[str]:
    frame = equation.frame
    columns = frame.experiment.data.columns
    columns = written_columns(equation, columns, digits, lambda v, d: f"{v:.{d}g}", "-")
    if frame.settings.degree > 1 and not equation.is_centred:
        # A space is also what joins the factors of a term.
        columns = tuple(f"({name})" if " " in name else name for name in columns)
    return ["intercept", *equation.scores.terms.names(columns)[1:]]


def _inference(frame: Frame, results: Results) -> Iterator[str]:
    found, names = infer(frame), ["intercept", *results["terms"]]
    if isinstance(found, Obstacle):
        is_one_term = found.kind == "separable" and found.term
        reason = _SEPARATING_TERM if is_one_term else _OBSTACLES[found.kind]
        yield f"No standard errors: {reason.format(term=names[found.term])}"
        return
    yield "Coefficients in the data's units, with 95% Wald intervals"
    headings = ["estimate", "std. error", "z", "p", "low", "high", "odds ratio", "low", "high"]
    rows = [[name, *cells] for name, cells in zip(names, _coefficients(found), strict=True)]
    rows = rows if frame.settings.intercept else rows[1:]
    yield from _table([["", *headings], *rows[:MOST_TERMS]])
    yield from _rest(len(rows) - MOST_TERMS)
    yield (
        f"  Deviance {found.deviance:.3f} on {found.rows - found.weight_count:,} degrees of "
        f"freedom; null deviance {found.null_deviance:.3f} on {found.rows - 1:,}; "
        f"AIC {found.aic:.3f}"
    )


def _coefficients(found: Inference) -> Iterator[list[str]]:
    ends = [found.low, found.high, found.odds_ratios, odds(found.low), odds(found.high)]
    for estimate, error, z, p, low, high, *ratios in zip(
        found.estimates, found.standard_errors, found.z, found.p, *ends, strict=True
    ):
        tested = [f"{z:.2f}", f"{p:.3g}" if p > 1e-300 else "<1e-300"]
        interval = [f"{low:.4g}", f"{high:.4g}"]
        yield [f"{estimate:.6g}", f"{error:.5g}", *tested, *interval, *map(_ratio, ratios)]


def _ratio(value: float) -> str:
    if value > LARGEST_RATIO:
        return f">{LARGEST_RATIO:g}"
    if value < 1 / LARGEST_RATIO:
        return f"<{1 / LARGEST_RATIO:g}"
    return f"{value:.{ratio_digits(value, 4)}g}"


def _predictions(found: Results) -> Iterator[str]:
    cases = found["predictions"]
    if not cases:
        return
    classes = found["classes"] if cases[0]["probabilities"] else []
    rows = [["case", "predicted", *(f"P({name})" for name in classes)]]
    for case in cases:
        chances = map(four_places, case["probabilities"] or ())
        rows.append([", ".join(case["case"]), case["predicted"], *chances])
    yield "Predictions"
    yield from _table(rows)


def _scores(found: Results) -> Iterator[str]:
    keys = {key: key for key in ("precision", "recall", "specificity")}
    keys |= {"f1": "F1", "auc": "AUC", "loss": "loss"}
    rows = [["", "accuracy", *keys.values()]]
    for part in _parts(found):
        scores = found[part]
        cells = (_number(scores[key], ".4f") for key in keys)
        rows.append([part, percent(scores["accuracy"]), *cells])
    yield "Scores"
    yield from _table(rows)


def _confusion(found: Results) -> Iterator[str]:
    yield "Confusion: rows are true classes, columns predicted ones"
    rows = []
    for part in _parts(found):
        rows.append([part, *found["classes"]])
        for name, counts in zip(found["classes"], found[part]["confusion"], strict=True):
            rows.append([f"  {name}", *map(str, counts)])
    yield from _table(rows)


def _unsure(found: Results) -> Iterator[str]:
    cases = found["unsure"]
    if cases is None:
        return
    level = f"{100 * found['confidence']:g}%"
    yield f"Test cases under {level} confidence: {len(cases):,} of {found['test']['rows']:,}"
    rows = [
        [
            str(case["row"]),
            case["label"],
            case["predicted"],
            percent(case["confidence"]),
            "wrong" * (case["label"] != case["predicted"]),
        ]
        for case in cases[:MOST_LISTED]
    ]
    if rows:
        yield from _table([["row", "true", "predicted", "confidence"], *rows])
    yield from _rest(len(cases) - MOST_LISTED)


def _parts(found: Results) -> list[str]:
    return [part for part in ("train", "test") if found[part]]


def _rest(count: int) -> list[str]:
    return [f"  ... and {count:,} more; --json has them all."] if count > 0 else []


def _number(value: float | None, style: str = ".6g") -> str:
    return "-" if value is None else format(value + 0, style)


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first column to the left, the others to the right."""
    count = max(map(len, rows))
    widths = [max(_width(row[k]) for row in rows if k < len(row)) for k in range(count)]
    for first, *others in rows:
        cells = (" " * (w - _width(c)) + c for c, w in zip(others, widths[1:], strict=False))
        yield "  ".join(["", first + " " * (widths[0] - _width(first)), *cells]).rstrip()


def _width(text: str) -> int:
    """Chinese characters take two cells."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
