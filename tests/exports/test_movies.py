import sys
from io import BytesIO

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtWidgets import QGraphicsScene

import logitlab
from logitlab.cli import main
from logitlab.exports.formats import export as write
from logitlab.exports.gif import gif
from logitlab.exports.options import FigureOptions
from logitlab.exports.shots import shots_of
from logitlab.exports.storyboard import SOLVED_RUN_STEPS, paced_steps
from logitlab.exports.subject import Subject
from logitlab.exports.variants import values_through, variants
from logitlab.model.data.recipe import Recipe
from logitlab.model.support.tasks import Cancelled, Task
from logitlab.model.training.comparison import COMPARABLE
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.settings import Settings
from logitlab.plots.catalogue import VIEWS
from logitlab.plots.picture import Picture
from logitlab.plots.theme import LIGHT
from logitlab.plots.views.surface import surface_of

SMALL = ("--size", "320x180")


def scene_at(steps, **settings):
    scene = Scene(Experiment.generated(Recipe(), Settings(**settings)))
    run = scene.run()
    run.advance(steps)
    return scene.at(run.frame()), Picture(run.frame())


def decoded(path):
    with av.open(str(path)) as file:
        return [frame.to_ndarray(format="rgb24").astype(float) for frame in file.decode(video=0)]


def pixels(image):
    return np.asarray(image.convert("RGB"), float)


def test_a_video_has_the_form_that_slide_programs_play(export):
    path = export("moons", "x.mp4", "--steps", 3, "--size", "321x181")
    with av.open(str(path)) as file:
        stream = file.streams.video[0]
        codec = stream.codec_context
        assert (codec.name, codec.pix_fmt, codec.width, codec.height) == (
            "h264",
            "yuv420p",
            320,
            180,
        )
        assert (codec.colorspace, codec.color_primaries, codec.color_range) == (1, 1, 1)
        assert stream.average_rate == 30
    content = path.read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")


def test_a_video_runs_from_the_start_to_the_still_picture_in_its_colours(export):
    size = ("--size", "640x360")
    frames = decoded(export("moons", "x.mp4", "--steps", 6, *size))
    for steps, frame in ((0, frames[0]), (6, frames[-1])):
        still = pixels(Image.open(export("moons", "x.png", "--steps", steps, *size)))
        assert abs(frame - still).mean() < 3
    # The wrong matrix would shift the mean colour of either class's shading.
    for tinted in (still[..., 2] - still[..., 0] > 30, still[..., 0] - still[..., 2] > 30):
        assert abs((frame - still)[tinted].mean(axis=0)).max() < 3


def test_a_sweep_is_solved_at_each_value_and_names_it():
    options = FigureOptions(animate="lam", values=(0.01, 1.0, 100.0))
    shots = shots_of(scene_at(5)[1], options, None, 32)
    assert [shot.words for shot in shots] == ["λ = 0.01", "λ = 1", "λ = 100"]
    for shot, lam in zip(shots, options.values, strict=True):
        run = scene_at(0, lam=lam)[0].run()
        run.solve()
        assert np.allclose(shot.picture().frame.weights, run.frame().weights, atol=1e-5)


def test_a_sweep_of_the_rate_takes_the_same_steps_at_each():
    shots = shots_of(scene_at(7)[1], FigureOptions(animate="rate", values=(0.1, 1.0)), None, 32)
    slow, fast = (shot.picture().frame for shot in shots)
    assert slow.step == fast.step == 7 and slow.loss > fast.loss


@pytest.mark.parametrize("animate", ["run", "lam", "degree"])
@pytest.mark.parametrize("name", ["weights", "loss", "sigmoid", "score-3d"])
def test_the_axes_hold_still(qapp, name, animate):
    def axes(picture):
        plot = VIEWS[name].plot(LIGHT, live=False)
        scene.addItem(plot)
        plot.fit(500, 400)
        plot.present(picture, plot.prepare(picture))
        if name == "weights":
            assert abs(picture.frame.weights).max() <= plot._bars.reach
            return plot._bars.reach
        return tuple(plot.space) if name == "score-3d" else plot.chart.scales.window

    scene, options = QGraphicsScene(), FigureOptions(content=(name,), animate=animate)
    shots = shots_of(scene_at(400, rate=3)[1], options, None, 8)
    assert len(shots) >= 8 and len({axes(shot.picture()) for shot in shots}) == 1


def test_the_surface_holds_still_while_the_weights_grow_for_ever(qapp):
    experiment = Experiment.generated(
        Recipe("blobs", noise=0.05), Settings(lam=0, degree=1, rate=20)
    )
    run = Scene(experiment).run()
    run.advance(3000)
    assert run.frame().with_optimum().status == "separable"
    shots = shots_of(Picture(run.frame()), FigureOptions(content=("surface",)), None, 8)
    assert len({surface_of(shot.picture()).bowl.window for shot in shots}) == 1


@pytest.mark.parametrize("most", [12, 32, 150])
@pytest.mark.parametrize("setting", COMPARABLE)
def test_every_setting_has_a_range_of_distinct_values(setting, most):
    values = values_through(setting, most)
    assert 2 <= len(set(values)) == len(values) <= most


def test_a_range_leaves_out_what_the_experiment_does_not_allow():
    experiment = scene_at(0, penalty="l1")[0].experiment
    found = [each.settings.optimizer for each in variants(experiment, "optimizer", (), 12)]
    assert found == ["gd", "sgd", "momentum", "adam", "lbfgs"]


def test_a_turn_goes_once_round(export):
    options = FigureOptions(content=("probability-3d",), animate="turn")
    picture = scene_at(5)[1]
    angles = [shot.picture().view.azimuth for shot in shots_of(picture, options, None, 4)]
    assert [(angle - picture.view.azimuth) % 360 for angle in angles] == [0, 90, 180, 270]
    with Image.open(export("moons", "x.gif", "--animate", "turn", "--size", "160x120")) as image:
        assert len({frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)}) > 30


def test_python_sweeps_too(tmp_path):
    logitlab.fit("moons").export(tmp_path / "x.mp4", animate={"lam": [0, 100]}, size=(160, 120))
    frames = decoded(tmp_path / "x.mp4")
    assert len(frames) == 84 and abs(frames[0] - frames[-1]).mean() > 5


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("x.png", ("--animate", "run"), "is for .gif, .mp4, .html"),
        ("x.mp4", ("--animate", "seed"), "is none of"),
        ("x.mp4", ("--animate", "lambda=1"), "two to"),
        ("x.mp4", ("--animate", "lambda=1,-1"), "cannot be -1"),
        ("x.mp4", ("--animate", "lambda", "--lambda", "1"), "that --animate varies"),
        ("x.gif", ("--animate", "momentum"), "only with Momentum"),
        ("x.gif", ("--animate", "penalty", "--lambda", "0"), "only with λ > 0"),
        ("x.gif", ("--animate", "turn", "--content", "canvas"), "3D view"),
        ("x.html", ("--animate", "turn"), "cannot turn"),
        ("x.html", ("--compare", "lambda=" + ",".join(map(str, range(13)))), "two to 12"),
        ("x.html", ("--size", "640x360"), "fits itself"),
    ],
)
def test_bad_choices_get_one_line_and_no_file(qapp, tmp_path, capsys, name, options, reason):
    assert main(["export", "moons", "-o", str(tmp_path / name), *options]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line and not list(tmp_path.iterdir())


def test_without_pyav_it_says_how_to_get_it_before_reading_anything(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "av", None)
    assert main(["export", "missing.csv", "-o", str(tmp_path / "x.mp4")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "logitlab[video]" in line


@pytest.mark.parametrize("name", ["x.gif", "x.mp4", "x.html"])
def test_progress_rises_and_cancelling_keeps_the_old_file(qapp, tmp_path, name):
    (scene, picture), path, heard = scene_at(12), tmp_path / name, []
    path.write_text("old")

    def tell(done):
        heard.append(done)
        task.cancelled = done > 0.6

    task, options = Task(tell=tell), FigureOptions(("canvas",), 320, 180)
    with pytest.raises(Cancelled):
        task.run(lambda: write(path, Subject(Document(scene), picture, options)))
    assert (np.diff(heard) > -1e-9).all() and 0.6 < heard[-1] < 0.8
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


def test_a_gif_is_streamed_and_its_small_changes_do_not_add_up():
    taken = []
    greys = [Image.new("RGB", (20, 20), (level,) * 3) for level in range(100, 130)]
    chunks = gif(((taken.append(grey) or grey, 0.1) for grey in greys), greys, 2)
    first = next(chunks)
    assert len(taken) == 1
    with Image.open(BytesIO(first + b"".join(chunks))) as image:
        shown = [pixels(frame)[5, 5, 0] for frame in ImageSequence.Iterator(image)]
    assert abs(np.array(shown) - range(100, 130)).max() <= 5


def test_a_720p_gif_is_small_and_true(export):
    size = ("--size", "1280x720")
    assert export("moons", "solved.gif", *size).stat().st_size < 1_500_000
    path = export("moons", "x.gif", "--steps", SOLVED_RUN_STEPS, *size)  # with no note above it
    assert path.stat().st_size < 1_500_000
    step = paced_steps(0, SOLVED_RUN_STEPS)[12]
    with Image.open(path) as image:
        image.seek(12)
        error = abs(
            pixels(image) - pixels(Image.open(export("moons", "x.png", "--steps", step, *size)))
        )
    assert error.mean() < 1.5 and np.percentile(error, 99) < 12
