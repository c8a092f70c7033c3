"""Ranges, names, contours, counts and annotations in exported figures."""

import re
from dataclasses import replace

import numpy as np
import pytest

from logitlab.files.document import open_document, save_document
from logitlab.model.data.recipe import Recipe
from logitlab.model.geometry.boundary import Field
from logitlab.model.geometry.contours import contours
from logitlab.model.geometry.projection import Projection
from logitlab.model.geometry.viewport import Viewport
from logitlab.model.support.errors import InputError
from logitlab.model.training.annotation import Annotation
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.settings import Settings
from logitlab.model.training.view import View
from logitlab.plots.drawing.markers import spaced_size
from logitlab.plots.views.canvas import CanvasPlot

SIZES = ("1920x1080", "900x900", "600x1200")
MOONS = Experiment.generated(Recipe(), Settings())


@pytest.fixture
def viewport_of(export, monkeypatch):
    seen, draw = [], CanvasPlot._draw_points

    def note(plot, sketch):
        seen.append(sketch.viewport)
        draw(plot, sketch)

    monkeypatch.setattr(CanvasPlot, "_draw_points", note)
    return lambda source, *options: export(source, "x.png", *options) and seen[-1]


@pytest.fixture
def document(tmp_path):
    def save(**view):
        path = tmp_path / "x.logitlab"
        run = Scene(MOONS).run()
        run.solve()
        save_document(path, Document(Scene(MOONS, view=View(("canvas",), **view)).at(run.frame())))
        return path

    return save


def words_in(svg):
    return re.findall(r">([^<]+)</text>", svg.read_text(encoding="utf-8"))


def is_round(viewport):
    across, down = viewport.across(1) - viewport.across(0), viewport.down(0) - viewport.down(1)
    return across == pytest.approx(down, rel=0.005)


@pytest.mark.parametrize("size", SIZES)
def test_a_typed_range_is_shown_exactly(viewport_of, size):
    assert viewport_of("moons", "--range", "-2,30,-1,1", "--size", size).window == (-2, 30, -1, 1)


@pytest.mark.parametrize("size", SIZES)
def test_a_saved_range_is_kept_and_circles_stay_round(viewport_of, document, size):
    viewport = viewport_of(document(window=(-6, 6, -4, 5)), "--size", size)
    assert viewport.window == (-6, 6, -4, 5)
    assert is_round(viewport)


@pytest.mark.parametrize("size", SIZES)
def test_with_no_range_a_figure_frames_the_data(viewport_of, size):
    viewport, (x, y) = viewport_of("moons", "--size", size), MOONS.data.x.T
    shares = np.ptp(viewport.across(x)) / viewport.width, np.ptp(viewport.down(y)) / viewport.height
    assert 0.85 < max(shares) < 1
    assert is_round(viewport)


def test_names_show_in_every_view_and_are_saved(export):
    names = "--class-names", 'benign,"bad, <b>"', "--axis-names", "size,age"
    words = words_in(export("moons", "x.svg", *names, "--content", "canvas,weights"))
    assert {"benign", "bad, &lt;b&gt; (positive)", "size", "age", "size²"} <= set(words)
    experiment = open_document(export("moons", "x.logitlab", *names)).current.experiment
    assert (experiment.class_names, experiment.recipe) == (("benign", "bad, <b>"), Recipe())


def test_python_names_only_the_export(qapp, tmp_path):
    import logitlab

    fit = logitlab.fit("iris")
    fit.export(tmp_path / "x.logitlab", class_names=["a, b", "c", "d"], range=(-1, 9, 0, 5))
    scene = open_document(tmp_path / "x.logitlab").current
    assert (scene.experiment.class_names, scene.view.window) == (("a, b", "c", "d"), (-1, 9, 0, 5))
    assert scene.progress.solved
    assert fit.report["classes"][0] == "setosa"


@pytest.mark.parametrize(
    "bad",
    [
        {"range": (1, 0, 0, 1)},
        {"range": (0, 1, 0)},
        {"range": (0, np.inf, 0, 1)},
        {"class_names": ["a"]},
        {"class_names": ["a", "a"]},
        {"axis_names": ["a"]},
        {"axis_names": ["a", "a"]},
    ],
    ids=str,
)
def test_bad_ranges_and_names_are_refused(tmp_path, bad):
    import logitlab

    with pytest.raises(InputError):
        logitlab.fit("moons", points=20).export(tmp_path / "x.logitlab", **bad)
    assert not (tmp_path / "x.logitlab").exists()


@pytest.mark.parametrize("classes", [2, 3])
def test_a_contour_lies_where_the_probability_is_its_level(classes):
    run = Scene(Experiment.generated(Recipe("blobs"), Settings(classes=classes, degree=2))).run()
    run.advance(30)
    frame, viewport = run.frame(), Viewport(-5, 5, -5, 5, 600, 600)
    classifier = frame.classifier
    field = Field(classifier, Projection.of(frame, View()).plane(frame, classifier), viewport)
    found = list(contours(field))
    assert len(found) == {2: 4, 3: 6}[classes]
    for label, level, lines in found:
        across, down = np.concatenate(lines).T
        z = classifier.scores(np.column_stack([viewport.x_at(across), viewport.y_at(down)]))
        np.testing.assert_allclose(classifier.probabilities(z)[label], level, atol=1e-3)


def test_contours_and_the_colour_bar_are_labelled_only_on_request(export, document):
    assert not {"0.25", "0.9", "P(class 1)"} & set(words_in(export(document(), "x.svg")))
    assert {"0.1", "0.9"} <= set(words_in(export(document(contours=True), "x.svg")))
    assert {"0.25", "P(class 1)"} <= set(words_in(export(document(colour_bar=True), "x.svg")))


def test_annotations_export_as_text_and_lines(export, document):
    made = (
        Annotation("text", (0, 1), ((0.0, 2.0),), "a < b"),
        Annotation("arrow", (0, 1), ((0.0, 0.0), (1.0, 1.0))),
        Annotation("probe", (0, 1), ((0.5, 0.25),)),
    )
    path = document(annotations=made, shading=False)
    frame = open_document(path).current.run().frame()
    chance = 1 / (1 + np.exp(-frame.classifier.scores(np.array([[0.5, 0.25]]))[0, 0]))
    svg = export(path, "x.svg")
    assert {"a &lt; b", "(0.5, 0.25)", f"{chance:.1%}"} <= set(words_in(svg))
    assert "<image" not in svg.read_text(encoding="utf-8")


def test_an_annotation_follows_swapped_columns_and_hides_over_others():
    arrow = Annotation("arrow", (0, 1), ((1.0, 2.0), (3.0, 4.0)))
    assert arrow.on((1, 0)).places == ((2, 1), (4, 3))
    assert arrow.on((0, 2)) is arrow.on((0, None)) is None


def test_coincident_points_show_their_number(export, write_table):
    rows = [(1, 0)] * 4 + [(2, 0), (2, 1), (2, 1), (3, 0), (4, 1)]
    words = words_in(export(write_table("a,label", rows), "x.svg"))
    assert sorted(word for word in words if word.startswith("×")) == ["×2", "×4"]


def test_the_legend_says_when_a_tables_rows_were_edited(export, tmp_path):
    table = Experiment.of(replace(MOONS.data, origin="table"), Settings())
    for experiment in (table, table.without(np.array([0]))):
        save_document(tmp_path / "x.logitlab", Document(Scene(experiment)))
        words = words_in(export(tmp_path / "x.logitlab", "x.svg"))
        assert ("The rows have been edited." in words) == (experiment is not table)


def test_markers_shrink_with_the_room_that_they_have():
    sizes = [spaced_size(*MOONS.data.x.T, Viewport(-5, 5, -5, 5, s, s)) for s in (900, 320, 180)]
    assert sizes[0] == 11 and sizes[0] > sizes[1] > sizes[2] and sizes[2] < 6


@pytest.mark.parametrize("columns", ["a", "a,b", "a,b,c"])
def test_large_counts_do_not_shrink_the_markers(columns, export, tmp_path, monkeypatch):
    sizes, width = [], len(columns.split(","))
    monkeypatch.setattr(
        "logitlab.plots.views.canvas.draw_points", lambda *given: sizes.append(given[-1])
    )
    rows = [[*(k, k * k % 5, k % 2)[:width], 4000 + k, 900 * k] for k in range(1, 7)]
    lines = [f"{columns},no,yes", *(",".join(map(str, row)) for row in rows)]
    (path := tmp_path / "counted.csv").write_text("\n".join(lines))
    export(path, "x.png")
    assert sizes[-1] >= 11


def test_a_fit_that_was_named_in_the_window_predicts_the_callers_own_values(monkeypatch):
    import logitlab

    monkeypatch.setattr("logitlab.api.child.edited_in_window", lambda document, *_: document)
    x, y = {"dose": [1, 2, 4, 3, 5, 6]}, ["no"] * 3 + ["yes"] * 3
    shown = logitlab.show(x, y, steps=50, class_names=["well", "ill"], axis_names=["mg", "risk"])
    assert shown.predict({"dose": [0, 9]}).tolist() == ["no", "yes"]
