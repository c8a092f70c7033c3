"""What the canvas paints, read back from the pixels of exported figures."""

import numpy as np
import pytest
from PIL import Image

from logitlab.files.document import save_document
from logitlab.model.data.builtin import load_builtin
from logitlab.model.data.dataset import Dataset
from logitlab.model.training.experiment import Experiment, table_settings
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.settings import Settings
from logitlab.model.training.view import View
from logitlab.plots.theme import LIGHT, THEMES, channels_of
from logitlab.plots.views.canvas import CanvasPlot

RING = np.exp(2j * np.pi * np.arange(10) / 10)
RING = np.column_stack([RING.real, RING.imag])


class Painted:
    def __init__(self, path, plot, transform, theme):
        self.pixels = np.asarray(Image.open(path), float)
        self.theme, self._area, self._transform = theme, plot.area, transform
        self.viewport = plot.viewport

    def pixel_of(self, x, y):
        across = self._area.left() + self.viewport.across(x)
        return self._transform.map(float(across), float(self._area.top() + self.viewport.down(y)))

    def near(self, x, y, reach):
        across, down = map(int, self.pixel_of(x, y))
        patch = self.pixels[down - reach : down + reach + 1, across - reach : across + reach + 1]
        return patch.reshape(-1, 3)

    def is_ink(self, x, y):
        return abs(self.near(x, y, 0) - channels_of(self.theme.ink)).max() < 40

    def marker(self, x, y):
        """The class whose colour this place has."""
        inks = np.array([channels_of(ink) for ink in self.theme.classes])
        errors = abs(inks - self.near(x, y, 0)).max(axis=1)
        return int(errors.argmin()) if errors.min() < 30 else None

    def region(self, x, y):
        """The class with whose colour the paper round this place is tinted."""
        paper = np.array(channels_of(self.theme.paper))
        tint = np.median(self.near(x, y, 22), axis=0) - paper
        inks = np.array([channels_of(ink) for ink in self.theme.classes]) - paper
        assert np.linalg.norm(tint) > 10
        return int((inks @ tint / np.linalg.norm(inks, axis=1)).argmax())


@pytest.fixture
def paint(export, monkeypatch):
    placed, draw = [], CanvasPlot._draw_points

    def note_the_place(plot, sketch):
        origin = plot.chart.area.topLeft()
        placed[:] = plot.chart, sketch.painter.deviceTransform().translate(-origin.x(), -origin.y())
        draw(plot, sketch)

    monkeypatch.setattr(CanvasPlot, "_draw_points", note_the_place)

    def painted(source, *options, theme=LIGHT):
        return Painted(export(source, "x.png", "--theme", theme.name, *options), *placed, theme)

    return painted


@pytest.fixture
def solved_document(tmp_path):
    def save(data, settings, view):
        scene, path = Scene(Experiment.of(data, settings), view=view), tmp_path / "x.logitlab"
        run = scene.run()
        run.solve()
        save_document(path, Document(scene.at(run.frame())))
        return path, run.frame()

    return save


def starting_from(weights, degree):
    start = "--degree", degree, "--start", weights, "--steps", 0
    return "blobs", "--points", 2, *start, "--range", "-10,10,-5,5"


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_known_weights_draw_their_line(paint, theme):
    canvas = paint(*starting_from("-3,1,1", 1), theme=theme)
    for x in (-1.5, 0, 3, 5, 7.5):
        assert canvas.is_ink(x, 3 - x)
        assert not canvas.is_ink(x, 3.1 - x) and not canvas.is_ink(x, 2.9 - x)
    assert (canvas.region(-4, 2), canvas.region(5, 3)) == (0, 1)


def test_known_weights_draw_the_unit_circle(paint):
    canvas = paint(*starting_from("-1,0,0,1,0,1", 2))
    for point in RING:
        assert canvas.is_ink(*point)
        assert not canvas.is_ink(*point * 1.07) and not canvas.is_ink(*point * 0.93)
    assert (canvas.region(0, 0), canvas.region(4, 4)) == (0, 1)


@pytest.mark.parametrize("labels", [(3, 4), (-1, 1), range(10)], ids=str)
def test_a_region_has_the_colour_of_its_points(paint, write_table, labels):
    places = RING[:: 10 // len(labels)].round(3)
    rows = [(*place, label) for place, label in zip(places, labels, strict=True)]
    canvas = paint(write_table("a,b,label", rows * 3), "--lambda", 0.001)
    for position, place in enumerate(places):
        assert canvas.marker(*place) == canvas.region(*place) == position


@pytest.mark.parametrize("present", [(0, 2), (0, 2, 3)], ids=str)
def test_an_empty_class_shifts_no_colour(paint, solved_document, present):
    places = 3 * RING[::3][: len(present)]
    data = Dataset(places, np.array(present, np.int8), classes=tuple("0123"))
    canvas = paint(solved_document(data, Settings(degree=1, classes=4), View())[0])
    for label, place in zip(present, places, strict=True):
        assert canvas.marker(*place) == canvas.region(*place) == label


def test_one_feature_shows_points_at_0_and_1_under_the_curve(paint, solved_document):
    x, y = np.array([[1.0], [2], [4], [3], [5], [6]]), np.repeat(np.int8([0, 1]), 3)
    data = Dataset(x, y, columns=("hours",), origin="table")
    path, frame = solved_document(data, table_settings(data), View())
    canvas, (intercept, slope) = paint(path), frame.coefficients[0]
    assert [canvas.marker(*point) for point in zip(x[:, 0], y, strict=True)] == y.tolist()
    for hours in (1.5, 2.5, 4.5, 5.5):
        assert canvas.is_ink(hours, 1 / (1 + np.exp(-intercept - slope * hours)))
    assert (canvas.region(1.5, 0.6), canvas.region(5.5, 0.4)) == (0, 1)


def test_a_slice_holds_the_other_columns_at_their_means(paint, solved_document):
    data = load_builtin("breast-cancer")
    path, frame = solved_document(data, table_settings(data), View(columns=(20, 21)))
    canvas, (intercept, *weights) = paint(path), frame.coefficients[0]
    for texture in (14, 20, 26, 32):
        row = data.x.mean(axis=0)
        row[[20, 21]] = 0, texture
        assert canvas.is_ink(-(intercept + row @ weights) / weights[20], texture)


def test_log_odds_put_the_boundary_at_zero(paint, solved_document):
    data = load_builtin("breast-cancer")
    path, frame = solved_document(data, table_settings(data), View(log_odds=True))
    canvas, surest = paint(path), frame.z[0].argmin()
    assert all(canvas.is_ink(radius, 0) for radius in (8, 14, 27))
    assert (canvas.region(8, -15), canvas.region(26, 12)) == (0, 1)
    assert canvas.marker(frame.design.x[surest, 0], frame.z[0, surest]) == 0


@pytest.mark.parametrize(
    ("origin", "unit", "rise", "degree"),
    [(0, 1, 0, 2), (0, 1e9, 1, 2), (0, 1e-9, 1, 2), (1e6, 1, 1, 6)],
    ids=["constant", "1e9", "1e-9", "1e6±1"],
)
def test_awkward_columns_give_the_right_picture(paint, write_table, origin, unit, rise, degree):
    def place(across, up):
        return origin + unit * across, origin + unit * (0.5 + rise * up)

    sides = [(across, up) for across in (-1, -0.6, 0.6, 1) for up in (-1, 0, 1)]
    rows = [(*place(across, up), int(across > 0)) for across, up in sides]
    # The classes separate, so only a penalty fixes the boundary, midway between them.
    model = "--x", "a", "--x", "b", "--degree", degree, "--lambda", 0.001
    canvas = paint(write_table("a,b,label", rows), *model)
    assert canvas.is_ink(*place(0, 0.5))
    assert canvas.pixel_of(*place(1, 0))[0] - canvas.pixel_of(*place(-1, 0))[0] > 1400
    for across, up in sides:
        assert (
            canvas.marker(*place(across, up)) == canvas.region(*place(across, up)) == (across > 0)
        )
