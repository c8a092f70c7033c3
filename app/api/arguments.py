"""The options of each verb, for the command line and Python alike.

Ranges, choices and defaults come from the settings' declarations.
"""

import csv
import re
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from ..exports.formats import FORMATS
from ..exports.sizes import NAMED_SIZES, Size, parse_size
from ..model.analysis.sweep import CROSS_VALIDATED
from ..model.data.builtin import BUILTIN_NAMES
from ..model.data.recipe import Recipe
from ..model.support.declarations import specs
from ..model.support.errors import InputError
from ..model.training.comparison import COMPARABLE
from ..model.training.view import MOST_PANES
from ..plots.catalogue import VIEWS
from .options import SPECS, Options, flag

STEP_LIMIT = 100_000
SGD_STEP_LIMIT = 10_000  # it never settles, so it would always use the whole of a longer one

REPEATED = ("x", "keep", "categorical", "predict", "hold")

_USAGE = {
    "": "logitlab [SOURCE] [options]                open the window",
    "fit": "logitlab fit SOURCE [options] [--json]     train and report",
    "export": "logitlab export SOURCE -o FILE [options]   train and write a file",
}
_SOURCES = f"""SOURCE is a table, a .logitlab document, a PNG that Logit Lab exported, or one of
  generated: {", ".join(specs(Recipe)["name"].choices)}
  built in:  {", ".join(BUILTIN_NAMES)}
  the deck:  lessons"""
_SOLVING = """With neither --steps nor --optimizer, the model is solved to its optimum;
a document or PNG gives the step that was saved."""

_GROUPS = {
    "generated data": {
        "points": "how many points",
        "classes": "for blobs, circles and spirals",
        "noise": "how far the points scatter",
        "seed": "also decides the split, resampling and batches",
    },
    "model": {
        "degree": "of the polynomial; tables start at 1",
        "lam": "the penalty's strength, 1/C, or cv to choose it by cross-validation; "
        "your own tables start at 0",
        "penalty": "l1 sets weights to exactly zero; elastic mixes l1 and l2",
        "l1_ratio": "the share of l1 in --penalty elastic",
        "multiclass": "for three or more classes",
        "scale": "tables start at standard",
        "loss": "squared is linear regression on 0/1 labels",
        "intercept": "fit no intercept, and centre nothing",
    },
    "training": {
        "optimizer": f"without --steps, runs until it converges, for at most {STEP_LIMIT:,} "
        f"steps ({SGD_STEP_LIMIT:,} for sgd)",
        "rate": "the learning rate",
        "batch_size": "for sgd",
        "momentum": "for momentum",
    },
    "judging": {
        "test_fraction": "the share of each class to hold out",
        "threshold": "the least probability at which the positive class wins",
        "balance": "a remedy for rare classes",
        "class_weights": "one for each class, with --balance weights",
    },
}
_FIGURE = {
    "dpi": "pixels to the inch, for a size on paper",
    "letters": "letter the plots (a), (b), ...",
    "title": "a title above it",
    "transparent": "leave out the background",
    "legend": "leave out the legend",
    "caption": "leave out the caption that states the settings",
    "embed_data": "put a table's rows into a PNG, a script or a whole deck",
    "filmstrip": "these steps side by side",
    "deck": "every scene of a document, as the pages of a .pdf or .html, or as a .logitlab",
}
_LOOKS = {
    "band": "a 95%% band round the boundary or the S-curve; it needs --lambda 0",
    "bootstrap": "the boundaries of 30 refits on resampled rows",
    "sweep": "the weights view shows their paths and the cross-validated loss",
}
CANVAS_OPTIONS = ("range", "axis_names", "class_names")
EXPORT_OPTIONS = (
    "size",
    "font_size",
    "animate",
    "theme",
    "content",
    "compare",
    "overlaid",
    "hold",
    *CANVAS_OPTIONS,
    *_LOOKS,
    *_FIGURE,
)


def parse(argv: Sequence[str]) -> tuple[str, Options]:
    """The verb, which is empty for the window, and its options."""
    verb = argv[0] if argv and argv[0] in _USAGE else ""
    return verb, Options(
        vars(parser_for(verb).parse_args(_with_values_attached(argv[bool(verb) :])))
    )


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See {self.prog} --help.")


class _Version(Action):
    """argparse's own would look the version up on every start."""

    def __call__(self, parser: ArgumentParser, *unused: Any, **also_unused: Any) -> NoReturn:
        from importlib.metadata import version

        print("logitlab", version("logitlab"))
        parser.exit()


def parser_for(verb: str) -> ArgumentParser:
    parser = _Parser(
        prog=f"logitlab {verb}".strip(),
        usage=_USAGE[verb] if verb else "\n       ".join(_USAGE.values()),
        description=f"{_SOURCES}\n\n{_SOLVING}" if verb else _SOURCES,
        formatter_class=RawDescriptionHelpFormatter,
        argument_default=SUPPRESS,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("source", metavar="SOURCE", nargs=None if verb else "?", help=SUPPRESS)
    add("--version", action=_Version, nargs=0, help="show the version and exit")
    add("--scene", type=_count, metavar="N", help="a scene of a document's deck, from 1")
    if verb == "fit":
        add("--json", action="store_true", help="print one JSON object")
        _derive(add, "confidence", "list the test cases that are less sure than this")
        predicting = "a new case, with a value for each chosen column; repeat it for more"
        add("--predict", action="append", type=_case, metavar="V,V,...", help=predicting)
    if verb == "export":
        endings = ", ".join(FORMATS)
        add("-o", "--output", required=True, metavar="FILE", help=f"ending in one of {endings}")

    add = parser.add_argument_group("tables and built-in sets").add_argument
    add("--x", action="append", metavar="COLUMN", help="a feature; repeat it for more")
    add("--label", metavar="COLUMN", help="a COLUMN is a name, or a position from 1")
    add("--positive", metavar="VALUE", help="this class against the rest")
    add("--keep", action="append", metavar="VALUE", help="only these classes; repeat it")
    categorical = "every value is a category, even a number or NA; repeat it"
    add("--categorical", action="append", metavar="COLUMN", help=categorical)
    add("--count", metavar="COLUMN", help="each row stands for that many")
    add("--trials", metavar="COLUMN", help="the label counts successes out of that many")
    add("--sheet", metavar="NAME", help="of a workbook")
    add("--encoding", metavar="NAME", help="of a text file, such as gbk")

    for title, helps in _GROUPS.items():
        add = parser.add_argument_group(title).add_argument
        for name, text in helps.items():
            _derive(add, name, text)
        if title == "training":
            add("--steps", type=_count, metavar="N", help="take exactly this many")
            starting = "starting weights in the data's own units, intercept first"
            add("--start", type=_list_of(float), metavar="W,W,...", help=starting)

    if verb != "fit":
        add = parser.add_argument_group("pictures").add_argument
        themes = [name for name in SPECS["theme"].choices if verb or name != "print"]
        add("--theme", choices=themes)
        add("--content", type=_views, metavar="VIEW,...", help=f"up to four of {', '.join(VIEWS)}")
        sides = "two to four values of one setting side by side, as in lambda=0,1,100"
        sides += "; a web page takes up to 12, and gives them a slider" * bool(verb)
        add("--compare", type=_comparison, metavar="SETTING=V,V,...", help=sides)
        _derive(add, "overlaid", "with --compare, draw every boundary on one canvas")
        for name, text in _LOOKS.items():
            _derive(add, name, text)
        limits = "LEFT,RIGHT,BOTTOM,TOP"
        add("--range", type=_list_of(float), metavar=limits, help="the canvas shows exactly this")
        add("--axis-names", type=_case, metavar="A,B", help="for the canvas: across, then up")
        add("--class-names", type=_case, metavar="A,B,...", help="one for each class, in order")
        holding = "the slice passes through these values, in place of the columns' means"
        add("--hold", action="extend", type=_case, metavar="COLUMN=V,...", help=holding)
    if verb == "export":
        size = f"in pixels (default {SPECS['width'].default}x{SPECS['height'].default}), "
        size += f"on paper as in 3.3x2.5in or 8x6cm, or one of {', '.join(NAMED_SIZES)}"
        add("--size", type=_size, metavar="WxH", help=size)
        labels = "of the labels; lines and markers follow it (on paper, 8 unless crowded)"
        add("--font-size", type=float, metavar="POINTS", help=labels)
        moving = "what a GIF or an MP4 shows: the run (default), a 3D view turning, or a setting "
        moving += "going through its range or through values, as in lambda or lambda=0,1,100"
        add("--animate", type=_animation, metavar="run|turn|SETTING", help=moving)
        for name, text in _FIGURE.items():
            _derive(add, name, text)
    return parser


def _derive(add: Callable[..., Action], name: str, text: str) -> None:
    """Ranges are not checked here but by `changed`, as they are for the window."""
    spec = SPECS[name]
    default = spec.default
    how: dict[str, Any]
    if isinstance(default, bool):
        how = {"action": "store_false" if default else "store_true"}
    elif isinstance(default, tuple):
        how = {"type": _list_of(type(spec.low)), "metavar": "N,N,..."}
    elif spec.choices:
        how = {"choices": spec.choices}
        # Without --optimizer, fit and export use none.
        text += "" if name == "optimizer" else f" (default {default})"
    elif isinstance(default, str):
        how = {"type": _text, "metavar": "TEXT"}
    else:
        how = {"type": _lambda if name == "lam" else type(default), "metavar": "N"}
        text += f" ({spec.low:.10g} to {spec.high:.10g}, default {default:g})"
    add(flag(name), dest=name, help=text, **how)


def _with_values_attached(argv: Sequence[str]) -> list[str]:
    """argparse would take the value in `--start -3,1,1` for an option."""
    joined: list[str] = []
    for word in argv:
        if (
            joined
            and re.fullmatch(r"--[a-z-]+", joined[-1])
            and re.match(r"-([^-oh]|[oh]\w)", word)
        ):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,15}", text):
        raise ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _lambda(text: str) -> float | str:
    try:
        return CROSS_VALIDATED if text.lower() == CROSS_VALIDATED else float(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is neither a number nor {CROSS_VALIDATED}") from None


def _case(text: str) -> list[str]:
    """A value with a comma in it is quoted, as in a CSV file."""
    try:
        return [value.strip() for value in next(csv.reader([_text(text)], skipinitialspace=True))]
    except csv.Error:
        raise ArgumentTypeError(f"{text!r} is not one line of values such as 45,85") from None


def _list_of(number: Callable[[str], float]) -> Callable[[str], tuple[float, ...]]:
    def convert(text: str) -> tuple[float, ...]:
        try:
            return tuple(number(part) for part in text.replace("−", "-").split(","))
        except ValueError:
            raise ArgumentTypeError(f"{text!r} is not a list of numbers such as 1,2,3") from None

    return convert


def _views(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.replace("canvas-loss", "canvas,loss").split(","))
    if len(names) > MOST_PANES or not set(names) <= VIEWS.keys():
        raise ArgumentTypeError(f"{text!r} is not one to four of {', '.join(VIEWS)}")
    return names


def _animation(text: str) -> tuple[str, list[Any]]:
    if text in ("run", "turn"):
        return text, []
    return _comparison(text) if "=" in text else (_setting(text, "run", "turn"), [])


def _setting(key: str, *others: str) -> str:
    names = {flag(name).removeprefix("--"): name for name in COMPARABLE}
    name = (names | {name: name for name in COMPARABLE}).get(key.strip())
    if name is None:
        raise ArgumentTypeError(f"{key!r} is none of {', '.join([*others, *names])}")
    return name


def _comparison(text: str) -> tuple[str, list[Any]]:
    key, _, values = text.partition("=")
    name = _setting(key)
    kind = type(SPECS[name].default)
    return name, [*map(str.strip, values.split(","))] if kind is str else [*_list_of(kind)(values)]


def _size(text: str) -> Size:
    try:
        return parse_size(text)
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None


def _text(text: str) -> str:
    """Bytes that the locale could not decode cannot be drawn or saved."""
    return text.encode(errors="replace").decode()
