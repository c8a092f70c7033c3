"""From JSON to a Document. Whatever the rest of the program takes for granted is checked here."""

import re
from codecs import BOM_UTF8
from contextlib import suppress
from math import prod
from typing import Any

import numpy as np
from msgspec import DecodeError, Raw, json
from numpy.typing import NDArray

from ...model.classifier import Classifier
from ...model.data.builtin import STORED_NAMES, load_builtin
from ...model.data.dataset import Dataset
from ...model.data.resampling import ENSEMBLE_SIZE
from ...model.features.monomials import Groups
from ...model.features.polynomial import Polynomial
from ...model.features.size import check_size, term_count
from ...model.geometry.viewport import is_usable
from ...model.losses import LOSSES
from ...model.optimisers import MEMORY_SIZES, State
from ...model.support.arrays import Floats, Ints
from ...model.support.errors import InputError
from ...model.support.limits import MAX_CLASSES, MAX_MAGNITUDE, MAX_REPLAYED_STEPS
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from ...model.training.experiment import Experiment
from ...model.training.loss_log import NO_CURVE, Curve
from ...model.training.scene import WORDS, Document, Pin, Progress, Scene
from ...model.training.segments import Checkpoint
from ...model.training.staging import CONTROLS
from . import format_1, schema
from .schema import FLOAT, INTEGER, LABEL

MAX_WEIGHT = 1e200
_UNREADABLE = (DecodeError, UnicodeDecodeError, RecursionError)


def decode_document(data: bytes) -> Document:
    data = data.removeprefix(BOM_UTF8)
    try:
        record = json.decode(data, type=schema.DocumentRecord)
    except _UNREADABLE as error:
        raise _explained(data, error) from None
    reader = _Reader(record.packed, record.version)
    datasets = [reader.dataset(points) for points in record.datasets]
    current, *deck = (reader.scene(scene, datasets) for scene in record.scenes)
    _require(record.position is None or record.position < len(deck), "position")
    return Document(current, tuple(deck), record.position)


def _explained(data: bytes, error: Exception) -> InputError:
    # This much can be told of a file that was cut short.
    ours = bool(re.search(rb'"format"\s*:\s*"logitlab"', data[:200]))
    with suppress(*_UNREADABLE):
        header = json.decode(data, type=schema.Header)
        ours = header.format == schema.FORMAT
        if ours and header.version > schema.VERSION:
            return InputError(
                tr(
                    "This document is from a newer Logit Lab (format {found}; "
                    "this one reads {known}). Update to open it.",
                    found=header.version,
                    known=schema.VERSION,
                )
            )
    if not ours:
        return InputError(tr("This is not a Logit Lab document."))
    detail = " ".join(str(error).split())[:200]
    return InputError(tr("This document is damaged: {detail}.", detail=detail))


def _damaged(field: str) -> InputError:
    return InputError(tr("This document is damaged: “{field}” is not valid.", field=field))


def _require(condition: bool | np.bool_, field: str) -> None:
    if not condition:
        raise _damaged(field)


class _Reader:
    def __init__(self, packed: list[list[Raw]], version: int) -> None:
        self._packed, self._version = packed, version
        self._blocks, self._blocks_read = sum(map(len, packed)), 0

    def dataset(self, record: schema.PointsRecord | str) -> Dataset:
        if isinstance(record, str):
            _require(record in STORED_NAMES, "datasets")
            return load_builtin(record)
        rows, columns = record.y.shape[0], len(record.columns)
        check_size(rows, columns)
        _require(len(set(record.classes)) == len(record.classes), "classes")
        data = Dataset(
            self._floats(record.x, "x", (rows, columns), MAX_MAGNITUDE),
            self._indices(record.y, "y", MAX_CLASSES, LABEL),
            record.columns,
            record.classes,
            record.label,
            record.origin,
            record.rows_skipped,
            record.edited,
            record.categories,
            record.two_valued,
            record.tied_pairs,
        )
        _require(all(len(c.levels) == len(c.columns) for c in data.categories), "categories")
        _require(_are_groups(data.groups, columns), "categories")
        return data

    def scene(self, record: schema.SceneRecord, datasets: list[Dataset]) -> Scene:
        check_in()
        _require(record.dataset < len(datasets), "dataset")
        _require(record.view.window is None or is_usable(record.view.window), "window")
        data = datasets[record.dataset].named(record.names)
        held_out = np.zeros(len(data), bool)
        if record.held_out:
            held_out[self._indices(record.held_out, "held_out", len(data))] = True
        start = self._classifier(record.start) if record.start else None
        experiment = Experiment(
            data, held_out, record.settings, record.recipe, start, record.comparison
        )
        pins = tuple(self._pin(pin, data) for pin in record.pins)
        progress = self._progress(record.progress, experiment) if record.progress else None
        _require(not (record.original and record.original.original), "original")
        original = self.scene(record.original, datasets) if record.original else None
        _require(set(record.staging.controls) <= set(CONTROLS), "controls")
        staging = format_1.STAGING if self._version == 1 else record.staging
        view = record.view.as_view(self._version)
        words = {name: getattr(record, name) for name in WORDS}
        return Scene(experiment, progress, view, pins, original=original, staging=staging, **words)

    def _pin(self, record: schema.PinRecord, data: Dataset) -> Pin:
        _require(record.classifier.origin.shape == (len(data.columns),), "pins")
        curve = self._curve(record.curve)
        _require(len(curve.steps) > 0, "curve")
        classifier, path = self._classifier(record.classifier), None
        if record.path:
            rows, terms = classifier.scores.coefficients.shape
            steps = max(record.path.shape[0] // rows, 1)
            path = self._floats(record.path, "path", (steps * rows, terms)).reshape(
                steps, rows, terms
            )
        return Pin(record.settings, classifier, curve, path, record.solved)

    def _progress(self, record: schema.ProgressRecord, experiment: Experiment) -> Progress:
        shape, optimizer = _weights_shape(experiment), experiment.settings.optimizer
        path = tuple(
            Checkpoint(each.step, self._state(each, shape, optimizer)) for each in record.path
        )
        gaps = np.diff([*(each.step for each in path), record.step])
        _require((gaps > 0).all(), "path")
        # One step back into a longer gap would take minutes, or years.
        path = path[np.flatnonzero(gaps > MAX_REPLAYED_STEPS).max(initial=-1) + 1 :]
        _require(len(record.rivals) == len(experiment.rivals), "rivals")
        _require(all(rival.step == record.step for rival in record.rivals), "rivals")
        rivals = tuple(map(self._progress, record.rivals, experiment.rivals))
        state, curve = self._state(record, shape, optimizer), self._curve(record.curve)
        return Progress(record.step, state, curve, record.solved, record.diverged, path, rivals)

    def _state(
        self, record: schema.CheckpointRecord, shape: tuple[int, int], optimizer: str
    ) -> State:
        _require(len(record.memory) in (0, MEMORY_SIZES.get(optimizer, 0)), "memory")
        memory = tuple(self._floats(array, "memory", shape) for array in record.memory)
        if memory and optimizer == "adam":
            _require((memory[1] >= 0).all(), "memory")  # a mean of squares
        return State(self._floats(record.theta, "theta", shape), record.taken, memory)

    def _classifier(self, record: schema.ClassifierRecord) -> Classifier:
        classes, columns = record.classes, record.origin.shape[0]
        binary = len(classes) == 2
        _require(list(classes) == sorted(set(classes)), "classes")
        _require(record.kind in LOSSES and LOSSES[record.kind].for_two_classes == binary, "kind")
        _require(len(record.handicaps) in (0, len(classes)), "handicaps")
        _require(all(abs(shift) < MAX_MAGNITUDE for shift in record.handicaps), "handicaps")
        _require(columns > 0, "origin")
        _require(_are_groups(record.groups, columns), "groups")
        check_size(0, columns, record.degree, record.groups)
        unit = self._floats(record.unit, "unit", (columns,))
        _require((unit > 0).all(), "unit")
        shape = 1 if binary else len(classes), 1 + term_count(columns, record.degree, record.groups)
        scores = Polynomial(
            self._floats(record.origin, "origin", (columns,)),
            unit,
            record.degree,
            self._floats(record.coefficients, "coefficients", shape),
            record.groups,
        )
        return Classifier(scores, classes, LOSSES[record.kind], record.handicaps)

    def _curve(self, record: schema.CurveRecord | None) -> Curve:
        if record is None:
            return NO_CURVE
        steps = self._indices(record.steps, "steps", schema.MAX_COUNT)
        _require((np.diff(steps) >= 0).all(), "steps")
        train = self._array(record.train, "train", steps.shape, FLOAT)
        test = np.full(len(steps), np.nan)
        if record.test:
            test = self._array(record.test, "test", steps.shape, FLOAT)
        _require(not ((train < 0) | (test < 0)).any(), "curve")
        return Curve(steps, train, test)

    def _floats(
        self, record: schema.Array, field: str, shape: tuple[int, ...], most: float = MAX_WEIGHT
    ) -> Floats:
        array = self._array(record, field, shape, FLOAT)
        _require(-most <= array.min(initial=0) and array.max(initial=0) <= most, field)
        return array

    def _indices(self, record: schema.Array, field: str, count: int, kind: str = INTEGER) -> Ints:
        _require(all(isinstance(value, int) for value in record.values), field)
        array = self._array(record, field, record.shape[:1], kind)
        _require(((array >= 0) & (array < count)).all(), field)
        return array

    def _array(
        self, record: schema.Array, field: str, shape: tuple[int, ...], kind: str
    ) -> NDArray[Any]:
        _require(record.shape == shape, field)
        try:
            if record.packed is None:
                return np.array(record.values, kind).reshape(shape)
            return self._unpack(self._packed[record.packed], shape, np.dtype(kind))
        except (DecodeError, IndexError, OverflowError, ValueError):
            raise _damaged(field) from None

    def _unpack(self, blocks: list[Raw], shape: tuple[int, ...], kind: np.dtype) -> NDArray[Any]:
        size, filled = prod(shape) * kind.itemsize, 0
        _require(size <= sum(map(len, blocks)), "packed")  # before allocating
        content = np.empty(size, np.uint8)
        for block in blocks:
            check_in(self._blocks_read / self._blocks)
            piece = json.decode(block, type=bytes)
            content.data[filled : filled + len(piece)] = piece
            filled += len(piece)
            self._blocks_read += 1
        _require(filled == size, "packed")
        return content.view(kind).reshape(shape)


def _are_groups(groups: Groups, columns: int) -> bool:
    """Whether each column in them exists, and those other than pairs could fit side by side."""
    exist = all(0 <= column < columns for group in groups for column in group)
    return exist and all(groups) and sum(len(g) for g in groups if len(g) != 2) <= columns


def _weights_shape(experiment: Experiment) -> tuple[int, int]:
    """Problem.shape, without expanding and resampling every scene of a deck to learn it."""
    data, settings = experiment.data, experiment.settings
    classes = np.count_nonzero(np.bincount(data.y[experiment.visible & ~experiment.held_out]))
    members = ENSEMBLE_SIZE if settings.balance == "easy-ensemble" and classes > 1 else 1
    rows = int(classes) if classes > 2 else 1
    return members * rows, 1 + data.term_count(settings.degree)
