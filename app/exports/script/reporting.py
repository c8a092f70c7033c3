"""The lines of a script that print its accuracy, and its coefficients in the data's units."""

from collections.abc import Iterator

from ...model.training.problem import Problem
from .fitting import linear_parts

# Multiplying out terms of columns far from zero cancels digits. Past this factor, too few are left.
MOST_CANCELLATION = 1e9

_MULTIPLYING_OUT = """\
# Multiply out each (x - mean)^p by the binomial theorem.
powers = np.vstack([np.zeros(len(COLUMNS), int), polynomial.powers_])
p, q = np.indices((polynomial.degree + 1,) * 2)
expansion = 1
for power, mean in zip(powers.T, column_scaler.mean_):
    expansion = expansion * (comb(p, q) * (-mean) ** abs(p - q))[power][:, power]
whole = np.column_stack([intercept, coefficients]) @ expansion
intercept, coefficients = whole[:, 0], whole[:, 1:]"""
_PRINTING_ANY_NAME = """\
# On Windows, output to a file would be in a code page that may lack these names' letters.
if hasattr(sys.stdout, "reconfigure"):  # a notebook's has no need
    sys.stdout.reconfigure(encoding="utf-8")
"""


def reporting(problem: Problem) -> Iterator[str]:
    if not "".join([*problem.experiment.data.columns, *problem.experiment.class_names]).isascii():
        yield _PRINTING_ANY_NAME
    yield "right = predict(X) == y"
    yield 'print(f"Training accuracy: {right[train].mean():.6f}")'
    if problem.design.has_test:
        yield 'print(f"Test accuracy: {right[~train].mean():.6f}")'
    yield ""
    yield from _in_data_units(problem)
    yield f"for k, constant, row in zip({list(problem.row_classes)}, intercept, coefficients):"
    yield '    print(f"\\nCoefficients for {CLASSES[k]}, in the data\'s units:")'
    yield '    for name, value in zip(["intercept", *names], [constant, *row]):'
    yield '        print(f"{value:>24}  {name}")'


def _in_data_units(problem: Problem) -> Iterator[str]:
    """Defines `intercept`, `coefficients` and their `names`."""
    settings, scaling, columns = problem.settings, problem.scaling, "COLUMNS"
    yield f"coefficients = np.vstack([fit.coef_ for fit in {linear_parts(problem)}])"
    if settings.intercept:
        yield f"intercept = np.hstack([fit.intercept_ for fit in {linear_parts(problem)}])"
    else:
        yield "intercept = np.zeros(len(coefficients))"
    if settings.scale != "none":
        yield "# Undo the scaling."
        yield "coefficients = coefficients / term_scaler.scale_"
        if settings.intercept:
            yield "intercept = intercept - coefficients @ term_scaler.mean_"
        if settings.scale == "standard":
            yield "coefficients /= polynomial.transform([column_scaler.scale_])"
    if settings.scale != "none" and settings.intercept:
        if settings.degree == 1:
            yield "intercept -= coefficients @ column_scaler.mean_"
        elif abs(scaling.origin / scaling.unit).max() < MOST_CANCELLATION ** (1 / settings.degree):
            yield _MULTIPLYING_OUT
        else:
            yield "# Multiplying these out would lose too many digits."
            yield 'centred = [f"({x} - {mean})" for x, mean in zip(COLUMNS, column_scaler.mean_)]'
            columns = "centred"
    yield f"names = polynomial.get_feature_names_out({columns})"
