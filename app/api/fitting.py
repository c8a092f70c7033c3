"""`fit`, `show` and `Fit`: Logit Lab from Python."""

import os
import warnings
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..exports.formats import FORMATS
from ..exports.options import FigureOptions
from ..exports.subject import Subject
from ..files.sources import Columns, Source
from ..files.tables.arrays import cells_of
from ..files.tables.cases import chosen_columns, encode_cases
from ..files.tables.cells import identity
from ..model.analysis.prediction import case_scores
from ..model.data.names import NO_NAMES
from ..model.data.recipe import Recipe
from ..model.support.arrays import Floats
from ..model.support.errors import InputError
from ..model.training.frame import Frame
from ..model.training.scene import Document
from ..plots.picture import Picture
from . import child
from .arguments import EXPORT_OPTIONS
from .arrays import cases_of, refuse_dates, source_of
from .exporting import export
from .keywords import errors_in_keywords, in_keywords, options_of
from .options import Options
from .report import report
from .results import Results, results
from .source import opened_for_window
from .training import fitted, reworked

NOTEBOOK_SIZE = 1440, 900


class Fit:
    """A trained model, with the points that it was trained on."""

    def __init__(self, document: Document, frame: Frame, options: Options) -> None:
        self._document, self._frame, self._options = document, frame, options
        # Names that were given in the window are for pictures. Predictions use the caller's own.
        self._data = frame.experiment.data.named(NO_NAMES)
        self.remarks = [in_keywords(remark) for remark in options.remarks]

    @cached_property
    def report(self) -> Results:
        """What `logitlab fit --json` prints."""
        with errors_in_keywords():
            cases = self._options.get("predict", ())
            return results(self._frame, self._document.current.view.confidence, cases)

    @property
    def x(self) -> Floats:
        """A row for each point, held out or not. A text column has become indicators."""
        return self._data.x[self._frame.experiment.visible]

    @property
    def y(self) -> NDArray[Any]:
        return self._labels[self._data.y[self._frame.experiment.visible]]

    @property
    def classes(self) -> NDArray[Any]:
        """In the order of the columns of `predict_proba`."""
        return self._labels[list(self._frame.problem.classes)]

    def predict_proba(self, new: Any) -> Floats:
        """A row for each case, and a column for each of `classes`."""
        if not self._frame.problem.loss.gives_probabilities:
            raise InputError("Squared loss gives no probabilities.")
        return self._frame.classifier.probabilities(self._scores(new)).T

    def predict(self, new: Any) -> NDArray[Any]:
        return self._labels[self._frame.classifier.predict(self._scores(new))]

    def export(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Write the kind of file that the ending names, as `logitlab export` does."""
        if others := options.keys() - EXPORT_OPTIONS:
            raise InputError(f"export takes {', '.join(EXPORT_OPTIONS)}, not {min(others)}.")
        with errors_in_keywords():
            given = options_of("export", self._options["source"], options | {"output": path})
            export(*reworked(self._document, self._frame, given), given, child.paint_apart)

    def show(self, *, theme: str | None = None) -> "Fit":
        """Open the window on this model, and give what it holds once it is closed."""
        with errors_in_keywords():
            options = options_of("", self._options["source"], {"theme": theme})
            return _shown(self._document, options)

    def __str__(self) -> str:
        return in_keywords(report(self._frame, self.report))

    def __repr__(self) -> str:
        frame, degree = self._frame, self._frame.settings.degree
        return f"<Fit of {len(frame.design):,} points, degree {degree}, J = {frame.loss:.4g}>"

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        width, height = NOTEBOOK_SIZE
        picture = Picture.of(self._document.current, self._frame)
        subject = Subject(self._document, picture, FigureOptions(width=width, height=height))
        return child.paint_apart(FORMATS[".png"], subject), {"width": width // 2}

    def _scores(self, new: Any) -> Floats:
        if not self._frame.problem.trainable:
            raise InputError("There is no model until two classes have training points.")
        values = cases_of(new, list(chosen_columns(self._data)))
        return case_scores(self._frame.classifier, encode_cases(self._data, values))

    @cached_property
    def _labels(self) -> NDArray[Any]:
        """Each class as the caller wrote it or, from a file, as a number if all of them are."""
        source, names = (
            self._options["source"],
            self._data.class_names[: self._frame.settings.classes],
        )
        if isinstance(source, Columns) and "trials" not in self._options:
            found = source.ends_with_label or self._data.label not in source.names
            column = source.values[-1 if found else source.names.index(self._data.label)]
            return _as_written(names, column)
        whole = all(name.removeprefix("-").isdecimal() for name in names)
        return np.array([*map(int, names)] if whole else names)


def fit(data: Any, /, y: Any = None, **options: Any) -> Fit:
    """Train on arrays, a data frame, a file or a set's name. Keywords are the command line's."""
    with errors_in_keywords():
        given = options_of("fit", source_of(data, y), options)
        refuse_dates(given)
        document, frame = fitted(given)
    made = Fit(document, frame, given)
    if not frame.problem.trainable:
        raise InputError("There is nothing to fit until two classes have training points.")
    for caution in _cautions(frame, given):
        warnings.warn(in_keywords(caution), stacklevel=2)
    return made


def show(data: Any = None, /, y: Any = None, **options: Any) -> Fit:
    """Open the window and wait. Once it is closed, give the model and the points that it held."""
    with errors_in_keywords():
        source: Source = Recipe().name if data is None else source_of(data, y)
        given = options_of("", source, options)
        refuse_dates(given)
        return _shown(opened_for_window(given), given)


def _cautions(frame: Frame, options: Options) -> Iterator[str]:
    """What someone who goes straight on to predict or to read the weights must not miss."""
    if frame.experiment.data.rows_skipped and "keep" not in options:
        yield options.remarks[0]
    yield from options.cautions
    if frame.status == "separable":
        yield "The classes are separable, so the weights could grow for ever. Give lam above 0."
    elif frame.status == "diverged":
        yield "Training diverged. Give a lower rate."
    elif frame.status == "stopped" and "steps" not in options:
        yield "Training stopped before it was known to have reached the optimum."


def _shown(document: Document, options: Options) -> Fit:
    edited = child.edited_in_window(document, options.get("theme"), options.remarks)
    before, after = (each.current.experiment.data.named(NO_NAMES) for each in (document, edited))
    if (before.columns, before.label) != (after.columns, after.label):
        options = Options({"source": Recipe().name})  # other data was opened in the window
    return Fit(edited, edited.current.run().frame(), options)


def _as_written(names: tuple[str, ...], column: NDArray[Any]) -> NDArray[Any]:
    values = np.unique(column) if column.dtype != object else np.array([*{*column}], object)
    known = {identity(cell): value for cell, value in zip(cells_of(values), values, strict=True)}
    keys = [identity(name) for name in names]
    labels = [known.get(key, name) for key, name in zip(keys, names, strict=True)]
    # A class such as "not setosa" is none of the caller's values.
    return np.array(labels, column.dtype if known.keys() >= set(keys) else object)
