"""The short cuts for large screens change no pixel."""

import gc

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from logitlab.model.data.recipe import Recipe
from logitlab.model.geometry.boundary import Field
from logitlab.model.geometry.projection import Projection
from logitlab.model.geometry.viewport import Viewport
from logitlab.model.support import cores
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.race import Race
from logitlab.model.training.settings import Settings
from logitlab.plots.drawing import shading
from logitlab.plots.drawing.sketch import Sketch
from logitlab.plots.theme import THEMES

VIEWPORT, THEME = Viewport(-8, 8, -7, 7, 901, 703), THEMES["light"]


def shaded(classes, spacing=4):
    race = Race.start(Experiment.generated(Recipe("blobs"), Settings(degree=5, classes=classes)))
    race.advance(60)
    frame = race.frame()
    plane = Projection("plane", 0, 1).plane(frame, frame.classifier)
    field = Field(frame.classifier, plane, VIEWPORT, spacing)
    return field, shading.shade(frame.classifier, field.z, THEME, opaque=True)


@pytest.mark.parametrize(("density", "spacing"), [(1, 4), (2, 3), (1.75, 3.43)])
@pytest.mark.parametrize(("classes", "striped"), [(2, False), (4, False), (2, True)])
def test_what_is_filled_looks_as_if_blended(qapp, monkeypatch, classes, striped, density, spacing):
    _, pixels = shaded(classes, spacing)
    if striped:
        pixels[:] = pixels[len(pixels) // 2]
    assert len(shading._plain_blocks(pixels)) > 5

    def painted(least):
        monkeypatch.setattr(shading, "LEAST_TO_SEARCH", least)
        image = QImage(int(901 * density), int(703 * density), QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            painter.scale(density, density)
            shading.draw_shading(Sketch(painter, THEME, VIEWPORT), pixels, spacing, opaque=True)
        return np.array(image.constBits()).astype(int)

    # Qt rounds its steps along a row from wherever the row begins.
    assert abs(painted(0) - painted(np.inf)).max() <= 1


def test_bands_on_several_cores_give_what_one_pass_does(monkeypatch):
    whole, whole_pixels = shaded(4)
    monkeypatch.setattr(cores, "BAND_CELLS", 9_000)
    monkeypatch.setattr(cores, "HELPERS", 2)
    monkeypatch.setattr(gc, "isenabled", lambda: False)
    banded, pixels = shaded(4)
    assert banded.z == pytest.approx(whole.z)
    assert (banded.winner == whole.winner).all() and (pixels == whole_pixels).all()
