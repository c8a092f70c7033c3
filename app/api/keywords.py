"""Python's keywords go through the command line's parser, so the two cannot come to differ."""

import csv
import io
import re
from argparse import Action
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from ..files.sources import Source
from ..model.support.errors import InputError
from .arguments import REPEATED, parser_for
from .options import Options


def options_of(verb: str, source: Source, keywords: Mapping[str, Any]) -> Options:
    parser = parser_for(verb)
    actions = {name: action for action in parser._actions for name in _names(action)}
    words = ["source"]
    for name, value in keywords.items():
        if name not in actions:
            raise InputError(f"There is no option {name}. The options are {', '.join(actions)}.")
        if value is not None:
            words += _words(actions[name], name, value)
    return Options(vars(parser.parse_args(words)) | {"source": source})


def in_keywords(message: str) -> str:
    """`--test-fraction 0.2` becomes `test_fraction=0.2`."""

    def keyword(found: re.Match[str]) -> str:
        name = "lam" if found[1] == "lambda" else found[1].replace("-", "_")
        return name + "=" * bool(found[2])

    message = re.sub(r"\.? See logitlab.* --help", "", message)
    return re.sub(r"(?<![\w\"“-])--([a-z][a-z0-9-]*)( (?=\d))?", keyword, message)


@contextmanager
def errors_in_keywords() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(in_keywords(str(error))) from None


def _names(action: Action) -> list[str]:
    if action.dest in ("help", "version", "json", "source"):
        return []
    is_negative = action.const is False
    return [action.dest, f"no_{action.dest}"] if is_negative else [action.dest]


def _words(action: Action, name: str, value: Any) -> list[str]:
    option = action.option_strings[-1]
    if action.nargs == 0:
        if not isinstance(value, bool | np.bool_):
            raise InputError(f"{name} is True or False, not {value!r}.")
        return [option] * bool(value == (action.const or name != action.dest))
    each = value if action.dest in REPEATED and _is_list(value) else [value]
    return [f"{option}={_text(one, 'x' if name == 'size' else ',')}" for one in each]


def _text(value: Any, separator: str) -> str:
    if isinstance(value, Mapping):
        return ",".join(f"{key}={_text(item, ',')}" for key, item in value.items())
    if not _is_list(value):
        return str(value)
    items = np.ravel(value) if np.ndim(value) > 1 else value
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator="").writerow(items)
    return text.getvalue()


def _is_list(value: Any) -> bool:
    return np.iterable(value) and not isinstance(value, str | Mapping)
