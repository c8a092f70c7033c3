"""From a Document to JSON, in pieces small enough not to hold up the window's thread."""

from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from ...model.classifier import Classifier
from ...model.data.dataset import Dataset
from ...model.data.names import NO_NAMES
from ...model.optimisers import State
from ...model.support.errors import InputError
from ...model.support.tasks import check_in
from ...model.support.translation import tr
from ...model.training.loss_log import Curve
from ...model.training.scene import Document, Pin, Progress, Scene
from ..builtin_name import stored_name
from . import schema
from .format_1 import StoredView
from .schema import FLOAT, INTEGER, LABEL

MOST_WRITTEN_OUT = 10_000
BLOCK_BYTES = 1_000_000

# Values computed with numpy, such as a window's edges, are not plain numbers.
_json = json.Encoder(enc_hook=lambda number: number.item())


def encode_document(document: Document) -> Iterator[bytes]:
    writer = _Writer()
    scenes = [writer.scene(scene) for scene in (document.current, *document.deck)]
    datasets = [writer.dataset(data) for data in writer.datasets]
    text = _json.encode(
        schema.DocumentRecord(schema.FORMAT, schema.VERSION, scenes, datasets, document.position)
    )
    total = sum(array.nbytes for array in writer.packed)
    if len(text) + 1.34 * total > schema.MAX_DOCUMENT_BYTES:
        limit = schema.MAX_DOCUMENT_BYTES // 10**6
        raise InputError(tr("This document would be over the limit of {mb:,} MB.", mb=limit))

    yield text.removesuffix(b"}") + b',"packed":['
    done = 0
    for number, array in enumerate(writer.packed):
        yield b",[" if number else b"["
        content = array.reshape(-1).view(np.uint8)
        for start in range(0, len(content), BLOCK_BYTES):
            check_in((done + start) / total)
            block = _json.encode(content[start : start + BLOCK_BYTES].data)
            yield (b",\n" if start else b"\n") + block
        done += len(content)
        yield b"]"
    yield b"]}\n"


class _Writer:
    """Makes records, and sets aside the data sets and large arrays that they refer to."""

    def __init__(self) -> None:
        self.datasets: list[Dataset] = []
        self.packed: list[NDArray[Any]] = []

    def scene(self, scene: Scene) -> schema.SceneRecord:
        experiment = scene.experiment
        held_out = np.flatnonzero(experiment.held_out)
        return schema.SceneRecord(
            dataset=self._position_of(experiment.data),
            names=experiment.data.names,
            settings=experiment.settings,
            view=cast(StoredView, scene.view),
            **scene.script,
            recipe=experiment.recipe,
            comparison=experiment.comparison,
            held_out=self._array(held_out, INTEGER) if len(held_out) else None,
            start=self._classifier(experiment.start) if experiment.start else None,
            progress=self._progress(scene.progress) if scene.progress else None,
            pins=tuple(
                self._pin(pin)
                for pin in scene.pins
                # A pin from data with other columns cannot be drawn, and would not reopen.
                if len(pin.classifier.scores.origin) == len(experiment.data.columns)
            ),
            original=self.scene(scene.original) if scene.original else None,
        )

    def dataset(self, data: Dataset) -> schema.PointsRecord | str:
        if name := stored_name(data):
            return name
        x, y = self._array(data.x), self._array(data.y, LABEL)
        return schema.PointsRecord(
            x,
            y,
            data.columns,
            data.classes,
            data.label,
            data.origin,
            data.rows_skipped,
            data.edited,
            data.categories,
            data.two_valued,
            data.tied_pairs,
        )

    def _position_of(self, data: Dataset) -> int:
        """Scenes that name the same rows differently still share them."""
        if not any(map(data.has_rows_of, self.datasets)):
            self.datasets.append(data.named(NO_NAMES))
        return [data.has_rows_of(each) for each in self.datasets].index(True)

    def _pin(self, pin: Pin) -> schema.PinRecord:
        path = None if pin.path is None else self._array(np.concatenate(pin.path))
        classifier, curve = self._classifier(pin.classifier), self._curve(pin.curve)
        return schema.PinRecord(pin.settings, classifier, curve, path, pin.solved)

    def _progress(self, progress: Progress) -> schema.ProgressRecord:
        return schema.ProgressRecord(
            progress.step,
            *self._state(progress.state),
            self._curve(progress.curve),
            progress.solved,
            progress.diverged,
            tuple(
                schema.CheckpointRecord(step, *self._state(state)) for step, state in progress.path
            ),
            tuple(map(self._progress, progress.rivals)),
        )

    def _state(self, state: State) -> tuple[schema.Array, int, tuple[schema.Array, ...]]:
        return self._array(state.theta), state.taken, tuple(map(self._array, state.memory))

    def _classifier(self, classifier: Classifier) -> schema.ClassifierRecord:
        scores = classifier.scores
        return schema.ClassifierRecord(
            self._array(scores.origin),
            self._array(scores.unit),
            scores.degree,
            self._array(scores.coefficients),
            classifier.classes,
            classifier.loss.name,
            classifier.offsets,
            scores.groups,
        )

    def _curve(self, curve: Curve) -> schema.CurveRecord | None:
        if not len(curve.steps):
            return None
        test = None if np.isnan(curve.test).all() else self._array(curve.test)
        return schema.CurveRecord(self._array(curve.steps, INTEGER), self._array(curve.train), test)

    def _array(self, array: NDArray[Any], kind: str = FLOAT) -> schema.Array:
        # JSON cannot spell infinity, which a loss may reach.
        if array.size <= MOST_WRITTEN_OUT and not np.isinf(array).any():
            return schema.Array(array.shape, array.ravel().tolist())
        self.packed.append(np.ascontiguousarray(array, kind))
        return schema.Array(array.shape, packed=len(self.packed) - 1)
