import shutil
import subprocess
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from logitlab.exports.figure import page_image, prepare_page
from logitlab.exports.options import FigureOptions
from logitlab.exports.pictures import pillow_image
from logitlab.exports.shots import shots_of
from logitlab.exports.storyboard import GIF_FRAMES, frames_at, paced_steps, strip_of
from logitlab.files.document import save_document
from logitlab.files.lessons import lessons
from logitlab.files.png import scene_in_png
from logitlab.files.resources import resource
from logitlab.model.data.dataset import Dataset
from logitlab.model.data.recipe import Recipe
from logitlab.model.support.declarations import specs
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.settings import Settings
from logitlab.plots.catalogue import VIEWS
from logitlab.plots.picture import Picture

SVG = "{http://www.w3.org/2000/svg}"
CONTENTS = [*VIEWS, "canvas-loss"]
SMALL = ("--size", "320x180")
ROWS = [(1, 2, "是"), (2, 1, "是"), (3, 3, "<i>否\x02"), (4, 2.5, "<i>否\x02")]


def tool(name, *words):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    return subprocess.run([name, *words], capture_output=True, check=True).stdout


def svg_texts(path):
    return ["".join(node.itertext()) for node in ElementTree.parse(path).iter(SVG + "text")]


def pdf_texts(path):
    """For each page, with no spaces: how a PDF's runs of text are joined is a guess."""
    text = tool("pdftotext", "-raw", path, "-").decode()
    return ["".join(page.split()) for page in text.split("\f")[:-1]]


def pixels(path, frame=0):
    with Image.open(path) as image:
        image.seek(frame % image.n_frames)
        return np.asarray(image.convert("RGB"), float)


def saved(folder, scene):
    save_document(folder / "x.logitlab", Document(scene))
    return folder / "x.logitlab"


@pytest.mark.parametrize("content", CONTENTS)
def test_every_content_has_its_words_in_both_vector_formats(export, content):
    word = {
        "step": "intercept",
        "weights": "non-zero",
        "sigmoid": "threshold",
        "scores": "AUC",
        "coefficients": "intercept",
        "roc": "AUC",
        "precision-recall": "guessing",
        "calibration": "Brier",
        "learning-curve": "rows",
        **dict.fromkeys(("canvas", "probability-3d", "score-3d"), "misclassified"),
    }.get(content, "optimum")
    options = ("--content", content, "--steps", 20)
    assert word in "".join(svg_texts(export("moons", "x.svg", *options)))
    assert word in pdf_texts(export("moons", "x.pdf", *options))[0]


@pytest.mark.parametrize("content", CONTENTS)
def test_an_empty_canvas_exports(export, tmp_path, content):
    empty = saved(tmp_path, Scene(Experiment.of(Dataset.empty(), Settings())))
    assert pixels(export(empty, "x.png", "--content", content, *SMALL)).std() > 1
    assert pixels(export(empty, "x.gif", "--content", content, *SMALL)).std() > 1


def test_the_svg_has_vector_points_and_numbered_axes(export):
    def shapes(points):
        drawing = ElementTree.parse(export("moons", "x.svg", "--points", points))
        assert len(list(drawing.iter(SVG + "image"))) == 1  # the shading
        return sum(node.tag != SVG + "g" for node in drawing.iter())

    assert shapes(300) - shapes(100) >= 200
    assert {"x₁", "x₂", "−4", "0", "4"} <= set(svg_texts(export("moons", "x.svg")))


@pytest.mark.parametrize("theme", specs(FigureOptions)["theme"].choices)
def test_other_programs_draw_the_vector_formats_like_the_png(export, theme):
    options = ("--content", "canvas-loss", "--steps", 50, "--theme", theme)
    png = Image.open(export("moons", "x.png", *options)).reduce(12)
    for drawn in (
        tool("rsvg-convert", "-w", "1920", export("moons", "x.svg", *options)),
        tool("pdftoppm", "-r", "96", export("moons", "x.pdf", *options)),
    ):
        error = abs(np.asarray(Image.open(BytesIO(drawn)).convert("RGB").reduce(12), float) - png)
        assert error.mean() < 1.5 and error.max() < 90


def test_a_crowd_of_points_is_in_its_place_in_the_vector_formats(export):
    options = ("--points", 60_000, "--steps", 1)
    png = Image.open(export("moons", "x.png", *options)).reduce(24)
    svg, pdf = (export("moons", f"x.{ending}", *options) for ending in ("svg", "pdf"))
    for drawn in (tool("rsvg-convert", svg), tool("pdftoppm", "-r", "96", pdf)):
        error = abs(np.asarray(Image.open(BytesIO(drawn)).convert("RGB").reduce(24), float) - png)
        assert error.mean() < 2 and error.max() < 60
    assert not subprocess.run(["pdfinfo", pdf], capture_output=True).stderr


def test_odd_names_stay_text(export, write_table):
    table, title = write_table("age<30 & x,<b>x</b>\x01,label", ROWS), "</title> & 逻辑\x03"
    svg = "".join(svg_texts(export(table, "x.svg", "--title", title)))
    assert all(name in svg for name in ("age<30 & x", "<b>x</b>", "<i>否", "</title> & 逻辑"))
    (pdf,) = pdf_texts(export(table, "x.pdf", "--title", title))
    assert all(name in pdf for name in ("age<30&x", "<b>x</b>", "</title>&"))


@pytest.mark.parametrize("title", ["many words " * 300, "x" * 3000], ids=["words", "unbroken"])
def test_a_long_title_is_cut_to_two_lines(export, title):
    texts = svg_texts(export("moons", "x.svg", "--title", title, "--no-caption"))
    assert title.startswith(texts[0]) and texts[1].endswith("…")
    assert sum(len(text) > 30 for text in texts) == 2


@pytest.mark.parametrize("ending", ["png", "svg", "pdf", "gif"])
def test_no_path_is_embedded(export, write_table, tmp_path, ending):
    table = write_table("a,b,label", ROWS)
    content = export(table, f"x.{ending}", "--steps", 3, *SMALL).read_bytes()
    for secret in (tmp_path.name, table.stem):
        assert secret.encode() not in content and secret.encode("utf-16-be") not in content


def test_a_png_reopens_with_its_weights(export):
    reopened = scene_in_png(export("moons", "x.png", "--steps", 37, *SMALL)).current
    run = Scene(Experiment.generated(Recipe(), Settings())).run()
    run.advance(37)
    assert reopened.progress.step == 37
    assert np.array_equal(reopened.run().frame().weights, run.frame().weights)


def test_4k_is_the_same_picture_magnified(export):
    small, large = (
        Image.open(export("moons", f"{size}.png", "--size", size, "--content", "canvas-loss"))
        for size in ("1920x1080", "3840x2160")
    )
    assert large.size == (3840, 2160)
    assert abs(np.asarray(large.reduce(16), float) - small.reduce(8)).mean() < 0.6


@pytest.mark.parametrize("size", [(100, 100), (1080, 1920), (3000, 100), (100, 3000)], ids=str)
def test_any_shape_leaves_room_for_the_canvas(export, size):
    picture = pixels(export("moons", "x.png", "--size", "{}x{}".format(*size), "--title", "Moons"))
    assert picture.shape[1::-1] == size
    assert (np.ptp(picture, axis=2) > 20).mean() > 0.45


def test_transparent_keeps_the_shading_and_drops_the_paper(export):
    image = Image.open(export("moons", "x.png", "--transparent", *SMALL))
    assert image.getpixel((0, 0))[3] == 0 and 40 < image.getpixel((40, 40))[3] < 200
    flattened = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    assert abs(pixels(export("moons", "y.png", *SMALL)) - flattened).mean() < 1


@pytest.mark.parametrize("last", [0, 1, 59, 60, 2000, 10**7])
def test_pacing_skips_no_early_step(last):
    steps = paced_steps(0, last)
    assert len(steps) == min(last + 1, GIF_FRAMES) and steps[-1] == last
    assert steps[:4] == list(range(last + 1))[:4] and steps == sorted(set(steps))


def test_a_gif_runs_from_the_start_to_the_still_picture(export):
    options = ("--steps", 12)
    gif = export("moons", "x.gif", *options, *SMALL)
    assert Image.open(gif).n_frames == 13
    first = pixels(export("moons", "first.png", "--steps", 0, *SMALL))
    last = pixels(export("moons", "last.png", *options, *SMALL))
    assert abs(pixels(gif) - first).mean() < 1.5 and abs(pixels(gif, -1) - last).mean() < 1.5
    assert pixels(gif)[0, 0].tolist() == [255, 255, 255]


def test_the_gif_of_a_solved_scene_says_that_its_descent_is_for_the_picture(export):
    gif, note = export("moons", "x.gif", *SMALL), "This descent was run for the picture."
    assert Image.open(gif).n_frames == GIF_FRAMES
    scene = scene_in_png(export("moons", "x.png", *SMALL)).current
    solved = Picture(scene.run().frame(), scene.view)
    options = FigureOptions(content=("canvas",), width=320, height=180)
    shots = shots_of(solved, options, None, GIF_FRAMES)
    assert all(note in shot.words for shot in shots)
    still = page_image(prepare_page([solved], options, caption_text=shots[-1].words), options)
    assert abs(pixels(gif, -1) - pillow_image(still)).mean() < 1.5

    watched = Scene(scene.experiment).run()
    watched.advance(5)
    watched.solve()
    assert not any(shot.words for shot in shots_of(Picture(watched.frame()), options, watched, 9))


def test_the_gif_of_a_reopened_run_ends_where_its_edits_led(export, tmp_path):
    scene = Scene(Experiment.generated(Recipe(), Settings(rate=2)))
    run = scene.run()
    run.advance(8)
    run.edit(scene.experiment.with_settings(rate=0.001))
    document = saved(tmp_path, scene.at(run.frame()))
    last = pixels(export(document, "x.gif", *SMALL), -1)
    assert abs(last - pixels(export(document, "x.png", *SMALL))).mean() < 3


def test_the_gif_of_an_unstarted_scene_plays_it(export, tmp_path):
    scene = Scene(Experiment.generated(Recipe(), Settings(optimizer="newton")))
    assert Image.open(export(saved(tmp_path, scene), "x.gif", *SMALL)).n_frames > 4


def test_a_filmstrip_of_a_solved_scene_shows_the_chosen_steps(export):
    solved = export("moons", "x.png", *SMALL)
    texts = svg_texts(export(solved, "x.svg", "--filmstrip", "50,0,5", "--no-caption"))
    labels = [text.split() for text in texts if text.startswith("step ")]
    assert [label[1] for label in labels] == ["0", "5", "50"]
    losses = [float(text.split()[-1]) for text in texts if text.startswith("J = ")]
    assert losses[0] == 0.6931 > losses[1] > losses[2]


def test_a_deck_has_a_page_for_each_scene_as_on_the_stage(export):
    pdf = export(resource("lessons.logitlab"), "x.pdf", "--deck")
    for page, scene in zip(pdf_texts(pdf), lessons().deck, strict=True):
        assert scene.title.split()[0] in page and "Try:" not in page
        assert ("AUC" in page) == ("roc" in scene.view.board)
        assert ("solved" in page) == bool(scene.progress and scene.progress.solved)


@pytest.mark.parametrize("edited", [False, True])
def test_a_replay_that_is_not_the_saved_run_says_so(export, tmp_path, edited):
    scene = Scene(Experiment.generated(Recipe(), Settings(rate=2)))
    run = scene.run()
    run.advance(8)
    if edited:
        run.edit(scene.experiment.with_settings(rate=0.1))
    run.advance(8)
    document = saved(tmp_path, scene.at(run.frame()))
    texts = svg_texts(export(document, "x.svg", "--filmstrip", "0,5,30"))
    assert any("fresh run" in text for text in texts) == edited
    assert Image.open(export(document, "x.gif", *SMALL)).n_frames == 17 + edited


def test_a_filmstrip_goes_on_from_an_edited_run():
    run = Scene(Experiment.generated(Recipe(), Settings(rate=2))).run()
    run.advance(8)
    run.edit(run.problem.experiment.with_settings(rate=0.1))
    strip = strip_of(run.frame(), run.copy(), [2, 30])
    assert [(f.step, f.settings.rate) for f in frames_at(strip, [2, 30])] == [(2, 2), (30, 0.1)]
