"""Figures for paper: true sizes, real points, letters, shared axes, and black and white."""

import os
import re
import subprocess
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import logitlab
from logitlab.cli import main
from logitlab.plots.catalogue import VIEWS
from logitlab.plots.theme import PRINT
from tests.exports.test_pictures import SVG, pdf_texts, pixels, svg_texts, tool

SIZES = {"3.3x2.5in": (3.3, 2.5), "8x6cm": (8 / 2.54, 6 / 2.54), "page": (7, 3.5)}
COMPARED = ("--compare", "lambda=0,1,100", "--steps", 30)


@pytest.mark.parametrize(("size", "inches"), SIZES.items())
def test_a_size_on_paper_is_true_in_every_format(export, size, inches):
    with Image.open(export("moons", "x.png", "--size", size, "--dpi", 200)) as image:
        assert image.size == tuple(round(200 * side) for side in inches)
        assert image.info["dpi"] == pytest.approx((200, 200), abs=0.02)
    root = ElementTree.parse(export("moons", "x.svg", "--size", size)).getroot()
    lengths = (root.get("width"), root.get("height"))
    assert [float(n[:-2]) / {"in": 1, "cm": 2.54}[n[-2:]] for n in lengths] == pytest.approx(inches)
    info = tool("pdfinfo", export("moons", "x.pdf", "--size", size)).decode()
    points = re.search(r"Page size: +([\d.]+) x ([\d.]+)", info).groups()
    assert [float(side) / 72 for side in points] == pytest.approx(inches, abs=1e-4)


def test_pixels_with_a_resolution_are_a_size_on_paper(export):
    options = ("--size", "2100x1500", "--dpi", 300)
    assert b"504 x 360 pts" in tool("pdfinfo", export("moons", "x.pdf", *options))
    assert Image.open(export("moons", "x.png", *options)).size == (2100, 1500)


@pytest.mark.parametrize(
    ("options", "points"),
    [
        (("--size", "column"), 8),
        (("--size", "7x5in", "--dpi", 600), 8),
        (("--size", "8x6cm", "--font-size", 6.5), 6.5),
        (("--size", "1920x1080", "--font-size", 24), 24),
    ],
)
def test_labels_are_in_real_points(export, options, points):
    pdf = export("moons", "x.pdf", *options)
    page = ElementTree.fromstring(tool("pdftohtml", "-xml", "-i", "-stdout", "-zoom", "3", pdf))
    label = next(text for text in page.iter("text") if text.text == "misclassified")
    size = page.find(f".//fontspec[@id='{label.get('font')}']").get("size")
    assert float(size) / 3 == pytest.approx(points, abs=0.2)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--size 3.3x2.5", "is not a size"),
        ("--size 3x2ft", "is not a size"),
        ("--size 0x2in", "each side must be from 0.333 to 27.3 in"),
        ("--size 7x5in --dpi 2400", "At 2400 dpi"),
        ("--dpi 0", "dpi cannot be 0"),
        ("--font-size nan", "font size cannot be"),
        ("--size column --font-size 40", "21.3 pt at most"),
    ],
)
def test_an_impossible_size_is_refused(capsys, tmp_path, options, complaint):
    assert main(["export", "moons", "-o", str(tmp_path / "x.pdf"), *options.split()]) == 2
    assert complaint in capsys.readouterr().err and not list(tmp_path.glob("x.*"))


def test_python_takes_the_same_options(tmp_path):
    options = {"size": "8x6cm", "dpi": 254, "font_size": 7, "theme": "print", "letters": True}
    logitlab.fit("moons").export(tmp_path / "x.png", **options)
    picture = pixels(tmp_path / "x.png")
    assert picture.shape == (600, 800, 3) and not np.ptp(picture, axis=2).any()


def test_the_numbers_of_a_table_can_be_copied_from_a_pdf(export):
    (text,) = pdf_texts(export("moons", "x.pdf", "--content", "step", "--steps", 0, "--no-caption"))
    assert "J=0.6931" in text and "∇J" in text


def test_an_svg_needs_no_font(export, tmp_path):
    options = ("--content", "step", "--steps", 5, "--title", "∇θ ℓ x²", "--size", "1200x800")
    svg, png = (export("moons", f"x.{ending}", *options) for ending in ("svg", "png"))
    usual = tool("rsvg-convert", svg)
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    no_fonts = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    bare = subprocess.run(["rsvg-convert", svg], env=no_fonts, capture_output=True).stdout
    assert np.array_equal(pixels(BytesIO(bare)), pixels(BytesIO(usual)))
    drawn, painted = (Image.open(file).convert("L").reduce(8) for file in (BytesIO(bare), png))
    assert np.corrcoef(np.ravel(drawn), np.ravel(painted))[0, 1] > 0.98
    assert "∇θ ℓ x²" in "".join(svg_texts(svg))


def test_letters_run_through_the_sides_and_then_the_other_panes(export):
    text = "".join(svg_texts(export("moons", "x.svg", *COMPARED, "--letters")))
    lettered = re.findall(r"\(([a-z])\)(?: λ = (\d+))?", text)
    assert sorted(lettered) == [("a", "0"), ("b", "1"), ("c", "100"), ("d", "")]
    assert "(a)" not in "".join(svg_texts(export("moons", "x.svg", *COMPARED)))


def test_a_filmstrip_labels_only_its_outer_axes(export):
    options = ("--filmstrip", "0,1,2,3,4", "--axis-names", "across,up")
    texts = svg_texts(export("moons", "x.svg", *options))
    assert [texts.count(word) for word in ("across", "up", "misclassified")] == [3, 2, 1]


def test_sigmoids_side_by_side_have_one_legend_and_one_range(export):
    texts = svg_texts(export("moons", "x.svg", "--content", "sigmoid", "--compare", "lambda=0,100"))
    assert [texts.count(word) for word in ("class 0", "threshold", "0.4", "−10")] == [1, 1, 1, 2]


def test_the_bars_of_a_filmstrip_have_one_scale(export):
    texts = svg_texts(export("moons", "x.svg", "--content", "weights", "--filmstrip", "1,1000"))
    ticks = [text for text in texts if re.fullmatch(r"−\d", text)]
    assert ticks and ticks[: len(ticks) // 2] == ticks[len(ticks) // 2 :]


@pytest.mark.parametrize("content", ["sigmoid", "scores", "sigmoid,scores", "sigmoid,canvas"])
def test_the_classes_are_named_once(export, content):
    assert svg_texts(export("moons", "x.svg", "--content", content)).count("class 0") == 1


@pytest.mark.parametrize("content", VIEWS)
def test_the_print_theme_has_no_colour(export, content):
    options = ("--optimizer", "sgd", "--steps", 9, "--test-fraction", 0.2, "--size", "480x320")
    picture = pixels(export("moons", "x.png", "--content", content, "--theme", "print", *options))
    assert picture.std() > 5 and not np.ptp(picture, axis=2).any()


def test_in_print_the_test_curve_is_dashed(export):
    options = ("--content", "loss", "--steps", 30, "--test-fraction", 0.3, "--theme", "print")
    groups = list(ElementTree.parse(export("moons", "x.svg", *options)).iter(SVG + "g"))

    def dashed(ink):
        drawn = (g for g in groups if g.get("stroke") == ink and len(g))
        return {"stroke-dasharray" in group.attrib for group in drawn}

    assert dashed(PRINT.test) == {True} and dashed(PRINT.accent) == {False}


def test_in_print_only_the_second_class_s_region_is_hatched(export):
    options = ("--degree", 1, "--range", "-40,40,-40,40", "--theme", "print", "--size", "column")
    grey = pixels(export("moons", "x.png", *options))[..., 0]
    first, second = grey[180:240, 200:260], grey[420:480, 820:880]
    assert (first < 200).mean() == 0 and 0.03 < (second < 200).mean() < 0.2


def test_a_caption_does_not_call_separable_data_solved(export):
    options = ("--noise", 0.01, "--degree", 1)
    separable = "".join(svg_texts(export("blobs", "x.svg", *options, "--lambda", 0)))
    assert "separable" in separable and "solved" not in separable
    assert "solved" in "".join(svg_texts(export("blobs", "x.svg", *options, "--lambda", 1)))
    mixed = svg_texts(export("blobs", "x.svg", *options, "--compare", "lambda=1,0"))
    assert mixed.count("separable") == 1 and "solved" not in "".join(mixed)


def test_a_comparison_has_a_loss_curve_only_if_it_took_steps(export):
    assert "step" in svg_texts(export("moons", "x.svg", *COMPARED))
    assert "step" not in svg_texts(export("moons", "x.svg", "--compare", "lambda=0,1,100"))


def test_the_bars_of_several_classes_say_whose_they_are(export):
    assert "for setosa, scaled weights" in svg_texts(
        export("iris", "x.svg", "--content", "weights")
    )
    assert "scaled weights" in svg_texts(export("moons", "x.svg", "--content", "weights"))
