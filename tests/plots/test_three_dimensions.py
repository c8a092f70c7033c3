"""What the views in three dimensions hold, and what they paint."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from logitlab.exports.figure import page_image, prepare_page
from logitlab.exports.options import FigureOptions
from logitlab.model.analysis.relief import MOST_POINTS
from logitlab.model.data.dataset import Dataset
from logitlab.model.data.recipe import Recipe
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Scene
from logitlab.model.training.settings import Settings
from logitlab.model.training.view import View
from logitlab.plots.drawing import piecemeal
from logitlab.plots.picture import Picture
from logitlab.plots.theme import LIGHT, channels_of
from logitlab.plots.views.loss_3d import BowlPlot
from logitlab.plots.views.relief_3d import ProbabilityPlot, ScorePlot
from logitlab.plots.views.space_plot import SpacePlot

NAMES = ["probability-3d", "score-3d", "loss-3d"]


def generated(name="blobs", points=80, **settings):
    return Experiment.generated(Recipe(name, points), Settings(**settings))


def picture(experiment, steps=None, **view):
    run = Scene(experiment).run()
    if steps is None:
        run.solve()
    else:
        run.advance(steps)
    return Picture(run.frame().with_optimum(), View(**view))


def value(space, w):
    return space.low + w * (space.high - space.low)


@pytest.mark.parametrize("settings", [{"threshold": 0.8}, {"loss": "squared"}, {"degree": 3}])
def test_the_sheet_is_the_hypothesis_and_meets_the_threshold_at_the_boundary(settings):
    shown = picture(generated("moons", **settings))
    relief, frame = ProbabilityPlot.prepare(shown), shown.frame
    u, v, w = relief.points
    np.testing.assert_allclose(value(relief.space, w), frame.design.y, atol=1e-12)
    h = frame.problem.loss.hypothesis(frame.z)
    np.testing.assert_allclose(value(relief.space, relief.heights(u, v)), h, atol=1e-9)
    u, v, w = np.hstack(relief.boundary)
    assert relief.cut == pytest.approx(settings.get("threshold", 0.5))
    within = np.maximum(abs(u), abs(v)) < 1
    np.testing.assert_allclose(relief.heights(u, v)[0, within], w[within], atol=0.01)


@pytest.mark.parametrize("classes", [2, 3, 10])
def test_points_are_lifted_to_their_scores_inside_the_box(classes):
    shown = picture(generated(classes=classes))
    relief, frame = ScorePlot.prepare(shown), shown.frame
    own = frame.z[frame.design.y * (classes > 2), np.arange(len(frame.design))]
    np.testing.assert_allclose(value(relief.space, relief.points[2]), own, atol=1e-9)
    assert relief.points[2].min() > 0 and relief.points[2].max() < 1


@pytest.mark.parametrize("plot", [ProbabilityPlot, ScorePlot, BowlPlot])
def test_the_box_holds_still_while_training(plot):
    experiment = generated(lam=1)
    prepared = [plot.prepare(picture(experiment, steps)) for steps in (0, 3, 60)]
    spaces = [getattr(each, "basin", each).space for each in prepared]
    for space in spaces:
        assert (*space.window, *space[1:]) == pytest.approx((*spaces[0].window, *spaces[0][1:]))


@pytest.mark.parametrize("settings", [{}, {"degree": 3}, {"classes": 3}])
def test_the_bowls_lowest_point_is_the_optimum_and_the_path_starts_at_its_loss(settings):
    experiment = generated(lam=2, **settings)
    _, basin, paths = BowlPlot.prepare(picture(experiment, 20))
    u, v = np.reshape(np.meshgrid(*[np.linspace(-1, 1, 201)] * 2), (2, -1))
    heights = basin.heights(u, v)[0]
    lowest = heights.argmin()
    assert (u[lowest], v[lowest]) == pytest.approx(basin.optimum[:2, 0], abs=0.02)
    best, first = (picture(experiment, steps).frame.loss for steps in (None, 0))
    assert value(basin.space, heights[lowest]) == pytest.approx(best, abs=1e-4)
    assert value(basin.space, paths[0][2, 0]) == pytest.approx(first)


def test_of_very_many_points_some_are_drawn():
    relief = ScorePlot.prepare(picture(generated(points=5_000), 2))
    assert relief.points.shape == (3, MOST_POINTS)


@pytest.fixture
def paint(qapp, monkeypatch):
    """Gives the plot's colour at places in the data."""
    seen, draw = [], SpacePlot._pieces

    def note_the_place(plot, sketch, fine):
        seen[:] = plot.camera, plot.space, sketch.painter.deviceTransform()
        return draw(plot, sketch, fine=fine)

    monkeypatch.setattr(SpacePlot, "_pieces", note_the_place)

    def painted(shown, name):
        options = FigureOptions(content=(name,), width=1200, height=900)
        image = page_image(prepare_page([shown], options), options)
        camera, space, transform = seen

        def colour_at(*place):
            pixel = camera.pixels(space.place(*np.array(place, float)[:, None]))[0]
            return image.pixelColor(*map(int, transform.map(pixel.real, pixel.imag))).getRgb()[:3]

        return colour_at

    return painted


def test_a_point_is_painted_in_its_place_and_faintly_once_the_sheet_hides_it(paint):
    x = np.array([[0, -3], [2, -3], [-2, -3], [0, 2], [2, 2], [-2, 2.0]])
    experiment = Experiment.of(replace(Dataset.empty(), x=x, y=np.repeat([0, 1], 3)), Settings())
    blue, orange = map(channels_of, LIGHT.classes[:2])
    in_front = paint(picture(experiment, azimuth=0), "probability-3d")
    assert (in_front(0, -3, 0), in_front(0, 2, 1)) == (blue, orange)
    from_behind = paint(picture(experiment, azimuth=180), "probability-3d")
    assert from_behind(0, 2, 1) == orange
    assert from_behind(0, -3, 0) not in (blue, from_behind(1, -3, 0))


@pytest.mark.parametrize("name", NAMES)
def test_svg_is_vectors_with_no_seams_and_looks_like_the_png(export, name):
    options = "--content", name, "--size", "800x600", "--transparent"
    path = export("circles", "x.svg", "--degree", 2, *options)
    assert "<image" not in path.read_text(encoding="utf-8")
    image = QImage(800, 600, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(path)).render(painter)
    vector = np.frombuffer(image.constBits(), np.uint8).reshape(600, 800, 4).astype(float)
    png = export("circles", "x.png", "--degree", 2, *options)
    raster = np.asarray(Image.open(BytesIO(png.read_bytes())), float)
    solid = raster[..., 3] == 255
    assert solid.mean() > 0.15
    assert (vector[solid, 3] < 250).mean() < 0.01
    assert abs(vector - raster)[solid].mean() < 2


def test_a_pdf_of_several_sheets_is_small_enough_to_send(export):
    assert export("iris", "x.pdf", "--content", "probability-3d").stat().st_size < 3e6


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("angle", [(0, 0), (-180, 90), (45, 26)])
def test_awkward_scenes_paint_from_any_side(qapp, name, angle):
    experiments = (
        (Experiment.of(Dataset.empty(), Settings()), 0),
        (generated(), 0),
        (generated(classes=3), 0),
        (generated("moons", degree=10, loss="squared", rate=10), 50),
    )
    options = FigureOptions(content=(name,), width=320, height=240, caption=False)
    for experiment, steps in experiments:
        shown = picture(experiment, steps, azimuth=angle[0], elevation=angle[1])
        image = page_image(prepare_page([shown], options), options)
        assert len(np.unique(np.frombuffer(image.constBits(), np.uint32))) > 10


@pytest.mark.parametrize("name", NAMES)
def test_an_export_gives_the_window_a_turn_between_strips(name, monkeypatch, qapp):
    options, turns = FigureOptions(width=640, height=480, content=(name,)), []
    page = prepare_page([picture(generated())], options)
    whole = page_image(page, options)
    monkeypatch.setattr(piecemeal, "SECONDS_AT_A_TIME", -1)
    assert page_image(page, options, lambda work: turns.append(work) or work()) == whole
    assert len(turns) > 50
